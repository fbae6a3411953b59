"""Sheets merged into the case, to be looked at before they are kept."""

from pathlib import Path
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.edit.merging.conflicts import Choice, Conflict
from undo_author.views.blocks import TextBlock
from undo_author.workspace.bridge.outcome import File, gathered
from undo_author.workspace.bridge.wording import Wording
from undo_author.workspace.spreadsheets import preview_merge


class Merge(NamedTuple):
    conflicts: list[Conflict]
    changes: list[TextBlock]  # With the case's own version wherever a conflict is open.
    is_settled: bool
    has_memory: bool  # Without one there are no conflicts, and only `prefer` takes the changes.
    files: list[File]  # The case and its translations, once all is settled. Maybe none.


def merge(
    document: Document,
    source: str,
    encoding: str | None = None,
    prefer: Choice | None = None,
    chosen: dict[str, Choice] | None = None,
    prose: bool = True,
) -> Merge:
    """`source` is a workbook, a CSV file or a folder of them. `chosen` goes by conflicts' ids."""
    conflicts, changes, merged, has_memory = preview_merge(
        document, Path(source), encoding, prefer, chosen or {}, prose
    )
    rest = gathered(merged.parts() if merged else (), document)
    data = merged.document.data if merged else document.data
    files = [File(document.path, data), *rest.files] if data != document.data else []
    blocks = [*Wording(document).throughout(changes), *rest.blocks]
    return Merge(conflicts, blocks, merged is not None, has_memory, files)
