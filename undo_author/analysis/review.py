"""What a finished game tells the designer."""

from fractions import Fraction
from typing import NamedTuple

from undo_author.analysis.figures import Figures
from undo_author.facts.conditions import unmet
from undo_author.facts.knowledge import known_facts
from undo_author.game.play import score
from undo_author.game.progress import Game, Step
from undo_author.model.cards import Condition, Fate, FateId


class Decision(NamedTuple):
    fate: Fate
    prepared: bool | None  # None where the case does not say what a decision needs.
    missing: Condition | None  # What the players lacked of the story's `needs`.


class Standing(NamedTuple):
    """The shares of the guessing table's games, against this game's score."""

    lower: Fraction
    same: Fraction
    higher: Fraction
    win: Fraction


class Review(NamedTuple):
    decisions: list[Decision]
    standing: Standing | None  # None at the step limit.


def review(game: Game, figures: Figures) -> Review:
    case, decisions = game.case, []
    so_far = Game.start(case)
    for move in game.moves:
        # What counts is what they knew as they chose, not what a late magnifier showed.
        if move.step is Step.CHOOSE and (number := so_far.state.visiting):
            prepared, missing = None, None
            if figures.is_annotated:
                known = known_facts(case, so_far.state)
                missing = unmet(case.story_by_number[number].needs, known)
                prepared = missing is None
            fate = case.fate_by_id[FateId(number, move.card)]
            decisions.append(Decision(fate, prepared, missing))
        so_far = so_far.after(move)
    return Review(decisions, _standing(score(case, game.state), figures))


def _standing(reached: int, figures: Figures) -> Standing | None:
    if figures.guessing is None:
        return None
    shares = figures.guessing.distribution
    lower = sum((share for total, share in shares.items() if total < reached), Fraction())
    same = shares.get(reached, Fraction())
    return Standing(lower, same, 1 - lower - same, figures.guessing.win)
