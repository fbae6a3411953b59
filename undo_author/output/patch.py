"""A change to a file as a unified diff: for the eye on a terminal, and otherwise to be applied."""

import difflib
import os
import sys
from collections.abc import Iterator
from io import BytesIO

from undo_author.format.encoding import WINDOWS, Decoded, decode
from undo_author.format.lines import LINE_END
from undo_author.output.terminal import Line, one_line, show, wants_colour, write, write_bytes

_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


def show_patch(path: str, old: bytes, new: bytes) -> None:
    before, after = decode(old), decode(new)
    if before.encoding != after.encoding:
        write(f"{one_line(path)}: would be saved as UTF-8\n", stderr=True)
    # To `patch` and git, UTF-16 is binary data.
    if sys.stdout.isatty() or wants_colour(sys.stdout) or before.encoding not in ("utf-8", WINDOWS):
        show(_lines(path, before, after))
    else:
        write_bytes(b"".join(_exact_lines(path, old, new)))


def _lines(path: str, old: Decoded, new: Decoded) -> Iterator[Line]:
    for row in difflib.unified_diff(_rows(old), _rows(new), path, path, lineterm=""):
        yield [(one_line(row), _COLOURS.get(row[0], ""))]


def _rows(decoded: Decoded) -> list[str]:
    rows = LINE_END.split(decoded.text)
    return rows if rows[-1] else rows[:-1]


def _exact_lines(path: str, old: bytes, new: bytes) -> Iterator[bytes]:
    """Return the file's lines with its own line ends, byte-order mark and encoding."""
    label = os.fsencode(one_line(path)) + b"\t" * (" " in path)  # The tab ends such a name.
    sides = BytesIO(old).readlines(), BytesIO(new).readlines()
    for row in difflib.diff_bytes(difflib.unified_diff, *sides, label, label):
        yield row if row.endswith(b"\n") else row + b"\n\\ No newline at end of file\n"
