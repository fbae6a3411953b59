"""The win rates of many near copies of one case, without repeating the work that they share."""

from fractions import Fraction

from undo_author.analysis.attentive.simulation import Habit, Simulation
from undo_author.analysis.fact_gates import FactGates
from undo_author.analysis.score_model import ScoreModel, case_steps
from undo_author.analysis.scores.guessing import random_play
from undo_author.analysis.steps import Steps
from undo_author.analysis.wins import win_share
from undo_author.model.case import Case

_MOST_KEPT = 150


class Rates:
    """The copies may differ in numbers and in what cards reveal, but not in best options."""

    def __init__(self, case: Case, steps: Steps) -> None:
        self._steps = steps
        self._preparation = case_steps(case)
        self._played: dict[object, Simulation] = {}

    def of(self, case: Case, tables: list[str]) -> list[Fraction]:
        self._steps.spend(self._preparation)
        model = ScoreModel(case)
        rates = {
            table: random_play(model, model.stories, self._steps).win
            if table == "guessing"
            else self._attentive(model, Habit(table))
            for table in dict.fromkeys(tables)
        }
        return [rates[table] for table in tables]

    def _attentive(self, model: ScoreModel, habit: Habit) -> Fraction:
        # The table's choices depend on which options are best, and not on their points.
        case = model.case
        reveals = tuple(card.reveals for pile in (case.stories, case.clues) for card in pile)
        key = habit, case.time_cards, case.magnifiers, reveals
        played = self._played.pop(key, None) or Simulation(FactGates(model), habit, self._steps)
        self._played[key] = played
        if len(self._played) > _MOST_KEPT:
            del self._played[next(iter(self._played))]
        counts = played.scores(model)
        return win_share(case, {s: Fraction(n, played.dice.games) for s, n in counts.items()})
