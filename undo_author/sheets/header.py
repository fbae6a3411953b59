"""Where a sheet's header is, and what each column under it means."""

from typing import NamedTuple

from undo_author.format.keys import Simple
from undo_author.sheets.grid import Row, Sheet, column_name
from undo_author.sheets.names import HEADER_ROWS, Heading, Vocabulary, bare
from undo_author.sheets.remarks import Remarks, place_of
from undo_author.sheets.shown_rows import note_lost_comments
from undo_author.support.nearest import nearest
from undo_author.support.words import listed, quoted, runs

_MOST_NAMED = 30  # A note names at most this many extra columns.


class Header(NamedTuple):
    sheet: Sheet
    row: Row
    columns: dict[Heading, int]
    body: list[Row]

    def column(self, name: str) -> int | None:
        return next((c for h, c in self.columns.items() if h.name == name and not h.part), None)

    def place(self, row: Row, column: int) -> str:
        return place_of(self.sheet, row.number, column, self.row.cell(column).text)


def header_row(rows: list[Row], words: Vocabulary) -> Row | None:
    """Return the first of the top rows that has the most known headings, if any has one."""
    best = max(rows[:HEADER_ROWS], key=words.count_in, default=None)
    return best if best and words.count_in(best) else None


def read_header(
    sheet: Sheet, rows: list[Row], row: Row, words: Vocabulary, remarks: Remarks
) -> Header:
    if above := [other.number for other in rows if other.number < row.number]:
        which = f"{'row' if len(above) == 1 else 'rows'} {listed(runs(above))}"
        remarks.note(sheet.name, f"Left out {which}, above the header.")
    # A header that is repeated further down, as for printing, is no card.
    body = [other for other in rows if other.number > row.number and _texts(other) != _texts(row)]
    for other in rows:
        if other.number <= row.number or _texts(other) == _texts(row):
            note_lost_comments(sheet, other, remarks)
    header = Header(sheet, row, {}, body)
    typed = [(column, cell.text) for column, cell in enumerate(row.cells) if cell.text]
    # The format's own names come first, so that `id` is an extra column beside `number`.
    hidden = sheet.grid().hidden_columns
    for column, text in sorted(typed, key=lambda x: (x[0] in hidden, bare(x[1]) not in words.own)):
        heading = words.meaning(text)
        if heading and heading not in header.columns:
            header.columns[heading] = column
        elif heading and column in hidden and header.columns[heading] not in hidden:
            continue
        elif heading and bare(text) == bare(row.cell(header.columns[heading]).text):
            first = column_name(header.columns[heading])
            message = f"Column {first} has this heading too. Rename or delete one of the two."
            remarks.error(header.place(row, column), message)
    if read := sorted(hidden.intersection(header.columns.values())):
        names = listed(f"{column_name(c)} ({quoted(row.cell(c).text, 40)})" for c in read)
        what = "column" if len(read) == 1 else "columns"
        remarks.note(sheet.name, f"Read the hidden {what} {names}, for want of a visible one.")
    _report_extra_columns(header, words, remarks)
    return header


def _texts(row: Row) -> dict[int, str]:
    return {column: cell.text for column, cell in enumerate(row.cells) if cell.text}


def _report_extra_columns(header: Header, words: Vocabulary, remarks: Remarks) -> None:
    filled = {c for row in (header.row, *header.body) for c, x in enumerate(row.cells) if x.text}
    free = [heading.name for heading in words.own.values() if heading not in header.columns]
    width = len(header.row.cells)
    if header.sheet.is_csv:
        # A spreadsheet writes all rows equally long. A longer one was typed, and has come apart.
        filled &= set(range(width))
        for row in header.body:
            if any(cell.text for cell in row.cells[width:]):
                remarks.error(
                    header.place(row, width),
                    "This row has more cells than the header. If a text holds a comma or a "
                    "semicolon, put it in quotes. If this is a column, give it a heading.",
                )
    extra: list[str] = []
    for column in sorted(filled - set(header.columns.values())):
        typed = header.row.cell(column).text
        meant = nearest(typed, free) if len(extra) < _MOST_NAMED else None
        name = quoted(typed, 40) + (f", which may mean `{meant}`" if meant else "")
        hidden = ", hidden" if column in header.sheet.grid().hidden_columns else ""
        extra.append(f"{column_name(column)} ({name if typed else 'no heading'}{hidden})")
    if extra:
        what = "column" if len(extra) == 1 else "columns"
        remarks.note(
            header.sheet.name, f"Left out the extra {what} {listed(extra, most=_MOST_NAMED)}."
        )


def note_spilt_prose(header: Header, remarks: Remarks) -> None:
    """Warn of CSV cells that look like the rest of a text which an unquoted comma has cut."""
    if not header.sheet.is_csv:
        return
    texts = {
        c: heading.name for heading, c in header.columns.items() if heading.key.kind is Simple.TEXT
    }
    is_spaced = any(cell.follows_space for cell in header.row.cells)
    for row in header.body:
        is_long = len(row.cells) > len(header.row.cells)
        for column in sorted(texts):
            before, rest = row.cell(column), row.cell(column + 1)
            if not (before.text and rest.text):
                continue
            # Where even the headings have a space before them, only the words can tell.
            goes_on = rest.follows_space and rest.text[0].islower() and before.text[-1].isalpha()
            is_notes = texts.get(column + 1) == "notes"
            if (rest.follows_space and not is_spaced) or (is_notes and (goes_on or is_long)):
                remarks.note(
                    header.place(row, column + 1),
                    f"{quoted(rest.text, 40)} may be the rest of the text before it. If a text "
                    "holds a comma or a semicolon, put it in quotes.",
                )
