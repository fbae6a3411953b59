"""What may be typed at the cursor: keys, fact ids, fates, rules and the few fixed values."""

import re
from collections.abc import Iterator
from string import ascii_uppercase
from typing import Literal, NamedTuple

from undo_author.assist.buffer import Buffer
from undo_author.assist.describe import gist
from undo_author.assist.spot import Spot, record_of, spot_at
from undo_author.format.keys import REVEALS, ListOf, MapOf, Simple
from undo_author.format.quoting import as_value
from undo_author.format.scalars import folded
from undo_author.model.finding import Span
from undo_author.model.ref import Ref
from undo_author.rules.catalogue import RULES, page_of

_ANCHORS_AND_TAGS = re.compile(r"(?:[&!]\S* +)*")
_SYNTAX = re.compile(r"[&!*>|%]|---")


class Offer(NamedTuple):
    label: str
    text: str  # In place of the word at the cursor.
    kind: Literal["key", "fact", "card", "value"]
    detail: str = ""


def offers_at(buffer: Buffer, offset: int) -> tuple[Span, list[Offer]]:
    """The word that is being typed, and what may take its place."""
    spot = spot_at(buffer.lines, offset)
    word = _replaceable(buffer.text, spot.word, offset) if spot else None
    if spot is None or word is None:
        return Span(offset, offset), []
    offers = [
        *(_values(buffer, spot) if spot.may_be_value and not _wants_evidence(spot) else ()),
        *(_keys(buffer, spot) if spot.may_be_key else ()),
    ]
    if buffer.text[word.start - 1 : word.start] in (":", "-", ","):
        offers = [offer._replace(text=f" {offer.text}") for offer in offers]
    if buffer.text.startswith("#", word.end):
        offers = [offer._replace(text=f"{offer.text.rstrip()} ") for offer in offers]
    return word, offers


def _replaceable(text: str, word: Span, offset: int) -> Span | None:
    """Without its anchor, which other lines need. None where it is YAML's own syntax."""
    kept = _ANCHORS_AND_TAGS.match(text, word.start, offset)
    start = kept.end() if kept else word.start
    follows_anchor = text[start - 1 : start].strip() not in ("", ":", "-", ",", "[", "{")
    return None if follows_anchor or _SYNTAX.match(text, start, word.end) else Span(start, word.end)


def _wants_evidence(spot: Spot) -> bool:
    """Whether the cursor is at a key of `reveals`, which is a fact with its words behind it."""
    return (
        spot.holder is REVEALS
        and spot.may_be_key
        and (spot.has_colon or not (spot.is_in_list and spot.may_be_value))
    )


def _keys(buffer: Buffer, spot: Spot) -> Iterator[Offer]:
    kind = spot.kind
    named: dict[str, str] = {}
    if record := record_of(kind):
        named = {name: key.meaning for name, key in record.keys.items()}
    elif isinstance(kind, MapOf) and kind.key is Simple.LABEL:
        free = [label for label in ascii_uppercase if folded(label) not in spot.beside]
        named = dict.fromkeys(free[:1], "The next option.")
    elif isinstance(kind, MapOf) and (good := buffer.last_good):
        named = dict.fromkeys(good.document.context.uses.unknown, "Used, and not yet declared.")
    elif _wants_evidence(spot) and (good := buffer.last_good):
        named = {fact.id: gist(good.draft, Ref("fact", fact.id)) for fact in good.draft.facts}
    is_list = isinstance(spot.holder, ListOf) and spot.holder is not REVEALS
    lacks_dash = is_list and not (spot.is_in_list or spot.has_colon)
    for name, meaning in named.items():
        if folded(name) not in spot.beside:
            typed = name if record else as_value(name)
            yield Offer(
                name, "- " * lacks_dash + typed + ": " * (not spot.has_colon), "key", meaning
            )


def _values(buffer: Buffer, spot: Spot) -> Iterator[Offer]:
    kind = spot.kind
    if kind is Simple.FLAG:
        yield from (Offer(word, word, "value") for word in ("true", "false"))
    elif kind is Simple.RULE:
        yield from (Offer(name, name, "value", page_of(r).finds) for name, r in RULES.items())
    elif kind in (Simple.FACT, Simple.CONDITION) and (good := buffer.last_good):
        for fact in good.draft.facts:
            yield Offer(fact.id, as_value(fact.id), "fact", gist(good.draft, Ref("fact", fact.id)))
    elif kind is Simple.CARD and (good := buffer.last_good):
        draft = good.draft
        for card in sorted(draft.offered | draft.fate_by_id.keys()):
            yield Offer(str(card), str(card), "card", gist(draft, Ref("option", card)))
