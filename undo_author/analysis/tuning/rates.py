"""The win rates of many near copies of one case, without repeating the work that they share."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import accumulate

from undo_author.analysis.attentive.simulation import Habit, Simulation
from undo_author.analysis.fact_gates import FactGates
from undo_author.analysis.figures import Figures
from undo_author.analysis.guaranteed.solver import Solver
from undo_author.analysis.score_model import ScoreModel, case_steps
from undo_author.analysis.scores.guessing import random_play
from undo_author.analysis.steps import Steps
from undo_author.model.case import Case

_MOST_KEPT = 60


class Wins:
    """How often one table wins, wherever the border between losing and winning is put."""

    def __init__(self, shares: Mapping[int, float], unit: int) -> None:
        """`shares` is by score, and leaves out any score that loses wherever the border is."""
        self.scores, self._unit = sorted(shares), unit
        self._above = [*accumulate((shares[s] for s in reversed(self.scores)), initial=0.0)][::-1]

    def at(self, border: float, gain: float = 0) -> float:
        """Return the win rate, or estimate it for games that score `gain` more on average."""
        whole, part = divmod(gain, self._unit)
        border -= whole * self._unit
        rate = self._above[bisect_left(self.scores, border)]
        if part:
            next_rate = self._above[bisect_left(self.scores, border - self._unit)]
            rate += (next_rate - rate) * part / self._unit
        return rate


class Copy:
    """One edited case, with its games played."""

    def __init__(self, case: Case, steps: Steps) -> None:
        self.model, self._steps = ScoreModel(case), steps
        self.games: dict[str, Simulation] = {}
        self.wins: dict[str, Wins] = {}

    @cached_property
    def gates(self) -> FactGates:
        return FactGates(self.model)

    @cached_property
    def sure_of(self) -> int:
        """A score that some route secures. The guaranteed score may be higher."""
        return Solver(self.gates, self._steps).quick_bound()


class Copies:
    """They may differ in numbers and in what cards reveal, but not in their best options."""

    def __init__(
        self, figures: Figures, tables: Iterable[str], border: int | None, steps: Steps
    ) -> None:
        """`border` is the lowest winning score of the border that may move, if there is one."""
        self._tables, self._border, self._steps = list(tables), border, steps
        self._preparation = case_steps(figures.case)
        self._played: dict[object, Simulation] = {}
        for habit, table in figures.routes.tables.items() if figures.routes else ():
            self._played[_key(figures.case, habit)] = table.simulation

    def of(self, case: Case) -> Copy:
        self._steps.spend(2 * self._preparation)
        copy = Copy(case, self._steps)
        for table in self._tables:
            shares: Mapping[int, float | Fraction]
            if table == "guessing":
                shares = random_play(copy.model, copy.model.stories, self._steps).distribution
            else:
                games = copy.games[table] = self._games(copy, Habit(table))
                shares = {s: n / games.dice.games for s, n in games.scores(copy.model).items()}
            self._steps.spend(3 * len(shares))
            winnable = {
                score: float(share)
                for score, share in shares.items()
                if (self._border is not None and score < self._border) or case.is_win(score)
            }
            copy.wins[table] = Wins(winnable, copy.model.unit)
        return copy

    def _games(self, copy: Copy, habit: Habit) -> Simulation:
        key = _key(copy.model.case, habit)
        played = self._played.pop(key, None) or Simulation(copy.gates, habit, self._steps)
        self._played[key] = played
        if len(self._played) > _MOST_KEPT:
            del self._played[next(iter(self._played))]
        return played


def _key(case: Case, habit: Habit) -> object:
    """Return what a table's choices depend on. Points are not among it, only which are best."""
    reveals = tuple(card.reveals for pile in (case.stories, case.clues) for card in pile)
    return habit, case.time_cards, case.magnifiers, reveals
