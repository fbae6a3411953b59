"""Arguments and options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from undo_author.support.words import capitalised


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
PlayedOnOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="OLD",
        help="The case as it was, a file or REVISION:PATH. Only logs of version 1 need it.",
    ),
]
DiffOption = Annotated[bool, typer.Option("--diff", help="Show the change, and write nothing.")]
SkillOption = Annotated[
    str | None,
    typer.Option(
        metavar="85,45", help="How often prepared and unprepared players choose best, in percent."
    ),
]
LanguageOption = Annotated[
    str | None,
    typer.Option(metavar="TAG", help="Use the translation into this language, such as de."),
]
UntranslatedOption = Annotated[
    bool,
    typer.Option(
        "--allow-untranslated",
        help="With --language: go on, with the source for each missing or stale text.",
    ),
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


STDOUT = "-"


class Layout(StrEnum):
    NESTED = "nested"
    FLAT = "flat"


LayoutOption = Annotated[
    Layout,
    typer.Option(help="Clues and fates inside their stories (nested), or in lists of their own."),
]


def as_text(argument: str) -> str:
    """A terminal in the wrong locale hands over bytes in the guise of lone surrogates."""
    return argument.encode("utf-8", "surrogateescape").decode("utf-8", "replace").strip()


def title_from(path: Path) -> str:
    """`My case` for my-case.yaml."""
    return capitalised(as_text(path.stem.replace("-", " ").replace("_", " "))) or "My case"
