"""What an import has to say: errors that stop it, and notes on what it left out or assumed."""

from dataclasses import dataclass, field
from typing import NamedTuple

from undo_author.sheets.grid import Sheet, column_name
from undo_author.support.words import shortened


class Remark(NamedTuple):
    place: str
    message: str


@dataclass
class Remarks:
    errors: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)
    # Each pile and key that had a column. A setting counts as a key of `settings`.
    columns: set[tuple[str, str]] = field(default_factory=set)

    def had_place(self, pile: str, key: str) -> bool:
        """Whether the sheets had a column for this key of the pile. An empty key means any key."""
        if not key:
            return any(pile == other for other, _ in self.columns)
        return (pile, key.removeprefix("targets ")) in self.columns

    def error(self, place: str, message: str) -> None:
        self.errors.append(Remark(place, message))

    def note(self, place: str, message: str) -> None:
        self.notes.append(Remark(place, message))


def place_of(sheet: Sheet, row: int, column: int, heading: str = "") -> str:
    """Describe the place of a cell, as in `sheet fates, row 5, column B (points)`."""
    named = f" ({shortened(heading, 30)})" if heading else ""
    return f"{sheet.name}, row {row}, column {column_name(column)}{named}"
