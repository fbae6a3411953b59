"""The items of a list or mapping as stretches of text: put in, taken out and moved.

An item's comments are those straight above it, beside it, and indented below it. A card that
was commented out belongs to no item.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from undo_author.format.lines import Lines
from undo_author.format.nodes import Collection, Mapping, Node
from undo_author.model.finding import Edit, Span

_BETWEEN = re.compile(r"(?:[\s,]|#.*)*")
_REST_OF_ROW = re.compile(r"([ \t]*,)?(?:[ \t]+#.*)?$", re.MULTILINE)
COMMENT = re.compile(r"(?<![^\s,\[{])#.*")
_PARKED_CARD = re.compile(r"\s*#+\s*-\s+\{?\s*\"?(?:number|card)\"?:")
# Any row of YAML with a key, and the first row of a card that has lost its dash.
_PARKED = re.compile(r'\s*#+(?:(?:\s*-\s+\{?\s*|\s{2,})"?[a-z_]+"?:|\s*number:\s*[0-9]+\s*$)')
_GOES_ON = re.compile(r"\s*#+(?:\s{2,}|\s*[a-z_]+:|\s*$)")


class Member(NamedTuple):
    """Where one item of a list or mapping stands. Its offsets count in the reader's text."""

    key: Node | None
    value: Node
    start: int  # At its dash, key or anchor.
    end: int
    column: int
    top: int | None  # Its first row, comments included. None where it does not start a row.
    bottom: int | None  # Its last row, likewise.
    comma: int  # The length of the comma behind it, where it ends a row.

    @property
    def has_own_rows(self) -> bool:
        return self.top is not None and self.bottom is not None


class TextMove(NamedTuple):
    """A stretch of the file's own text that is to take the place of another."""

    origin: Span
    slot: Span


