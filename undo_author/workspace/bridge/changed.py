"""What every job that changes the case answers with."""

from collections.abc import Sequence
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.workspace.bridge.opening import remember
from undo_author.workspace.bridge.outcome import File
from undo_author.workspace.bridge.plain import Path


class Remark(NamedTuple):
    text: str
    path: Path | None = None  # In the case as it is after the change.


class Changed(NamedTuple):
    files: list[File]
    summary: str = ""
    breaks: Sequence[Remark] = ()  # What no longer holds after it.
    reworded: Sequence[Remark] = ()  # Prose that was rewritten along with it.
    left: Sequence[Remark] = ()  # Prose that the writer must look at.
    path: Path | None = None  # Of the thing that was added or moved.


def changed(before: Document, after: Document) -> Changed:
    remember(after)
    return Changed([File(before.path, after.data)] if after.data != before.data else [])
