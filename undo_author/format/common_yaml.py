"""A quick reader of the YAML that cases usually have, for where the C parser is missing.

It gives the nodes that the C parser would give, or none. It never finds a fault: at anything
unusual it gives up, and the Python parser reads the text at a tenth of its speed.
"""

import re

from undo_author.format.nodes import Mapping, Node, Scalar, Sequence
from undo_author.model import limits

# Tabs and other unprintable signs, odd line breaks, the marks of a document, and trailing spaces.
_UNUSUAL = re.compile(
    r"[\0-\t\v-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]|\n(?:---|\.\.\.)| \n"
)
_FIRST = r"""(?:[^-?:,\[\]{}#&*!|>'"%@` \n]|-(?=\w))"""
_QUOTED = r""""(?P<double>(?:[^"\\\n]|\\["\\n])*+)"|'(?P<single>(?:[^'\n]|'')*+)'"""
_IN_BLOCK = re.compile(rf"{_FIRST}(?:[^ :\n]++|:(?![ \n])| ++(?![#\n]|:[ \n]))*+|{_QUOTED}")
_IN_BRACKETS = re.compile(
    rf"{_FIRST}(?:[^ ,:?\[\]{{}}\n]++| ++(?![#,:?\[\]{{}}\n]))*+|{_QUOTED}",
)
_SPACES = re.compile(" *")
_GAP = re.compile(r"(?:[ \n]++(?:#.*)?)*+")
_TO_NEXT_LINE = re.compile(r"(?: +#.*)?\n(?: *(?:#.*)?\n)*+( *)")
_BLOCK_HEADER = re.compile(r"[|>][-+]?\n++( +)")
_FOLD = re.compile(r"(?m)^([^ \n].*)\n(\n*+)(?=[^ \n])")
_ESCAPE = re.compile(r"\\(.)")
_LONGEST_KEY = 200


class _GivingUp(Exception):
    pass


def common_root(text: str) -> Node | None:
    """The root of a text's one document, or None if the text is unusual."""
    if _UNUSUAL.search(f"\n{text}\n"):
        return None
    reader = _Reader(text)
    try:
        return reader.root()
    except _GivingUp:
        return None