class Splicer:
    def __init__(self, lines: Lines, parent: Collection) -> None:
        self._lines, self._parent = lines, parent

    @cached_property
    def items(self) -> list[Member]:
        parent, lines = self._parent, self._lines
        pairs = (
            parent.pairs if isinstance(parent, Mapping) else ((None, c) for c in parent.children)
        )
        items: list[Member] = []
        done, free_row = parent.start + parent.flow, 0
        for key, value in pairs:
            start = _BETWEEN.match(lines.text, done).end()  # type: ignore[union-attr]
            done = start + len(lines.text[start : (value.alias or value).end].rstrip())
            row, column = (n - 1 for n in lines.position(start))
            starts_row = not lines.rows[row][:column].strip()
            top = self._top(row, column, free_row) if starts_row else None
            rest = _REST_OF_ROW.match(lines.text, done)
            bottom = self._bottom(lines.row_of(done), column) if rest else None
            comma = len(rest[1] or "") if rest else 0
            items.append(Member(key, value, start, done, column, top, bottom, comma))
            free_row = (lines.row_of(done) if bottom is None else bottom) + 1
        return items

    def _is_comment(self, row: int) -> bool:
        return self._lines.rows[row].lstrip().startswith("#")

    def _top(self, row: int, column: int, free_row: int) -> int:
        rows, first = self._lines.rows, row
        while (
            first > free_row and self._is_comment(first - 1) and not _PARKED.match(rows[first - 1])
        ):
            first -= 1
        if first > free_row and self._is_comment(first - 1):
            while first < row and _GOES_ON.match(rows[first]):
                first += 1
        return next((top for top in range(first, row) if self._lines.indent(top) <= column), row)

    def _bottom(self, bottom: int, column: int) -> int:
        for row in range(bottom + 1, len(self._lines.rows)):
            if _PARKED_CARD.match(self._lines.rows[row]):
                break
            if self._is_comment(row) and self._lines.indent(row) > column:
                bottom = row
            elif self._lines.rows[row]:
                break
        return bottom

    @cached_property
    def _is_airy(self) -> bool:
        """Whether blank lines part most of the items."""
        tops = [item.top for item in self.items[1:]]
        return sum(bool(top and not self._lines.rows[top - 1]) for top in tops) * 2 > len(tops)

    def text_of(self, item: Member) -> tuple[int, str]:
        """Its first line's number, and its text with its comments."""
        if item.top is None or item.bottom is None:
            return self._lines.position(item.start)[0], self._lines.text[item.start : item.end]
        return item.top + 1, "\n".join(self._lines.rows[item.top : item.bottom + 1])

    def changed(
        self, gone: set[int], news: dict[int, list[list[str]]], keep_comments: bool
    ) -> Iterator[Edit]:
        """Yields edits that remove `gone` and insert `news`. At least one old item must stay.

        New items are rows with no indent. They go before one that stays, or else at the end.
        """
        runs = [
            list(run) for goes, run in groupby(range(len(self.items)), gone.__contains__) if goes
        ]
        starts = {run[-1] + 1: run[0] for run in runs}
        for index, rows in news.items():
            yield from self._inserted(starts.get(index, index), index, rows)
        for stop, first in starts.items():
            yield from self._removed(first, stop, keep_comments, stop in news)

    def _fills_rows(self, first: int, stop: int) -> bool:
        """Whether these items can go by deleting whole rows."""
        items = self.items
        if stop == len(items) and self._parent.flow and not items[first - 1].has_own_rows:
            return False
        return items[first].top is not None and items[stop - 1].bottom is not None

    def _inserted(self, first: int, index: int, news: list[list[str]]) -> list[Edit]:
        """Returns edits that put new items in place of those from `first` up to `index`."""
        lines, flow = self._lines, self._parent.flow
        if not self.items:
            inside = self._parent.start + 1
            return [self._put(Span(inside, inside), ", ".join(map(_on_one_row, news)))]
        is_last = index == len(self.items)
        near = self.items[first - 1 if is_last else index]
        if first < index and not self._fills_rows(first, index):
            near = near._replace(top=None)
        if flow and not near.has_own_rows:
            text = ", ".join(map(_on_one_row, news))
            at = near.end if is_last else near.start
            return [self._put(Span(at, at), f", {text}" if is_last else f"{text}, ")]
        gap, indent = "\n\n" if self._is_airy else "\n", " " * near.column
        if near.top is not None:
            indent = lines.rows[lines.row_of(near.start)][: near.column]  # JSON may have tabs.
        texts = ("\n".join(row and indent + row for row in rows) for rows in news)
        text = ("," * flow + gap).join(texts)
        if is_last:
            end = self._row(near.bottom or lines.row_of(near.end)).end
            comma = [self._put(Span(near.end, near.end), ",")] if flow and not near.comma else []
            return [
                *comma,
                self._new(Span(end, end), gap + text + "," * bool(self.items[-1].comma)),
            ]
        if near.top is None:
            return [self._put(Span(near.start, near.start), f"{text.lstrip()}\n{indent}")]
        start = self._row(near.top).start
        return [self._new(Span(start, start), text + "," * flow + gap)]

    def _removed(self, first: int, stop: int, keep_comments: bool, grows: bool) -> Iterator[Edit]:
        lines, items = self._lines, self.items
        head, tail, is_last = items[first], items[stop - 1], stop == len(items)
        if head.top is None or tail.bottom is None or not self._fills_rows(first, stop):
            start = items[first - 1].end if is_last else head.start
            span = Span(start, tail.end if is_last else items[stop].start)
            yield self._put(span, self._carried(span, head.column))
            return
        if is_last and items[first - 1].comma and not (tail.comma or grows):
            end = items[first - 1].end
            yield self._put(Span(end, end + items[first - 1].comma), "")
        top, bottom = head.top, tail.bottom
        whole = Span(lines.starts[top], lines.row_end(bottom))
        loose = [  # Between two items, and belonging to neither.
            Span(lines.row_end(left.bottom), lines.starts[right.top])
            for left, right in pairwise(items[first:stop])
            if left.bottom is not None and right.top is not None
        ]
        comments = [
            c for span in ([whole] if keep_comments else loose) for c in self.comments(span)
        ]
        if comments:
            text = "\n".join(" " * head.column + comment for comment in comments)
            yield self._new(Span(self._row(top).start, self._row(bottom).end), text)
        elif is_last:
            while not lines.rows[top - 1]:
                top -= 1
            yield Edit(Span(self._row(top - 1).end, self._row(bottom).end), "")
        else:
            # A blank line that parts the neighbours stays.
            while not lines.rows[bottom + 1] and (
                self._is_airy or not first or not lines.rows[top - 1]
            ):
                bottom += 1
            yield Edit(Span(self._row(top).start, self._row(bottom + 1).start), "")

    def replaced(self, item: Member, start: int, rows: list[str]) -> Edit:
        """`rows` in place of an item's text from `start` on. Its comments stay."""
        lines, indent = self._lines, " " * item.column
        if self._parent.flow or item.bottom is None:
            span = Span(start, item.end)
            return self._put(span, _on_one_row(rows) + self._carried(span, item.column))
        span = Span(start, lines.row_end(item.bottom))
        beside, below = self.comments(lines.first_line(span)), self.comments(span)
        head = lines.text[start : lines.first_line(span).end]
        space = head.removesuffix("".join(beside))
        first = rows[0] + (space[len(space.rstrip()) :] + beside[0] if beside else "")
        others = [*rows[1:], *below[len(beside) :]]
        return self._put(span, "\n".join([first, *(row and indent + row for row in others)]))

    def moves(self, order: list[int]) -> list[TextMove]:
        """Returns the moves that put the item `order[n]` into the nth place."""
        pairs = [(self.items[i], self.items[slot]) for slot, i in enumerate(order) if i != slot]
        has_rows = all(slot.has_own_rows for _, slot in pairs)
        return [
            TextMove(*spans)
            for item, slot in pairs
            for spans in zip(self._parts(item, has_rows), self._parts(slot, has_rows), strict=True)
        ]

    def _parts(self, item: Member, with_comments: bool) -> list[Span]:
        core = self._lines.in_original(Span(item.start, item.end))
        if item.top is None or item.bottom is None or not with_comments:
            return [core]
        start, end = self._row(item.top).start, self._row(item.bottom).end
        if self._parent.flow:  # The comma stays, since the last slot may have none.
            return [Span(start, core.end), Span(core.end + item.comma, end)]
        return [Span(start, end)]

    def comments(self, span: Span) -> list[str]:
        text = self._lines.text
        near = (item for item in self.items if item.end > span.start and item.start < span.end)
        texts = [
            leaf
            for item in near
            for node in item[:2]
            if node
            for leaf in scalar_spans(node, self._lines)
        ]
        bounds = [Span(0, span.start), *texts, Span(span.end, span.end)]
        return [
            comment
            for left, right in pairwise(bounds)
            for comment in COMMENT.findall(
                text, max(left.end, span.start), min(right.start, span.end)
            )
        ]

    def _carried(self, span: Span, column: int) -> str:
        """The comments of a span, fit to stand in the middle of a row."""
        return "".join(f" {comment}\n{' ' * column}" for comment in self.comments(span))

    def _row(self, row: int) -> Span:
        return self._lines.original_row(row)

    def _put(self, span: Span, text: str) -> Edit:
        written = self._lines.text
        follows = (text or written[span.end : span.end + 1])[:1]
        if written.endswith(":", 0, span.start) and follows in (",", "}", "]"):
            text = f" {text}"  # In brackets, a colon with no value needs a space behind it.
        return self._new(self._lines.in_original(span), text)

    def _new(self, span: Span, text: str) -> Edit:
        return Edit(span, text.replace("\n", self._lines.usual_end))


