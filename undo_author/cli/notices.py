"""What a command that has done its work still has to say, on standard error."""

from collections.abc import Iterable
from pathlib import Path

from undo_author.checking.checked import Checked
from undo_author.render.terminal import one_line, show
from undo_author.support.words import counted


def say_written(output: Path, details: str = "") -> None:
    """Not on standard output, which may be the very file."""
    show([[(f"Wrote {one_line(str(output))}{details}.", "")]], stderr=True)


def warn(messages: Iterable[str]) -> None:
    show(([("warning", "bold yellow"), (f": {one_line(m)}", "")] for m in messages), stderr=True)


def mention_errors(checked: Checked) -> None:
    if errors := checked.obstacles:
        warn([f"{checked.path} has {counted(len(errors), 'error')}; run `undo-author check` on it"])
