"""One name in all three versions for each story, option and fact, wherever either side moved it."""

from collections.abc import Callable, Iterator, Mapping
from itertools import count, product
from string import ascii_uppercase
from typing import Any, NamedTuple

from undo_author.edit.apply import EditFailed
from undo_author.edit.merging.conflicts import (
    BASE,
    OURS,
    SIDES,
    THEIRS,
    Conflict,
    Referee,
    difference,
)
from undo_author.edit.merging.likeness import twins_of, written
from undo_author.edit.merging.order import merged_row
from undo_author.edit.merging.scenes import Kinship
from undo_author.facts.uses import FactUses
from undo_author.format.scalars import folded
from undo_author.model.cards import FateId
from undo_author.model.case import Draft
from undo_author.model.renaming import Renaming
from undo_author.support.words import quoted, renumbered


class _Side(NamedTuple):
    names: list[Any]
    of_base: Mapping[Any, Any]  # From the base's name to this side's, for the cards it kept.
    twins: Mapping[Any, Any] = {}  # The other side's name for each card that both added.

    @property
    def moves(self) -> dict[Any, Any]:
        return {old: new for old, new in self.of_base.items() if old != new}


class Names:
    def __init__(self, drafts: list[Draft], kinship: Kinship, referee: Referee) -> None:
        """Settle the names, given how each side has moved the cards of the base."""
        self._drafts, self._moves, self._referee = drafts, kinship.moves, referee
        # The new numbers, where the stories are numbered anew. Removed stories have one too.
        self.row: list[int] = []
        stories = self._stories(kinship.twins)
        self.renamings = [*map(Renaming, stories, self._labels(), self._facts())]

    def _winner(self, id: str, about: str, ours: str, theirs: str, base: str | None = None) -> int:
        return self._referee.winner(Conflict(id, about, None, [difference(base, ours, theirs)]))

    def _stories(self, twins: dict[int, int]) -> list[dict[int, int]]:
        base, *numbers = (sorted(draft.story_by_number) for draft in self._drafts)
        sides = _with_twins(
            {side: _side(base, numbers[side - OURS], self._moves[side].story) for side in SIDES},
            twins,
        )
        are_whole = all(row == list(range(1, len(row) + 1)) for row in numbers)
        if are_whole or _clash(sides):
            settled = self._renumbered(base, sides)
        else:
            settled = _settled(base, sides, OURS, _numbers)
        for side in SIDES:  # A clue, fate or bonus may still name a story that is gone.
            stale = {old: settled[BASE][old] for old in base if old not in sides[side].names}
            settled[side] = stale | settled[side]
        return settled

    def _renumbered(self, base: list[int], sides: dict[int, _Side]) -> list[dict[int, int]]:
        """Number all stories from 1, in an order that follows both sides."""
        stories = [{number: (BASE, number) for number in base}]
        for side in SIDES:
            own = {number: (side, number) for number in sides[side].names}
            own |= {n: (OURS, twin) for n, twin in sides[side].twins.items() if side == THEIRS}
            stories.append(own | {new: (BASE, old) for old, new in sides[side].of_base.items()})

        def settle() -> int:
            ours, theirs = ("; ".join(renumbered(sides[side].moves)) for side in SIDES)
            return self._winner("order", "the order of the stories", ours, theirs)

        row = merged_row([list(own.values()) for own in stories], settle)
        places = {story: place for place, story in enumerate(row, 1)}
        self.row = list(places.values())
        return [{number: places[story] for number, story in own.items()} for own in stories]

    def _labels(self) -> list[dict[FateId, str]]:
        labels: list[dict[FateId, str]] = [{}, {}, {}]
        for number, story in self._drafts[BASE].story_by_number.items():
            numbers = [number, *(self._moves[side].story(number) for side in SIDES)]
            base, sides, added = [option.label for option in story.options], {}, {}
            for side in SIDES:
                there = self._drafts[side].story_by_number.get(numbers[side])
                texts = {o.label: written([o.text]) for o in there.options} if there else {}
                moved = {k: self._moves[side].fate(FateId(number, k)).label for k in base}
                sides[side] = _side(base, list(texts), moved.get)
                added[side] = {k: text for k, text in texts.items() if k not in moved.values()}
            sides, winner = _with_twins(sides, twins_of(added[OURS], added[THEIRS])), OURS
            if _clash(sides):
                ours, theirs = (
                    "; ".join(f"{old} is now {new}" for old, new in sides[side].moves.items())
                    for side in SIDES
                )
                about = f"the letters of story {numbers[OURS]}"
                winner = self._winner(f"story:{numbers[OURS]}/letters", about, ours, theirs)
            settled = _settled(base, sides, winner, _letters)
            for side in SIDES:
                if not sides[side].names:  # Its fates may be there without their options.
                    settled[side] = settled[BASE]
            for version, new in enumerate(settled):
                labels[version] |= {FateId(numbers[version], old): to for old, to in new.items()}
        return labels

    def _facts(self) -> list[dict[str, str]]:
        """Return, for each of the three versions, a map from its facts' ids to the agreed ones."""
        drafts = self._drafts
        ids: list[dict[str, str]] = [{}, {}, {}]
        spelt = {side: {folded(name): name for name in drafts[side].fact_by_id} for side in SIDES}
        for old in drafts[BASE].fact_by_id:
            now = {s: spelt[s].get(folded(self._moves[s].within(old))) for s in SIDES}
            changed = {side: name for side, name in now.items() if name not in (None, old)}
            new = next(iter(changed.values()), None) or old
            if len(set(changed.values())) > 1:
                ours, theirs = str(now[OURS]), str(now[THEIRS])
                winner = self._winner(f"fact:{ours}/id", "the id of a fact", ours, theirs, old)
                new = ours if winner == OURS else theirs
            ids[BASE][old] = new
            for side in SIDES:
                # A card that still names the old id means this fact too.
                ids[side] |= {old: new} if folded(old) not in spelt[side] else {}
                ids[side][now[side] or old] = new
        usual = {folded(name): name for name in ids[BASE].values()}
        for version in (*SIDES, BASE):
            draft = drafts[version]
            for name in (*draft.fact_by_id, *FactUses(draft).unknown):
                ids[version].setdefault(name, usual.setdefault(folded(name), name))
            news = [folded(ids[version][name]) for name in draft.fact_by_id]
            if len(set(news)) < len(news):
                twice = next(name for name in news if news.count(name) > 1)
                raise EditFailed(f"two facts would have the id {quoted(twice)}; rename one of them")
        return ids


