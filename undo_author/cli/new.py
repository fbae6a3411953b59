from pathlib import Path
from typing import Annotated

import typer

from undo_author.cli.deliver import deliver
from undo_author.cli.options import ForceOption, LayoutOption, argument
from undo_author.support import files
from undo_author.support.errors import refuse_if

# Past about this many stories the analysis meets its step limit, and `check` would warn of it.
MOST_STORIES = 200


def command(
    path: Annotated[Path, argument("PATH", "The file to write, or - for standard output.")],
    title: Annotated[
        str | None, typer.Option(help="The name of the case. The default is the file's name.")
    ] = None,
    stories: Annotated[
        int, typer.Option(min=2, max=MOST_STORIES, help="How many stories, the death included.")
    ] = 13,
    language: Annotated[str, typer.Option(help="The cards' language, such as en or de.")] = "en",
    layout: LayoutOption = "nested",
    force: ForceOption = False,
) -> None:
    """Write a case to start from.

    It can be played at once. Each text still to write starts with TODO, and `check` lists them.
    The schema for editors is put beside it, as case.schema.json, unless that file exists.

    \b
    Example:
      undo-author new my-case.yaml
      undo-author new faehre.yaml --title "Die Faehre" --language de --stories 7
    """
    from undo_author.workspace.starting import new_case

    refuse_if(path.is_dir(), f"{path} is a folder; name a file, such as {path / 'my-case.yaml'}")
    files.refuse_existing(path, force or str(path) == "-")
    title = files.as_text(title or "") or files.title_from(path)
    is_plain = str(path) != "-" and not path.is_symlink() and (path.is_file() or not path.exists())
    then = f"See what is still to write: undo-author check {files.typed(path)}"
    deliver(new_case(path, title, stories, language, layout == "flat", is_plain), then)
