"""A case as plain data under the format's own keys: what sheets and YAML are made from.

Unlike a Draft, an outline can lack a required key, so a gap stays a gap on its way through.
"""

from collections import Counter
from collections.abc import Collection
from copy import deepcopy
from typing import Any

from undo_author.format import keys
from undo_author.format.keys import Kind, ListOf, MapOf, Record
from undo_author.format.records import Fields
from undo_author.format.reveals import as_reveals, by_fact
from undo_author.model import limits
from undo_author.model.cards import FateId, Frozen
from undo_author.model.case import Deck, KeyPath

_FIELD_OF_KEY = {"card": "id", "if": "if_up", "unless": "unless_up", "deck": "look"}
_NAME_FIELDS = {keys.OPTION: "label", keys.FACT: "id", keys.PERSON: "name"}


def outline_of(deck: Deck, gaps: Collection[KeyPath] = ()) -> Fields:
    """Returns the case as plain data in the flat layout, without defaults and without `gaps`."""
    stocks = {"time_cards": deck.time_cards, "magnifiers": deck.magnifiers}
    return {"format": limits.FORMAT} | stocks | _fields(keys.CASE, deck, (), gaps)


def _fields(record: Record, card: Frozen, path: KeyPath, gaps: Collection[KeyPath]) -> Fields:
    fields = {}
    for name, key in record.keys.items():
        attribute = _FIELD_OF_KEY.get(name, name)
        value = getattr(card, attribute, None)
        if name == "reveals" and (evidence := getattr(card, "evidence", ())):
            value = as_reveals(by_fact([*card.reveals, *evidence]))  # type: ignore[attr-defined]
        is_default = value is None or value == card.defaults.get(attribute)
        if not is_default and (*path, name) not in gaps:
            fields[name] = _value(key.kind, value, (*path, name), gaps)
    return fields


def _value(kind: Kind, value: Any, path: KeyPath, gaps: Collection[KeyPath]) -> Any:
    if isinstance(kind, Record):
        return _fields(kind, value, path, gaps)
    if isinstance(kind, ListOf) and isinstance(kind.item, Record):
        return [_fields(kind.item, item, (*path, i), gaps) for i, item in enumerate(value)]
    if isinstance(kind, MapOf):
        names = [getattr(item, _NAME_FIELDS[kind.value]) for item in value]
        return dict(zip(names, _value(ListOf(kind.value), value, path, gaps), strict=True))
    return value


def flattened(fields: Fields, way: str = "") -> Fields:
    """Gives each nested value a key of its own, such as `targets guessing max`."""
    flat: Fields = {}
    for key, value in fields.items():
        flat |= flattened(value, f"{way}{key} ") if isinstance(value, dict) else {way + key: value}
    return flat


def nested(flat: Fields) -> Fields:
    """Moves each clue and fate into its story. Stray and doubled cards stay in their lists."""
    outline = deepcopy(flat)
    stories = _single(outline.get("stories", []), "number")
    options: dict[object, Fields] = {
        FateId(story["number"], label): option
        for story in stories.values()
        for label, option in story.get("options", {}).items()
    }
    _move(outline, "clues", "number", stories, "clue")
    _move(outline, "fates", "card", options, "fate")
    return outline


def _single(cards: list[Fields], key: str) -> dict[object, Fields]:
    """The cards that are alone with their number, by that number."""
    counts = Counter(card[key] for card in cards if key in card)
    return {card[key]: card for card in cards if counts[card.get(key)] == 1}


def _move(outline: Fields, pile: str, key: str, owners: dict[object, Fields], inside: str) -> None:
    cards = outline.pop(pile, [])
    moved = {name: card for name, card in _single(cards, key).items() if name in owners}
    for name, card in moved.items():
        owners[name][inside] = {k: value for k, value in card.items() if k != key}
    if left := [card for card in cards if card.get(key) not in moved]:
        outline[pile] = left
