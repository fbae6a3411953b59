"""The JSON of `tune`."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from undo_author.analysis.changes import figure_changes
from undo_author.analysis.tuning import tuner as tuning
from undo_author.analysis.wins import share_bounds
from undo_author.views.json.diff import FigureMove, move_entries


class Target(TypedDict):
    """Inclusive bounds on a win rate, from 0 to 1."""

    min: float
    max: float


class Edit(TypedDict):
    """`fate` is set for `points`. `ending` is set for `min` and `max`, and counts from 1 in the
    file's order, or through the default endings. Only `reveals` has a `card` and its new `fact`."""

    key: Literal["time_cards", "magnifiers", "points", "min", "max", "reveals"]
    fate: str | None
    ending: int | None
    old: int | None
    new: int | None
    card: NotRequired[str]
    fact: NotRequired[str]


class Suggestion(TypedDict):
    """`size` counts changes by one. `warnings` names the rules that the edits would newly break."""

    size: int
    edits: list[Edit]
    figures: list[FigureMove]
    other_tables: list[FigureMove]
    warnings: list[str]


class Document(TypedDict):
    """What `undo-author tune --format json` prints. `suggestions` is empty where the case is on
    target or nothing was found; `nearest` is then the closest miss, if there is one."""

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
        "on_target": tuner.is_on_target,
        "suggestions": [_suggestion(tuner, found) for found in tuner.suggestions],
        "nearest": _suggestion(tuner, tuner.nearest) if tuner.nearest else None,
        "tried": tuner.tried,
        "uncounted": [str(fate.id) for fate in tuner.figures.case.unmodelled_fates],
    }


def _suggestion(tuner: tuning.Tuner, found: tuning.Suggestion) -> Suggestion:
    moves = figure_changes(tuner.figures, found.figures)
    bands = tuner.figures.case.bands
    edits = [
        Edit(
            key=key,
            fate=str(fate) if fate else None,
            ending=bands.index(ending) + 1 if ending else None,
            old=old,
            new=new,
        )
        for key, old, new, fate, ending in found.numbers
    ]
    edits += [
        Edit(key="reveals", fate=None, ending=None, old=None, new=None, card=str(card), fact=fact)
        for card, fact in found.reveals
    ]
    return {
        "size": found.clicks,
        "edits": edits,
        "figures": move_entries([move for move in moves if move.story is None]),
        "other_tables": move_entries(moves, other_tables=True),
        "warnings": found.warnings,
    }
