"""`--watch`.

It looks at the files a few times a second. Unlike the system's notifications, that works on
network drives and with every way in which an editor saves, renaming included.
"""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from undo_author.document.results import CaseResult
from undo_author.project.discovery import Discovery
from undo_author.support.errors import UndoAuthorError

_PAUSE = 0.2  # Seconds.


def watch(discover: Callable[[], Discovery], check: Callable[[], list[CaseResult]]) -> NoReturn:
    """Checks at once, and after each change to the cases, their configuration or their art."""
    files = _glance(discover)
    while True:
        art = [str(Path(r.path).parent / name) for r in check() for name in r.files_named]
        checked = previous = files, [*map(_stamp, art)]
        while True:
            started = time.monotonic()
            files = _glance(discover)
            now = files, [*map(_stamp, art)]
            # Two glances must agree, so that a file is not read in the middle of a save.
            if now == previous != checked:
                break
            previous = now
            took = time.monotonic() - started
            time.sleep(max(_PAUSE, 3 * took))  # A large tree gets more rest.


def _glance(discover: Callable[[], Discovery]) -> list[object]:
    try:
        found = discover()
    except UndoAuthorError as error:
        return [str(error)]
    paths = (path for file in found.files for path in (file.path, *map(str, file.translations)))
    return [found.failures, found.files, *map(_stamp, paths)]


def _stamp(path: str) -> tuple[int, ...]:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino
