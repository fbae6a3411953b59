"""Takes each card, and each of its values, from the side that changed it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from undo_author.edit.merging.conflicts import (
    BASE,
    OURS,
    SIDES,
    THEIRS,
    Choice,
    Conflict,
    Difference,
    Referee,
    difference,
)
from undo_author.edit.merging.likeness import Texts, are_alike, is_replaced, written
from undo_author.edit.merging.prose import holds, merged_text
from undo_author.edit.merging.versions import RECORDS, SETTINGS, Card, Key, Version
from undo_author.format.keys import Simple, key_at
from undo_author.format.records import Fields
from undo_author.format.reveals import merged_reveals
from undo_author.format.writing.yaml_text import bracketed
from undo_author.model.cards import PLACEHOLDER, FateId
from undo_author.model.case import Draft
from undo_author.model.ref import name_of, ref_at

_PROSE = ("text", "notes", "special_rule")  # These merge by sentences, and other values whole.
_NO_CARD = Card({}, ())


class CardMerger:
    def __init__(self, drafts: list[Draft], cards: list[Version], referee: Referee) -> None:
        self._drafts, self._referee = drafts, referee
        self._own, self._cards = cards, [dict(version) for version in cards]  # The latter change.
        piles = list(RECORDS)
        keys = {key: None for version in cards for key in version}
        self._keys = sorted(keys, key=lambda key: piles.index(key.pile))
        self._by_story: dict[int, list[Key]] = defaultdict(list)
        for key in self._keys:
            if key.pile in ("stories", "options", "clues", "fates") and key.name:
                number = key.name.story if isinstance(key.name, FateId) else key.name
                self._by_story[number].append(key)
        self._ids: Counter[str] = Counter()
        self.apart: set[int] = set()  # Our stories whose twin in the sheets is to be kept too.

    def merged(self) -> dict[Key, Fields]:
        base, ours, theirs = self._cards
        for key in self._keys:
            if key in base and (key in ours) != (key in theirs):
                self._settle_removal(key, OURS if key in ours else THEIRS)
            elif key in ours and key in theirs and ours[key] is not theirs[key]:
                (self._settle_replacement if key in base else self._settle_twins)(key)
        return {
            key: self._fields(key)
            if key in ours and key in theirs
            else (ours.get(key) or theirs[key]).fields
            for key in self._keys
            if sum(key in side for side in (ours, theirs)) > (key in base)
        }

    def _family(self, key: Key) -> list[Key]:
        """Return a card's key together with those of the cards that make no sense without it."""
        if key.pile == "stories" and key.name and not key.copy:
            return self._by_story[key.name]
        return [key, key._replace(pile="fates")] if key.pile == "options" else [key]

    def _settle_removal(self, key: Key, keeper: int) -> None:
        if changes := self._changes(key, keeper, with_removals=False):
            deeds = (changes, "removed") if keeper == OURS else ("removed", changes)
            self._settle_whole(key, deeds)

    def _settle_replacement(self, key: Key) -> None:
        """Keep one side's changes to a card from landing on another card in its place."""
        if key.pile not in ("stories", "options", "clues"):
            return
        changes = [self._changes(key, side) for side in SIDES]
        old, *new = (self._texts(key, version) for version in (BASE, *SIDES))
        if not all(changes) or (new[0][0] and are_alike(new[0][0], new[1][0])):
            return
        least = 1 if key.pile == "stories" else 2
        deeds = [
            "replaced by another" if is_replaced(old, own, least) else changed
            for own, changed in zip(new, changes, strict=True)
        ]
        if key.pile == "stories" and not old[0] and all(own[0] for own in new):
            deeds = ["written out", "written out"]
        if deeds != changes and any(self._differences(key)):
            self._settle_whole(key, (deeds[0], deeds[1]))

    def _settle_twins(self, key: Key) -> None:
        """With no base there is no telling who changed what, so one version wins whole."""
        for side, other in (SIDES, SIDES[::-1]):
            if all(self._holds(member, side, other) for member in self._family(key)):
                self._take(key, side)
                return
        is_story = key.pile == "stories" and bool(key.name) and not key.copy
        if self._settle_whole(key, ("added", "added, but differently"), is_story) == "both":
            self.apart.add(self._drafts[OURS].stories[int(self._own[OURS][key].path[1])].number)

    def _holds(self, key: Key, side: int, other: int) -> bool:
        """Whether one side's card says all that the other's does."""
        own, others = (self._cards[each].get(key, _NO_CARD).fields for each in (side, other))
        return all(
            own.get(name) == value
            or (isinstance(value, str) and name in own and PLACEHOLDER.match(value))
            or (name in _PROSE and holds(own.get(name, ""), value))
            for name, value in others.items()
        )

    def _settle_whole(self, key: Key, deeds: tuple[str, str], both: bool = False) -> Choice:
        rows = list(self._differences(key))
        choice = self._referee.choice(Conflict(self._id(key), self._name(key), deeds, rows, both))
        self._take(key, THEIRS if choice == "sheets" else OURS)
        return choice

    def _take(self, key: Key, winner: int) -> None:
        winning, losing = self._cards[winner], self._cards[OURS + THEIRS - winner]
        for member in self._family(key):
            if member in winning:
                losing[member] = winning[member]
            else:
                losing.pop(member, None)

    def _texts(self, key: Key, version: int) -> Texts:
        cards = self._cards[version]
        own = [cards[key].fields.get(name, "") for name in ("text", "title", "when", "where")]
        others = [m for m in self._family(key) if m != key and m in cards]
        others = [m for m in others if m.pile != "fates" or key.pile == "options"]
        return written([*own, *(cards[member].fields.get("text", "") for member in others)])

    def _changes(self, key: Key, side: int, with_removals: bool = True) -> str:
        """Say what a side has changed in a card and its family, if anything."""
        base, cards = self._cards[BASE], self._cards[side]
        changes = [
            f"{self._name(member)} ({', '.join(names)})"
            for member in self._family(key)
            if (with_removals or member in cards)
            and (names := _differing(base.get(member), cards.get(member)))
        ]
        return f"changed in {', '.join(changes)}" if changes else ""

    def _differences(self, key: Key) -> Iterator[Difference]:
        for member in self._family(key):
            ours, theirs = (self._cards[side].get(member, _NO_CARD).fields for side in SIDES)
            for name in {**ours, **theirs}:
                if ours.get(name) != theirs.get(name):
                    yield self._difference(member, name, f"{self._name(member)}, {name}")

    def _difference(self, key: Key, name: str, label: str = "") -> Difference:
        field = key_at((*name.split(),)) if key.pile == SETTINGS else RECORDS[key.pile].keys[name]
        assert field is not None
        kind = field.kind
        cards = (version.get(key, _NO_CARD) for version in self._cards)
        values = tuple(card.own_names.get(name, card.fields.get(name)) for card in cards)
        was, ours, theirs = (
            None if value is None else value if kind is Simple.TEXT else bracketed(kind, value)
            for value in values
        )
        row = difference(was, ours or "", theirs or "", label, is_text=kind is Simple.TEXT)
        return row._replace(key=name, values=values)

    def _fields(self, key: Key) -> Fields:
        fields = [version.get(key, _NO_CARD).fields for version in self._cards]
        merged = {}
        for name in {**fields[OURS], **fields[THEIRS]}:
            values = base, ours, theirs = [version.get(name) for version in fields]
            value = theirs if ours == base else ours
            if name == "reveals" and (both := merged_reveals(base or (), ours or (), theirs or ())):
                value = both
            elif base != ours != theirs != base:
                value = self._disputed(key, name, values)
            if value is not None:
                merged[name] = value
        return merged

    def _disputed(self, key: Key, name: str, values: list[Any]) -> Any:
        """Return the value of a key that both sides have changed."""
        about = f"{self._name(key)}, {name}"
        if name not in _PROSE or None in values[OURS:]:
            row = self._difference(key, name)
            return values[self._referee.winner(Conflict(self._id(key, name), about, None, [row]))]

        def settle(base: str, ours: str, theirs: str) -> Choice:
            row = difference(base or None, ours, theirs, is_text=True)._replace(key=name)
            conflict = Conflict(self._id(key, name), about, None, [row], bool(ours and theirs))
            return self._referee.choice(conflict)

        return merged_text(values[BASE] or "", values[OURS], values[THEIRS], settle) or None

    def _place(self, key: Key) -> tuple[int, Card]:
        """Return a card as the case file has it or, if it is not there, as another version has."""
        return next((v, self._own[v][key]) for v in (OURS, THEIRS, BASE) if key in self._own[v])

    def _name(self, key: Key) -> str:
        version, card = self._place(key)
        return name_of(self._drafts[version], card.path)

    def _id(self, key: Key, name: str = "") -> str:
        """Such as `story:4/text`. A second conflict there is `story:4/text.2`."""
        version, card = self._place(key)
        ref = ref_at(self._drafts[version], card.path) or "case"
        stem = f"{'old-' * (version != OURS)}{ref}{name and '/'}{name.replace(' ', '-')}"
        self._ids[stem] += 1
        return stem if self._ids[stem] == 1 else f"{stem}.{self._ids[stem]}"


def _differing(old: Card | None, new: Card | None) -> list[str]:
    if old is None or new is None:
        return [] if old is new else ["removed" if old else "added"]
    return [k for k in {**old.fields, **new.fields} if old.fields.get(k) != new.fields.get(k)]
