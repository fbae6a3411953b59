"""Arguments and options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class TextOrJson(StrEnum):
    TEXT = "text"
    JSON = "json"


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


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
PaperOption = Annotated[
    Paper, typer.Option("--paper", case_sensitive=False, help="The size of a PDF's sheets.")
]
FontOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--font",
        metavar="FILE",
        help="A font, or a folder of fonts, for characters that a PDF's own fonts lack.",
    ),
]
