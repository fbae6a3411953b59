"""What belongs at the cursor, told from indents and brackets alone: the text may be broken."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from undo_author.format.keys import CASE, GROUP, Kind, ListOf, MapOf, Record, Simple
from undo_author.format.lines import Lines
from undo_author.format.scalars import folded
from undo_author.model.finding import Span

_QUOTED = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\n]|'')*')"""
_ANCHOR = r"(?:&\S+(?: +|$))?"
_ROW = re.compile(
    rf"(?P<indent>[ \t]*)(?P<dashes>(?:-(?: +|$))*){_ANCHOR}"
    rf"""(?:(?P<key>{_QUOTED}|[^\s#\[{{"'](?:[^:#]|:(?=\S))*+) *:(?: +|$){_ANCHOR})?(?P<rest>.*)"""
)
_BEFORE_COMMENT = re.compile(rf"^{_QUOTED}?(?:\s*+(?!#)\S++)*")
_COLON = re.compile(" *:")
_IN_BRACKETS = re.compile(
    rf"""(?P<comment>#[^\r\n]*)|(?P<sign>[\[\]{{}},:])|{_QUOTED}"""
    r"|[^\s\[\]{},:](?:[^\s\[\]{},:]|:(?=[^\s\[\]{},])| +(?=[^\s#\[\]{},:]))*+"
)


class Spot(NamedTuple):
    keys: tuple[str, ...]  # From the top of the file to the value that the cursor is in.
    word: Span  # What is being typed. It may be empty.
    may_be_key: bool
    may_be_value: bool
    has_colon: bool = False  # The word is a key already.
    beside: frozenset[str] = frozenset()  # The other keys of the same card.
    is_in_list: bool = False  # A dash or bracket stands between the last key and the cursor.

    @property
    def holder(self) -> Kind | None:
        """What the last key takes. None under a key that the format lacks."""
        kind: Kind | None = CASE
        for name in self.keys:
            kind = _single(kind)
            if isinstance(kind, MapOf):
                kind = kind.value
            else:
                key = record.keys.get(name) if (record := record_of(kind)) else None
                kind = key.kind if key else None
        return kind

    @property
    def kind(self) -> Kind | None:
        """That of one item, where the key takes a list."""
        return _single(self.holder)


def record_of(kind: Kind | None) -> Record | None:
    return GROUP if kind is Simple.CONDITION else kind if isinstance(kind, Record) else None


def _single(kind: Kind | None) -> Kind | None:
    return kind.item if isinstance(kind, ListOf) else kind


def unquoted(word: str) -> str:
    return word.strip().strip("\"'")


class _Row(NamedTuple):
    start: int
    indent: int
    has_dash: bool
    column: int  # Behind the dashes.
    key: str | None
    key_end: int
    rest: str  # Empty where it is a comment.
    rest_column: int

    @property
    def is_blank(self) -> bool:
        return not (self.has_dash or self.key or self.rest)

    @property
    def opens_brackets(self) -> bool:
        return self.rest.startswith(("[", "{"))


def _row(lines: Lines, number: int) -> _Row:
    start, end = lines.original_row(number)
    match = _ROW.match(lines.original[start:end])
    assert match is not None
    return _Row(
        start,
        match.end("indent"),
        bool(match["dashes"]),
        match.end("dashes"),
        match["key"] and folded(unquoted(match["key"])),
        match.end("key"),
        "" if match["rest"].startswith("#") else match["rest"],
        match.start("rest"),
    )


