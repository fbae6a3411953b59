"""New text in the style of the text around it: blocks, brackets or JSON, and the same quotes."""

import json
import re
from decimal import Decimal
from typing import Any

from undo_author.format.keys import Kind, Record, Simple, Whole
from undo_author.format.nodes import Mapping, Node, Scalar
from undo_author.format.source import Source
from undo_author.format.writing import yaml_text
from undo_author.format.writing.yaml_scalars import inline
from undo_author.model.cards import AtLeast, Evidence, FateId

_DIGITS = re.compile("[0-9]+")


class Speller:
    def __init__(self, source: Source) -> None:
        assert source.root is not None
        self._text, top = source.lines.text, source.root.value
        self.is_json = (
            isinstance(top, Mapping)
            and top.flow
            and all(key.quote_in(self._text) == '"' for key, _ in top.pairs)
        )
        self._pads = bool(re.search(r"(?i)number['\"]?: *['\"]?0[1-9]", self._text))

    def bracketed(self, kind: Kind, value: Any, spread: bool = False) -> list[str]:
        """Returns a value in brackets, on one row. With `spread`, JSON takes several rows."""
        if self.is_json:
            value = value[0] if kind is yaml_text.QUOTES and len(value) == 1 else value
            return _json_rows(as_json(value), 2 if spread else None)
        return [yaml_text.bracketed(kind, value)]

    def entry(self, name: str, kind: Kind, value: Any, flow: bool, column: int) -> list[str]:
        if flow:
            key = _json_rows(name)[0] if self.is_json else inline(name, True)
            return [f"{key}: {self.bracketed(kind, value)[0]}"]
        return [row[column:] for row in yaml_text.entry_lines(name, kind, value, " " * column)]

    def item(self, kind: Kind, value: Any, flow: bool, column: int, like: Node | None) -> list[str]:
        spread = like is not None and "\n" in self._text[like.start : like.end]
        if flow:
            return self.bracketed(kind, value, spread)
        if isinstance(value, Evidence):
            first, *rest = self.entry(value.fact, yaml_text.QUOTES, value.quotes, False, column + 2)
            return [f"- {first}", *(row and f"  {row}" for row in rest)]
        if isinstance(kind, Record) and not (isinstance(like, Mapping) and like.flow):
            return [row[column:] for row in yaml_text.card_lines(kind, value, " " * column)]
        return [f"- {self.bracketed(kind, value)[0]}"]

    def respelt(self, kind: Kind, node: Scalar, old: Any, new: Any) -> str:
        """A number, name or short text in place of another, written as that one is."""
        quote, typed = node.quote_in(self._text), node.text
        if isinstance(kind, Whole) and kind.lowest == 1:
            return quote + self._renumbered(typed, new) + quote
        if isinstance(new, FateId):
            typed = self._renumbered(typed, new.story)
            if new.label != old.label:
                kept = re.match(r"\s*[0-9]+\s*", typed)
                typed = (kept[0] if kept else "") + _cased_as(typed, new.label)
            plain = inline(typed, in_brackets=True) == typed or typed.isalnum()
            return self._quoted(typed, quote if quote or plain else '"')
        if not isinstance(new, str) or (kind is Simple.DATE and not quote and not self.is_json):
            return self.bracketed(kind, new)[0]
        new = _cased_as(typed, new) if kind is Simple.LABEL else new
        if inline(new, in_brackets=True) != new:
            return self._quoted(new, quote or '"')
        was_forced = inline(typed, in_brackets=True) != typed and not self.is_json
        return self._quoted(new, "" if was_forced and quote == '"' else quote)

    def _renumbered(self, typed: str, number: int) -> str:
        def digits(old: re.Match[str]) -> str:
            is_padded = old[0].startswith("0") or self._pads
            return str(number).zfill(len(old[0]) if is_padded else 0)

        return _DIGITS.sub(digits, typed, count=1)

    def _quoted(self, text: str, quote: str) -> str:
        if not quote:
            return text
        if quote == "'" and text.isprintable():
            return "'" + text.replace("'", "''") + "'"
        return _json_rows(text)[0]


def _cased_as(typed: str, label: str) -> str:
    return label.lower() if typed.islower() else label


def _json_rows(value: Any, indent: int | None = None) -> list[str]:
    """Returns the value as rows of JSON, with only its invisible characters escaped."""
    rows = json.dumps(value, ensure_ascii=False, indent=indent).split("\n")
    return ["".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in row) for row in rows]


def as_json(value: Any) -> Any:
    """A value of an outline as plain data, as a case file in JSON would hold it."""
    if isinstance(value, AtLeast):
        parts = as_json(value.of)
        if value.count == len(parts):
            return parts
        return {"any": parts} if value.count == 1 else {"at_least": value.count, "of": parts}
    if isinstance(value, Evidence):
        return {value.fact: value.quotes[0] if len(value.quotes) == 1 else list(value.quotes)}
    if isinstance(value, dict):
        return {name: as_json(inner) for name, inner in value.items()}
    if isinstance(value, FateId):
        return str(value)
    if isinstance(value, Decimal):
        if value == int(value):
            return int(value)
        return float(value) if repr(float(value)) == f"{value.normalize():f}" else f"{value:f}"
    return [as_json(item) for item in value] if isinstance(value, list | tuple) else value
