from pathlib import Path
from typing import Annotated

import typer

from undo_author.cli.options import STDOUT, ForceOption, Layout, LayoutOption, as_text, title_from
from undo_author.support.files import typed

# Past about this many stories the analysis meets its step limit, and `check` would warn of it.
MOST_STORIES = 200


def command(
    path: Annotated[
        Path, typer.Argument(metavar="PATH", help="The file to write, or - for standard output.")
    ],
    title: Annotated[
        str | None, typer.Option(help="The name of the case. The default is the file's name.")
    ] = None,
    stories: Annotated[
        int, typer.Option(min=2, max=MOST_STORIES, help="How many stories, the death included.")
    ] = 13,
    language: Annotated[str, typer.Option(help="The cards' language, such as en or de.")] = "en",
    layout: LayoutOption = Layout.NESTED,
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
    from undo_author.cli.notices import say_written
    from undo_author.edit.skeleton import skeleton_text
    from undo_author.format import scalars
    from undo_author.format.writing.yaml_text import SCHEMA_FILE, SCHEMA_LINE
    from undo_author.output.json import schema_text
    from undo_author.output.terminal import write_document
    from undo_author.support.errors import UndoAuthorError
    from undo_author.support.files import refuse_existing, write_whole
    from undo_author.support.words import quoted

    tag = scalars.language(language)
    if tag is None:
        raise UndoAuthorError(f"{quoted(language)} is no language tag; write one such as en or de")
    title = as_text(title or "") or title_from(path)
    text = SCHEMA_LINE + skeleton_text(title, stories, tag, layout is Layout.FLAT)
    if str(path) == STDOUT:
        write_document(text)
        return
    if path.is_dir():
        raise UndoAuthorError(f"{path} is a folder; name a file, such as {path / 'my-case.yaml'}")
    refuse_existing(path, force)
    write_whole(path, text.encode())
    schema = path.with_name(SCHEMA_FILE)
    if path.is_file() and not path.is_symlink() and not schema.exists():
        write_whole(schema, schema_text("case").encode())
        say_written(schema, ", with which an editor can explain each key")
    next_step = f"See what is still to write: undo-author check {typed(path)}"
    say_written(path, f", with {stories} stories", next_step)
