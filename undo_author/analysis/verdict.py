"""The one thing that a designer most needs to hear about a case's figures."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from undo_author.analysis.routes import MOST_SPAN
from undo_author.analysis.wins import winning_scores
from undo_author.model.case import Case

Share = Fraction | float

# Rules of thumb, which docs/figures.md states.
LUCK_IS_ENOUGH = Fraction(1, 2)
LEAST_WORTH_OF_THOUGHT = Fraction(1, 10)
HARD_BELOW = Fraction(1, 5)
EASY_ABOVE = Fraction(17, 20)


class Kind(StrEnum):
    """The verdicts, in the order in which they are tried."""

    UNWINNABLE = "unwinnable"  # No game prevents the death.
    NEEDS_LUCK = "needs_luck"  # `guaranteed` is below `lowest_win`.
    LUCK_WINS = "luck_wins"  # The guessing table wins at least half of its games.
    UNKNOWN = "unknown"  # A figure is absent or in doubt, or a high score loses.
    THOUGHT_IS_WASTED = "thought_is_wasted"  # Attentive play gains too little over guessing.
    ROUTE_DECIDES = "route_decides"  # It matters too much where in the row players start.
    HARD = "hard"
    EASY = "easy"
    FAIR = "fair"


FAIR_KINDS = (Kind.HARD, Kind.EASY, Kind.FAIR)


class Verdict(NamedTuple):
    """A verdict with its figures. From THOUGHT_IS_WASTED on, none of them is None."""

    kind: Kind
    lowest_win: int | None
    guaranteed: int | None  # The upper bound for NEEDS_LUCK, and else the lower one.
    guessing: Fraction | None
    attentive: Fraction | None


def judge(
    case: Case,
    scores: Sequence[int] | None,
    bounds: tuple[int, int] | None,
    guessing: Fraction | None,
    attentive: Fraction | None,
    routes: Sequence[Fraction],
    needs_luck: Callable[[], bool],
) -> Verdict:
    low, high = bounds or (None, None)
    wins = winning_scores(case, scores or ())
    lowest_win = min(wins, default=None)
    if is_disputed(case, scores or ()):
        kind = Kind.UNKNOWN
    elif scores and not wins:
        kind = Kind.UNWINNABLE
    elif lowest_win is not None and high is not None and high < lowest_win and needs_luck():
        return Verdict(Kind.NEEDS_LUCK, lowest_win, high, guessing, attentive)
    elif guessing is not None and guessing >= LUCK_IS_ENOUGH:
        kind = Kind.LUCK_WINS
    elif not scores or low is None or not {s for s in scores if s >= low}.issubset(wins):
        kind = Kind.UNKNOWN
    else:
        kind = difficulty(guessing, attentive, routes)
    return Verdict(kind, lowest_win, low, guessing, attentive)


def is_disputed(case: Case, scores: Sequence[int]) -> bool:
    """Tell whether some score lies in both a saving and a losing ending."""
    losing_first = tuple(sorted(case.endings, key=lambda ending: ending.saved))
    fewest = winning_scores(case.replace(endings=losing_first), scores)
    return fewest != winning_scores(case.replace(endings=losing_first[::-1]), scores)


def difficulty(guessing: Share | None, attentive: Share | None, routes: Sequence[Share]) -> Kind:
    """Judge a case in which a win is sure on the right route, by its win rates."""
    if guessing is None or attentive is None:
        return Kind.UNKNOWN
    if attentive - guessing < LEAST_WORTH_OF_THOUGHT and attentive < 2 * guessing:
        return Kind.THOUGHT_IS_WASTED
    if not routes:
        return Kind.UNKNOWN
    if max(routes) - min(routes) > MOST_SPAN:
        return Kind.ROUTE_DECIDES
    mean = sum(routes) / len(routes)
    if mean < HARD_BELOW:
        return Kind.HARD
    return Kind.EASY if mean > EASY_ABOVE else Kind.FAIR