def _on_one_row(rows: list[str]) -> str:
    return " ".join(row.strip() for row in rows)


def scalar_spans(node: Node, lines: Lines) -> Iterator[Span]:
    """Yields the spans of the scalars under a node, in which a `#` starts no comment."""
    if node.alias:
        yield node.alias
    elif isinstance(node, Collection):
        for child in node.children:
            yield from scalar_spans(child, lines)
    elif lines.text.startswith(("|", ">"), node.start):
        yield Span(lines.first_line(node.span).end, node.end)
    else:
        yield node.span


def spliced(text: str, span: Span, edits: Sequence[Edit]) -> str:
    """A stretch of text after edits that lie within it. Those at one place keep their order."""
    pieces, done = [], span.start
    for (start, end), new in sorted(edits, key=lambda edit: edit.span):
        pieces += [text[done:start], new]
        done = end
    return "".join([*pieces, text[done : span.end]])


def with_moves(text: str, edits: list[Edit], moves: Sequence[TextMove]) -> list[Edit]:
    """Text that moves takes the edits within it along."""
    moved = []
    for origin, slot in moves:
        within = [e for e in edits if origin.start <= e.span.start and e.span.end <= origin.end]
        edits = [edit for edit in edits if edit not in within]
        moved.append(Edit(slot, spliced(text, origin, within)))
    return [*edits, *moved]
