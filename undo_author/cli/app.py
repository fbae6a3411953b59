"""The `undo-author` program: which commands there are, and how a failure ends."""

import os
import sys
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer

from undo_author import __version__
from undo_author.cli.deliver import Delivery
from undo_author.output.terminal import prepare, show_error, write
from undo_author.project.wildcards import with_home
from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import system_failure
from undo_author.workspace.answer import Blocked, Status

# A command is the function `command` of its module. That imports the heavy things it uses inside
# the function, so that `--help` stays quick.
COMMANDS = """check score graph why people tune diff report new edit export import translate play
share playtests print lsp rules schema""".split()  # noqa: SIM905
_WRITE_A_CASE = ("new", "import")  # With --force they may put one case in the place of another.


def _show_version(asked: bool) -> None:
    if asked:
        write(f"undo-author {__version__}\n")
        raise typer.Exit


def _program(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Lint, score, play and print cases for the card game Undo. Unofficial.

    \b
    Example:
      undo-author new my-case.yaml
      undo-author check my-case.yaml
    """


def build_app(arguments: list[str]) -> typer.Typer:
    """The program, with only the command that `arguments` call where they call one."""
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_program)
    for name in [name for name in arguments[:1] if name in COMMANDS] or COMMANDS:
        command = command_named(name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command if name in _WRITE_A_CASE else _sparing_cases(command))
    return app


def command_named(name: str) -> Any:
    return import_module(f"undo_author.cli.{name}{'_' * (name in ('import', 'print'))}").command


def _sparing_cases(command: Callable[..., None]) -> Callable[..., None]:
    """The command, which stops at once where its `output` or `log` would replace a case."""

    @wraps(command)
    def guarded(**given: Any) -> None:
        for name in filter(None, (given.get("output"), given.get("log"))):
            if str(name) != "-" and os.path.lexists(name):
                from undo_author.project.outputs import refuse_case

                inputs = [given["case"]] if "case" in given else given.get("paths") or ["."]
                refuse_case(Path(name), map(str, inputs))
        command(**given)

    return guarded


def main(arguments: list[str]) -> None:
    prepare(sys.stdout)
    prepare(sys.stderr)
    arguments = [with_home(argument) for argument in arguments]
    stdout = sys.stdout
    try:
        build_app(arguments)(arguments, prog_name="undo-author")
    except SystemExit:
        if sys.stdout is not stdout:  # typer swaps it when its help meets a closed pipe.
            sys.exit(0)
        raise
    except Blocked as blocked:
        delivery = Delivery(piped="-" in arguments or "--diff" in arguments)
        delivery.take([*blocked.parts, Status(1)])
        sys.exit(delivery.status)
    except (UndoAuthorError, OSError) as error:
        show_error(str(error) if isinstance(error, UndoAuthorError) else system_failure(error))
        sys.exit(2)
