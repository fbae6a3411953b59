"""What an edit should achieve, and how well a tried one does."""

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

from undo_author.analysis import verdict
from undo_author.analysis.attentive.simulation import ROUTES
from undo_author.analysis.figures import Figures
from undo_author.analysis.routes import MOST_SPAN
from undo_author.analysis.verdict import FAIR_KINDS, Kind
from undo_author.analysis.wins import miss, share_bounds
from undo_author.model.cards import Target

Rates = Mapping[str, float]  # Win rates, by `guessing` or the name of a route.

_ROUTES = [str(route) for route in ROUTES]
_RANKS = {kind: rank for rank, kind in enumerate(Kind)} | {Kind.HARD: list(Kind).index(Kind.EASY)}
_SPAN, _HARD, _EASY = map(float, (MOST_SPAN, verdict.HARD_BELOW, verdict.EASY_ABOVE))
_LUCK, _THOUGHT = float(verdict.LUCK_IS_ENOUGH), float(verdict.LEAST_WORTH_OF_THOUGHT)
_ROUNDING = 1e-12
_LEAST_STEP = 0.02  # Of distance. A smaller gain is not worth an edit.
_MUCH_LUCK = 0.25  # With no target for guessing, an edit should not raise that rate above this.


class Grade(IntEnum):
    """What an edit achieves, best first. None of them lets a target that held go.

    Each raises the first of these that it changes: whether the targets hold, the verdict, and the
    nearness to both. So no chain of suggestions can return to where it began.
    """

    DONE = 0  # The case is fair and inside its targets.
    ON_TARGET = 1  # It is inside its targets, and the verdict is no worse.
    FAIRER = 2  # The verdict is better, and no target is missed by more.
    WORSE_VERDICT = 3  # It is inside its targets, at the cost of the verdict.
    NEARER = 4  # It is only a step on the way.
    USELESS = 5


class Standing(NamedTuple):
    """How one version of the case does."""

    kind: Kind
    rates: Rates
    unsure: float = 0  # The points by which a win lies above the guaranteed score, in clicks.


def rates_of(figures: Figures) -> dict[str, float]:
    wins = figures.wins | figures.wins_aimed_at("every_route")
    return {table: float(win.share) for table, win in wins.items()}


def misses(figures: Figures, targets: Mapping[str, Target]) -> bool:
    rates = (
        (win, aim) for name, aim in targets.items() for win in figures.wins_aimed_at(name).values()
    )
    return any(miss(win.share, aim) for win, aim in rates)


def is_worse(new: Kind, old: Kind) -> bool:
    return _RANKS[new] < _RANKS[old]


class Goal:
    def __init__(self, start: Standing, targets: Mapping[str, Target]) -> None:
        """`targets` is by the keys of `Targets`. Without any, the goal is the verdict "fair"."""
        self.start = start
        self._bounds = [
            (table, float(low), float(high))
            for name, target in targets.items()
            for low, high in [share_bounds(target)]
            for table in (_ROUTES if name == "every_route" else [name])
            if table in start.rates
        ]
        self._has_routes = all(route in start.rates for route in _ROUTES)
        self._good = set(FAIR_KINDS if self._bounds else [Kind.FAIR])
        if start.kind is Kind.UNKNOWN or not self._has_routes:
            self._good.add(Kind.UNKNOWN)
        luck = 0 if start.kind is Kind.LUCK_WINS else start.rates.get("guessing", 0)
        self._most_luck = 1 if "guessing" in targets else max(_MUCH_LUCK, luck)
        self._weakest = 0 if targets.keys() - {"guessing"} else _HARD
        self._misses = self._missed_by(start.rates)
        self._distance = self.distance(start.rates, start.unsure)
        self.is_on_target = not any(self._misses)
        self.is_fair = start.kind in self._good

    def grade(self, new: Standing) -> Grade:
        gaps, old = self._missed_by(new.rates), self.start.kind
        if new.kind is Kind.UNWINNABLE or (new.kind is Kind.UNKNOWN and new.kind not in self._good):
            return Grade.USELESS
        if is_worse(new.kind, old):
            return Grade.USELESS if self.is_on_target or any(gaps) else Grade.WORSE_VERDICT
        if not any(gaps) and new.kind in self._good:
            return Grade.DONE
        if not any(gaps) and not self.is_on_target:
            return Grade.ON_TARGET
        if any(now > before for now, before in zip(gaps, self._misses, strict=True)):
            return Grade.USELESS
        if is_worse(old, new.kind) and new.kind in FAIR_KINDS and not self.is_fair:
            return Grade.FAIRER
        is_nearer = self.distance(new.rates, new.unsure) < self._distance - _LEAST_STEP
        return Grade.NEARER if is_nearer else Grade.USELESS

    def roughness(self, rates: Rates) -> float:
        """Return how far an edit goes to an extreme that no target asked for.

        Guessing should not come to win often, and routes should not be levelled by making all lose.
        """
        weakest = min(rates[route] for route in _ROUTES) if self._has_routes else 1
        return max(0, rates.get("guessing", 0) - self._most_luck) + max(0, self._weakest - weakest)

    def distance(self, rates: Rates, unsure: float) -> float:
        """Add up how far the rates lie from the targets and from the bounds of a fair verdict."""
        guessing = rates.get("guessing", 0)
        total = 2 * sum(self._missed_by(rates)) + max(0, guessing - _LUCK) + unsure / 10
        if self._has_routes:
            routes = [rates[route] for route in _ROUTES]
            mean = sum(routes) / len(routes)
            total += max(0, max(routes) - min(routes) - _SPAN) + max(0, _HARD - mean, mean - _EASY)
            total += max(0, min(_THOUGHT, guessing) + guessing - routes[0])
        return total

    def _missed_by(self, rates: Rates) -> list[float]:
        gaps = (max(low - rates[table], rates[table] - high) for table, low, high in self._bounds)
        return [gap if gap > _ROUNDING else 0 for gap in gaps]
