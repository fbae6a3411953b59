"""The `undo-author` program: which commands there are, and how a failure ends."""

import io
import os
import sys
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer

from undo_author import __version__
from undo_author.output.terminal import show_error, write
from undo_author.project.wildcards import with_home
from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import reason

# A command is the function `command` of its module. That imports the heavy things it uses inside
# the function, so that `--help` stays quick.
COMMANDS = {
    "check": "check",
    "score": "score",
    "graph": "graph",
    "why": "why",
    "tune": "tune",
    "diff": "diff",
    "report": "report",
    "new": "new",
    "edit": "edit",
    "export": "export",
    "import": "import_",
    "translate": "translate",
    "play": "play",
    "share": "share",
    "playtests": "playtests",
    "print": "print_",
    "lsp": "lsp",
    "rules": "rules",
    "schema": "schema",
}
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
    called = [name for name in arguments[:1] if name in COMMANDS]
    for name in called or COMMANDS:
        command = import_module(f"undo_author.cli.{COMMANDS[name]}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command if name in _WRITE_A_CASE else _sparing_cases(command))
    return app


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


def _system_failure(error: OSError) -> str:
    return f"{error.filename}: {reason(error)}" if error.filename else reason(error)


def _set_up(stream: object) -> None:
    """Windows would write to a pipe or file in its code page, which no reader of those expects."""
    if isinstance(stream, io.TextIOWrapper):
        # Whoever has asked for ASCII keeps it, since that is UTF-8 as well.
        keeps = stream.isatty() or stream.encoding == "ascii"
        stream.reconfigure(encoding=None if keeps else "utf-8", errors="backslashreplace")


def main(arguments: list[str]) -> None:
    _set_up(sys.stdout)
    _set_up(sys.stderr)
    arguments = [with_home(argument) for argument in arguments]
    stdout = sys.stdout
    try:
        build_app(arguments)(arguments, prog_name="undo-author")
    except SystemExit:
        if sys.stdout is not stdout:  # typer swaps it when its help meets a closed pipe.
            sys.exit(0)
        raise
    except (UndoAuthorError, OSError) as error:
        show_error(str(error) if isinstance(error, UndoAuthorError) else _system_failure(error))
        sys.exit(2)
