from pathlib import Path
from typing import Annotated

from undo_author.cli.deliver import deliver
from undo_author.cli.options import argument, output_option
from undo_author.support.errors import refuse_if


def command(
    name: Annotated[
        str, argument("[NAME]", "`case`, or a command whose JSON output you want described.")
    ] = "case",
    output: Annotated[Path | None, output_option("FILE", "Write it to a file.")] = None,
) -> None:
    """Print the JSON Schema of case files.

    With it an editor can complete keys and explain them as you type.

    \b
    Example:
      undo-author schema -o case.schema.json
      undo-author schema score
    """
    from undo_author.output.json import NAMES, schema_text
    from undo_author.support.words import listed, quoted
    from undo_author.workspace.answer import Write, written

    refuse_if(name not in NAMES, f"there is no schema {quoted(name)}; choose {listed(NAMES, 'or')}")
    deliver([Write(str(output or "-"), schema_text(name).encode()), written(output)])
