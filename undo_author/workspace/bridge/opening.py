"""Opens the case that a request names, without reading the same text twice.

A pause in typing is a change, a check and a new view. Parsing is half the cost of each.
"""

from collections import deque

from undo_author.document.document import Document
from undo_author.document.settings import Flags
from undo_author.format.reader import Reading, read
from undo_author.project.discovery import named_file

_readings: deque[tuple[bytes, Reading]] = deque(maxlen=3)


def opened(path: str) -> Document:
    """The case with its hints, its translations and its pictures, as the files are now."""
    file = named_file(path, Flags(hints=True))
    data = file.read()
    reading = next((reading for known, reading in _readings if known == data), None)
    if reading is None:
        _readings.append((data, reading := read(data)))
    return file.document(reading)


def remember(document: Document) -> None:
    """Keep the reading of an edit's result, which is about to become the file."""
    _readings.append((document.data, document.reading))
