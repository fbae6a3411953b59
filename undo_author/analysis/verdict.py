"""The one thing that a designer most needs to hear about a case's figures."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

# Rules of thumb, which docs/figures.md states.
LUCK_IS_ENOUGH = Fraction(1, 2)
LEAST_WORTH_OF_THOUGHT = Fraction(1, 10)
HARD_BELOW = Fraction(1, 5)
EASY_ABOVE = Fraction(17, 20)


class Kind(StrEnum):
    """In the order in which they are tried."""

    UNWINNABLE = "unwinnable"  # No game prevents the death.
    NEEDS_LUCK = "needs_luck"  # `guaranteed` is below `lowest_win`.
    LUCK_WINS = "luck_wins"  # The guessing table wins at least half of its games.
    UNKNOWN = "unknown"  # No `needs`, an error in the facts, or a step limit.
    THOUGHT_IS_WASTED = "thought_is_wasted"  # Attentive play gains too little over guessing.
    HARD = "hard"
    EASY = "easy"
    FAIR = "fair"


class Verdict(NamedTuple):
    """From THOUGHT_IS_WASTED on, a win is sure on the right route and no number is None."""

    kind: Kind
    lowest_win: int | None
    guaranteed: int | None  # The upper bound for NEEDS_LUCK, and else the lower one.
    guessing: Fraction | None
    attentive: Fraction | None


def judge(
    scores_known: bool,
    lowest_win: int | None,
    bounds: tuple[int, int] | None,
    guessing: Fraction | None,
    attentive: Fraction | None,
) -> Verdict:
    low, high = bounds or (None, None)
    if lowest_win is None and scores_known:
        kind = Kind.UNWINNABLE
    elif lowest_win is not None and high is not None and high < lowest_win:
        return Verdict(Kind.NEEDS_LUCK, lowest_win, high, guessing, attentive)
    elif guessing is not None and guessing >= LUCK_IS_ENOUGH:
        kind = Kind.LUCK_WINS
    elif lowest_win is None or low is None or low < lowest_win:
        kind = Kind.UNKNOWN
    else:
        kind = _difficulty(guessing, attentive)
    return Verdict(kind, lowest_win, low, guessing, attentive)


def _difficulty(guessing: Fraction | None, attentive: Fraction | None) -> Kind:
    if guessing is None or attentive is None:
        return Kind.UNKNOWN
    if attentive - guessing < LEAST_WORTH_OF_THOUGHT and attentive < 2 * guessing:
        return Kind.THOUGHT_IS_WASTED
    if attentive < HARD_BELOW:
        return Kind.HARD
    return Kind.EASY if attentive > EASY_ABOVE else Kind.FAIR
