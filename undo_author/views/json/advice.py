"""The JSON of advice and of its edits, which `score` and `tune` share."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from undo_author.analysis.changes import figure_changes
from undo_author.analysis.figures import Figures
from undo_author.analysis.tuning.tuner import Suggestion
from undo_author.analysis.verdict import Kind
from undo_author.model.case import Case
from undo_author.views import advice
from undo_author.views.json.diff import FigureMove, move_entries
from undo_author.views.suggestions import worsens
from undo_author.words.catalogue import MINUS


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


class Advice(TypedDict):
    """`text` is the `action` and then its `outcome`. `card` is a name such as `clue:11`. `verdict`
    and the figures are those after the edits, and `warnings` and `hints` name the rules that would
    find more. For advice that is no edit, the lists are empty and `verdict` is null."""

    text: str
    action: str
    outcome: str
    card: str | None
    edits: list[Edit]
    verdict: Kind | None
    worsens: bool
    figures: list[FigureMove]
    other_tables: list[FigureMove]
    warnings: list[str]
    hints: list[str]


def advice_entry(before: Figures, piece: advice.Advice, in_full: bool = False) -> Advice:
    """The guaranteed score takes a search of its own, and is among the figures only `in_full`."""
    action, outcome, found = piece.action, piece.outcome, piece.suggestion
    action, outcome = action.replace(MINUS, "-"), outcome.replace(MINUS, "-")
    moves = figure_changes(before, found.figures, in_full) if found else []
    return {
        "text": f"{action} {outcome}".strip(),
        "action": action,
        "outcome": outcome,
        "card": piece.card,
        "edits": _edits(before.case, found) if found else [],
        "verdict": found.figures.verdict_kind if found else None,
        "worsens": worsens(before, found) if found else False,
        "figures": move_entries([move for move in moves if move.story is None]),
        "other_tables": move_entries(moves, other_tables=True),
        "warnings": found.brought.warnings if found else [],
        "hints": found.brought.hints if found else [],
    }


def _edits(case: Case, found: Suggestion) -> list[Edit]:
    numbers = [
        Edit(
            key=key,
            fate=str(fate) if fate else None,
            ending=case.bands.index(ending) + 1 if ending else None,
            old=old,
            new=new,
        )
        for key, old, new, fate, ending in found.numbers
    ]
    return numbers + [
        Edit(key="reveals", fate=None, ending=None, old=None, new=None, card=str(card), fact=fact)
        for card, fact in found.reveals
    ]
