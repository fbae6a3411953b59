"""Sheets merged into the case, to be looked at before they are kept."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.edit.merging.conflicts import Choice
from undo_author.sheets.importing import merged_into
from undo_author.views.merge import no_memory, reordered
from undo_author.workspace.bridge.changed import Changed, Remark, with_prose
from undo_author.workspace.bridge.conflicts import ConflictView, ConflictWording
from undo_author.workspace.bridge.outcome import File
from undo_author.workspace.bridge.versions import Compared, compared
from undo_author.workspace.bridge.wording import Wording
from undo_author.workspace.following import follow
from undo_author.workspace.readiness import require_draft
from undo_author.workspace.spreadsheets import read_sheets


class Merge(NamedTuple):
    conflicts: list[ConflictView]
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
    require_draft(document)
    found, remarks = read_sheets(Path(source), encoding, for_merge=True)
    outcome = merged_into(document, found, prefer, chosen or {})
    conflicts, (_, proposed), _, renamings = outcome.merged
    notes = [no_memory(outcome)] * (not outcome.has_memory)
    notes += [*reordered(outcome), *(remark.text for remark in remarks)]
    merged = follow(document, outcome.after, prose, *renamings) if outcome.after else None
    done = with_prose(document, merged) if merged else Changed([])
    return Merge(
        [*map(ConflictWording(proposed, document).of, conflicts)],
        (merged.document if merged else proposed).text,
        [*map(Wording(document).sentence, notes)],
        merged is not None,
        outcome.has_memory,
        done.files,
        done.reworded,
        done.left,
    )


def merge_changes(document: Document, proposed: str) -> Compared:
    """What a merge changes, down to the odds. It takes a search, so `merge` leaves it out."""
    return compared(document, document.with_content(proposed.encode(errors="replace")))
