"""Two versions of a case, side by side."""

from collections import Counter
from typing import NamedTuple

from undo_author.analysis.changes import FigureChange, figure_changes
from undo_author.analysis.diff import CardChange, card_changes
from undo_author.document.document import Document
from undo_author.model.cards import FateId
from undo_author.model.finding import Finding


class Comparison(NamedTuple):
    old: str
    new: str
    cards: list[CardChange]
    gained: list[Finding]
    lost: list[Finding]  # At their places in the old version.
    figures: list[FigureChange]
    uncounted: list[FateId]

    @property
    def is_same(self) -> bool:
        moved = any(move.old != move.new for move in self.figures)
        return not (self.cards or self.gained or self.lost or moved)


def compare(old: Document, new: Document) -> Comparison:
    """Both must have been read as cases. Their games may be undefined."""
    assert old.draft is not None
    assert new.draft is not None
    return Comparison(
        old.path,
        new.path,
        card_changes(old.draft, new.draft),
        _only_in(new.findings, old.findings),
        _only_in(old.findings, new.findings),
        figure_changes(old.figures, new.figures),
        sorted({fate.id for fate in (*old.draft.fates, *new.draft.fates) if fate.special_rule}),
    )


def _only_in(findings: list[Finding], others: list[Finding]) -> list[Finding]:
    unmatched = Counter(finding.identity for finding in others)
    only = []
    for finding in findings:
        unmatched[finding.identity] -= 1
        only += [finding] if unmatched[finding.identity] < 0 else []
    return only
