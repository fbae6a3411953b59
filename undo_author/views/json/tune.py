"""The JSON of `tune`."""

from typing import Literal

from typing_extensions import TypedDict

from undo_author.analysis.tuning import tuner as tuning
from undo_author.analysis.wins import share_bounds
from undo_author.support.words import quoted
from undo_author.views.advice import as_advice
from undo_author.views.json.advice import Advice, advice_entry
from undo_author.words.catalogue import ENGLISH


class Target(TypedDict):
    """Inclusive bounds on a win rate, from 0 to 1."""

    min: float
    max: float


class Suggestion(Advice):
    """A piece of advice as in `score`, with the guaranteed score. `size` counts changes by one."""

    size: int


class Document(TypedDict):
    """What `undo-author tune --format json` prints. `suggestions` is empty where the case is fair
    and on target, or nothing was found; `nearest` is then the closest miss, if there is one."""

    version: Literal[1]
    targets: dict[str, Target]
    on_target: bool
    suggestions: list[Suggestion]
    nearest: Suggestion | None
    tried: int
    uncounted: list[str]


def document(tuner: tuning.Tuner) -> Document:
    bounds = {table: share_bounds(target) for table, target in tuner.targets.items()}
    return {
        "version": 1,
        "targets": {
            t: {"min": float(low), "max": float(high)} for t, (low, high) in bounds.items()
        },
        "on_target": tuner.goal.is_on_target,
        "suggestions": [_suggestion(tuner, found) for found in tuner.suggestions],
        "nearest": _suggestion(tuner, tuner.nearest) if tuner.nearest else None,
        "tried": tuner.tried,
        "uncounted": [str(fate.id) for fate in tuner.figures.case.unmodelled_fates],
    }


def _suggestion(tuner: tuning.Tuner, found: tuning.Suggestion) -> Suggestion:
    piece = as_advice(tuner.figures, found, ENGLISH, quoted)
    return {"size": found.clicks, **advice_entry(tuner.figures, piece, in_full=True)}
