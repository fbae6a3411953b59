"""Two versions of a case, side by side."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from undo_author.analysis.diff import CardChange, card_changes, findings_only_in
from undo_author.analysis.moves import Move, figure_moves
from undo_author.checking.checked import Checked
from undo_author.checking.config import Configs
from undo_author.checking.discovery import open_file
from undo_author.model import limits
from undo_author.model.cards import FateId
from undo_author.model.finding import Finding
from undo_author.support.git import read_revision

# A colon within braces belongs to the revision: `main@{12:30}:case.yaml`.
_REVISION = re.compile(r"((?:[^:{]|\{[^}]*\})*):(.+)", re.DOTALL)


class Comparison(NamedTuple):
    old: str
    new: str
    cards: list[CardChange]
    gained: list[Finding]
    lost: list[Finding]  # At their places in the old version.
    figures: list[Move]
    uncounted: list[FateId]

    @property
    def is_same(self) -> bool:
        moved = any(move.old != move.new for move in self.figures)
        return not (self.cards or self.gained or self.lost or moved)


def open_version(name: str) -> Checked:
    """A file, `-`, or `REVISION:PATH`."""
    parts = _REVISION.fullmatch(name)
    if parts is None or os.path.lexists(name) or os.path.splitdrive(name)[0]:
        return open_file(name)
    data = read_revision(parts[1], parts[2], limits.BYTES + 1)
    # Today's configuration judges both versions, so that only the case makes a difference.
    folder = Path(os.path.abspath(parts[2])).parent
    return Checked(name, data, Configs().for_folder(folder).settings)


def compare(old: Checked, new: Checked) -> Comparison:
    """Both must have been read as cases. Their games may be undefined."""
    assert old.draft is not None
    assert new.draft is not None
    return Comparison(
        old.path,
        new.path,
        card_changes(old.draft, new.draft),
        findings_only_in(new.findings, old.findings),
        findings_only_in(old.findings, new.findings),
        figure_moves(old.figures, new.figures),
        sorted({fate.id for fate in (*old.draft.fates, *new.draft.fates) if fate.special_rule}),
    )
