"""How the figures of two versions of a case differ."""

from fractions import Fraction
from typing import Literal, NamedTuple

from undo_author.analysis.attentive.simulation import Habit
from undo_author.analysis.figures import Figures

Name = Literal[
    "min",
    "max",
    "guaranteed",
    "guessing",
    "attentive",
    "guesses",
    "prepared",
    "early",
    "late",
    "curious",
]
OTHER_TABLES: tuple[Name, ...] = ("early", "late", "curious")
# A score, the bounds on a score that is not known exactly, or a share or an average.
Value = int | tuple[int, int] | Fraction


class FigureChange(NamedTuple):
    """One figure in two versions of a case. A value is None where a version lacks it."""

    name: Name
    story: int | None  # For `prepared`.
    old: Value | None
    new: Value | None


def figure_changes(
    old: Figures | None, new: Figures | None, in_full: bool = True
) -> list[FigureChange]:
    """List every figure that either version has. Pass None for a game that is undefined.

    Unless `in_full`, the figures that would take a search of their own are left out.
    """
    before, after = _values(old, in_full), _values(new, in_full)
    keys = sorted({**before, **after}, key=lambda key: key[1] or 0)
    return [FigureChange(*key, before.get(key), after.get(key)) for key in keys]


def _values(figures: Figures | None, in_full: bool) -> dict[tuple[Name, int | None], Value]:
    values: dict[tuple[Name, int | None], Value] = {}
    if figures is None:
        return values
    if figures.range:
        values["min", None], values["max", None] = figures.range.min, figures.range.max
    if in_full and (sure := figures.guaranteed):
        values["guaranteed", None] = sure.low if sure.exact else (sure.low, sure.high)
    if figures.guessing:
        values["guessing", None] = figures.guessing.win
    if table := figures.attentive:
        values["attentive", None], values["guesses", None] = table.win.share, table.guesses
        has_side_clue = in_full and any(map(figures.case.is_aside, figures.case.clue_by_number))
        for name in OTHER_TABLES[: 2 + has_side_clue]:
            values |= (
                {(name, None): other.win.share} if (other := table.variant(Habit(name))) else {}
            )
        values |= {("prepared", number): s.prepared.share for number, s in table.stories.items()}
    return values
