"""A progress bar on a terminal, and none in a log."""

import sys
import time
from collections.abc import Iterator
from typing import TypeVar

from undo_author.output.terminal import console

T = TypeVar("T")

_PATIENCE = 0.5  # Seconds. Quicker work shows no bar, and does not wait for rich to load.


def with_progress(steps: Iterator[T], total: int, doing: str) -> Iterator[T]:
    started, done = time.monotonic(), 0
    for step in steps:
        yield step
        done += 1
        if done < total and time.monotonic() - started > _PATIENCE and sys.stderr.isatty():
            break
    else:
        return
    from rich.progress import track

    terminal = console(stderr=True)
    yield from track(steps, doing, total, completed=done, console=terminal, transient=True)
