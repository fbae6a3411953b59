"""Where the characters of one text stand in an edited copy of it."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from undo_author.model.finding import Span

Run = tuple[int, int, int]  # Text that both have: its start in one, in the other, and its length.


class Shift:
    def __init__(self, old: str, new: str) -> None:
        self._forward = [(0, 0, len(old))] if old == new else list(_runs(old, new))
        self._back = [(there, here, length) for here, there, length in self._forward]

    def forward(self, span: Span) -> Span:
        return Span(_moved(self._forward, span.start), _moved(self._forward, span.end, True))

    def back(self, offset: int) -> int:
        return _moved(self._back, offset)


def _moved(runs: list[Run], offset: int, is_end: bool = False) -> int:
    """Text that is gone leaves its offsets where it was."""
    place = bisect_right(runs, offset - is_end, key=lambda run: run[0]) - 1
    here, there, length = runs[place] if place >= 0 else (0, 0, 0)
    return there + min(offset - here, length)


def _runs(old: str, new: str) -> Iterator[Run]:
    from rapidfuzz.distance import Levenshtein, Postfix, Prefix

    rows = [text.splitlines(keepends=True) for text in (old, new)]
    old_starts, new_starts = ([0, *accumulate(map(len, each))] for each in rows)
    for block in Levenshtein.opcodes(*rows):
        start, end = old_starts[block.src_start], old_starts[block.src_end]
        new_start, new_end = new_starts[block.dest_start], new_starts[block.dest_end]
        if block.tag == "equal":
            yield start, new_start, end - start
            continue
        was, now = old[start:end], new[new_start:new_end]
        head = Prefix.similarity(was, now)
        tail = Postfix.similarity(was[head:], now[head:])
        yield from [(start, new_start, head)] * bool(head)
        yield from [(end - tail, new_end - tail, tail)] * bool(tail)
