"""Changes to the reader's tidied text, carried over to the file's own."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from undo_author.format.source import Source
from undo_author.model.finding import Span

_BREAK = re.compile(r"(\r\n|\r|\n)")


class Edit(NamedTuple):
    span: Span
    text: str


def edited(source: Source, edits: Iterable[Edit]) -> str:
    """The file's text after the edits. One that overlaps an earlier one is left out."""
    original, lines = source.decoded.text, source.lines
    pieces = _BREAK.split(original)
    rows, breaks = pieces[::2], pieces[1::2] or ["\n"]
    starts = [0, *(match.end() for match in _BREAK.finditer(original))]

    def in_original(offset: int) -> int:
        line, column = lines.position(offset)
        return starts[line - 1] + column - 1

    result, done = [], 0
    for span, text in sorted(edits, key=lambda edit: edit.span):
        start, end = in_original(span.start), in_original(span.end)
        first, last = lines.row_of(span.start), lines.row_of(span.end)
        if start == end and text.startswith("\n"):  # New lines go after trailing spaces.
            start = end = starts[first] + len(rows[first])
        if start < done:
            continue
        # A line break that was there keeps its form; a new one takes that of its neighbour.
        kept = [rows[row][len(lines.rows[row]) :] + breaks[row] for row in range(first, last)]
        new_rows = text.split("\n")
        ends = kept + [breaks[min(first, len(breaks) - 1)]] * len(new_rows)
        result.append(original[done:start])
        result += [row + ending for row, ending in zip(new_rows[:-1], ends, strict=False)]
        result.append(new_rows[-1])
        done = end
    return "".join([*result, original[done:]])
