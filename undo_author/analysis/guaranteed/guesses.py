"""Which guesses stand between the players and a sure win."""

from collections.abc import Collection
from typing import NamedTuple

from undo_author.analysis.fact_gates import FactGates
from undo_author.analysis.guaranteed.solver import GUARANTEED_STEPS, Solver
from undo_author.analysis.score_model import ScoreModel, case_steps
from undo_author.analysis.steps import Steps
from undo_author.analysis.variants import with_answers
from undo_author.model.case import Case


class NeededGuesses(NamedTuple):
    """The stories whose guesses a win hangs on. At the step limit, both may be inexact."""

    unavoidable: tuple[int, ...]  # Even with every other answer given away, a win hangs on these.
    enough: tuple[int, ...]  # With just these answers given away, a win would be sure.


def guesses_needed(case: Case, lowest_win: int) -> NeededGuesses:
    """Find the guesses that a win hangs on, in a case where no route is sure to win."""
    steps = Steps(GUARANTEED_STEPS // 3)
    preparation = case_steps(case)
    guesses = [story.number for story in case.decisions if story.needs is not None]

    def is_sure(given: Collection[int]) -> bool | None:
        steps.left -= preparation
        if steps.left < 0:
            return None
        return Solver(FactGates(ScoreModel(with_answers(case, given))), steps).secures(lowest_win)

    enough = set(guesses)
    for story in guesses:
        if is_sure(enough - {story}):
            enough.remove(story)
    unavoidable = [story for story in sorted(enough) if is_sure({*guesses} - {story}) is False]
    return NeededGuesses(tuple(unavoidable), tuple(sorted(enough)))
