"""A figure of two versions of a case, in the JSON of `why`, `tune` and `diff`."""

from fractions import Fraction

from typing_extensions import TypedDict

from undo_author.analysis.changes import FigureChange, Name, Value


class Bounds(TypedDict):
    low: int
    high: int


class FigureMove(TypedDict):
    """`story` is set for `prepared`. `guaranteed` has bounds, which are equal when exact. A value
    is null where that version lacks the figure."""

    figure: Name
    story: int | None
    old: int | float | Bounds | None
    new: int | float | Bounds | None


def move_entries(moves: list[FigureChange]) -> list[FigureMove]:
    return [
        {"figure": name, "story": story, "old": _value(name, old), "new": _value(name, new)}
        for name, story, old, new in moves
    ]


def _value(name: Name, value: Value | None) -> int | float | Bounds | None:
    if isinstance(value, tuple):
        return {"low": value[0], "high": value[1]}
    if isinstance(value, int) and name == "guaranteed":
        return {"low": value, "high": value}
    return float(value) if isinstance(value, Fraction) else value
