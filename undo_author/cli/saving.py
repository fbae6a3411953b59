"""How a command that changes a case file ends."""

from collections.abc import Iterable
from pathlib import Path

from undo_author.document.document import Document
from undo_author.output.terminal import Line, show, write_bytes
from undo_author.support.files import write_edited


def save(name: str, before: Document, after: Document, diff: bool, said: Iterable[Line]) -> None:
    """Where standard output carries a diff, or the text for `-`, the words go to standard error."""
    if diff:
        from undo_author.output.patch import show_patch

        show_patch(before.path, before.data, after.data)
        said = [*said, [], [("Nothing was written, because of --diff.", "dim")]]
    elif name == "-":
        write_bytes(after.data)
    elif after.data != before.data:
        write_edited(Path(before.path), before.data, after.data)
    show(said, stderr=diff or name == "-")
