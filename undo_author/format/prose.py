"""The prose of a case, found by what the table of keys says of each key."""

from collections.abc import Iterator
from functools import cache
from typing import TypeVar

from undo_author.format import keys
from undo_author.format.keys import READ, Record, Role
from undo_author.model import cards
from undo_author.model.case import Deck, KeyPath

_RECORDS: dict[type, Record] = {
    cards.Story: keys.STORY,
    cards.Option: keys.OPTION,
    cards.Clue: keys.CLUE,
    cards.Fate: keys.FATE,
    cards.Fact: keys.FACT,
    cards.Ending: keys.ENDING,
    cards.TextCard: keys.TEXT_CARD,
}
_Item = TypeVar("_Item", bound=cards.Frozen)
_UNPLAYED = ("evidence", "notes", "image", "look", "people", "revision", "authors")
_having = cache(Record.having)


def prose_on(item: cards.Frozen, role: Role = READ, but: Role = Role.NONE) -> dict[str, str]:
    """An item's filled texts by key, or the case's own: by default, all that players read."""
    names = _having(_RECORDS.get(type(item), keys.CASE), role, but)
    return {name: text for name in names if (text := getattr(item, name))}


def body_of(item: cards.Annotatable) -> str:
    """What players read below a card's headings, apart from its special rules."""
    return "\n\n".join(prose_on(item, READ, but=Role.HEADING | Role.PLAY).values())


def prose_in(deck: Deck, role: Role = Role.PROSE) -> Iterator[tuple[KeyPath, str]]:
    """Every filled text of a case that has this role, with its key path."""
    for path, item in (((), deck), *deck.items()):
        yield from (((*path, name), text) for name, text in prose_on(item, role).items())


def what_is_played(deck: Deck) -> Deck:
    """The case without its prose, evidence, notes and look, none of which a search reads."""

    def bare(item: _Item) -> _Item:
        words = _having(_RECORDS.get(type(item), keys.CASE), Role.PROSE, Role.PLAY)
        gone = {n: item.defaults[n] for n in (*words, *_UNPLAYED) if n in item.defaults}
        piles = (
            n for n, value in item.given().items() if isinstance(value, tuple) and n not in gone
        )
        return item.replace(**gone, **{n: tuple(map(inner, getattr(item, n))) for n in piles})

    def inner(value: object) -> object:
        return bare(value) if isinstance(value, cards.Annotatable) else value

    return bare(deck)
