from pathlib import Path
from typing import Annotated

import typer

from undo_author.cli.options import STDOUT


def command(
    name: Annotated[
        str,
        typer.Argument(
            metavar="[NAME]", help="`case`, or a command whose JSON output you want described."
        ),
    ] = "case",
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="FILE", help="Write it to a file.")
    ] = None,
) -> None:
    """Print the JSON Schema of case files.

    With it an editor can complete keys and explain them as you type.

    \b
    Example:
      undo-author schema -o case.schema.json
      undo-author schema score
    """
    from undo_author.cli.notices import say_written
    from undo_author.output.json import NAMES, schema_text
    from undo_author.output.terminal import write_document
    from undo_author.support.errors import UndoAuthorError
    from undo_author.support.files import write_whole
    from undo_author.support.words import listed, quoted

    if name not in NAMES:
        raise UndoAuthorError(f"there is no schema {quoted(name)}; choose {listed(NAMES, 'or')}")
    if output is None or str(output) == STDOUT:
        write_document(schema_text(name))
    else:
        write_whole(output, schema_text(name).encode())
        say_written(output)
