"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer


def switch(name: str, help: str) -> Any:
    return typer.Option(name, help=help, show_default=False)


def option(metavar: str, help: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help)


def argument(metavar: str, help: str) -> Any:
    return typer.Argument(metavar=metavar, help=help)


def output_option(metavar: str, help: str) -> Any:
    return option(metavar, help, "-o", "--output")


CaseArgument = Annotated[str, argument("CASE", "The case file, or - for standard input.")]
PathsArgument = Annotated[
    list[str] | None,
    argument(
        "[PATH]...", "Case files, folders, or - for standard input. The default is this folder."
    ),
]
FormatOption = Annotated[
    Literal["text", "json"], typer.Option("--format", help="Text for people, or JSON for programs.")
]
PlayedOnOption = Annotated[
    list[str] | None,
    option("OLD", "The case as it was, a file or REVISION:PATH. Only logs of version 1 need it."),
]
ProseOption = Annotated[
    bool, switch("--prose", "Also rewrite the prose that names what changes, where certain.")
]
DiffOption = Annotated[bool, switch("--diff", "Show the change, and write nothing.")]
SkillOption = Annotated[
    str | None,
    option("85,45", "How often prepared and unprepared players choose best, in percent."),
]
LanguageOption = Annotated[
    str | None, option("TAG", "Use the translation into this language, such as de.")
]
UntranslatedOption = Annotated[
    bool,
    switch(
        "--allow-untranslated",
        "With --language: go on, with the source for each missing or stale text.",
    ),
]
ColdReadOption = Annotated[
    bool, switch("--cold-read", "Only the options, shuffled: a quiz of five minutes.")
]
ForceOption = Annotated[bool, switch("--force", "Replace the file if it exists.")]
PaperOption = Annotated[
    Literal["a4", "letter"],
    typer.Option("--paper", case_sensitive=False, help="The size of a PDF's sheets."),
]
FontOption = Annotated[
    list[Path] | None,
    option(
        "FILE",
        "A font, or a folder of fonts, for characters that a PDF's own fonts lack.",
        "--font",
    ),
]


LayoutOption = Annotated[
    Literal["nested", "flat"],
    typer.Option(help="Clues and fates inside their stories (nested), or in lists of their own."),
]
