"""Sheets merged into the case, to be looked at before they are kept."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.edit.merging.conflicts import Choice, Conflict
from undo_author.workspace.bridge.changed import Changed, Remark, with_prose
from undo_author.workspace.bridge.conflicts import ConflictWording
from undo_author.workspace.bridge.outcome import File
from undo_author.workspace.bridge.versions import Compared, compared
from undo_author.workspace.bridge.wording import Wording
from undo_author.workspace.spreadsheets import preview_merge


class Merge(NamedTuple):
    conflicts: list[Conflict]
    proposed: str  # The merged case's text, with its own version wherever a conflict is open.
    notes: list[str]
    is_settled: bool
    has_memory: bool  # Without one there are no conflicts, and only `prefer` takes the changes.
    files: list[File]  # The case and its translations, once all is settled. Maybe none.
    reworded: Sequence[Remark]  # Prose that is rewritten along with it.
    left: Sequence[Remark]  # Prose that the writer must look at afterwards.


def merge(
    document: Document,
    source: str,
    encoding: str | None = None,
    prefer: Choice | None = None,
    chosen: dict[str, Choice] | None = None,
    prose: bool = True,
) -> Merge:
    """`source` is a workbook, a CSV file or a folder of them. `chosen` goes by conflicts' ids."""
    conflicts, proposed, notes, merged, has_memory = preview_merge(
        document, Path(source), encoding, prefer, chosen or {}, prose
    )
    done = with_prose(document, merged) if merged else Changed([])
    return Merge(
        [*map(ConflictWording(proposed, document).of, conflicts)],
        (merged.document if merged else proposed).text,
        [*map(Wording(document).sentence, notes)],
        merged is not None,
        has_memory,
        done.files,
        done.reworded,
        done.left,
    )


def merge_changes(document: Document, proposed: str) -> Compared:
    """What a merge changes, down to the odds. It takes a search, so `merge` leaves it out."""
    return compared(document, document.with_content(proposed.encode(errors="replace")))
