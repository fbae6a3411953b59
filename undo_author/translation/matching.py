"""Which entry of a PO file belongs to which text, after cards have moved or been rewritten.

Stories are recognised first, then the options of each, and only then single texts. So a "Do
nothing." that every story has keeps the translation that its own story gave it.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from undo_author.translation.po import Entry
from undo_author.translation.texts import OF_A_STORY, WORDS, Slot, Text, slot_in

Name = TypeVar("Name", int, str)

_ALIKE = 70  # Percent. A text that is so like another is that one, edited.
_MOST_COMPARED = 40_000  # Pairs of rewritten texts.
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
    """From the place of a text to that of its entry. No entry serves two texts."""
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

    def left(items: list[_Item]) -> tuple[list[_Item], list[_Item]]:
        taken = set(found.values())
        return [i for i in items if i.place not in taken], [i for i in new if i.place not in found]

    def pair(items: list[_Item], key: Callable[[_Item], Hashable]) -> None:
        free, wanting = left(items)
        waiting = _grouped(reversed(free), key)
        found.update(
            (item.place, waiting[key(item)].pop().place) for item in wanting if waiting[key(item)]
        )

    pair(live, lambda item: (item.slot, item.source))
    pair(live, lambda item: item.content)
    pair(retired, lambda item: (item.slot, item.source))
    pair(retired, lambda item: item.content)
    worked_on = [item for item in live if not entries[item.place].is_blank]
    pair(worked_on, lambda item: (item.slot.kind == WORDS, item.source))
    pair(live, lambda item: (item.slot, "\0" in item.source))
    free, wanting = left([item for item in worked_on if item.slot.kind != WORDS])
    for role, own in _grouped(wanting, lambda item: item.role).items():
        others = {item.place: item.source for item in free if item.role == role}
        found |= _most_alike({item.place: item.source for item in own}, others)
    return found


def _followed(old: list[_Item], new: list[_Item]) -> Iterator[_Item]:
    """The entries, each with the slot that its card has today."""

    def pile(item: _Item) -> str:
        return "story" if item.slot.kind in OF_A_STORY else item.slot.kind

    piles = _grouped(new, pile)
    for name, items in _grouped(old, pile).items():
        before, after = (_grouped(side, lambda i: i.slot.number) for side in (items, piles[name]))
        numbers = _recognised(before, after)
        for number, card in before.items():
            if number not in numbers:
                yield from (item._replace(slot=item.slot._replace(number=-1)) for item in card)
                continue
            labels = _recognised(_by_label(card), _by_label(after[numbers[number]])) | {"": ""}
            for item in card:
                label = labels.get(item.slot.label, "\0")
                yield item._replace(slot=item.slot._replace(number=numbers[number], label=label))


def _by_label(items: list[_Item]) -> dict[str, list[_Item]]:
    return _grouped((item for item in items if item.slot.label), lambda item: item.slot.label)


def _recognised(old: dict[Name, list[_Item]], new: dict[Name, list[_Item]]) -> dict[Name, Name]:
    """From old names to new: by shared texts, then by like ones, then by what is left in place."""
    holders: dict[Hashable, list[Name]] = defaultdict(list)
    for name, items in new.items():
        for content in dict.fromkeys(item.content for item in items):
            holders[content].append(name)
    shared: dict[tuple[Name, Name], int] = defaultdict(int)
    for name, items in old.items():
        for content in dict.fromkeys(item.content for item in items):
            for other in holders[content]:  # A long text that few cards have tells most.
                shared[name, other] += 1000 * len(content[2]) // len(holders[content]) ** 2
    names = _best_pairs(shared)

    def rest(cards: dict[Name, list[_Item]], taken: set[Name]) -> dict[Name, str]:
        return {
            n: " ".join(i.source for i in items) for n, items in cards.items() if n not in taken
        }

    names |= _most_alike(rest(old, set(names)), rest(new, set(names.values())))
    free = sorted(new.keys() - names.values())
    for name in sorted(old.keys() - names.keys()):
        above = max((names[other] for other in names if other < name), default=None)
        following = min((other for other in new if above is None or other > above), default=None)
        if (heir := following if following in free else name) in free:
            assert heir is not None
            names[name] = heir
            free.remove(heir)
    return names


def _most_alike(these: dict[Name, str], those: dict[Name, str]) -> dict[Name, Name]:
    if not 0 < len(these) * len(those) <= _MOST_COMPARED:
        return {}
    from rapidfuzz.fuzz import ratio

    return _best_pairs(
        {
            (one, other): round(likeness)
            for one in these
            for other in those
            if (likeness := ratio(these[one][:1000], those[other][:1000], score_cutoff=_ALIKE))
        }
    )


def _best_pairs(scores: dict[tuple[Name, Name], int]) -> dict[Name, Name]:
    """Where it is a tie, a card has kept its name."""
    pairs: dict[Name, Name] = {}
    taken: set[Name] = set()
    for one, other in sorted(scores, key=lambda pair: (-scores[pair], pair[0] != pair[1], pair)):
        if one not in pairs and other not in taken:
            pairs[one] = other
            taken.add(other)
    return pairs


Key = TypeVar("Key", bound=Hashable)


def _grouped(items: Iterable[_Item], key: Callable[[_Item], Key]) -> dict[Key, list[_Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups
