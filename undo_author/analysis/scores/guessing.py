"""The guessing table: it picks a face-down story and an option at random."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from math import lcm, perm
from typing import NamedTuple

from undo_author.analysis.score_model import ScoredStory, ScoreModel
from undo_author.analysis.scores.games import Games
from undo_author.analysis.scores.sums import Counts
from undo_author.analysis.steps import OutOfSteps, Steps
from undo_author.analysis.wins import win_share

GUESSING_STEPS = 4_000_000


class Guessing(NamedTuple):
    win: Fraction
    distribution: dict[int, Fraction]  # By rising score.


def guessing_table(model: ScoreModel) -> Guessing | None:
    """Work out the exact odds of players who guess, or return None at the step limit."""
    try:
        return random_play(model, model.stories, Steps(GUESSING_STEPS))
    except OutOfSteps:
        return None


def random_play(model: ScoreModel, stories: Sequence[ScoredStory], steps: Steps) -> Guessing:
    """Return the exact odds of a random route with a random option at each of `stories`."""
    games = Games(model, stories, steps)
    steps.spend(len(games.lengths.finishes) * (4 + len(stories) // 4))
    chances = {
        pace: Fraction(orders, perm(len(stories), turns) * games.visit_weight**turns)
        for pace, (turns, orders) in games.lengths.finishes.items()
    }
    total = lcm(*(chance.denominator for chance in chances.values()))
    weights = {pace: c.numerator * (total // c.denominator) for pace, c in chances.items()}
    how = Counts(total.bit_length(), steps)
    counts = games.total(how, weights)
    assert counts is not None
    shares = {score * games.unit: share for score, share in how.shares(counts, total).items()}
    return Guessing(win_share(model.case, shares), shares)


def letter_win_rates(model: ScoreModel, lowest_win: int) -> dict[str, Fraction]:
    """Return how often a random route wins by always picking one letter, as far as the steps reach.

    A letter counts if most decisions offer it. At the others, the option is random.
    """
    offered = Counter(option.label for story in model.stories for option in story.options)
    decisions = len(model.case.decisions)
    letters = sorted(label for label, count in offered.items() if label and 2 * count > decisions)
    steps, rates = Steps(GUESSING_STEPS), {}
    with suppress(OutOfSteps):
        for letter in letters:
            steps.spend(offered.total() // 8)
            stories = [
                story._replace(
                    options=tuple(p for p in story.options if p.label == letter) or story.options
                )
                for story in model.stories
            ]
            best = (max(0, *(option.points for option in story.options)) for story in stories)
            can_win = sum(best) + model.bonus_total(model.gains) >= lowest_win
            rates[letter] = random_play(model, stories, steps).win if can_win else Fraction(0)
    return rates
