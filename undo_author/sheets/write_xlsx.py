"""Tables as a workbook that is pleasant to write in."""

import io
import math
from datetime import datetime
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.dimensions import RowDimension
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.writer.excel import ExcelWriter

from undo_author.format.keys import Key, Simple, Whole
from undo_author.sheets import limits, memory
from undo_author.sheets.grid import column_name
from undo_author.sheets.layout import SETTING_ROWS, SETTINGS
from undo_author.sheets.to_tables import Table, Value
from undo_author.support.errors import UndoAuthorError

_TEXT_FORMAT = "@"  # What is typed into such a cell never becomes a number, date or formula.
_WIDTHS = {"text": 64, "value": 64, "notes": 32, "needs": 30, "follows_from": 36, "ignore": 16}
_NARROW, _USUAL, _SCENE_TEXT = 12, 22, 36
_LINE_HEIGHT, _TALLEST_ROW = 15, 409  # In points.
_WRAPPED = Alignment(wrap_text=True, vertical="top", horizontal="left")
_HEADER_FONT, _HEADER_FILL = Font(name="Calibri", size=11, bold=True), "DDE5F0"
_NO_TIME = datetime(2000, 1, 1)  # The same case gives the same bytes.
_HINTS = {
    "needs": " Such as: motive and (letter or diary)",
    "follows_from": " Such as: at least 2 of (letter, diary, photo)",
    "reveals": ' Such as: motive, letter: "signed in green ink"',
    "bonuses": " Such as: +1 if 4A and 5B unless 6C",
    "death": " Write yes.",
    "saved": " Write yes.",
    "decision": " Write no.",
}


class _GrowingRow(RowDimension):
    """A row's initial height. Unlike a custom height, it grows with the text as a writer types."""

    @property
    def customHeight(self) -> bool:
        return False


def xlsx_bytes(tables: list[Table], remembered: list[str]) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "undo-author"
    book.properties.created = book.properties.modified = _NO_TIME
    for table in tables:
        _fill(book.create_sheet(table.name), table)
    hidden = book.create_sheet(memory.SHEET)
    hidden.sheet_state = "hidden"
    for row, line in enumerate(remembered, 1):
        hidden.cell(row, 1, line)
    stamped, timeless = io.BytesIO(), io.BytesIO()
    ExcelWriter(book, ZipFile(stamped, "w")).save()
    with ZipFile(stamped) as parts, ZipFile(timeless, "w") as archive:
        for name in parts.namelist():
            entry = ZipInfo(name, _NO_TIME.timetuple()[:6])
            archive.writestr(entry, parts.read(name), ZIP_DEFLATED)
    return timeless.getvalue()


def _fill(sheet: Worksheet, table: Table) -> None:
    widths = [_width(name, key) for name, key in table.columns.items()]
    for column, (name, key) in enumerate(table.columns.items()):
        whole_column = sheet.column_dimensions[column_name(column)]
        whole_column.width, whole_column.alignment = widths[column], _WRAPPED
        whole_column.number_format = "General" if isinstance(key.kind, Whole) else _TEXT_FORMAT
        header = sheet.cell(1, column + 1, name)
        header.font, header.fill = _HEADER_FONT, PatternFill("solid", fgColor=_HEADER_FILL)
        _explain(
            sheet,
            header.coordinate,
            key.meaning
            + _HINTS.get(name.removeprefix("fate ").removeprefix("clue ").split()[0], ""),
        )
    for number, row in enumerate(table.rows, 2):
        for column, value in enumerate(row):
            if value != "":
                _put(sheet, number, column, value)
        height = min(max(map(_lines, row, widths)) * _LINE_HEIGHT, _TALLEST_ROW)
        sheet.row_dimensions[number] = _GrowingRow(sheet, number, ht=height)
        if table.name == SETTINGS:
            _explain(sheet, f"B{number}", SETTING_ROWS[str(row[0])].meaning)
    is_named_first = next(iter(table.columns)) in ("number", "card", "id")
    sheet.freeze_panes = "B2" if is_named_first else "A2"


def _put(sheet: Worksheet, row: int, column: int, value: Value) -> None:
    if isinstance(value, str) and len(value.encode("utf-16-le")) // 2 > limits.CELL_LENGTH:
        raise UndoAuthorError(
            f"the text for sheet {sheet.title}, row {row}, column {column_name(column)} is beyond "
            f"the limit of {limits.CELL_LENGTH:,} characters in a cell; shorten it, or export "
            "to a folder of CSV files"
        )
    cell = sheet.cell(row, column + 1, value)
    cell.alignment = _WRAPPED
    if isinstance(value, str):
        cell.data_type, cell.number_format = "s", _TEXT_FORMAT


def _explain(sheet: Worksheet, place: str, meaning: str) -> None:
    """Add a tip that shows while the cell is selected."""
    sheet.add_data_validation(DataValidation(sqref=place, prompt=meaning, showInputMessage=True))


def _width(name: str, key: Key) -> int:
    is_short = isinstance(key.kind, Whole) or key.kind in (Simple.FLAG, Simple.CARD)
    if name == "clue" or name.startswith(("option ", "fate text ")):
        return _SCENE_TEXT
    return _WIDTHS.get(name, _NARROW if is_short else _USUAL)


def _lines(value: Value, width: int) -> int:
    return sum(math.ceil(len(line) / width) or 1 for line in str(value).split("\n"))
