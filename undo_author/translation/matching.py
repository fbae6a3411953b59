"""Which entry of a PO file belongs to which text, after cards have moved or been rewritten.

Stories are recognised first, then the options of each, and only then single texts. So a "Do
nothing." that every story has keeps the translation that its own story gave it.
"""

import unicodedata
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

from undo_author.analysis.counterparts import (
    Content,
    equal_pairs,
    match_cards,
    match_options,
    most_alike,
)
from undo_author.support.groups import grouped
from undo_author.translation.po import Entry
from undo_author.translation.texts import OF_A_STORY, WORDS, Slot, Text, slot_in

_NOWHERE = Slot("", 0, "", "")


class _Item(NamedTuple):
    """A text or an entry."""

    place: int
    slot: Slot
    source: str

    @property
    def role(self) -> tuple[str, str]:
        return self.slot.kind, self.slot.key

    @property
    def content(self) -> tuple[str, str, str]:
        return *self.role, self.source


def comparable(source: str, plural: str | None) -> str:
    return unicodedata.normalize("NFC", source if plural is None else f"{source}\0{plural}")


def matched(texts: Sequence[Text], entries: Sequence[Entry]) -> dict[int, int]:
    """Map the place of each text to that of its entry. No entry serves two texts."""
    new = [
        _Item(i, text.slot, comparable(text.source, text.plural)) for i, text in enumerate(texts)
    ]
    old = [
        _Item(i, slot_in(entry.original.context) or _NOWHERE, comparable(*entry.original[1:]))
        for i, entry in enumerate(entries)
    ]
    live = list(_followed([item for item in old if not entries[item.place].is_obsolete], new))
    live.sort(key=lambda item: entries[item.place].is_blank)
    retired = [item for item in reversed(old) if entries[item.place].is_obsolete]
    found: dict[int, int] = {}

    def pair(items: list[_Item], key: Callable[[_Item], Hashable]) -> None:
        wanted, offered = ({item.place: key(item) for item in side} for side in (new, items))
        found.update(equal_pairs(wanted, offered, found))

    pair(live, lambda item: (item.slot, item.source))
    pair(live, lambda item: item.content)
    pair(retired, lambda item: (item.slot, item.source))
    pair(retired, lambda item: item.content)
    worked_on = [item for item in live if not entries[item.place].is_blank]
    pair(worked_on, lambda item: (item.slot.kind == WORDS, item.source))
    pair(live, lambda item: (item.slot, "\0" in item.source))
    of_cards = grouped((item.role, item) for item in worked_on if item.slot.kind != WORDS)
    for role, own in grouped((i.role, i) for i in new if i.place not in found).items():
        others: dict[int, Content] = {item.place: (item.source,) for item in of_cards[role]}
        found |= most_alike({item.place: (item.source,) for item in own}, others, found)
    return found


def _followed(old: list[_Item], new: list[_Item]) -> Iterator[_Item]:
    """Yield the entries, each with the slot that its card has today."""

    def pile(item: _Item) -> str:
        return "story" if item.slot.kind in OF_A_STORY else item.slot.kind

    piles = grouped((pile(item), item) for item in new)
    for name, items in grouped((pile(item), item) for item in old).items():
        before, after = (grouped((i.slot.number, i) for i in side) for side in (items, piles[name]))
        moves = match_cards(_contents(before), _contents(after)) if any(before) else {}
        for was, card in before.items():
            number = moves.get(was, was)
            labels = match_options(_options(card), _options(after[number]))
            for item in card:
                label = labels.get(item.slot.label, item.slot.label)
                yield item._replace(slot=item.slot._replace(number=number, label=label))


def _contents(cards: dict[int, list[_Item]]) -> dict[int, Content]:
    return {n: tuple(sorted(item.source for item in cards[n])) for n in sorted(cards)}


def _options(card: list[_Item]) -> dict[str, Content]:
    texts = {(i.slot.kind, i.slot.label): i.source for i in card if i.slot.key == "text"}
    labels = (item.slot.label for item in card if item.slot.label)
    return {a: (texts.get(("option", a), ""), texts.get(("fate", a), "")) for a in labels}
