"""What a command that has done its work still has to say, on standard error."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from undo_author.render.terminal import one_line, show
from undo_author.support.words import counted

if TYPE_CHECKING:
    from undo_author.checking.checked import Checked


def say_written(output: Path | str, details: str = "", next_step: str = "") -> None:
    """Not on standard output, which may be the very file."""
    lines = filter(None, (f"Wrote {output}{details}.", next_step))
    show(([(one_line(line), "")] for line in lines), stderr=True)


def warn(messages: Iterable[str]) -> None:
    show(([("warning", "bold yellow"), (f": {one_line(m)}", "")] for m in messages), stderr=True)


def mention_errors(checked: "Checked") -> None:
    if errors := checked.obstacles:
        warn([f"{checked.path} has {counted(len(errors), 'error')}; run `undo-author check` on it"])
