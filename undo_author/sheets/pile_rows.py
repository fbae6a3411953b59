"""The rows of one pile's sheet, each as the keys of a card."""

from typing import NamedTuple

from undo_author.format import scalars
from undo_author.format.records import Fields
from undo_author.sheets.cells import cell_value
from undo_author.sheets.grid import EMPTY, Cell, Form, Row, Sheet
from undo_author.sheets.header import Header, header_row, read_header
from undo_author.sheets.layout import PILES
from undo_author.sheets.names import HEADINGS, Heading
from undo_author.sheets.remarks import Remarks
from undo_author.support.words import listed, quoted

# Without these a row has no place in a case file. Any other gap is left for `check` to name.
_NEEDED = {"options": "card", "facts": "id"}


class Entry(NamedTuple):
    fields: Fields
    place: str  # Of the cell that names the card.


def pile_rows(pile: str, sheet: Sheet, remarks: Remarks) -> list[Entry]:
    rows, words = sheet.rows(), HEADINGS[pile]
    top = header_row(rows, words)
    required = [name for name, key in PILES[pile].items() if key.required]
    if top is None:
        if rows:
            names = listed(f"`{name}`" for name in required)
            message = f"No row names the columns. Put a header above the cards, with {names}."
            remarks.error(f"{sheet.name}, row {rows[0].number}", message)
        else:
            remarks.note(sheet.name, "There is nothing in it, not even a header.")
        return []
    header = read_header(sheet, rows, top, words, remarks)
    for name in required:
        if header.body and header.column(name) is None:
            if name == _NEEDED.get(pile):
                remarks.error(f"{sheet.name}, row {top.number}", f"Add a column `{name}`.")
                return []
            remarks.note(sheet.name, f"There is no column `{name}`.")
    entries = (_entry(header, row, _NEEDED.get(pile), remarks) for row in header.body)
    return [entry for entry in entries if entry]


def _entry(header: Header, row: Row, needed: str | None, remarks: Remarks) -> Entry | None:
    fields: Fields = {}
    errors_before = len(remarks.errors)
    for heading, column in sorted(header.columns.items(), key=lambda pair: pair[1]):
        cell = _card_cell(header, row, remarks) if heading.name == "card" else row.cell(column)
        if cell.text and heading.name != "label":
            value = cell_value(cell, heading.key.kind, header.place(row, column), remarks)
            if value is not None:
                _put(fields, heading, value)
    if not fields or len(remarks.errors) > errors_before:
        return None
    place = header.place(row, header.column(needed or "number") or 0)
    if needed and needed not in fields:
        remarks.error(place, f"This row has no `{needed}`. Give it one, or delete the row.")
        return None
    return Entry(fields, place)


def _card_cell(header: Header, row: Row, remarks: Remarks) -> Cell:
    """The card may be split over two columns: the story's number, and the option's label."""
    card, labels = row.cell(header.column("card") or 0), header.column("label")
    label = EMPTY if labels is None else row.cell(labels)
    if labels is None or not label.text or card.form not in (Form.TEXT, Form.NUMBER):
        return card
    if (number := scalars.whole_number(card.text.replace(",", "."))) is not None:
        return Cell(f"{number} {label.text}" if scalars.label(label.text) else str(number))
    whole = scalars.card(card.text)
    if whole and whole.label != scalars.label(label.text):
        message = f"Left out {quoted(label.text)}, which is not the label of card {whole}."
        remarks.note(header.place(row, labels), message)
    return card if card.text else label


def _put(fields: Fields, heading: Heading, value: object) -> None:
    if heading.part == "clue":
        fields = fields.setdefault("clue", {})
    elif heading.part:
        fields = fields.setdefault("options", {}).setdefault(heading.part, {})
    if heading.name == "fate":
        fields["fate"] = {"points": value}
    elif (heading.name, value) not in (("death", False), ("decision", True), ("saved", False)):
        fields[heading.name] = value
