"""A route as players would live it: where they go, what they read, what they then know."""

from typing import NamedTuple

from undo_author.analysis.guaranteed.outlook import Visit
from undo_author.analysis.score_model import ScoreModel
from undo_author.facts.conditions import facts_in
from undo_author.facts.deduction import Deduction
from undo_author.facts.knowledge import revealed_facts
from undo_author.game import play


class PlanStep(NamedTuple):
    story: int
    clue: int | None
    learned: tuple[str, ...]  # New since the last step, and named by a decision of the plan.
    option: str | None  # What players pick or, at a guess, the worst that can befall them.
    guess_among: tuple[str, ...]  # The open options. Empty where players need not guess.
    points: int

    @property
    def turn(self) -> play.Turn:
        return play.Turn(self.story, self.clue, self.option)


def as_plan(model: ScoreModel, moves: list[Visit]) -> tuple[PlanStep, ...]:
    case = model.case
    used_until: dict[str, int] = {}
    for index, move in enumerate(moves):
        card = model.stories[move.story].card
        narrowing = [option.ruled_out_by for option in card.options]
        for condition in [card.needs] if move.arrival.prepared else narrowing:
            used_until |= dict.fromkeys(facts_in(condition), index)
    deduction = Deduction(case.facts)
    state = play.setup(case)
    plan = []
    for index, (_, clue, arrival, (option, _, _)) in enumerate(moves):
        if play.is_over(case, state):
            break
        number = None if clue is None else model.stories[clue].card.number
        after = play.play_turn(case, state, play.Turn(option.story, number, option.label))
        known = deduction.known(revealed_facts(case, after._replace(fates=state.fates)))
        learned = [fact for fact, last in used_until.items() if fact in known and last >= index]
        for fact in learned:
            del used_until[fact]
        labels = () if arrival.prepared else sorted(o.option.label or "" for o in arrival.outcomes)
        plan.append(
            PlanStep(
                option.story, number, tuple(learned), option.label, tuple(labels), option.points
            )
        )
        state = after
    return tuple(plan)
