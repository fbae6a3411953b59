"""Each value from the side that changed it, written into the file's own text."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from undo_author.analysis.diff import matched_changes
from undo_author.document.document import Document
from undo_author.edit.apply import Edited, apply_editable, editable_case
from undo_author.edit.merging.names import BASE, OURS, THEIRS, Conflict, Names
from undo_author.edit.merging.versions import RECORDS, Card, Key, Version, versions
from undo_author.edit.merging.writing import write_into
from undo_author.format.keys import Kind, Record, Simple
from undo_author.format.reveals import merged_reveals
from undo_author.format.writing.yaml_text import bracketed
from undo_author.model.cards import FateId
from undo_author.model.case import Draft
from undo_author.model.ref import name_of
from undo_author.model.renaming import Renaming

# Tells whether their sheets had a column for a key of a pile. An empty key asks for the pile.
Shown = Callable[[str, str], bool]


class Merged(NamedTuple):
    conflicts: list[Conflict]
    edited: Edited | None  # None where there are conflicts and no side was to win.
    reordered: list[str]  # Piles whose cards they have in another order, which is not taken over.


def merge(
    document: Document, base: Draft, theirs: Draft, shown: Shown, winner: int | None = None
) -> Merged:
    """Merge `theirs` into the document, where `winner` takes any conflicts. Raises EditFailed."""
    editable = editable_case(document)
    assert document.draft is not None
    drafts = [base, document.draft, theirs]
    moves = {side: matched_changes(base, drafts[side])[0].renaming for side in (OURS, THEIRS)}
    moves[THEIRS] = _visible(moves[THEIRS], shown)
    names = Names(drafts, moves, winner or OURS)
    cards = versions(drafts, names.renamings)
    cards[THEIRS] = _completed(cards[THEIRS], cards[BASE], shown)
    merger = _Merger(drafts, cards, winner or OURS)
    merged, conflicts = merger.merged(), [*names.conflicts, *merger.conflicts]
    reordered = [pile for pile in ("solutions", "instructions") if _is_reordered(pile, cards)]
    if conflicts and winner is None:
        return Merged(conflicts, None, reordered)
    write_into(editable, names.renamings[OURS], cards[OURS], merged, cards[THEIRS])
    return Merged(conflicts, apply_editable(document, editable), reordered)


def _visible(moves: Renaming, shown: Shown) -> Renaming:
    """Drop the moves of each pile whose texts the sheets lack, since they can only be guesses."""
    return Renaming(
        moves.stories if shown("stories", "text") else {},
        moves.labels if shown("options", "text") else {},
        moves.facts if shown("facts", "text") else {},
    )


def _completed(theirs: Version, base: Version, shown: Shown) -> Version:
    """Fill in from the base whatever sheet or column they lack, so it does not count as deleted."""
    whole = {key: card for key, card in theirs.items() if shown(key.pile, "")}
    for key, card in base.items():
        if not shown(key.pile, ""):
            whole[key] = card
        elif key in whole:
            fields = {k: v for k, v in whole[key].fields.items() if shown(key.pile, k)}
            fields |= {k: v for k, v in card.fields.items() if not shown(key.pile, k)}
            # A comment on a cell becomes a note, even where no column holds the notes.
            if not shown(key.pile, "notes") and (note := whole[key].fields.get("notes")):
                fields["notes"] = f"{card.fields.get('notes', '')}\n{note}".strip()
            whole[key] = whole[key]._replace(fields=fields)
    return whole


def _is_reordered(pile: str, cards: list[Version]) -> bool:
    ours, theirs = (
        [key for key in cards[side] if key.pile == pile and all(key in v for v in cards)]
        for side in (OURS, THEIRS)
    )
    return theirs not in (ours, sorted(theirs))


class _Merger:
    def __init__(self, drafts: list[Draft], cards: list[Version], winner: int) -> None:
        self._drafts, self._cards, self._winner = drafts, [dict(v) for v in cards], winner
        self._own = cards  # The versions as they were before any conflict was settled.
        self._keys = sorted({key: 0 for version in cards for key in version}, key=_rank)
        self._by_story: dict[int, list[Key]] = defaultdict(list)
        for key in self._keys:
            if key.pile in ("stories", "options", "clues", "fates") and key.name:
                self._by_story[key.name.story if isinstance(key.name, FateId) else key.name].append(
                    key
                )
        self.conflicts: list[Conflict] = []

    def merged(self) -> dict[Key, dict[str, Any]]:
        base, ours, theirs = self._cards
        for key in self._keys:
            if key in base and (key in ours) != (key in theirs):
                self._settle_removal(key, OURS if key in ours else THEIRS)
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
        """Report a conflict if the keeper has changed a removed card, and keep the winner's."""
        base, kept = self._cards[BASE], self._cards[keeper]
        changes = [
            f"{self._name(member)} ({', '.join(names)})"
            for member in self._family(key)
            if member in kept and (names := _differing(base.get(member), kept[member]))
        ]
        if not changes:
            return
        said = ["removed", "removed"]
        said[keeper - OURS] = f"changed in {', '.join(changes)}"
        self.conflicts.append(Conflict(self._name(key), None, *said))
        winning, losing = self._cards[self._winner], self._cards[OURS + THEIRS - self._winner]
        for member in self._family(key):
            if member in winning:
                losing[member] = winning[member]
            else:
                losing.pop(member, None)

    def _fields(self, key: Key) -> dict[str, Any]:
        cards = [version.get(key, Card({}, ())) for version in self._cards]
        fields = [card.fields for card in cards]
        merged = {}
        for name in {**fields[OURS], **fields[THEIRS]}:
            values = base, ours, theirs = [version.get(name) for version in fields]
            value = theirs if ours == base else ours
            if name == "reveals" and (both := merged_reveals(base or (), ours or (), theirs or ())):
                value = both
            elif base != ours != theirs != base:
                value = values[self._winner]
                written = (card.own_names.get(name, card.fields.get(name)) for card in cards)
                was, *now = (_in_words(RECORDS[key.pile], name, each) for each in written)
                about = f"{self._name(key)}, {name}"
                self.conflicts.append(Conflict(about, was, *(said or "(empty)" for said in now)))
            if value is not None:
                merged[name] = value
        return merged

    def _name(self, key: Key) -> str:
        """Return a card's name for a message, as the case file has it if the card is there."""
        version = next(v for v in (OURS, THEIRS, BASE) if key in self._own[v])
        return name_of(self._drafts[version], self._own[version][key].path)


def _rank(key: Key) -> int:
    return list(RECORDS).index(key.pile)


def _differing(old: Card | None, new: Card) -> list[str]:
    if old is None:
        return ["added"]
    return [k for k in {**old.fields, **new.fields} if old.fields.get(k) != new.fields.get(k)]


def _in_words(record: Record, name: str, value: Any) -> str | None:
    kind: Kind = record
    for step in name.split():
        assert isinstance(kind, Record)
        kind = kind.keys[step].kind
    if value is None:
        return None
    return f'"{value}"' if kind is Simple.TEXT else bracketed(kind, value)