class _Reader:
    """Each method starts at `at`, the first sign of its node. One that reads a node outside
    brackets ends at the first sign of the next line with content, whose column is `indent`."""

    def __init__(self, text: str) -> None:
        self.text = text + "\n"
        self.at = 0
        self.indent = 0  # It is -1 at the end of the text.
        self.count = 0

    def root(self) -> Node:
        above = _TO_NEXT_LINE.match("\n" + self.text)
        assert above
        self.at, self.indent = above.end() - 1, len(above[1])
        node = self._block(-1, self.indent, 1)
        if self.indent >= 0 or self.count > limits.NODES:
            raise _GivingUp
        return node

    def _next_line(self) -> None:
        found = _TO_NEXT_LINE.match(self.text, self.at)
        if not found:
            raise _GivingUp
        self.at = found.end()
        self.indent = len(found[1]) if self.at < len(self.text) else -1

    def _skip(self, pattern: re.Pattern[str], signs: int = 0) -> None:
        """Goes past so many signs, and then past what the pattern matches."""
        found = pattern.match(self.text, self.at + signs)
        assert found
        self.at = found.end()

    def _is_at_dash(self) -> bool:
        return self.text.startswith(("- ", "-\n"), self.at)

    def _block(self, outer: int, column: int, depth: int) -> Node:
        """Any node that begins a line or follows a dash. `outer` is its parent's column."""
        if depth >= limits.DEPTH:
            raise _GivingUp
        if self._is_at_dash():
            return self._sequence(column, depth)
        key = _IN_BLOCK.match(self.text, self.at)
        if key and self.text.startswith((": ", ":\n"), key.end()):
            return self._mapping(column, depth)
        return self._value(outer, depth)

    def _sequence(self, column: int, depth: int) -> Sequence:
        start, items = self.at, []
        while True:
            dash = self.at
            self._skip(_SPACES, 1)
            items.append(self._block(column, column + self.at - dash, depth + 1))
            if self.indent != column or not self._is_at_dash():
                break
        if self.indent > column:
            raise _GivingUp
        self.count += 1
        return Sequence(start, items[-1].end, False, items)

    def _mapping(self, column: int, depth: int) -> Mapping:
        start = self.at
        children: list[Node] = []
        while True:
            children.append(self._key(_IN_BLOCK))
            colon_end = self.at
            if not _TO_NEXT_LINE.match(self.text, colon_end):
                self._skip(_SPACES)
                children.append(self._value(column, depth + 1))
            else:
                self._next_line()
                if self.indent > column or (self.indent == column and self._is_at_dash()):
                    children.append(self._block(column, self.indent, depth + 1))
                else:
                    self.count += 1
                    children.append(Scalar(colon_end, colon_end, "", True))
            if self.indent != column:
                break
        if self.indent > column:
            raise _GivingUp
        self.count += 1
        return Mapping(start, children[-1].end, False, children)

    def _value(self, outer: int, depth: int) -> Node:
        if self.text.startswith(("|", ">"), self.at):
            node: Node = self._block_text(outer)
        elif self.text.startswith(("[", "{"), self.at):
            node = self._brackets(depth)
        else:
            node = self._scalar(_IN_BLOCK)
        self._next_line()
        return node

    def _block_text(self, outer: int) -> Scalar:
        start, header = self.at, _BLOCK_HEADER.match(self.text, self.at)
        if not header or len(margin := header[1]) <= outer:
            raise _GivingUp
        body = re.compile(rf".*(?:\n++{margin}.*)*+").match(self.text, header.end())
        assert body
        value = body[0].replace(f"\n{margin}", "\n")
        if self.text[start] == ">":
            value = _FOLD.sub(lambda found: found[1] + (found[2] or " "), value)
        self.at = body.end()
        self.count += 1
        return Scalar(start, start + len(self.text[start : self.at].rstrip()), value, False)

    def _brackets(self, depth: int) -> Node:
        if depth >= limits.DEPTH:
            raise _GivingUp
        start, closer = self.at, "]" if self.text[self.at] == "[" else "}"
        children: list[Node] = []
        self._skip(_GAP, 1)
        while not self.text.startswith(closer, self.at):
            if closer == "}":
                children.append(self._key(_IN_BRACKETS))
                self._skip(_GAP)
            is_nested = self.text.startswith(("[", "{"), self.at)
            children.append(self._brackets(depth + 1) if is_nested else self._scalar(_IN_BRACKETS))
            self._skip(_GAP)
            if self.text.startswith(",", self.at):
                self._skip(_GAP, 1)
            elif not self.text.startswith(closer, self.at):
                raise _GivingUp
        self.at += 1
        self.count += 1
        return (Sequence if closer == "]" else Mapping)(start, self.at, True, children)

    def _key(self, pattern: re.Pattern[str]) -> Scalar:
        """Reads a key with its colon."""
        key = self._scalar(pattern)
        if key.end - key.start > _LONGEST_KEY or not self.text.startswith((": ", ":\n"), self.at):
            raise _GivingUp
        self.at += 1
        return key

    def _scalar(self, pattern: re.Pattern[str]) -> Scalar:
        found = pattern.match(self.text, self.at)
        if not found:
            raise _GivingUp
        start, self.at = found.span()
        self.count += 1
        if found.lastgroup is None:
            return Scalar(start, self.at, found[0], True)
        if found.lastgroup == "single":
            return Scalar(start, self.at, found["single"].replace("''", "'"), False)
        value = _ESCAPE.sub(lambda sign: "\n" if sign[1] == "n" else sign[1], found["double"])
        return Scalar(start, self.at, value, False)
