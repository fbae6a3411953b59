"""One cell as the value of one key."""

from collections.abc import Callable
from typing import Any

from undo_author.format import keys
from undo_author.format.keys import Kind, ListOf, Simple, Whole
from undo_author.sheets import values
from undo_author.sheets.bonuses import parse_bonuses
from undo_author.sheets.conditions import parse_condition
from undo_author.sheets.escapes import unescaped
from undo_author.sheets.grid import BadCell, Cell, Form
from undo_author.sheets.lists import parse_list
from undo_author.sheets.remarks import Remarks
from undo_author.support.words import quoted

_READERS: dict[Kind, Callable[[str], object]] = {
    Simple.FLAG: values.flag,
    Simple.PERCENT: values.percentage,
    Simple.LANGUAGE: values.language,
    Simple.CARD: values.card,
    Simple.CONDITION: parse_condition,
}


def cell_value(cell: Cell, kind: Kind, place: str, remarks: Remarks) -> Any:
    """None where the cell is empty, or is at fault."""
    try:
        value = _value(cell, kind)
    except BadCell as fault:
        remarks.error(place, str(fault))
        return None
    if cell.form is Form.DATE:
        read_as = f"The spreadsheet holds a date or time here, which was read as {cell.text}."
        remarks.note(place, f"{read_as} Not what you meant? {values.RETYPE}")
    return value


def _value(cell: Cell, kind: Kind) -> Any:
    text = unescaped(cell.text)
    if cell.form is Form.UNSAVED_FORMULA:
        raise BadCell(
            f"The formula {quoted(text)} has no saved result. Open the workbook in a spreadsheet "
            f"program and save it. Is it meant as text? {values.RETYPE}"
        )
    if cell.form is Form.ERROR:
        raise BadCell(
            f"The spreadsheet shows the error {text} here. Mend its formula. "
            f"Is it meant as text? {values.RETYPE}"
        )
    if cell.form is Form.DATE and kind is not Simple.TEXT:
        raise BadCell(f"The spreadsheet made a date or time of this: {text}. {values.RETYPE}")
    if cell.form is Form.NUMBER and kind is Simple.CARD:
        raise BadCell(f"This is the number {text}, not a card such as 4B or 1E5. {values.RETYPE}")
    if not text.strip():
        return None
    if isinstance(kind, Whole):
        return values.whole_number(text, kind)
    if isinstance(kind, ListOf):
        return (parse_bonuses(text) if kind.item is keys.BONUS else parse_list(text)) or None
    return _READERS.get(kind, str)(text)
