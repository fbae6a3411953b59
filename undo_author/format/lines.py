"""A file's text as the reader sees it, and the lines and columns of its characters."""

import re
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate

from undo_author.model.finding import Span

LINE_END = re.compile(r"\r\n|\r|\n")
# The start of a `key: value` line: its indent with any dashes, and its key.
ENTRY = re.compile(r"""( *(?:- +)*)("[^"]*"|'[^']*'|[^\s#\[{"'-](?:[^:]|:(?=\S))*+):[ \t]+(?=\S)""")


class Lines:
    """`text` has plain line ends and no trailing spaces, so neither can change a result.

    Every Span counts in `text`. A line and column mean the same in it as in the file.
    """

    def __init__(self, original: str) -> None:
        plain = original.replace("\r\n", "\n").replace("\r", "\n")
        self.rows = [row.rstrip(" \t") for row in plain.split("\n")]
        self.text = "\n".join(self.rows)

    @cached_property
    def starts(self) -> list[int]:
        return [0, *accumulate(len(row) + 1 for row in self.rows[:-1])]

    def row_of(self, offset: int) -> int:
        """The index in `rows` of the line that holds an offset."""
        return bisect_right(self.starts, offset) - 1

    def position(self, offset: int) -> tuple[int, int]:
        """Line and column, from 1."""
        row = self.row_of(offset)
        return row + 1, min(offset - self.starts[row], len(self.rows[row])) + 1

    def indent(self, row: int) -> int:
        return len(self.rows[row]) - len(self.rows[row].lstrip(" "))

    def row_end(self, row: int) -> int:
        return self.starts[row] + len(self.rows[row])

    def row_span(self, row: int) -> Span:
        """A line without its indent."""
        return Span(self.starts[row] + self.indent(row), self.row_end(row))

    def first_line(self, span: Span) -> Span:
        return Span(span.start, min(span.end, self.row_end(self.row_of(span.start))))
