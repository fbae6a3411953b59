"""Offsets in a text to and from the editor's lines and columns. Nothing else counts code units."""

from lsprotocol import types

from undo_author.format.lines import Lines
from undo_author.model.finding import Edit, Span

_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Columns:
    """Converts between offsets and an editor's positions. pygls's own conversion would also end a
    line at U+2028 and at a form feed, which no editor does."""

    def __init__(self, lines: Lines, encoding: str, mark: str = "") -> None:
        """`mark` is a byte-order mark that the editor counts and `lines` lacks."""
        self._lines = lines
        self._codec, self._unit = _CODECS[encoding]
        self._mark = self._width(mark)

    def _width(self, text: str) -> int:
        return len(text.encode(self._codec, "surrogatepass")) // self._unit

    def position(self, offset: int) -> types.Position:
        row = self._lines.original_row_of(offset)
        start, end = self._lines.original_row(row)
        before = self._lines.original[start : min(offset, end)]
        return types.Position(row, self._width(before) + self._mark * (row == 0))

    def offset(self, position: types.Position) -> int:
        """A place beyond a line or the text is its end."""
        text = self._lines.original
        if position.line >= len(self._lines.rows):
            return len(text)
        offset, end = self._lines.original_row(position.line)
        left = position.character - self._mark * (position.line == 0)
        while offset < end and (left := left - self._width(text[offset])) >= 0:
            offset += 1
        return offset

    def range(self, span: Span) -> types.Range:
        return types.Range(self.position(span.start), self.position(max(span)))

    def span(self, range_: types.Range) -> Span:
        return Span(self.offset(range_.start), self.offset(range_.end))

    def edits(self, edits: list[Edit]) -> list[types.TextEdit]:
        in_order = sorted(edits, key=lambda edit: edit.span)
        return [types.TextEdit(self.range(span), text) for span, text in in_order]
