"""Whether, and how cheaply, a legal game reaches a goal."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from undo_author.analysis.fact_gates import FactGates
from undo_author.analysis.steps import OutOfSteps, Steps
from undo_author.analysis.ways.schedule import Scheduler
from undo_author.analysis.ways.supports import Sources, Supports, Terms
from undo_author.game.play import Turn
from undo_author.model.cards import FateId

WAYS_STEPS = 1_000_000
_WIDTHS = (4, 64, 1024, 16_384)  # The sets of cards kept for each fact, try after try.


class Goal(NamedTuple):
    """What players are to reach: to know one of some nodes, or to have some cards up."""

    nodes: tuple[int, ...] | None = None
    cards: int = 0
    at: int | None = None  # The story by whose decision it must be reached.
    silent: int = 0  # The stories whose fates may not help, one bit each.


class Needed(NamedTuple):
    """The cards that a way is about, by number."""

    stories: tuple[int, ...]
    clues: tuple[int, ...]
    fates: tuple[FateId, ...]


class Way(NamedTuple):
    needed: Needed
    turns: tuple[Turn, ...]  # The start of a legal game. It may stop short of its last decision.

    late: tuple[int, ...]  # The stories at which the clue is read with a magnifier from their fate.

    @property
    def cost(self) -> tuple[int, int]:
        """The time cards and the magnifiers that this way takes."""
        return len(self.turns), len(self.needed.clues)


class Finder:
    """Finds legal games that reach a goal. All its searches share one bound on steps."""

    def __init__(self, gates: FactGates) -> None:
        self.gates = gates
        self.steps = Steps(WAYS_STEPS)
        self.sources = Sources(gates)
        self._model = gates.model
        self._scheduler = Scheduler(self._model, self.steps)
        self._answers: dict[Goal, bool | None] = {}

    def prepared_at(self, story: int) -> Goal:
        needs = self.gates.stories[story].needs
        return Goal(
            None if needs is None else (needs,), self.sources.story(story), story, 1 << story
        )

    def is_possible(self, goal: Goal) -> bool | None:
        """Tell whether some legal game reaches the goal, or return None at the step limit."""
        if goal not in self._answers:
            self._answers[goal] = None
            with suppress(OutOfSteps):
                self._answers[goal] = any(
                    self._way(goal, cards) for cards in self._candidates(goal)
                )
        return self._answers[goal]

    def cheapest(self, goal: Goal, count: int) -> tuple[list[Way], bool]:
        """Up to `count` ways, and whether the search was complete. Those come first that no other
        beats in both time cards and magnifiers."""
        ways, complete = [], False
        with suppress(OutOfSteps):
            for cards in self._candidates(goal):
                if way := self._way(goal, cards):
                    ways.append((cards, way))
            complete = True
        front: list[Way] = []
        others: list[Way] = []
        shown: list[int] = []
        for cards, way in sorted(
            ways, key=lambda pair: (pair[1].cost, pair[0].bit_count(), pair[0])
        ):
            if not front or way.cost[1] < front[-1].cost[1]:
                front.append(way)
            elif len(others) < count and not any(other & cards == other for other in shown):
                others.append(way)
            else:
                continue
            shown.append(cards)
        return sorted((front + others)[:count], key=lambda way: way.cost), complete

    def nearest(self, goal: Goal) -> Needed | None:
        """The fewest cards found that would do if the stocks were endless. None if no cards do.

        Raises `OutOfSteps`.
        """
        everything = len(self._model.stories)
        cards = next(self._widening(goal, everything, everything), None)
        return None if cards is None else self._needed(cards)

    def _candidates(self, goal: Goal) -> Iterator[int]:
        """Yield sets of cards that reach the goal, each once. Every smallest set is among them."""
        seen = set()
        quick = (cards for node in goal.nodes or () for cards in self._overview.get(node, ()))
        thorough = self._widening(goal, self._model.most_turns, self._model.most_magnifiers)
        for batch in (quick, thorough):
            for cards in batch:
                cards |= goal.cards
                if cards not in seen and not self.sources.with_fates(cards) & goal.silent:
                    seen.add(cards)
                    yield cards

    @cached_property
    def _overview(self) -> dict[int, list[int]]:
        """The cheapest set found for every condition, in one pass. It settles most questions."""
        gates, model = self.gates, self._model
        roots = [gated.needs for gated in gates.stories if gated.needs is not None]
        roots += [node for refuters in gates.herrings.values() for node in refuters]
        terms = Terms(1, model.most_turns, model.most_magnifiers)
        with suppress(OutOfSteps):
            return Supports(self.sources, gates.upstream(roots), terms, Steps(WAYS_STEPS // 2)).of
        return {}

    def _widening(self, goal: Goal, most_stories: int, most_clues: int) -> Iterator[int]:
        if goal.nodes is None:
            yield goal.cards
            return
        self.steps.spend(1)
        upstream = self.gates.upstream(goal.nodes)
        for keep in _WIDTHS:
            terms = Terms(keep, most_stories, most_clues, goal.cards, goal.silent)
            supports = Supports(self.sources, upstream, terms, self.steps)
            found = (cards for node in goal.nodes for cards in supports.of[node])
            yield from sorted(found, key=self.sources.cost)
            if supports.is_complete:
                return
        raise OutOfSteps

    def _way(self, goal: Goal, cards: int) -> Way | None:
        stories, clues, _ = self.sources.cost(cards)
        if stories > self._model.most_turns or clues > self._model.most_magnifiers:
            return None
        turns = self._scheduler.turns(self.sources.unpacked(cards), goal.at)
        return None if turns is None else Way(self._needed(cards), turns, self._late(turns))

    def _late(self, turns: tuple[Turn, ...]) -> tuple[int, ...]:
        case, late = self._model.case, []
        stock = case.magnifiers
        for story, clue, label in turns:
            late += [story] if clue and not stock else []
            gain = case.fate_by_id[FateId(story, label)].magnifiers if label else 0
            stock = max(0, stock - bool(clue) + gain)
        return tuple(late)

    def _needed(self, cards: int) -> Needed:
        stories, clues, options = self.sources.unpacked(cards)
        return Needed(
            tuple(self._model.stories[story].card.number for story in stories),
            tuple(self._model.stories[story].card.number for story in clues),
            tuple(FateId(option.story, option.label or "") for option in options.values()),
        )
