"""`--watch`.

It looks at the files a few times a second. Unlike the system's notifications, that works on
network drives and with every way in which an editor saves, renaming included.
"""

import os
import sys
import time
from typing import NoReturn

from undo_author.cli.check.request import Request
from undo_author.cli.check.run import run
from undo_author.output.terminal import console, show_error, write
from undo_author.support.errors import UndoAuthorError

_PAUSE = 0.2  # Seconds.


def keep_checking(request: Request) -> NoReturn:
    document = previous = _glance(request)
    _check(request)
    while True:
        started = time.monotonic()
        now = _glance(request)
        # Two glances must agree, so that a file is not read in the middle of a save.
        if now == previous != document:
            document = now
            _check(request)
            started = time.monotonic()
        previous = now
        time.sleep(max(_PAUSE, 3 * (time.monotonic() - started)))  # A large tree gets more rest.


def _check(request: Request) -> None:
    if sys.stdout.isatty():
        console().clear()
    try:
        run(request)
    except UndoAuthorError as error:
        show_error(str(error))
    write("Watching for changes. Ctrl-C stops.\n", stderr=True)


def _glance(request: Request) -> list[object]:
    try:
        found = request.discover()
    except UndoAuthorError as error:
        return [str(error)]
    return [found.failures, *((file, _stamp(file.path)) for file in found.files)]


def _stamp(path: str) -> tuple[int, ...]:
    try:
        status = os.stat(path)
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino
