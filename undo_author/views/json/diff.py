"""The JSON of `diff`."""

from typing import Literal

from typing_extensions import TypedDict

from undo_author.document.compare import Comparison
from undo_author.views.json.check import Finding, finding_entry
from undo_author.views.json.moves import FigureMove, move_entries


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


class Document(TypedDict):
    """What `undo-author diff --format json` prints. `figures` has all of them, moved or not."""

    version: Literal[1]
    old: str
    new: str
    same: bool
    cards: list[CardChange]
    findings: FindingChanges
    figures: list[FigureMove]
    uncounted: list[str]


def document(comparison: Comparison) -> Document:
    return {
        "version": 1,
        "old": comparison.old,
        "new": comparison.new,
        "same": comparison.is_same,
        "cards": [
            {
                "card": card,
                "change": change,
                "keys": [{"key": key, "old": old, "new": new} for key, old, new in keys],
            }
            for card, change, keys in comparison.cards
        ],
        "findings": {
            "gained": [finding_entry(finding) for finding in comparison.gained],
            "lost": [finding_entry(finding) for finding in comparison.lost],
        },
        "figures": move_entries(comparison.figures),
        "uncounted": [str(card) for card in comparison.uncounted],
    }