def spot_at(lines: Lines, offset: int) -> Spot | None:
    """None in a comment and in prose that runs over several lines."""
    number = lines.original_row_of(offset)
    own = _row(lines, number)
    column = offset - own.start
    if re.search(r"(?:^|\s)#", lines.original[own.start : offset]) and not own.opens_brackets:
        return None
    if own.is_blank:
        own = own._replace(indent=column, column=column, rest_column=column)
    owners, is_in_list = _owners(lines, number, own)
    keys: tuple[str, ...] = ()
    for row in (*owners, own):
        if row is own and column < own.rest_column + own.opens_brackets:
            break
        keys += (row.key,) if row.key else ()
        if row.opens_brackets:
            return _in_brackets(lines.original, row.start + row.rest_column, offset, keys)
        if row is not own and row.rest:
            return None
    if column < own.column or (own.key and own.key_end < column < own.rest_column):
        return None
    if own.key and column <= own.key_end:
        word = Span(own.start + own.column, own.start + own.key_end)
        return Spot(keys, word, True, False, True, _beside(lines, number, own), is_in_list)
    if own.opens_brackets or column < own.rest_column:  # Before a bracket, or in an anchor.
        return None
    start, typed = own.start + own.rest_column, _BEFORE_COMMENT.findall(own.rest)[0]
    word = Span(start, max(start + len(typed), offset))
    if own.key:
        return Spot(keys, word, False, True)
    return Spot(keys, word, True, True, False, _beside(lines, number, own), is_in_list)


def _owners(lines: Lines, number: int, own: _Row) -> tuple[list[_Row], bool]:
    """The rows that one lies inside, the outermost first, and whether it is in a list's item."""
    owners: list[_Row] = []
    # The key of a list may stand as far in as its dashes.
    limit, is_in_list = own.indent + own.has_dash, own.has_dash
    for earlier in reversed(range(number)):
        if limit == 0:
            break
        if lines.indent(earlier) >= limit or (row := _row(lines, earlier)).is_blank:
            continue
        is_bare_bracket = row.opens_brackets and not row.key  # What it holds may stand under it.
        if (row.indent + row.has_dash if is_bare_bracket else row.column) < limit:
            owners.insert(0, row)
        elif not owners and row.indent < own.indent:
            is_in_list = True
        limit = min(limit, row.indent + row.has_dash)
    return owners, is_in_list


def _beside(lines: Lines, number: int, own: _Row) -> frozenset[str]:
    def keys(numbers: Iterable[int], is_upward: bool) -> Iterable[str]:
        for other in numbers:
            if lines.indent(other) > own.column or (row := _row(lines, other)).is_blank:
                continue
            is_outside = row.indent < own.column
            if row.key and row.column == own.column and (is_upward or not is_outside):
                yield row.key
            if is_outside:
                return

    above = () if own.has_dash else keys(reversed(range(number)), True)
    return frozenset([*above, *keys(range(number + 1, len(lines.rows)), False)])


@dataclass
class _Bracket:
    is_mapping: bool
    key: str | None = None  # Whose value is being written.
    seen: set[str] = field(default_factory=set)


def _in_brackets(text: str, start: int, offset: int, keys: tuple[str, ...]) -> Spot | None:
    opened: list[_Bracket] = []
    word, last = Span(offset, offset), ""
    for token in _IN_BRACKETS.finditer(text, start):
        sign = token["sign"]
        if token.start() >= offset + (not sign) or (token.start() > start and not opened):
            break
        # An id may have a space in it, so a space does not begin the next one.
        if not sign and not text[token.end() : offset].strip(" "):
            if token["comment"]:
                return None
            word = Span(token.start(), max(token.end(), offset))
            break
        if sign in ("[", "{"):
            opened.append(_Bracket(sign == "{"))
        elif sign in ("]", "}"):
            opened.pop()
        elif sign == ",":
            opened[-1].key = None
        elif sign == ":":
            opened[-1].key = last
            opened[-1].seen.add(last)
        elif not token["comment"]:
            last = folded(unquoted(token[0]))
    if not opened:
        return None
    inner = opened[-1]
    keys += tuple(bracket.key for bracket in opened if bracket.key)
    has_colon = bool(_COLON.match(text, word.end))
    is_key = inner.key is None and (inner.is_mapping or has_colon)
    return Spot(keys, word, is_key, not is_key, has_colon, frozenset(inner.seen), True)
