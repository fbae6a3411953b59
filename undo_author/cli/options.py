"""Arguments and options that several commands share."""

from enum import StrEnum
from typing import Annotated

import typer


class TextOrJson(StrEnum):
    TEXT = "text"
    JSON = "json"


CaseArgument = Annotated[
    str, typer.Argument(metavar="CASE", help="The case file, or - for standard input.")
]
PathsArgument = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[PATH]...",
        help="Case files, folders, or - for standard input. The default is this folder.",
    ),
]
FormatOption = Annotated[
    TextOrJson, typer.Option("--format", help="Text for people, or JSON for programs.")
]
ForceOption = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]
