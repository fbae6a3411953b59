"""A CSV file as a sheet, whatever its delimiter and encoding."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from undo_author.format.encoding import decode
from undo_author.format.lines import LINE_END
from undo_author.format.refusal import Refusal
from undo_author.model import limits
from undo_author.sheets.escapes import unguarded
from undo_author.sheets.grid import EMPTY, Cell, Form, Row, Sheet, filled_rows
from undo_author.sheets.names import HEADER_ROWS, known_words
from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import read_at_most

SUFFIXES = (".csv", ".tsv", ".tab", ".txt")
_DELIMITERS = ",;\t|"
_SNIFFED = 50_000  # Characters.
_DELIMITER_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)  # Excel's convention.
_ERROR = re.compile(r"#(?:REF!|N/A|NAME\?|VALUE!|DIV/0!|BEZUG!|NV|WERT!)|Err:5[0-9][0-9]")


def csv_sheet(path: Path) -> Sheet:
    return Sheet(path.as_posix(), path.stem, partial(_read, path), is_csv=True)


def _read(path: Path) -> list[Row]:
    name, text = path.as_posix(), LINE_END.sub("\n", _text(path))
    csv.field_size_limit(limits.BYTES)
    if (stated := _DELIMITER_LINE.match(text)) and stated[1] in _DELIMITERS:
        text, delimiter = text[stated.end() :], stated[1]
    else:
        delimiter = max(_DELIMITERS, key=partial(_best_header, text[:_SNIFFED]))
    # Spaces after a line's last quote are harmless, but the parser would refuse them.
    with suppress(_BadQuotes):
        return filled_rows(name, _rows(text, delimiter, strict=True))
    try:
        return filled_rows(name, _rows(re.sub(r'" +(?=\n|\Z)', '"', text), delimiter, strict=True))
    except _BadQuotes as error:
        raise UndoAuthorError(
            f"{name}, row {error.args[0]}: a cell starts with a quote and does not end with one; "
            'put the whole cell in quotes and double those inside it: """Run,"" she says"'
        ) from None


def _text(path: Path) -> str:
    data = read_at_most(path, limits.BYTES + 1)
    if len(data) > limits.BYTES:
        raise UndoAuthorError(f"{path} is too large: the limit for a CSV file is 2 MiB")
    try:
        return decode(data).text
    except Refusal:
        raise UndoAuthorError(f"{path} is not text; save the sheet as CSV (UTF-8)") from None


def _best_header(text: str, delimiter: str) -> int:
    """Prose is full of commas and semicolons, so only the headings can tell the delimiter."""
    rows = islice(_rows(text, delimiter, strict=False), HEADER_ROWS)
    return max((known_words(row) for row in rows), default=0)


class _BadQuotes(Exception):
    pass


def _rows(text: str, delimiter: str, strict: bool) -> Iterator[Row]:
    file = io.StringIO(text, newline="")
    reader = csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, fields in enumerate(reader, 1):
            if any(fields):
                yield Row(number, [_cell(field.strip()) if field else EMPTY for field in fields])
    except csv.Error:
        raise _BadQuotes(number + 1) from None


def _cell(text: str) -> Cell:
    return Cell(text, Form.ERROR) if _ERROR.fullmatch(text) else Cell(unguarded(text))
