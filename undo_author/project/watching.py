"""`--watch`.

It looks at the files a few times a second. Unlike the system's notifications, that works on
network drives and with every way in which an editor saves, renaming included.
"""

import os
import time
from collections.abc import Callable, Iterator

from undo_author.project.discovery import Discovery
from undo_author.support.errors import UndoAuthorError

_PAUSE = 0.2  # Seconds.


def changes(discover: Callable[[], Discovery]) -> Iterator[None]:
    """Yields at once, and after each change to the files or their configuration."""
    checked = previous = _glance(discover)
    yield
    while True:
        started = time.monotonic()
        now = _glance(discover)
        # Two glances must agree, so that a file is not read in the middle of a save.
        if now == previous != checked:
            checked = now
            yield
            started = time.monotonic()
        previous = now
        time.sleep(max(_PAUSE, 3 * (time.monotonic() - started)))  # A large tree gets more rest.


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
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino
