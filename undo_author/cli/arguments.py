"""What the commands that write and play cases share: the layout, and titles."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from undo_author.support.words import capitalised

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
