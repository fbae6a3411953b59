"""Figures of two versions of a case, as a table."""

from fractions import Fraction

from undo_author.analysis.changes import FigureChange, Value
from undo_author.support.words import percent, signed
from undo_author.views.blocks import Cell, Column, Table

_LABELS = {
    "min": "lowest score",
    "max": "highest score",
    "guaranteed": "guaranteed score",
    "guessing": "players who guess win",
    "attentive": "players who reason win",
    "early": "those who start early win",
    "late": "those who start late win",
    "curious": "those who also read side clues win",
    "guesses": "guesses a game",
    "prepared": "prepared at story",
}


def changes_table(
    moves: list[FigureChange], before: str, after: str, only_moved: bool = False
) -> Table:
    """Lay out each figure with both values and their difference.

    A story's rate is listed only if it has moved, and with `only_moved` so is every figure.
    """
    rows = []
    for move in moves:
        old, new = _value(move, move.old), _value(move, move.new)
        if old != new or (move.story is None and not only_moved):
            label = f"{_LABELS[move.name]} {move.story or ''}".strip()
            rows.append([*map(Cell, (label, old, new, _difference(move) * (old != new)))])
    heads = [Column(head, align="right") for head in (before, after, "Change")]
    return Table([Column("Figure"), *heads], rows)


def _value(move: FigureChange, value: Value | None) -> str:
    if isinstance(value, tuple):
        return "{} to {}".format(*value)
    if isinstance(value, Fraction):
        return f"{float(value):.2f}" if move.name == "guesses" else percent(value)
    return "-" if value is None else str(value)


def _difference(move: FigureChange) -> str:
    old, new = move.old, move.new
    if old != new and isinstance(old, int) and isinstance(new, int):
        return signed(new - old)
    if old != new and isinstance(old, Fraction) and isinstance(new, Fraction):
        change = float(new - old)
        text = f"{change:+.2f}" if move.name == "guesses" else f"{change * 100:+.1f}"
        return text if float(text) else ""
    return ""
