"""A file's text as the reader sees it, and the lines and columns of its characters."""

import re
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate

from undo_author.model.finding import Edit, Effect, Fix, Span

LINE_END = re.compile(r"\r\n|\r|\n")
# The start of a `key: value` line: its indent with any dashes, and its key.
ENTRY = re.compile(r"""( *(?:- +)*)("[^"]*"|'[^']*'|[^\s#\[{"'-](?:[^:]|:(?=\S))*+):[ \t]+(?=\S)""")


class Lines:
    """A text with its rows. `text` is tidied: it has plain line ends and no trailing spaces.

    The reader's spans count in `text`. A line and column mean the same in it as in the file.
    """

    def __init__(self, original: str) -> None:
        self.original = original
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
        """Returns the line and column of an offset, both counted from 1."""
        row = self.row_of(offset)
        return row + 1, min(offset - self.starts[row], len(self.rows[row])) + 1

    def extent(self, span: Span) -> tuple[int, int, int, int]:
        """The line and column of its start, and of its end."""
        return *self.position(span.start), *self.position(span.end)

    def indent(self, row: int) -> int:
        return len(self.rows[row]) - len(self.rows[row].lstrip(" "))

    def row_end(self, row: int) -> int:
        return self.starts[row] + len(self.rows[row])

    def row_span(self, row: int) -> Span:
        """A line without its indent."""
        return Span(self.starts[row] + self.indent(row), self.row_end(row))

    def first_line(self, span: Span) -> Span:
        return Span(span.start, min(span.end, self.row_end(self.row_of(span.start))))

    @cached_property
    def _original_rows(self) -> tuple[list[int], list[re.Match[str]]]:
        ends = list(LINE_END.finditer(self.original))
        return [0, *(end.end() for end in ends)], ends

    @cached_property
    def usual_end(self) -> str:
        first = LINE_END.search(self.original)
        return first[0] if first else "\n"

    def original_row(self, row: int) -> Span:
        """A line in the file's own text, with its indent and trailing spaces."""
        starts, ends = self._original_rows
        return Span(starts[row], ends[row].start() if row < len(ends) else len(self.original))

    def original_row_of(self, offset: int) -> int:
        return bisect_right(self._original_rows[0], offset) - 1

    def in_original(self, span: Span) -> Span:
        starts, _ = self._original_rows
        return Span(*(starts[line - 1] + column - 1 for line, column in map(self.position, span)))

    def edit(self, at: Span, text: str) -> Edit:
        """Turns a change of the tidied text into an edit of the file, with the file's line ends."""
        starts, ends = self._original_rows
        span, (first, last) = self.in_original(at), map(self.row_of, at)
        if span.start == span.end and text.startswith("\n"):  # Goes after trailing spaces.
            end = ends[first].start() if first < len(ends) else len(self.original)
            span = Span(end, end)
        kept = (
            self.original[starts[row] + len(self.rows[row]) : starts[row + 1]]
            for row in range(first, last)
        )
        usual = ends[min(first, len(ends) - 1)][0] if ends else "\n"
        return Edit(span, re.sub("\n", lambda _: next(kept, usual), text))

    def fix(self, title: str, at: Span, text: str, safe: bool = False) -> Fix:
        return Fix(title, (self.edit(at, text),), Effect.SAME_CARDS if safe else Effect.GUESS)
