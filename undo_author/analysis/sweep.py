"""The win rates with a few more or fewer time cards and magnifiers."""

from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from undo_author.analysis.attentive.estimate import Estimate
from undo_author.analysis.attentive.table import Attentive
from undo_author.analysis.fact_gates import FactGates
from undo_author.analysis.score_model import ScoreModel, case_steps
from undo_author.analysis.scores.guessing import random_play
from undo_author.analysis.steps import OutOfSteps, Steps
from undo_author.model import limits
from undo_author.model.case import Case

SWEEP_STEPS = 2_000_000
_REACH = 3


class Sweep(NamedTuple):
    """Win rates by stocks. One is missing past the step limit, or if no story has `needs`."""

    time_cards: list[int]
    magnifiers: list[int]
    guessing: dict[int, Fraction]  # By time cards, since it uses no magnifier.
    attentive: dict[tuple[int, int], Estimate]  # By time cards and magnifiers.


def sweep_stocks(case: Case, with_attentive: bool, reach: int = _REACH) -> Sweep:
    def around(stock: int, least: int, most: int) -> list[int]:
        near = range(max(least, stock - reach), min(most, limits.STOCK, stock + reach) + 1)
        return sorted({*near, stock})

    sweep = Sweep(
        around(case.time_cards, 1, len(case.stories) - 1),
        around(case.magnifiers, 0, len(case.stories) - 1),
        {},
        {},
    )
    cells = [(time, magnifiers) for time in sweep.time_cards for magnifiers in sweep.magnifiers]
    # The nearest changes come first, in case the steps run out.
    cells.sort(key=lambda cell: abs(cell[0] - case.time_cards) + abs(cell[1] - case.magnifiers))
    steps = Steps(SWEEP_STEPS)
    with suppress(OutOfSteps):
        for time in dict.fromkeys(time for time, _ in cells):
            model = ScoreModel(case.replace(time_cards=time))
            sweep.guessing[time] = random_play(model, model.stories, steps).win
    steps = Steps(SWEEP_STEPS)
    with suppress(OutOfSteps):
        for time, magnifiers in cells if with_attentive else ():
            steps.spend(case_steps(case))
            gates = FactGates(ScoreModel(case.replace(time_cards=time, magnifiers=magnifiers)))
            sweep.attentive[time, magnifiers] = Attentive(gates, steps).win
    return sweep
