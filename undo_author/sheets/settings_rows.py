"""The settings sheet: a name and a value in each row, or all names in a row above their values."""

from collections.abc import Iterator
from typing import NamedTuple

from undo_author.format import keys
from undo_author.format.records import Fields
from undo_author.model import limits
from undo_author.sheets.cells import cell_value
from undo_author.sheets.grid import Cell, Row, Sheet
from undo_author.sheets.header import header_row, read_header
from undo_author.sheets.layout import SETTING_ROWS, SETTINGS
from undo_author.sheets.names import HEADINGS, SETTING_NAMES
from undo_author.sheets.remarks import Remarks, place_of
from undo_author.sheets.shown_rows import add_notes, note_kept_comments, shown_rows
from undo_author.support.errors import UndoAuthorError
from undo_author.support.nearest import nearest
from undo_author.support.words import quoted


class _Setting(NamedTuple):
    name: str
    value: Cell
    place: str  # Where the value stands, for messages.


def settings_rows(sheet: Sheet, remarks: Remarks) -> Fields:
    fields: Fields = {}
    places: dict[str, str] = {}
    rows = shown_rows(sheet, remarks)
    # All comments of this sheet are about the case, so none is lost with a header.
    comments = [cell.comment for row in rows for cell in row.cells if cell.comment]
    rows = [Row(row.number, [cell._replace(comment="") for cell in row.cells]) for row in rows]
    for typed, cell, place in _settings(sheet, rows, remarks):
        heading = SETTING_NAMES.meaning(typed)
        if heading is None:
            meant = nearest(typed, SETTING_ROWS)
            hint = f" Did you mean `{meant}`?" if meant else ""
            remarks.note(
                place, f"Left out {quoted(typed or cell.text)}, which is no setting.{hint}"
            )
            continue
        remarks.columns.add((SETTINGS, heading.name))
        if (value := cell_value(cell, heading, place, remarks)) is not None:
            if fields.setdefault(heading.name, value) != value:
                message = f"`{heading.name}` has another value in {places[heading.name]}."
                remarks.error(place, f"{message} Keep one of the two.")
            places.setdefault(heading.name, place)
    if comments:
        add_notes(fields, comments)
        note_kept_comments(sheet, len(comments), remarks)
    if "title" not in fields:
        remarks.note(sheet.name, "The case has no `title` yet.")
    if fields.get("format", 0) > limits.FORMAT:
        raise UndoAuthorError(
            f"{sheet.name} says format {fields['format']}, and this version reads "
            f"{limits.FORMAT}; upgrade undo-author to import it"
        )
    for name in [name for name in fields if " " in name]:
        *owners, key = name.split()
        inner = fields if owners[0] in keys.CASE.keys else fields.setdefault("targets", {})
        for owner in owners:
            inner = inner.setdefault(owner, {})
        inner[key] = fields.pop(name)
    if fields.get("language") == "en":
        del fields["language"]
    return fields


def _settings(sheet: Sheet, rows: list[Row], remarks: Remarks) -> Iterator[_Setting]:
    words = HEADINGS[SETTINGS]
    if (top := header_row(rows, words)) and words.count_in(top) == 2:
        header = read_header(sheet, rows, top, words, remarks)
        names, values = header.column("setting") or 0, header.column("value") or 0
        for row in header.body:
            if row.cell(names).text or row.cell(values).text:
                yield _setting(sheet, row, names, values)
    elif (top := header_row(rows, SETTING_NAMES)) and _names_all_in_one_row(rows, top):
        header = read_header(sheet, rows, top, SETTING_NAMES, remarks)
        for row in header.body:
            for heading, column in header.columns.items():
                yield _Setting(heading.name, row.cell(column), header.place(row, column))
    else:
        for row in rows:
            names, *others = [column for column, cell in enumerate(row.cells) if cell.text]
            yield _setting(sheet, row, names, names + 1)
            if beyond := [column for column in others if column > names + 1]:
                left_out = f"Left out {quoted(row.cells[beyond[0]].text)}."
                remarks.note(place_of(sheet, row.number, beyond[0]), left_out)


def _names_all_in_one_row(rows: list[Row], top: Row) -> bool:
    return SETTING_NAMES.count_in(top) > 1 and sum(row.number > top.number for row in rows) == 1


def _setting(sheet: Sheet, row: Row, names: int, values: int) -> _Setting:
    name = row.cell(names).text
    return _Setting(name, row.cell(values), place_of(sheet, row.number, values, name))
