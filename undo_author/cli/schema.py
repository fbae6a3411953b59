from typing import Annotated

import typer


def command(
    name: Annotated[
        str,
        typer.Argument(
            metavar="[NAME]", help="`case`, or a command whose JSON output you want described."
        ),
    ] = "case",
) -> None:
    """Print the JSON Schema of case files.

    With it an editor can complete keys and explain them as you type.

    \b
    Example:
      undo-author schema > case.schema.json
      undo-author schema score
    """
    from undo_author.output.json import NAMES, schema_text
    from undo_author.output.terminal import write_document
    from undo_author.support.errors import UndoAuthorError
    from undo_author.support.words import listed, quoted

    if name not in NAMES:
        raise UndoAuthorError(f"there is no schema {quoted(name)}; choose {listed(NAMES, 'or')}")
    write_document(schema_text(name))
