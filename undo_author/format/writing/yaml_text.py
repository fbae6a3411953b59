"""An outline as the text of a case file: prose in blocks, short lists in brackets."""

import re
import textwrap
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from undo_author.format import keys
from undo_author.format.keys import Kind, ListOf, MapOf, Record, Simple, Whole
from undo_author.format.records import Fields
from undo_author.format.reveals import by_fact
from undo_author.format.writing.yaml_scalars import WIDTH, inline, prose
from undo_author.model.cards import AtLeast, Evidence
from undo_author.support.words import signed

_STEP = "  "
_LONGEST_PLAIN_KEY = 1000  # YAML wants a `?` before a key of more than 1,024 characters.
_SIGNED = (keys.FATE.keys["points"].kind, keys.FATE.keys["time_cards"].kind)
QUOTES = ListOf(Simple.TEXT)  # The evidence for one fact.
_STARTS_A_SECTION = (
    *("targets", "deck", "people", "stories", "clues", "fates", "facts"),
    *("endings", "solutions", "instructions", "notes"),
)


class OnOneLine(dict[str, Any]):
    """The fields of a card that is to be written in brackets."""


def yaml_text(outline: Fields, comments: Mapping[str, str] | None = None) -> str:
    """Writes a case file. Each comment stands above the first such key, as `stories.needs`."""
    lines = _Writer(comments or {}).record(keys.CASE, outline, "", "")
    return "".join(f"{line}\n" for line in lines)


def entry_lines(name: str, kind: Kind, value: Any, indent: str) -> list[str]:
    return _Writer({}).entry(f"{indent}{inline(name)}:", kind, value, indent, name)


def card_lines(record: Record, card: Fields, indent: str) -> list[str]:
    return list(_Writer({}).cards(record, [card], indent, ""))


def comment_lines(comment: str, indent: str = "") -> list[str]:
    room = WIDTH - len(indent) - 2
    rows = [row for line in comment.split("\n") for row in textwrap.wrap(line, room) or [""]]
    return [f"{indent}# {row}".rstrip() for row in rows]


class _Writer:
    def __init__(self, comments: Mapping[str, str]) -> None:
        self._comments = dict(comments)

    def record(self, record: Record, fields: Fields, indent: str, parent: str) -> Iterator[str]:
        for name, key in record.keys.items():
            if name in fields:
                if record is keys.CASE and name in _STARTS_A_SECTION:
                    yield ""
                if comment := self._comments.pop(f"{parent}.{name}".lstrip("."), None):
                    yield from comment_lines(comment, indent)
                yield from self.entry(f"{indent}{name}:", key.kind, fields[name], indent, name)

    def entry(self, head: str, kind: Kind, value: Any, indent: str, name: str) -> list[str]:
        deeper = indent + _STEP
        if isinstance(kind, Record) and kind.short and set(value) == {kind.short}:
            value, kind = value[kind.short], kind.keys[kind.short].kind
        if kind is Simple.TEXT:
            return prose(value, head, deeper)
        if isinstance(kind, Record) and not _fits_brackets(kind, value):
            return [head, *self.record(kind, value, deeper, name)]
        if isinstance(kind, MapOf) and value:
            return [head, *self.named(kind.value, value, deeper, name)]
        if isinstance(kind, ListOf) and isinstance(kind.item, Record) and value:
            return [head, *self.cards(kind.item, value, deeper, name)]
        if kind is QUOTES:
            return _quote_lines(head, value, deeper)
        if kind is keys.REVEALS and not all(isinstance(item, str) for item in value):
            facts = by_fact(value).items()
            return [head, *(r for f, own in facts for r in entry_lines(f, QUOTES, own, deeper))]
        if isinstance(value, AtLeast) and value.count == 1:
            return [head, f"{deeper}any: {bracketed(ListOf(kind), value.of)}"]
        return [f"{head} {bracketed(kind, value)}"]

    def named(self, record: Record, items: Fields, indent: str, parent: str) -> Iterator[str]:
        for name, fields in items.items():
            key = inline(name)
            if len(key.encode()) > _LONGEST_PLAIN_KEY:
                yield f"{indent}? {key}"
                key = ""
            yield from self.entry(f"{indent}{key}:", record, fields, indent, parent)

    def cards(self, record: Record, cards: list[Fields], indent: str, pile: str) -> Iterator[str]:
        for index, card in enumerate(cards):
            if index and record is keys.STORY:
                yield ""
            if _fits_brackets(record, card):
                yield f"{indent}- {bracketed(record, card)}"
                continue
            lines = list(self.record(record, card, indent + _STEP, pile))
            first = next(i for i, line in enumerate(lines) if not line.lstrip().startswith("#"))
            yield from (indent + line.lstrip() for line in lines[:first])
            yield f"{indent}- {lines[first].lstrip()}"
            yield from lines[first + 1 :]


def _quote_lines(head: str, quotes: tuple[str, ...], indent: str) -> list[str]:
    if len(quotes) == 1:
        return prose(quotes[0], head, indent)
    return [head, *(f"{indent}- {inline(quote)}" for quote in quotes)]


def _fits_brackets(record: Record, fields: Fields) -> bool:
    """Whether a record is written on one line. Prose is not, as a comma would cut it."""
    if record in (keys.TARGET, keys.SKILL, keys.BONUS) or isinstance(fields, OnOneLine):
        return True
    return set(fields) <= {"card", "points", "also", "born", "died"}


def bracketed(kind: Kind, value: Any) -> str:
    """A value on one line."""
    if isinstance(kind, Record) and kind.short and set(value) == {kind.short}:
        return bracketed(kind.keys[kind.short].kind, value[kind.short])
    if isinstance(kind, MapOf):
        entries = [f"{inline(k, True)}: {bracketed(kind.value, v)}" for k, v in value.items()]
        return f"{{{', '.join(entries)}}}"
    if isinstance(kind, Record):
        given = [name for name in kind.keys if name in value]
        entries = [f"{name}: {bracketed(kind.keys[name].kind, value[name])}" for name in given]
        return f"{{{', '.join(entries)}}}"
    if isinstance(value, Evidence):
        return f"{{{inline(value.fact, True)}: {bracketed(QUOTES, value.quotes)}}}"
    if kind is QUOTES and len(value) < 2:
        return inline(value[0], True) if value else "null"
    if isinstance(kind, ListOf):
        return f"[{', '.join(bracketed(kind.item, item) for item in value)}]"
    if isinstance(kind, Whole):
        return signed(value) if kind in _SIGNED else str(value)
    if isinstance(value, AtLeast):
        parts = bracketed(ListOf(kind), value.of)
        if value.count == len(value.of):
            return parts
        return (
            f"{{any: {parts}}}" if value.count == 1 else f"{{at_least: {value.count}, of: {parts}}}"
        )
    if isinstance(value, bool):
        return str(value).lower()
    if kind is Simple.DATE and re.fullmatch(r"[1-9][0-9]*", value):
        return str(value)
    if kind is Simple.PERCENT:
        return f"{Decimal(value):f}"
    return inline(str(value), in_brackets=True)


SCHEMA_FILE = "case.schema.json"
# The schema lies beside the case, so that the line holds on every computer and needs no network.
SCHEMA_LINE = f"# yaml-language-server: $schema={SCHEMA_FILE}\n"
