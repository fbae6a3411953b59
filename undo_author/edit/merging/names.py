"""One name in all three versions for each story, option and fact, wherever either side moved it."""

from collections.abc import Callable, Iterator, Mapping
from itertools import count, product
from string import ascii_uppercase
from typing import Any, NamedTuple

from undo_author.edit.apply import EditFailed
from undo_author.facts.uses import FactUses
from undo_author.format.scalars import folded
from undo_author.model.cards import PLACEHOLDER, FateId
from undo_author.model.case import Draft
from undo_author.model.renaming import Renaming
from undo_author.support.words import quoted, renumbered

BASE, OURS, THEIRS = range(3)
SIDES = (OURS, THEIRS)


class Conflict(NamedTuple):
    """A value that both sides have changed differently, with each version worded for a message."""

    about: str
    base: str | None  # None where there was no such value.
    ours: str
    theirs: str


class _Side(NamedTuple):
    names: list[Any]
    of_base: Mapping[Any, Any]  # From the base's name to this side's, for the cards it kept.
    twins: Mapping[Any, Any] = {}  # The other side's name for each card that both added.

    @property
    def moves(self) -> dict[Any, Any]:
        return {old: new for old, new in self.of_base.items() if old != new}


class Names:
    def __init__(self, drafts: list[Draft], moves: Mapping[int, Renaming], winner: int) -> None:
        """Settle the names, given how each side has moved the cards of the base."""
        self._drafts, self._moves, self._winner = drafts, moves, winner
        self.conflicts: list[Conflict] = []
        stories = self._stories()
        self.renamings = [*map(Renaming, stories, self._labels(), self._facts())]

    def _stories(self) -> list[dict[int, int]]:
        base = list(self._drafts[BASE].story_by_number)
        sides = {
            side: _side(base, list(self._drafts[side].story_by_number), self._moves[side].story)
            for side in SIDES
        }
        if _clash(sides):
            ours, theirs = ("; ".join(renumbered(sides[side].moves)) for side in SIDES)
            self.conflicts.append(Conflict("the numbers of the stories", None, ours, theirs))
        return _settled(base, self._with_twins(sides), self._winner, _numbers)

    def _with_twins(self, sides: dict[int, _Side]) -> dict[int, _Side]:
        """Pair the stories that both sides added with one text, as when sheets are merged twice."""

        def added(side: int) -> dict[str, int]:
            known = set(sides[side].of_base.values())
            stories = self._drafts[side].story_by_number.items()
            return {
                s.text: n for n, s in stories if n not in known and not PLACEHOLDER.match(s.text)
            }

        ours, theirs = added(OURS), added(THEIRS)
        twins = {ours[text]: theirs[text] for text in ours if text and text in theirs}
        return {
            OURS: sides[OURS]._replace(twins=twins),
            THEIRS: sides[THEIRS]._replace(twins={b: a for a, b in twins.items()}),
        }

    def _labels(self) -> list[dict[FateId, str]]:
        labels: list[dict[FateId, str]] = [{}, {}, {}]
        for number, story in self._drafts[BASE].story_by_number.items():
            numbers = [number, *(self._moves[side].story(number) for side in SIDES)]
            base, sides = [option.label for option in story.options], {}
            for side in SIDES:
                there = self._drafts[side].story_by_number.get(numbers[side])
                moved = {k: self._moves[side].fate(FateId(number, k)).label for k in base}
                sides[side] = _side(
                    base, [o.label for o in there.options] if there else [], moved.get
                )
            if _clash(sides):
                ours, theirs = (
                    "; ".join(f"{old} is now {new}" for old, new in sides[side].moves.items())
                    for side in SIDES
                )
                about = f"the letters of story {numbers[OURS]}"
                self.conflicts.append(Conflict(about, None, ours, theirs))
            for version, new in enumerate(_settled(base, sides, self._winner, _letters)):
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
            if len(set(changed.values())) > 1:
                self.conflicts.append(
                    Conflict("the id of a fact", old, str(now[OURS]), str(now[THEIRS]))
                )
            new = changed.get(self._winner) or next(iter(changed.values()), None) or old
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

    # A card that both sides added under one name is one card.
    shared = used - set(lead.of_base.values()) if _agree(lead, other) else set()
    shared -= set(lead.twins)
    known = {*other.of_base.values(), *other.twins}
    others = dict(other.twins) | {
        name: name if name in shared else free(name) for name in other.names if name not in known
    }
    settled = {old: lead.of_base[old] if old in lead.of_base else free(old) for old in base}
    others |= {name: settled[old] for old, name in other.of_base.items()}
    return [settled, {}, others] if leader == OURS else [settled, others, {}]
