"""The sheets of a workbook, with each value as the spreadsheet shows it."""

import io
import re
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import cache, partial
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.packaging.relationship import get_dependents
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.xml.constants import COMMENTS_NS

from undo_author.sheets import limits
from undo_author.sheets.archive import as_one_error, surveyed
from undo_author.sheets.grid import (
    EMPTY,
    Cell,
    Form,
    Grid,
    Merge,
    Row,
    Sheet,
    filled_rows,
    hold,
    with_merges,
)
from undo_author.sheets.number_formats import number_as_shown
from undo_author.sheets.rich_text import Look, comment_words, styled

_THREADS_NS = "http://schemas.microsoft.com/office/2017/10/relationships/threadedComment"
_EXCEL_ESCAPE = re.compile(r"_x(00[01][0-9A-Fa-f])_")
_LITERALS = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|;.*')  # Parts of a format that are not codes.


def xlsx_sheets(name: str, data: bytes) -> list[Sheet]:
    with as_one_error(name, ".xlsx"):
        surveyed(name, data).close()
        book = load_workbook(io.BytesIO(data), read_only=True, keep_links=False, rich_text=True)
    return [
        Sheet(
            f"sheet {sheet.title}",
            sheet.title,
            cache(partial(_grid, name, sheet)),
            is_hidden=sheet.sheet_state != "visible",
        )
        for sheet in book.worksheets
    ]


class _Parser(WorkSheetParser):
    """openpyxl's public ways to a sheet will not do. The streaming one drops merged cells, hidden
    rows and formatted words, and the other makes an object for each cell that a merge covers."""

    def __init__(self, sheet: Any) -> None:
        book = sheet.parent
        super().__init__(
            sheet._get_source(),
            sheet._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
            timedelta_formats=book._timedelta_formats,
            rich_text=True,
        )

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell = super().parse_cell(element)
        formula = element.find(FORMULA_TAG)
        # A formula that gives the empty text has the type of text, not of a number.
        if formula is not None and cell["value"] is None and cell["data_type"] == "n":
            cell |= {"value": f"={formula.text or ''}", "data_type": "f"}
        return cell


def _grid(file: str, sheet: Any) -> Grid:
    name = f"sheet {sheet.title}"
    with as_one_error(file, ".xlsx"):
        parser: Any = _Parser(sheet)
        rows = filled_rows(name, _rows(sheet, parser))
        merges = [
            Merge(each.min_row, each.max_row, each.min_col - 1, each.max_col - 1)
            for each in (parser.merged_cells.mergeCell if parser.merged_cells else ())
        ]
        hidden_rows = [int(n) for n, row in parser.row_dimensions.items() if _hidden(row, "ht")]
        spans = [
            (int(columns["min"]) - 1, min(int(columns.get("max", columns["min"])), limits.COLUMNS))
            for columns in parser.column_dimensions.values()
            if _hidden(columns, "width")
        ]
        hold(name, sum(end - start for start, end in spans), limits.CELLS, "cells")
        hidden_columns = frozenset(column for span in spans for column in range(*span))
        rows = with_merges(name, sorted(rows, key=lambda row: row.number), merges)
        return Grid(rows, frozenset(hidden_rows), hidden_columns)


def _hidden(attributes: dict[str, str], size: str) -> bool:
    return attributes.get("hidden") in ("1", "true") or float(attributes.get(size, 1)) == 0


def _rows(sheet: Any, parser: Any) -> Iterator[Row]:
    comments = _comments(sheet)
    for number, raws in parser.parse():
        cells = {raw["column"] - 1: _cell(ReadOnlyCell(sheet, **raw)) for raw in raws}
        yield _row(number, cells, comments.pop(number, {}))
    for number, in_row in comments.items():
        yield _row(number, {}, in_row)


def _row(number: int, cells: dict[int, Cell], comments: dict[int, str]) -> Row:
    for column, comment in comments.items():
        cells[column] = cells.get(column, EMPTY)._replace(comment=comment)
    row = [EMPTY] * (max(cells, default=-1) + 1)
    for column, cell in cells.items():
        row[column] = cell
    return Row(number, row)


