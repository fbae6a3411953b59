"""The rows of one pile's sheet, each as the keys of a card."""

import re
from itertools import count
from typing import Any, NamedTuple

from undo_author.format import scalars
from undo_author.format.keys import ListOf, Simple
from undo_author.format.records import Fields
from undo_author.sheets.cells import cell_value
from undo_author.sheets.grid import EMPTY, Cell, Form, Row, Sheet, column_name
from undo_author.sheets.header import Header, header_row, note_spilt_prose, read_header
from undo_author.sheets.layout import PILES
from undo_author.sheets.names import (
    HEADINGS,
    ROW_OPTION,
    SCENE_LABELS,
    Heading,
    with_an_option_a_row,
)
from undo_author.sheets.remarks import Remark, Remarks
from undo_author.sheets.shown_rows import (
    add_notes,
    note_kept_comments,
    note_lost_comments,
    shown_rows,
)
from undo_author.support.words import listed, quoted

# Without these a row has no place in a case file. Any other gap is left for `check` to name.
_NEEDED = {"options": "card", "facts": "id", "people": "name"}


class Entry(NamedTuple):
    fields: Fields
    place: str  # Where the cell that names the card stands, for messages.


def pile_rows(pile: str, sheet: Sheet, remarks: Remarks) -> list[Entry]:
    rows, words = shown_rows(sheet, remarks), HEADINGS[pile]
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
    if pile == "stories":
        words = with_an_option_a_row(top) or words
    header = read_header(sheet, rows, top, words, remarks)
    for name in required:
        if header.body and header.column(name) is None:
            if name == _NEEDED.get(pile):
                remarks.error(f"{sheet.name}, row {top.number}", f"Add a column `{name}`.")
                return []
            remarks.note(sheet.name, f"There is no column `{name}`.")
    remarks.columns.update(_key_of(pile, heading) for heading in header.columns)
    note_spilt_prose(header, remarks)
    cards = _rows_by_card(header, _NEEDED.get(pile))
    entries = []
    comments = set()
    for rows in cards:
        if entry := _entry(header, rows, _NEEDED.get(pile), remarks):
            entries.append(entry)
            comments |= {c.merge or (r.number, c) for r in rows for c in r.cells if c.comment}
    note_kept_comments(sheet, len(comments), remarks)
    return entries


def _key_of(pile: str, heading: Heading) -> tuple[str, str]:
    if heading.name == "fate":
        return "fates", "points"
    if heading.part.endswith("fate"):
        return "fates", heading.name
    return {"": pile, "clue": "clues"}.get(heading.part, "options"), heading.name


def _rows_by_card(header: Header, needed: str | None) -> list[list[Row]]:
    """Group the rows by card. A card spans several where its name is merged or options follow."""
    names = [header.column(name) for name in (needed or "number", "card", "label")]
    naming = [column for column in names if column is not None]
    own = [column for heading, column in header.columns.items() if heading.part != ROW_OPTION]
    cards: list[list[Row]] = []
    for row in header.body:
        first = cards[-1][0] if cards else Row(0, [])
        is_merged = naming and all(_is_merged(row.cell(c), first.cell(c)) for c in naming)
        adds_an_option = len(own) < len(header.columns) and all(
            row.cell(column).text in ("", first.cell(column).text) for column in own
        )
        if cards and (is_merged or adds_an_option):
            cards[-1].append(row)
        else:
            cards.append([row])
    return cards


def _is_merged(cell: Cell, other: Cell) -> bool:
    return cell.merge is not None and cell.merge == other.merge


def _entry(header: Header, rows: list[Row], needed: str | None, remarks: Remarks) -> Entry | None:
    fields: Fields = {}
    errors_before = len(remarks.errors)
    for row in rows:
        _read_row(header, row, fields, remarks)
    if not fields or len(remarks.errors) > errors_before:
        return None
    place = header.place(rows[0], header.column(needed or "number") or 0)
    if needed and needed not in fields:
        remarks.error(place, f"This row has no `{needed}`. Give it one, or delete the row.")
        return None
    return Entry(fields, place)


