"""The cards of the three versions, each under a key that is the same in all of them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from undo_author.analysis.counterparts import equal_pairs, most_alike
from undo_author.edit.merging.conflicts import BASE, OURS, SIDES, THEIRS
from undo_author.edit.merging.likeness import twins_of, written
from undo_author.format import keys
from undo_author.format.keys import ListOf, Record
from undo_author.format.records import Fields
from undo_author.format.writing.outline import flattened, outline_of
from undo_author.format.writing.renaming import holds_names
from undo_author.model.cards import FateId
from undo_author.model.case import Draft, KeyPath
from undo_author.model.renaming import Renaming

SETTINGS = "settings"
RECORDS = {
    SETTINGS: keys.CASE,
    "stories": keys.STORY,
    "options": keys.OPTION,
    "clues": keys.CLUE,
    "fates": keys.FATE,
    "facts": keys.FACT,
    "endings": keys.ENDING,
    "solutions": keys.TEXT_CARD,
    "instructions": keys.TEXT_CARD,
    "people": keys.PERSON,
}


class Key(NamedTuple):
    pile: str
    name: Any  # A number, a FateId or a fact's id. None for a card that has no name.
    copy: int  # Tells apart the cards that have the same name, or none.


class Card(NamedTuple):
    """One card of one version. Nested settings have flat keys, such as `targets guessing max`."""

    fields: Fields  # Its values, apart from its number or id.
    path: KeyPath  # Where it stands in its own version's Draft.
    own_names: Mapping[str, Any] = {}  # Values that renaming changed, as they were written.


Version = dict[Key, Card]


def versions(drafts: list[Draft], renamings: list[Renaming]) -> list[Version]:
    """Return the cards of each draft under the keys that all three share."""
    groups: dict[tuple[str, Any], list[list[Card]]] = defaultdict(lambda: [[], [], []])
    for version, (draft, renaming) in enumerate(zip(drafts, renamings, strict=True)):
        for pile, name, card in _cards(draft, renaming):
            groups[pile, name][version].append(card)
    found: list[Version] = [{}, {}, {}]
    for (pile, name), cards in groups.items():
        for version, copies in enumerate(_copies(cards, is_named=name is not None)):
            for copy, card in zip(copies, cards[version], strict=True):
                found[version][Key(pile, name, copy)] = card
    return found


def _cards(draft: Draft, new: Renaming) -> Iterator[tuple[str, Any, Card]]:
    outline = outline_of(draft, draft.unread)
    top = {key: value for key, value in outline.items() if key not in (*RECORDS, "format")}
    yield SETTINGS, "", Card(flattened(top), ())
    for index, (name, fact) in enumerate(outline.get("facts", {}).items()):
        yield "facts", new.within(name), _card(keys.FACT, fact, new, ("facts", index))
    for index, (name, person) in enumerate(outline.pop("people", {}).items()):
        yield "people", name, Card(person, ("people", index))
    for pile, record in RECORDS.items():
        for index, fields in enumerate(outline.get(pile, ()) if pile != "facts" else ()):
            number, options = fields.get("number", 0), fields.pop("options", {})
            card = _card(record, fields, new, (pile, index))
            fields = card.fields
            name = fields.pop("card", None) or (fields.pop("number", None) and new.story(number))
            yield pile, name, card
            for at, (label, option) in enumerate(options.items()):
                card = _card(keys.OPTION, option, new, (pile, index, "options", at))
                yield "options", new.fate(FateId(number, label)), card


def _card(record: Record, fields: Fields, new: Renaming, path: KeyPath) -> Card:
    renamed = _renamed(record, fields, new)
    return Card(renamed, path, {k: value for k, value in fields.items() if value != renamed[k]})


def _renamed(record: Record, fields: Fields, new: Renaming) -> Fields:
    renamed = dict(fields)
    for key, value in fields.items():
        kind = record.keys[key].kind
        if holds_names(kind):
            renamed[key] = new.within(value)
        elif isinstance(kind, ListOf) and isinstance(kind.item, Record):
            renamed[key] = [_renamed(kind.item, item, new) for item in value]
    return renamed


def _copies(cards: list[list[Card]], is_named: bool) -> list[list[int]]:
    """Number the cards that share a name or have none, matching the versions by what they say."""
    if is_named and all(len(version) < 2 for version in cards):
        return [[0] * len(version) for version in cards]
    base = cards[BASE]
    copies = {side: _paired(cards[side], base) for side in SIDES}
    fresh = iter(range(len(base), sum(map(len, cards))))
    added = {at: next(fresh) for at in range(len(cards[OURS])) if at not in copies[OURS]}
    copies[OURS] |= added
    ours, theirs = (
        {
            at: _texts(card)
            for at, card in enumerate(cards[side])
            if copies[side].get(at, -1) not in range(len(base))
        }
        for side in SIDES
    )
    twins = {their: our for our, their in twins_of(ours, theirs).items()}
    copies[THEIRS] |= {at: added[twins[at]] if at in twins else next(fresh) for at in theirs}
    return [list(range(len(base))), *([copies[s][at] for at in sorted(copies[s])] for s in SIDES)]


def _texts(card: Card) -> tuple[str, ...]:
    return written(_content(card, ("text", "title")))


def _paired(cards: list[Card], base: list[Card]) -> dict[int, int]:
    def contents(version: list[Card], *only: str) -> dict[int, tuple[str, ...]]:
        return {at: own for at, card in enumerate(version) if any(own := _content(card, only))}

    pairs = equal_pairs(contents(cards), contents(base), {})
    pairs |= most_alike(contents(cards, "title", "text"), contents(base, "title", "text"), pairs)
    headings = ("min", "max", "title")
    pairs |= equal_pairs(contents(cards, *headings), contents(base, *headings), pairs)
    left = [at for at in range(len(cards)) if at not in pairs]
    free = sorted(set(range(len(base))) - set(pairs.values()))
    return pairs | dict(zip(left, free if len(left) == len(free) else (), strict=False))


def _content(card: Card, only: tuple[str, ...]) -> tuple[str, ...]:
    if not only:
        return (repr(card.fields),)
    return tuple(str(card.fields.get(key, "")) for key in only)
