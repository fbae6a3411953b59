"""Lines from a terminal or a pipe."""

import io
import sys

from undo_author.output.terminal import one_line, write
from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import as_text

_MOST_IDLE_LINES = 1000  # From a pipe, in a row and with no move. An endless one must end.
_LONGEST_LINE = 20_000  # Characters: enough for all the moves of the longest game.


class Keyboard:
    def __init__(self) -> None:
        self.is_piped = not (sys.stdin and sys.stdin.isatty())
        self._idle, self._progress = 0, 0
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace", newline=None)

    def line(self, progress: int) -> str:
        """`progress` counts the moves so far. Raises EOFError."""
        self._idle = self._idle + 1 if self.is_piped and progress == self._progress else 1
        self._progress = progress
        if self._idle > _MOST_IDLE_LINES:
            raise UndoAuthorError(f"the input holds no move in {_MOST_IDLE_LINES:,} lines")
        write("> ")
        raw = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
        if not raw:
            write("\n")
            raise EOFError
        # Windows starts a pipe with a byte-order mark, which its own code page shows as 3 letters.
        line = as_text(raw.removeprefix("\ufeff").removeprefix("\xef\xbb\xbf"))
        if self.is_piped:
            write(f"{one_line(line[:200])}\n")  # A terminal would have shown it.
        return line
