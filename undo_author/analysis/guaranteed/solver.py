"""From quick bounds to the exact score, going only as far as the question and the steps allow."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property

from undo_author.analysis.fact_gates import FactGates
from undo_author.analysis.guaranteed.ceiling import Ceiling
from undo_author.analysis.guaranteed.easy_game import EasyGame
from undo_author.analysis.guaranteed.greedy import STRATEGIES, Route, Walk
from undo_author.analysis.guaranteed.outlook import Outlook
from undo_author.analysis.guaranteed.plan import PlanStep, as_plan
from undo_author.analysis.guaranteed.search import Search, UpperBound, useful_clues
from undo_author.analysis.score_model import ScoreModel
from undo_author.analysis.steps import OutOfSteps, Steps

GUARANTEED_STEPS = 3_000_000
# Past these sizes a search would only use up its steps. The first also bounds the call stack.
_MOST_STOPS = 40
_MOST_CLUES = 18
_MOST_EASY_STOPS = 16


class Guaranteed:
    """Proven bounds on the guaranteed score. They are equal unless the steps ran out."""

    def __init__(self, model: ScoreModel, low: int, high: int, route: Route | None) -> None:
        self._model = model
        self._route = route
        self.low = low
        self.high = high

    @property
    def exact(self) -> bool:
        return self.low == self.high

    @cached_property
    def plan(self) -> tuple[PlanStep, ...]:
        """A game that secures `low`, with the worst luck at each guess. Empty if none was found."""
        return as_plan(self._model, self._route.moves) if self._route else ()


class Solver:
    def __init__(self, gates: FactGates, steps: Steps, late: bool = False) -> None:
        """Prepare a search. With `late`, which only `secures` heeds, a clue may follow a fate."""
        self._late = late
        self._gates = gates
        self._model = gates.model
        self._steps = steps

    def secures(self, score: int) -> bool | None:
        """Tell whether some route is sure of `score`. None at the step limit."""
        with suppress(OutOfSteps):
            if any(route.score >= score for route in self._quick_routes()):
                return True
            if self._ceiling.at_setup() < score or not self._has_hope(score):
                return False
            if self._search:
                return self._search.secures(score)
        return None

    def solve(self, scores: Sequence[int] | None) -> Guaranteed:
        """Return bounds on the guaranteed score. `scores` are the possible ones, if known."""
        scores = scores or _loose_range(self._model)
        low, high = 0, len(scores) - 1  # Places in `scores`.
        route = None
        with suppress(OutOfSteps):
            high = bisect_right(scores, self._ceiling.at_setup()) - 1
            for found in self._quick_routes():
                if route is None or found.score > route.score:
                    route, low = found, bisect_right(scores, found.score - 1)
                if low == high:
                    break
            proven = low
            with suppress(OutOfSteps):
                while proven < high:
                    # A question just out of reach is the quickest, so stay near the top.
                    asked = high - (high - proven) // 16
                    if not self._has_hope(scores[asked]):
                        high = asked - 1
                    elif not self._search:
                        break
                    elif self._search.secures(scores[asked]):
                        proven = asked
                    else:
                        high = asked - 1
            if self._search and proven > low:
                self._steps.left = max(self._steps.left, GUARANTEED_STEPS // 4)
                route, low = Route(scores[proven], self._search.line(scores[proven])), proven
        return Guaranteed(self._model, scores[low], scores[high], route)

    def quick_bound(self) -> int:
        """Return the best score that a route found without search secures. Raises `OutOfSteps`."""
        return max(route.score for route in self._quick_routes())

    def _quick_routes(self) -> Iterator[Route]:
        return (Walk(self._outlook, strategy).route() for strategy in STRATEGIES)

    def _has_hope(self, score: int) -> bool:
        stories, case = len(self._model.stories), self._model.case
        return stories > _MOST_STOPS or self._upper_bound(
            (1 << stories) - 1, case.time_cards, case.magnifiers, 0, score
        )

    @cached_property
    def _outlook(self) -> Outlook:
        return Outlook(self._gates, self._steps)

    @cached_property
    def _ceiling(self) -> Ceiling:
        return Ceiling(self._outlook)

    @cached_property
    def _upper_bound(self) -> UpperBound:
        if len(self._model.stories) > _MOST_EASY_STOPS:
            return self._ceiling.allows
        return EasyGame(self._outlook, self._ceiling).allows

    @cached_property
    def _search(self) -> Search | None:
        if len(self._model.stories) > _MOST_STOPS:
            return None
        clues = useful_clues(self._outlook)
        return (
            Search(self._outlook, self._ceiling, self._upper_bound, clues, self._late)
            if len(clues) <= _MOST_CLUES
            else None
        )


def _loose_range(model: ScoreModel) -> range:
    """Return a range that holds every possible score, and perhaps others."""
    points = [[option.points for option in story.options] for story in model.stories]
    points += [[bonus] for bonus in model.bonus_points]
    return range(sum(min(0, *some) for some in points), sum(max(0, *some) for some in points) + 1)
