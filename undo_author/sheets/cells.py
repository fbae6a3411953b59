"""One cell as the value of one key."""

from collections.abc import Callable
from functools import partial
from typing import Any

from undo_author.format import keys
from undo_author.format.keys import Kind, ListOf, Simple, Whole
from undo_author.sheets import values
from undo_author.sheets.bonuses import parse_bonuses
from undo_author.sheets.conditions import parse_condition
from undo_author.sheets.escapes import unescaped
from undo_author.sheets.grid import BadCell, Cell, Form
from undo_author.sheets.lists import parse_list
from undo_author.sheets.names import Heading
from undo_author.sheets.remarks import Remarks
from undo_author.sheets.reveals import parse_reveals
from undo_author.sheets.rich_text import with_markup
from undo_author.support.words import quoted

_AS_IN_A_FILE = (Simple.PERCENT, Simple.DATE, Simple.FILE, Simple.SIZE, Simple.COLOUR)
_READERS: dict[Kind, Callable[[str], object]] = {
    Simple.FLAG: values.flag,
    Simple.LANGUAGE: values.language,
    Simple.CARD: values.card,
    Simple.CONDITION: parse_condition,
    **{kind: partial(values.simple, kind) for kind in _AS_IN_A_FILE},
}


def cell_value(cell: Cell, heading: Heading, place: str, remarks: Remarks) -> Any:
    """Return a cell's value for its column's key, or None if it is empty or has an error."""
    if heading.key.kind is Simple.TEXT:
        cell = cell._replace(text=_prose(cell, heading, partial(remarks.note, place)))
    try:
        return _value(cell, heading.key.kind)
    except BadCell as fault:
        remarks.error(place, str(fault))
        return None


def _prose(cell: Cell, heading: Heading, note: Callable[[str], None]) -> str:
    """Return the text that a person sees in the cell, with its formatting as markup."""
    if cell.is_shown_for_sure:
        return cell.shown
    if cell.form in (Form.DATE, Form.NUMBER):
        text = cell.shown or cell.text
        if not (cell.shown.isdigit() and cell.shown == cell.text):
            what = "a date or time" if cell.form is Form.DATE else "a number"
            read_as = f"The spreadsheet holds {what} here, which was read as {text}."
            note(f"{read_as} Not what you meant? {values.RETYPE}")
        return text
    if cell.is_emphasised and heading.name == "text":
        note(
            "A whole cell in bold or italics is read as plain. To print it so, put stars round it."
        )
    if cell.runs and keys.Role.PROSE in heading.key.role:
        if (marked := with_markup(cell.runs)) is not None:
            return marked
        note("Left out the bold and italics: stars cannot mark them here. Format whole words.")
    return cell.text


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
    if cell.form is Form.DATE and kind not in (Simple.TEXT, Simple.DATE):
        raise BadCell(f"The spreadsheet made a date or time of this: {text}. {values.RETYPE}")
    if cell.form is Form.NUMBER and kind is Simple.CARD:
        raise BadCell(f"This is the number {text}, not a card such as 4B or 1E5. {values.RETYPE}")
    if not text.strip():
        return None
    if isinstance(kind, Whole):
        return values.whole_number(text, kind)
    if kind is keys.REVEALS:
        return parse_reveals(text) or None
    if isinstance(kind, ListOf):
        return (parse_bonuses(text) if kind.item is keys.BONUS else parse_list(text)) or None
    return _READERS.get(kind, str)(text)
