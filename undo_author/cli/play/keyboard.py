"""Lines from a terminal or a pipe."""

import io
import sys

from undo_author.output.terminal import one_line, write

_LONGEST_LINE = 20_000  # Characters: enough for all the moves of the longest game.


class Keyboard:
    def __init__(self) -> None:
        self.is_piped = not (sys.stdin and sys.stdin.isatty())
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace", newline=None)

    def line(self) -> str:
        """Raises EOFError."""
        write("> ")
        raw = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
        if not raw:
            raise EOFError
        # Windows starts a pipe with a byte-order mark, which its own code page shows as 3 letters.
        line = raw.removeprefix("\ufeff").removeprefix("\xef\xbb\xbf").rstrip("\r\n")
        if self.is_piped:
            write(f"{one_line(line[:200])}\n")  # A terminal would have shown it.
        return line