def _read_row(header: Header, row: Row, card: Fields, remarks: Remarks) -> None:
    row = _spread(header, row, remarks)
    label = _row_label(header, row, card, remarks)
    parts = {c: label if h.part == ROW_OPTION else h.part for h, c in header.columns.items()}
    for heading, column in sorted(header.columns.items(), key=lambda pair: pair[1]):
        cell = _card_cell(header, row, remarks) if heading.name == "card" else row.cell(column)
        if cell.text and heading.name != "label" and (label or heading.part != ROW_OPTION):
            place = header.place(row, column)
            if (value := cell_value(cell, heading, place, remarks)) is not None:
                _put(_part(card, parts[column]), heading, value, place, remarks)
    if not card:
        note_lost_comments(header.sheet, row, remarks)
        return
    for column, cell in enumerate(row.cells):
        if cell.comment:
            # A comment on an empty cell must not make an option or a clue of nothing.
            add_notes(_part(card, parts.get(column, "") if cell.text else ""), [cell.comment])


def _spread(header: Header, row: Row, remarks: Remarks) -> Row:
    """Copy each sideways-merged cell into the columns of its kind, such as all the `points`."""
    cells = list(row.cells)
    for heading, first in header.columns.items():
        cell = row.cell(first)
        for other, column in header.columns.items() if cell.merge and cell.text else ():
            if not (cell.merge and first < column <= cell.merge.right):
                continue
            is_across = other.part[:1] in SCENE_LABELS and other.part[1:] == heading.part[1:]
            if other.name == heading.name and heading.part[:1] in SCENE_LABELS and is_across:
                cells += [EMPTY] * (column + 1 - len(cells))
                cells[column] = cell
            elif row.number == cell.merge.top:
                both = f"This cell is merged with column {column_name(column)}"
                remarks.note(header.place(row, first), f"{both}, which was read as empty.")
    return Row(row.number, cells)


def _row_label(header: Header, row: Row, story: Fields, remarks: Remarks) -> str:
    """Return the label of the option in this row of the stories sheet, or "" if it has none."""
    columns = {h.name: column for h, column in header.columns.items() if h.part == ROW_OPTION}
    if not any(row.cell(column).text for column in columns.values()):
        return ""
    if "label" in columns and (typed := row.cell(columns["label"]).text):
        if not (label := scalars.label(typed)):
            message = f"{quoted(typed)} is not an option's label. Write one such as B."
            remarks.error(header.place(row, columns["label"]), message)
        return label or ""
    guess = Remark(header.sheet.name, "Options with no label were given A, B, C from the top down.")
    if guess not in remarks.notes:
        remarks.note(*guess)
    taken = story.get("options", {})
    return next(label for label in map(column_name, count()) if label not in taken)


def _card_cell(header: Header, row: Row, remarks: Remarks) -> Cell:
    """Return the cell that names a card, joining a story's number and a label in two columns."""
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


def _part(card: Fields, part: str) -> Fields:
    if not part:
        return card
    inner = card
    for step in ["clue"] if part == "clue" else ["options", *re.split(" (?=fate$)", part)]:
        inner = inner.setdefault(step, {})
    return inner


def _put(fields: Fields, heading: Heading, value: Any, place: str, remarks: Remarks) -> None:
    name = heading.name
    if (name, value) in (("death", False), ("decision", True), ("saved", False)):
        return
    if name == "fate":
        fields, name = fields.setdefault("fate", {}), "points"
    if (above := fields.setdefault(name, value)) == value:
        return
    if heading.key.kind is Simple.TEXT or isinstance(heading.key.kind, ListOf):
        fields[name] = f"{above}\n{value}" if isinstance(value, str) else above + value
        remarks.note(place, "Added to the cell above, which belongs to the same card.")
    else:
        remarks.error(place, "This card has another value in a row above. Keep one of the two.")