def _side(base: list[Any], names: list[Any], moved: Callable[[Any], Any]) -> _Side:
    present = set(names)
    return _Side(names, {name: moved(name) for name in base if moved(name) in present})


def _with_twins(sides: dict[int, _Side], twins: Mapping[Any, Any]) -> dict[int, _Side]:
    return {
        OURS: sides[OURS]._replace(twins=twins),
        THEIRS: sides[THEIRS]._replace(twins={theirs: ours for ours, theirs in twins.items()}),
    }


def _clash(sides: dict[int, _Side]) -> bool:
    ours, theirs = sides[OURS], sides[THEIRS]
    return bool(ours.moves and theirs.moves) and not _agree(ours, theirs)


def _agree(one: _Side, other: _Side) -> bool:
    return all(other.of_base.get(old, new) == new for old, new in one.of_base.items())


def _numbers(used: set[int]) -> Iterator[int]:
    return count(max(used, default=0) + 1)


def _letters(used: set[str]) -> Iterator[str]:
    words = ("".join(word) for size in count(1) for word in product(ascii_uppercase, repeat=size))
    return (word for word in words if word not in used)


def _settled(
    base: list[Any],
    sides: dict[int, _Side],
    winner: int,
    spare: Callable[[set[Any]], Iterator[Any]],
) -> list[dict[Any, Any]]:
    """Map each version's names to agreed ones: those of the side that moved cards, or free ones."""
    leader = THEIRS if sides[THEIRS].moves and (winner == THEIRS or not sides[OURS].moves) else OURS
    lead, other = sides[leader], sides[OURS + THEIRS - leader]
    used = set(lead.names)

    def free(name: Any) -> Any:
        name = next(spare(used)) if name in used else name
        used.add(name)
        return name

    known = {*other.of_base.values(), *other.twins}
    others = dict(other.twins) | {name: free(name) for name in other.names if name not in known}
    settled = {old: lead.of_base[old] if old in lead.of_base else free(old) for old in base}
    others |= {name: settled[old] for old, name in other.of_base.items()}
    return [settled, {}, others] if leader == OURS else [settled, others, {}]
