"""The guessing table: it picks a face-down story and an option at random."""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm, perm
from typing import NamedTuple

from undo_author.analysis.board import Board, Stop
from undo_author.analysis.scores.games import Games
from undo_author.analysis.scores.sums import Counts
from undo_author.analysis.steps import OutOfSteps, Steps
from undo_author.analysis.wins import win_share

GUESSING_STEPS = 4_000_000


class Guessing(NamedTuple):
    win: Fraction
    distribution: dict[int, Fraction]  # By rising score.


def guessing_table(board: Board) -> Guessing | None:
    """None at the step limit."""
    try:
        return random_play(board, board.stops, Steps(GUESSING_STEPS))
    except OutOfSteps:
        return None


def random_play(board: Board, stops: Sequence[Stop], steps: Steps) -> Guessing:
    """A random route on which each story ends in one of its picks in `stops`, all equally often."""
    games = Games(board, stops, steps)
    steps.spend(len(games.lengths.finishes) * (4 + len(stops) // 4))
    chances = {
        pace: Fraction(orders, perm(len(stops), turns) * games.visit_weight**turns)
        for pace, (turns, orders) in games.lengths.finishes.items()
    }
    total = lcm(*(chance.denominator for chance in chances.values()))
    weights = {pace: c.numerator * (total // c.denominator) for pace, c in chances.items()}
    how = Counts(total.bit_length(), steps)
    counts = games.total(how, weights)
    assert counts is not None
    shares = {score * games.unit: share for score, share in how.shares(counts, total).items()}
    return Guessing(win_share(board.case, shares), shares)
