"""From the flat layout to the nested one."""

from collections import Counter
from copy import deepcopy

from undo_author.format.records import Fields
from undo_author.model.cards import FateId


def nested(flat: Fields) -> Fields:
    """Each clue and fate inside its story. Stray and doubled cards stay in their own lists."""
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
