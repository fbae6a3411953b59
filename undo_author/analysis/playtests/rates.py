"""Counts, and whether chance explains them."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from undo_author.analysis.attentive.estimate import Estimate, odds_of_hits

LEVEL = 0.05  # A result is significant if chance gives it no more often than this.
_LEAST_EXCESS = 0.2  # A smaller excess is not reported, however significant it is.
_MOST_EXACT_TRIALS = 400
_WIDEST_TELLING_INTERVAL = 0.4


class Rate(NamedTuple):
    hits: int
    total: int

    @classmethod
    def of(cls, outcomes: Iterable[bool]) -> "Rate":
        listed = list(outcomes)
        return cls(sum(listed), len(listed))

    @property
    def share(self) -> Fraction:
        return Fraction(self.hits, self.total or 1)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval of the share."""
        return Estimate(self.share, self.total).interval if self.total else (0.0, 1.0)

    @property
    def is_vague(self) -> bool:
        low, high = self.interval
        return high - low > _WIDEST_TELLING_INTERVAL

    @property
    def estimate(self) -> int | None:
        """The share in percent by Laplace's rule, so that a few hits in a row do not give 100."""
        return round(100 * (self.hits + 1) / (self.total + 2)) if self.total else None


def is_beyond(hits: int, chances: Sequence[float]) -> bool:
    """Whether there are more hits than chance explains, and by enough to matter."""
    return hits - sum(chances) >= _LEAST_EXCESS * len(chances) and chance_of(hits, chances) <= LEVEL


def chance_of(hits: int, chances: Sequence[float]) -> float:
    """Return the probability of at least `hits` successes in trials with these chances."""
    spread = sqrt(sum(chance * (1 - chance) for chance in chances))
    if len(chances) > _MOST_EXACT_TRIALS and spread:
        return 1 - NormalDist(sum(chances), spread).cdf(hits - 0.5)
    return sum(odds_of_hits(chances)[hits:])
