"""The sheets of a workbook, with each value as the spreadsheet shows it."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import cached_property, partial
from itertools import islice, repeat
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from undo_author.sheets import limits
from undo_author.sheets.grid import EMPTY, Cell, Form, Row, Sheet, filled_rows
from undo_author.support.errors import UndoAuthorError

_EXCEL_ROWS = 1_048_576
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_EXCEL_ESCAPE = re.compile(r"_x(00[01][0-9A-Fa-f])_")
_LITERALS = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|;.*')  # In a number format.
_SAVE_AS = "open it in your spreadsheet program and save it as .xlsx, with no password"


def xlsx_sheets(name: str, data: bytes) -> list[Sheet]:
    book = _Book(name, data)
    with _as_one_error(name):
        titles = [sheet.title for sheet in book.values.worksheets]
    return [Sheet(f"sheet {title}", title, partial(book.rows, title)) for title in titles]


@contextmanager
def _as_one_error(name: str) -> Iterator[None]:
    """On a damaged file openpyxl raises whatever its parts do: a dozen kinds of exception."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except UndoAuthorError:
        raise
    except Exception as error:
        raise UndoAuthorError(f"{name} is damaged or is no .xlsx workbook; {_SAVE_AS}") from error


class _Book:
    def __init__(self, name: str, data: bytes) -> None:
        self._name, self._data = name, data
        with _as_one_error(name), ZipFile(io.BytesIO(data)) as archive:
            self._has_formulas = self._survey(archive)

    def _survey(self, archive: ZipFile) -> bool:
        """Hold the limits before any XML is parsed. Says whether a formula was seen."""
        entries = archive.infolist()
        self._hold(sum(entry.file_size for entry in entries), limits.BYTES, "bytes unpacked")
        tags, has_formulas = 0, False
        for entry in entries:
            with archive.open(entry) as file:
                part = file.read(entry.file_size)
            if b"<!ENTITY" in part:
                raise ValueError("No spreadsheet program declares entities")
            tags += part.count(b"<")
            if entry.filename == "xl/styles.xml":
                self._hold(part.count(b"<"), limits.STYLE_TAGS, "XML tags for styles")
            elif entry.filename == "xl/workbook.xml":
                self._hold(part.count(b" sheetId="), limits.SHEETS, "sheets")
            has_formulas = has_formulas or bool(_FORMULA.search(part))
        self._hold(tags, limits.TAGS, "XML tags, which is about 100,000 filled cells")
        return has_formulas

    def _hold(self, count: int, limit: int, what: str) -> None:
        if count > limit:
            raise UndoAuthorError(
                f"{self._name} is too large: the limit is {limit:,} {what}; "
                "copy the sheets of the case into a workbook of their own"
            )

    @cached_property
    def values(self) -> Any:
        return self._load(data_only=True)

    @cached_property
    def _formulas(self) -> Any:
        return self._load(data_only=False)

    def _load(self, data_only: bool) -> Any:
        file = io.BytesIO(self._data)
        return load_workbook(file, read_only=True, data_only=data_only, keep_links=False)

    def rows(self, title: str) -> list[Row]:
        with _as_one_error(self._name):
            return filled_rows(f"sheet {title}", self._all_rows(title))

    def _all_rows(self, title: str) -> Iterator[Row]:
        formulas = _raw_rows(self._formulas[title]) if self._has_formulas else repeat(())
        rows = zip(_raw_rows(self.values[title]), formulas, strict=False)
        for number, (saved, typed) in enumerate(rows, 1):
            if saved:
                cells = [EMPTY if raw.value is None else _cell(raw) for raw in saved]
                for column, raw in enumerate(typed):
                    # A formula that gives the empty text has the type of text, not of a number.
                    if raw.data_type == "f" and _is_unsaved(saved[column]):
                        cells[column] = Cell(str(raw.value), Form.UNSAVED_FORMULA)
                yield Row(number, cells)


def _is_unsaved(raw: Any) -> bool:
    return raw.value is None and raw.data_type == "n"


def _raw_rows(sheet: Any) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # Some programs state them wrongly.
    return islice(sheet.iter_rows(), _EXCEL_ROWS)


def _cell(raw: Any) -> Cell:
    value = raw.value
    if raw.data_type == "e":
        return Cell(str(value), Form.ERROR)
    if isinstance(value, str):
        text = _EXCEL_ESCAPE.sub(lambda match: chr(int(match[1], 16)), value)
        return Cell(text.replace("\r\n", "\n").strip())
    if isinstance(value, bool):
        return Cell(str(value).upper())
    shown = _LITERALS.sub("", raw.number_format or "").lower()
    if isinstance(value, int | float):
        return Cell(_number_text(value, shown), Form.NUMBER)
    return Cell(_date_text(value, shown), Form.DATE)


def _number_text(value: float, shown: str) -> str:
    number = Decimal(f"{value:.15g}")  # As many digits as a spreadsheet keeps.
    if "%" in shown:
        return f"{(number * 100).normalize():f}%"
    # A format such as 0000 or 0.00 may be all that keeps the zeros of `0900` or `1.10`.
    if zeros := re.fullmatch(r"(0+)(?:\.(0{1,2}))?", shown):
        padded = f"{number:0{len(shown)}.{len(zeros[2] or '')}f}"
        if Decimal(padded) == number:
            return padded
    return f"{number:f}"


def _date_text(value: date | time | timedelta, shown: str) -> str:
    """Year, month, day, without a year or day that the spreadsheet only filled in."""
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
