"""Counts, and whether chance explains them."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from undo_author.analysis.attentive.estimate import Estimate, odds_of_hits

LEVEL = 0.05  # What chance brings about no more often than this is beyond chance.
_LEAST_EXCESS = 0.2  # In hundreds of games, any trifle is beyond chance.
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
        """Of 95%."""
        return Estimate(self.share, self.total).interval if self.total else (0.0, 1.0)

    @property
    def is_vague(self) -> bool:
        low, high = self.interval
        return high - low > _WIDEST_TELLING_INTERVAL

    @property
    def estimate(self) -> int | None:
        """In percent, by Laplace's rule: a few hits in a row are not taken for always."""
        return round(100 * (self.hits + 1) / (self.total + 2)) if self.total else None


def is_beyond(hits: int, chances: Sequence[float]) -> bool:
    """Whether there are more hits than chance explains, and by enough to matter."""
    return hits - sum(chances) >= _LEAST_EXCESS * len(chances) and chance_of(hits, chances) <= LEVEL


def chance_of(hits: int, chances: Sequence[float]) -> float:
    """That at least `hits` come up, of independent trials with these chances."""
    spread = sqrt(sum(chance * (1 - chance) for chance in chances))
    if len(chances) > _MOST_EXACT_TRIALS and spread:
        return 1 - NormalDist(sum(chances), spread).cdf(hits - 0.5)
    return sum(odds_of_hits(chances)[hits:])
