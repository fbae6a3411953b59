"""What the models expect, with the case's own skill and with the one that the games show."""

from fractions import Fraction
from typing import NamedTuple

from undo_author.analysis.figures import Figures
from undo_author.analysis.playtests.playtest import Knowing
from undo_author.analysis.playtests.results import Results


class Prediction(NamedTuple):
    win: Fraction
    mean: Fraction  # Of the scores.


def predictions(figures: Figures) -> dict[str, Prediction]:
    """By table, for the tables that the case has."""
    return {
        name: Prediction(
            figures.wins[name].share, sum((s * share for s, share in shares.items()), Fraction())
        )
        for name, shares in figures.distributions.items()
    }


def suggested_skill(results: Results) -> dict[str, int]:
    """Under the keys of `skill`. One with no decision to go by is left out."""
    rates = {
        knowing.value: results.skill(knowing) for knowing in (Knowing.PREPARED, Knowing.UNPREPARED)
    }
    return {name: rate.estimate for name, rate in rates.items() if rate.estimate is not None}


def with_skill(results: Results) -> dict[str, Prediction]:
    """The three routes under the suggested skill."""
    return {}
