"""The win rates of many near copies of one case, without repeating the work that they share."""

from fractions import Fraction

from undo_author.analysis.attentive.simulation import Habit, Simulation
from undo_author.analysis.fact_gates import FactGates
from undo_author.analysis.figures import Figures
from undo_author.analysis.score_model import ScoreModel, case_steps
from undo_author.analysis.scores.guessing import random_play
from undo_author.analysis.steps import Steps
from undo_author.analysis.wins import win_share
from undo_author.model.case import Case


def win_rates(figures: Figures) -> dict[str, Fraction]:
    """By table, for those that the case has."""
    return {table: win.share for table, win in figures.wins.items()}


class Rates:
    """The copies may differ in stocks, endings and points, but not in their best options."""

    def __init__(self, case: Case, steps: Steps) -> None:
        self._steps = steps
        self._preparation = case_steps(case)
        self._sittings: dict[tuple[int, int], Simulation] = {}

    def of(self, case: Case, tables: list[str]) -> list[Fraction]:
        self._steps.spend(self._preparation)
        model = ScoreModel(case)
        return [
            random_play(model, model.stories, self._steps).win
            if table == "guessing"
            else self._attentive(model)
            for table in tables
        ]

    def _attentive(self, model: ScoreModel) -> Fraction:
        # The table's choices depend on which options are best, and not on their points.
        stocks = model.case.time_cards, model.case.magnifiers
        if stocks not in self._sittings:
            self._sittings[stocks] = Simulation(FactGates(model), Habit.ATTENTIVE, self._steps)
        played = self._sittings[stocks]
        counts = played.scores(model)
        return win_share(model.case, {s: Fraction(n, played.dice.games) for s, n in counts.items()})
