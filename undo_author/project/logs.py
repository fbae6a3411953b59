"""Finding the logs that a designer names."""

import os
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from undo_author.game.logs.inbox import STDIN, NoLog, PassedOver, Received, Source, logs_in
from undo_author.game.logs.log import BadLog
from undo_author.game.logs.unwrapping import MOST_FILE_BYTES
from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import reason

MOST_LOGS = 2000

# What may well lie beside logs in a designer's folder. It is searched for codes all the same.
_NO_LOGS = re.compile(r"\.(ya?ml|toml|po|html?|md|pdf|xlsx|csv|png|jpe?g|svg)$", re.IGNORECASE)


def receive(names: list[str]) -> tuple[list[Received], list[str]]:
    """Return the logs in some files and folders, and why some of the names gave none."""
    received: list[Received] = []
    failures = []
    done = set()
    for name in names:
        if name != STDIN and not os.path.exists(name):
            failures.append(f"there is no file or folder {name}")
            continue
        is_folder = name != STDIN and os.path.isdir(name)
        paths = list(_files_below(name)) if is_folder else [name]
        idle = 0
        for path in paths:
            if os.path.realpath(path) not in done:
                done.add(os.path.realpath(path))
                found = _read(path)
                if is_folder and _NO_LOGS.search(path) and isinstance(found[0][1], NoLog):
                    found, idle = [(Source(path), PassedOver())], idle + 1
                received += found
            if len(received) > MOST_LOGS:
                raise UndoAuthorError(f"that is more than {MOST_LOGS:,} logs; is {name} right?")
        if idle == len(paths):
            failures.append(f"there is no saved game and no text with a code in {name}")
    return _with_short_names(received), failures


def _with_short_names(received: list[Received]) -> list[Received]:
    uses = Counter(map(os.path.basename, {source.path for source, _ in received}))
    return [
        (source._replace(name=name) if uses[name] == 1 else source, log)
        for source, log in received
        for name in [os.path.basename(source.path)]
    ]


def _files_below(folder: str) -> Iterator[str]:
    """Yield the files, and also the folders and links that are not searched, to have them named."""
    closed: list[OSError] = []
    for parent, folders, files in os.walk(folder, onerror=closed.append):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted([*files, *folders]):
            path = Path(parent, name)
            is_dead_end = os.path.islink(path) and (name in folders or not os.path.exists(path))
            if not name.startswith(".") and (os.path.isfile(path) or is_dead_end):
                yield path.as_posix()
    yield from (Path(error.filename).as_posix() for error in closed)


def _read(path: str) -> list[Received]:
    if path != STDIN and os.path.islink(path) and os.path.isdir(path):
        return [(Source(path), NoLog("is a link to a folder, and is searched only if you name it"))]
    try:
        if path == STDIN:
            return logs_in(path, sys.stdin.buffer.read(MOST_FILE_BYTES + 1) if sys.stdin else b"")
        with open(path, "rb") as file:
            return logs_in(path, file.read(MOST_FILE_BYTES + 1), os.path.getmtime(path))
    except OSError as error:
        return [(Source(path), BadLog(f"cannot be read: {reason(error)}"))]
