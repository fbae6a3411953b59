"""What the models expect, with the case's own skill and with the one that the games show."""

from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from undo_author.analysis.figures import Figures
from undo_author.analysis.playtests.playtest import Preparation
from undo_author.analysis.playtests.results import Results
from undo_author.analysis.wins import win_share
from undo_author.model.cards import Skill


class Prediction(NamedTuple):
    win: Fraction
    mean: Fraction  # The mean score.


def predictions(figures: Figures) -> dict[str, Prediction]:
    """Return the win rate and mean score of guessing, and of reasoning from each kind of start."""
    routes = figures.routes.tables if figures.routes else {}
    odds = figures.distributions | {str(h): table.distribution for h, table in routes.items()}
    return {
        name: Prediction(
            win_share(figures.case, shares),
            sum((score * share for score, share in shares.items()), Fraction()),
        )
        for name, shares in odds.items()
    }


def suggested_skill(results: Results) -> dict[str, int]:
    """Estimate the keys of `skill` in percent. A key with no decision to go by is left out."""
    rates = {
        preparation.value: results.skill(preparation)
        for preparation in (Preparation.PREPARED, Preparation.UNPREPARED)
    }
    return {name: rate.estimate for name, rate in rates.items() if rate.estimate is not None}


def with_skill(results: Results) -> dict[str, Prediction]:
    """Return the predictions for players who reason, with the skill that the games suggest."""
    case, suggested = results.case, suggested_skill(results)
    if not suggested:
        return {}
    skill = (case.skill or Skill()).replace(**{k: Decimal(n) for k, n in suggested.items()})
    tables = predictions(Figures(case.replace(skill=skill)))
    return {name: table for name, table in tables.items() if name != "guessing"}
