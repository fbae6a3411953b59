"""A share of some games, how far the truth may lie from it, and what chance alone brings."""

from collections.abc import Iterable
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

_Z = 1.96  # For a 95% interval.
_FAR = 6.5  # Standard errors at their largest. Hoeffding's bound for a miss is then 7e-10.


class Estimate(NamedTuple):
    share: Fraction
    sample: int | None = None  # The number of games. None where the share is exact.

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which is sound near 0 and 1 too."""
        centre, half = self._wilson
        return max(0.0, centre - half), min(1.0, centre + half)

    @property
    def margin(self) -> float:
        """The distance to the further end of the interval."""
        centre, half = self._wilson
        return abs(centre - float(self.share)) + half

    @property
    def _wilson(self) -> tuple[float, float]:
        if self.sample is None:
            return float(self.share), 0.0
        share, spread = float(self.share), _Z**2 / self.sample
        centre = (share + spread / 2) / (1 + spread)
        half = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
        return centre, half

    def is_far_inside(self, low: Fraction, high: Fraction) -> bool:
        """Tell whether the true share lies between these, with odds of a billion to one."""
        room = _FAR / 2 / sqrt(self.sample) if self.sample else 0
        return (low == 0 or low + room <= self.share) and (high == 1 or self.share <= high - room)

    def surely_below(self, bound: Fraction) -> bool:
        return self.share + Fraction(self.margin) < bound

    def surely_above(self, bound: Fraction) -> bool:
        return self.share - Fraction(self.margin) > bound


def odds_of_hits(chances: Iterable[float]) -> list[float]:
    """Return the odds of each number of hits, in independent trials with these chances."""
    odds = [1.0]
    for chance in chances:
        odds = [
            miss * (1 - chance) + hit * chance
            for miss, hit in zip([*odds, 0], [0, *odds], strict=True)
        ]
    return odds
