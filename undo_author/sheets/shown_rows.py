"""The rows that a person sees, with a note on the rest; and where the comments on cells go."""

from collections.abc import Iterable

from undo_author.format.records import Fields
from undo_author.sheets.grid import Row, Sheet
from undo_author.sheets.remarks import Remarks, place_of
from undo_author.support.words import counted, listed, quoted, runs


def shown_rows(sheet: Sheet, remarks: Remarks) -> list[Row]:
    """Return the rows that are neither hidden, struck out nor empty, and note what is left out."""
    grid = sheet.grid()
    if grid.guess:
        remarks.note(sheet.name, grid.guess)
    if hidden := [row.number for row in grid.rows if row.number in grid.hidden_rows]:
        remarks.note(
            sheet.name,
            f"Left out the hidden {_rows(hidden)}. To import a row, show it or clear the filter.",
        )
    shown: list[Row] = []
    struck_rows = []
    for row in grid.rows:
        if row.number in grid.hidden_rows:
            continue
        above = shown[-1] if shown else Row(0, [])
        has_text = any(
            cell.text and not (cell.merge and cell.merge == above.cell(column).merge)
            for column, cell in enumerate(row.cells)
        )
        if has_text:
            shown.append(row)
            _note_struck_words(sheet, row, remarks)
            continue
        note_lost_comments(sheet, row, remarks)
        if any(cell.struck for cell in row.cells):
            struck_rows.append(row.number)
    if struck_rows:
        remarks.note(sheet.name, f"Left out the struck-out {_rows(struck_rows)}.")
    return shown


def _rows(numbers: list[int]) -> str:
    return f"{'row' if len(numbers) == 1 else 'rows'} {listed(runs(numbers))}"


def _note_struck_words(sheet: Sheet, row: Row, remarks: Remarks) -> None:
    for column, cell in enumerate(row.cells):
        if cell.struck:
            words = listed(map(quoted, cell.struck))
            remarks.note(place_of(sheet, row.number, column), f"Left out the struck-out {words}.")


def note_lost_comments(sheet: Sheet, row: Row, remarks: Remarks) -> None:
    for column, cell in enumerate(row.cells):
        if cell.comment and (cell.merge is None or cell.merge.top == row.number):
            message = f"Left out the comment {quoted(cell.comment)}, which is on no card."
            remarks.note(place_of(sheet, row.number, column), message)


def note_kept_comments(sheet: Sheet, count: int, remarks: Remarks) -> None:
    if count:
        remarks.note(sheet.name, f"Put {counted(count, 'comment')} into `notes`.")


def add_notes(fields: Fields, comments: Iterable[str]) -> None:
    for comment in comments:
        notes = fields.get("notes", "")
        if f"\n{comment}\n" not in f"\n{notes}\n":
            fields["notes"] = f"{notes}\n{comment}" if notes else comment
