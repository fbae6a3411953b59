"""What a command that has done its work still has to say, on standard error."""

from collections.abc import Iterable
from pathlib import Path

from undo_author.document.document import Document
from undo_author.output.findings import concise_line
from undo_author.output.terminal import one_line, show
from undo_author.support.words import counted

_MOST_ERRORS = 5


def say_written(output: Path | str, details: str = "", next_step: str = "") -> None:
    """Not on standard output, which may be the very file."""
    lines = filter(None, (f"Wrote {output}{details}.", next_step))
    show(([(one_line(line), "")] for line in lines), stderr=True)


def warn(messages: Iterable[str]) -> None:
    show(([("warning", "bold yellow"), (f": {one_line(m)}", "")] for m in messages), stderr=True)


def mention_errors(document: Document) -> None:
    """An answer about a broken case must not look like one about a sound case."""
    if errors := document.errors or document.obstacles:
        show((concise_line(document.path, error) for error in errors[:_MOST_ERRORS]), stderr=True)
        warn(
            [f"{document.path} has {counted(len(errors), 'error')}; run `undo-author check` on it"]
        )
