"""The JSON of `diff`."""

from fractions import Fraction
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from undo_author.analysis.changes import OTHER_TABLES, FigureChange, Name, Value
from undo_author.analysis.diff import Kind
from undo_author.document import compare
from undo_author.views.json.check import Finding, finding_entry


class KeyChange(TypedDict):
    """The values are in words, and null where the key is absent."""

    key: str
    old: str | None
    new: str | None


class CardChange(TypedDict):
    """`card` is a name such as `story 4`, `option 4B` or `fact motive`; `case` for the top keys."""

    card: str
    change: Literal["added", "removed", "changed"]
    keys: list[KeyChange]


class FindingChanges(TypedDict):
    """A lost finding has its place in the old version."""

    gained: list[Finding]
    lost: list[Finding]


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


class Move(TypedDict):
    """A number, an option such as `4B`, or a fact's id. `old` is null for a card that was inserted,
    and `new` for one that was removed."""

    kind: Kind
    old: str | None
    new: str | None


class Changes(TypedDict):
    """Each story, option and fact against itself, wherever it has moved, under its new name."""

    cards: list[CardChange]
    findings: FindingChanges
    figures: list[FigureMove]


class Unchecked(TypedDict):
    """A reworded card, and the facts that it reveals with no evidence. It may have lost them."""

    card: str
    facts: list[str]


class Document(TypedDict):
    """What `undo-author diff --format json` prints. `figures` has all of them, moved or not.
    `cards`, `findings` and `figures` compare by name: story 5 with story 5. `unchecked` is there
    only where it has an entry."""

    version: Literal[1]
    old: str
    new: str
    same: bool
    cards: list[CardChange]
    findings: FindingChanges
    figures: list[FigureMove]
    other_tables: list[FigureMove]
    uncounted: list[str]
    moves: list[Move]
    by_content: Changes
    unchecked: NotRequired[list[Unchecked]]


def document(comparison: compare.Comparison) -> Document:
    by_name = _changes(comparison.by_name)
    said: Document = {
        "version": 1,
        "old": comparison.old,
        "new": comparison.new,
        "same": comparison.is_same,
        "cards": by_name["cards"],
        "findings": by_name["findings"],
        "figures": by_name["figures"],
        "other_tables": move_entries(comparison.by_name.figures, other_tables=True),
        "uncounted": [str(card) for card in comparison.uncounted],
        "moves": [
            {"kind": kind, "old": old.name if old else None, "new": new.name if new else None}
            for kind, old, new in comparison.moves
        ],
        "by_content": _changes(comparison.by_content),
    }
    if comparison.unchecked:
        said["unchecked"] = [{"card": c, "facts": list(facts)} for c, facts in comparison.unchecked]
    return said


def _changes(changes: compare.Changes) -> Changes:
    return {
        "cards": [
            {
                "card": card,
                "change": change,
                "keys": [{"key": key, "old": old, "new": new} for key, old, new in keys],
            }
            for card, change, keys in changes.cards
        ],
        "findings": {
            "gained": [finding_entry(finding) for finding in changes.gained],
            "lost": [finding_entry(finding) for finding in changes.lost],
        },
        "figures": move_entries(changes.figures),
    }


def move_entries(moves: list[FigureChange], other_tables: bool = False) -> list[FigureMove]:
    return [
        {"figure": name, "story": story, "old": _value(name, old), "new": _value(name, new)}
        for name, story, old, new in moves
        if (name in OTHER_TABLES) == other_tables
    ]


def _value(name: Name, value: Value | None) -> int | float | Bounds | None:
    if isinstance(value, tuple):
        return {"low": value[0], "high": value[1]}
    if isinstance(value, int) and name == "guaranteed":
        return {"low": value, "high": value}
    return float(value) if isinstance(value, Fraction) else value
