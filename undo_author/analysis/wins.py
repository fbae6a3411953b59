"""From scores to endings, and from endings to a win rate, which may have a target."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import lcm

from undo_author.model.cards import Target
from undo_author.model.case import Case


def scores_by_ending(case: Case, scores: Sequence[int]) -> list[list[int]]:
    """Return, for each of `case.bands`, those of the sorted `scores` that end in it."""
    left = list(scores)
    found = []
    for ending in case.bands:
        start, end = bisect_left(left, ending.low), bisect_right(left, ending.high)
        found.append(left[start:end])
        del left[start:end]  # Where two bands overlap, the first one counts.
    return found


def winning_scores(case: Case, scores: Sequence[int]) -> list[int]:
    bands = zip(case.bands, scores_by_ending(case, scores), strict=True)
    return sorted(score for ending, held in bands if ending.saved for score in held)


def ending_shares(case: Case, distribution: Mapping[int, Fraction]) -> list[Fraction]:
    """Return how often each of `case.bands` comes up."""
    bands = scores_by_ending(case, sorted(distribution))
    return [_total([distribution[score] for score in held]) for held in bands]


def win_share(case: Case, distribution: Mapping[int, Fraction]) -> Fraction:
    return _total([distribution[score] for score in winning_scores(case, sorted(distribution))])


def _total(shares: list[Fraction]) -> Fraction:
    """Add fractions, reducing the sum once and not after every term."""
    common = lcm(*{share.denominator for share in shares})
    return Fraction(sum(s.numerator * (common // s.denominator) for s in shares), common)


def share_bounds(target: Target) -> tuple[Fraction, Fraction]:
    low, high = target.min or 0, 100 if target.max is None else target.max
    return Fraction(low) / 100, Fraction(high) / 100


def miss(share: Fraction, target: Target | None) -> Fraction:
    """How far the share lies outside the target. 0 where it is inside, or there is no target."""
    low, high = share_bounds(target or Target())
    return max(low - share, share - high, Fraction(0))
