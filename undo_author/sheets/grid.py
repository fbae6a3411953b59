"""A sheet as it was found, whichever kind of file it came from."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from undo_author.sheets import limits
from undo_author.support.errors import UndoAuthorError


class Form(Enum):
    """How the spreadsheet holds a value."""

    TEXT = auto()
    NUMBER = auto()
    DATE = auto()
    ERROR = auto()
    UNSAVED_FORMULA = auto()


class Cell(NamedTuple):
    text: str  # Trimmed.
    form: Form = Form.TEXT


EMPTY = Cell("")


class Row(NamedTuple):
    number: int  # From 1.
    cells: list[Cell]

    def cell(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else EMPTY


@dataclass(frozen=True)
class Sheet:
    name: str  # For messages: `sheet fates`, or the path of a CSV file.
    title: str  # What the designer called it, with no folder and no `.csv`.
    rows: Callable[[], list[Row]]  # The filled ones. Sheets of no use to us are never read.
    is_csv: bool = False


class BadCell(ValueError):
    """The message says what a cell holds and how to mend it. The caller knows where it is."""


def filled_rows(sheet: str, rows: Iterable[Row]) -> list[Row]:
    kept: list[Row] = []
    cells = characters = 0
    for row in rows:
        cells += len(row.cells)
        if row.cells.count(EMPTY) < len(row.cells):
            kept.append(row)
            characters += sum(len(cell.text) for cell in row.cells)
        for count, limit, what in (
            (len(kept), limits.ROWS, "filled rows"),
            (len(row.cells), limits.COLUMNS, "columns"),
            (cells, limits.CELLS, "cells"),
            (characters, limits.CHARACTERS, "characters"),
        ):
            if count > limit:
                raise UndoAuthorError(f"{sheet} is too large: the limit is {limit:,} {what}")
    return kept


def column_name(column: int) -> str:
    """`A` for 0, `AA` for 26."""
    before = column_name(column // 26 - 1) if column >= 26 else ""
    return before + chr(ord("A") + column % 26)
