"""A sheet as it was found, whichever kind of file it came from."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from undo_author.sheets import limits
from undo_author.support.errors import UndoAuthorError
from undo_author.words.card_markup import Run


class Form(Enum):
    """How the spreadsheet holds a value."""

    TEXT = auto()
    NUMBER = auto()
    DATE = auto()
    ERROR = auto()
    UNSAVED_FORMULA = auto()


class Merge(NamedTuple):
    """A block of merged cells. Rows count from 1, columns from 0, and both ends are included."""

    top: int
    bottom: int
    left: int
    right: int


class Cell(NamedTuple):
    text: str  # Trimmed, and without what is struck out.
    form: Form = Form.TEXT
    shown: str = ""  # A number or date as the sheet shows it, where the file tells.
    is_shown_for_sure: bool = False  # Otherwise `shown` is worked out from a format.
    runs: tuple[Run, ...] = ()  # The text again, where words in it are bold or italic.
    is_emphasised: bool = False  # The cell as a whole is bold or italic.
    struck: tuple[str, ...] = ()
    comment: str = ""
    merge: Merge | None = None
    follows_space: bool = False  # In CSV: it has no quotes, and a space after the delimiter.


EMPTY = Cell("")


class Row(NamedTuple):
    number: int  # From 1.
    cells: list[Cell]

    def cell(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else EMPTY


class Grid(NamedTuple):
    rows: list[Row]  # Only the rows that are not empty.
    hidden_rows: frozenset[int] = frozenset()
    hidden_columns: frozenset[int] = frozenset()
    guess: str = ""  # What had to be guessed to read the file at all, as a note.


@dataclass(frozen=True)
class Sheet:
    name: str  # For messages: `sheet fates`, or the path of a CSV file.
    title: str  # What the designer called it, with no folder and no `.csv`.
    grid: Callable[[], Grid]  # Cached. Sheets of no use to us are never read.
    is_csv: bool = False
    is_hidden: bool = False


def with_all_rows(sheet: Sheet) -> Sheet:
    """Return the sheet with its hidden rows shown, so that a merge does not see them as deleted."""
    return replace(sheet, grid=lambda: sheet.grid()._replace(hidden_rows=frozenset()))


class BadCell(ValueError):
    """A cell cannot be read. The message says how to mend it, and the caller adds its place."""


def filled_rows(sheet: str, rows: Iterable[Row]) -> list[Row]:
    kept: list[Row] = []
    cells = characters = 0
    for row in rows:
        cells += len(row.cells)
        if row.cells.count(EMPTY) < len(row.cells):
            kept.append(row)
            characters += sum(len(cell.text) for cell in row.cells)
        hold(sheet, len(kept), limits.ROWS, "filled rows")
        hold(sheet, len(row.cells), limits.COLUMNS, "columns")
        hold(sheet, cells, limits.CELLS, "cells")
        hold(sheet, characters, limits.CHARACTERS, "characters")
    return kept


def hold(sheet: str, count: int, limit: int, what: str) -> None:
    if count > limit:
        raise UndoAuthorError(f"{sheet} is too large: the limit is {limit:,} {what}")


def with_merges(sheet: str, rows: list[Row], merges: Iterable[Merge]) -> list[Row]:
    """Return the rows with each merged cell repeated in every row that it spans."""
    numbers = [row.number for row in rows]
    touched = 0
    for merge in merges:
        spanned = rows[bisect_left(numbers, merge.top) : bisect_right(numbers, merge.bottom)]
        first = spanned[0].cell(merge.left) if spanned and spanned[0].number == merge.top else EMPTY
        for row in spanned:
            touched += max(len(row.cells), merge.left + 1)
            hold(sheet, touched, limits.CELLS, "cells")
            row.cells.extend([EMPTY] * (merge.left + 1 - len(row.cells)))
            covered = slice(merge.left, merge.right + 1)
            row.cells[covered] = [EMPTY] * len(row.cells[covered])
            if first != EMPTY:
                row.cells[merge.left] = first._replace(merge=merge)
            first = first._replace(struck=())  # The struck-out words are reported once.
    return filled_rows(sheet, rows)


def column_name(column: int) -> str:
    """Return a spreadsheet's letters for a column: `A` for 0, `AA` for 26."""
    before = column_name(column // 26 - 1) if column >= 26 else ""
    return before + chr(ord("A") + column % 26)
