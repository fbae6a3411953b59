"""A CSV file as a sheet, whatever its delimiter and encoding."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import islice
from pathlib import Path

from undo_author.format.lines import LINE_END
from undo_author.model import limits
from undo_author.sheets.code_pages import text_of
from undo_author.sheets.escapes import unguarded
from undo_author.sheets.grid import EMPTY, Cell, Form, Grid, Row, Sheet, filled_rows
from undo_author.sheets.names import HEADER_ROWS, known_words
from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import read_at_most

SUFFIXES = (".csv", ".tsv", ".tab", ".txt")
_DELIMITERS = ",;\t|"
_SNIFFED = 50_000  # The delimiter is guessed from this many characters.
_DELIMITER_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)  # Excel's convention.
_ERROR = re.compile(r"#(?:REF!|N/A|NAME\?|VALUE!|DIV/0!|BEZUG!|NV|WERT!)|Err:5[0-9][0-9]")


def csv_sheet(path: Path, encoding: str | None) -> Sheet:
    return Sheet(path.as_posix(), path.stem, cache(partial(_grid, path, encoding)), is_csv=True)


def _grid(path: Path, encoding: str | None) -> Grid:
    data = read_at_most(path, limits.BYTES + 1)
    if len(data) > limits.BYTES:
        raise UndoAuthorError(f"{path} is too large: the limit for a CSV file is 2 MiB")
    text, guess = text_of(str(path), data, encoding)
    return Grid(_read(path.as_posix(), LINE_END.sub("\n", text)), guess=guess)


def _read(name: str, text: str) -> list[Row]:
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


def _best_header(text: str, delimiter: str) -> int:
    """Count the known headings that this delimiter gives. Prose has too many commas to go by."""
    rows = islice(_rows(text, delimiter, strict=False), HEADER_ROWS)
    return max((known_words(row) for row in rows), default=0)


class _BadQuotes(Exception):
    pass


def _rows(text: str, delimiter: str, strict: bool) -> Iterator[Row]:
    lines = io.StringIO(text, newline="").readlines()
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    number = start = 0
    try:
        for number, fields in enumerate(reader, 1):
            if any(fields):
                yield Row(number, list(_cells(fields, "".join(lines[start : reader.line_num]))))
            start = reader.line_num
    except csv.Error:
        raise _BadQuotes(number + 1) from None


def _cells(fields: list[str], written: str) -> Iterator[Cell]:
    """Turn a row's fields into cells, noting from the raw line which began with a space."""
    at = 0
    for field in fields:
        start = at
        while written[at : at + 1] == " ":
            at += 1
        is_quoted = written[at : at + 1] == '"'
        text = field.strip()
        if not text:
            yield EMPTY
        elif _ERROR.fullmatch(text):
            yield Cell(text, Form.ERROR)
        else:
            yield Cell(unguarded(text), follows_space=at > start and not is_quoted)
        at += len(field) + 1 + (field.count('"') + 2 if is_quoted else 0)