def _comments(sheet: Any) -> dict[int, dict[int, str]]:
    """Return the text of each comment on a sheet, by row and then by column."""
    folder, _, part = sheet._worksheet_path.rpartition("/")
    archive, links = sheet.parent._archive, f"{folder}/_rels/{part}.rels"
    found: dict[int, dict[int, str]] = {}
    if links in archive.namelist():
        parts = get_dependents(archive, links)
        texts: dict[str, str] = {}
        for link in parts.find(COMMENTS_NS):
            for comment in fromstring(archive.read(link.target)).iterfind(".//{*}comment"):
                texts[comment.attrib["ref"]] = _comment_text(comment)
        # A thread is also there as a plain comment, behind a preamble in the user's language.
        threads: dict[str, list[str]] = {}
        for link in parts.find(_THREADS_NS):
            for post in fromstring(archive.read(link.target)).iterfind("{*}threadedComment"):
                threads.setdefault(post.get("ref", ""), []).append(post.findtext("{*}text", ""))
        texts |= {
            ref: _unescaped("\n".join(posts)).strip() for ref, posts in threads.items() if ref
        }
        for ref, text in texts.items():
            row, column = coordinate_to_tuple(ref.partition(":")[0])
            found.setdefault(row, {})[column - 1] = text
    return found


def _comment_text(comment: Element) -> str:
    text = _unescaped("".join(piece.text or "" for piece in comment.iterfind(".//{*}t")))
    return comment_words(text)


def _cell(raw: Any) -> Cell:
    value = raw.value
    if value is None:
        return EMPTY
    look = _look(raw.font) if raw.has_style else Look()
    if isinstance(value, CellRichText):
        # Words with no font of their own have the cell's.
        pieces = [
            (_unescaped(str(piece)), look if isinstance(piece, str) else _look(piece.font))
            for piece in value
        ]
        return styled(Cell(""), look, pieces)
    cell = _plain_cell(raw)
    return styled(cell, look, [(cell.text, look)])


def _look(font: Any) -> Look:
    return Look(bool(font.b), bool(font.i), bool(font.strike))


def _unescaped(text: str) -> str:
    return _EXCEL_ESCAPE.sub(lambda match: chr(int(match[1], 16)), text).replace("\r\n", "\n")


def _plain_cell(raw: Any) -> Cell:
    value = raw.value
    if raw.data_type in ("e", "f"):
        return Cell(str(value), Form.ERROR if raw.data_type == "e" else Form.UNSAVED_FORMULA)
    if isinstance(value, str):
        return Cell(_unescaped(value))
    if isinstance(value, bool):
        return Cell(str(value).upper())
    code = raw.number_format or ""
    shown = _LITERALS.sub("", code).lower()
    if isinstance(value, int | float):
        number = Decimal(f"{value:.15g}")  # As many digits as a spreadsheet keeps.
        return Cell(_number_text(number, shown), Form.NUMBER, number_as_shown(number, code))
    return Cell(_date_text(value, shown), Form.DATE)


def _number_text(number: Decimal, shown: str) -> str:
    if "%" in shown:
        return f"{(number * 100).normalize():f}%"
    # A format such as 0000 or 0.00 may be all that keeps the zeros of `0900` or `1.10`.
    if zeros := re.fullmatch(r"(0+)(?:\.(0{1,2}))?", shown):
        padded = f"{number:0{len(shown)}.{len(zeros[2] or '')}f}"
        if Decimal(padded) == number:
            return padded
    return f"{number:f}"


def _date_text(value: date | time | timedelta, shown: str) -> str:
    """Write a date or time as text, without a year or day that the spreadsheet only filled in."""
    if isinstance(value, timedelta):
        hours, seconds = divmod(round(value.total_seconds()), 3600)
        return f"{hours}:{seconds // 60:02}" + (f":{seconds % 60:02}" if seconds % 60 else "")
    if isinstance(value, time):
        return value.isoformat("seconds" if value.second else "minutes")
    day = value.isoformat()[:10]
    if ("y" in shown) != ("d" in shown):
        day = day[:7] if "y" in shown else day[5:]
    if isinstance(value, datetime) and value.time() != time():
        return f"{day} {_date_text(value.time(), shown)}"
    return day
