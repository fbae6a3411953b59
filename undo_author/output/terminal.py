"""The one way to the terminal. Whatever passes through here stays text."""

import errno
import os
import re
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, TextIO

from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import reason

if TYPE_CHECKING:
    from rich.console import Console

# Pieces of text, each with its rich style.
Line = list[tuple[str, str]]

# Control characters, line separators, and the marks that reverse the direction of a line.
_HIDDEN = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def visible(text: str) -> str:
    """Text with its control characters spelt out as `\\x1b`. Line breaks stay; a tab is a space."""
    return _HIDDEN.sub(lambda m: " " if m[0] == "\t" else ascii(m[0])[1:-1], text)


def one_line(text: str) -> str:
    """`visible`, with line breaks spelt out too."""
    return visible(text).replace("\n", "\\n")


def wants_colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    if os.environ.get("FORCE_COLOR"):
        return True
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def console(stderr: bool = False) -> "Console":
    """A console that reads no markup or emoji codes. Pass the designer's text through `visible`.

    Off a terminal it is 100 columns wide unless COLUMNS says otherwise, so that logs repeat.
    """
    from rich.console import Console

    stream = sys.stderr if stderr else sys.stdout
    colour = wants_colour(stream)

    class QuietPipeConsole(Console):
        def on_broken_pipe(self) -> None:
            _drop_output(stream, BrokenPipeError())

    return QuietPipeConsole(
        file=stream,
        markup=False,
        emoji=False,
        highlight=False,
        force_terminal=colour or stream.isatty(),
        color_system="auto" if colour else None,
        width=None if stream.isatty() or os.environ.get("COLUMNS") else 100,
    )


def write(text: str, stderr: bool = False) -> None:
    """Write text for people as it is, in the terminal's encoding."""
    stream = sys.stderr if stderr else sys.stdout
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        _drop_output(stream, error)


def write_document(text: str) -> None:
    """Write a format for machines to standard output: UTF-8, whatever the terminal speaks."""
    write_bytes(text.encode("utf-8", "backslashreplace"))


def write_bytes(data: bytes) -> None:
    try:
        sys.stdout.flush()
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    except OSError as error:
        _drop_output(sys.stdout, error)


def _drop_output(stream: TextIO, error: OSError) -> None:
    """A reader that has gone is no error: carry on, so that the exit status stays true."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    # Windows reports a closed pipe as an invalid argument.
    if not isinstance(error, BrokenPipeError) and error.errno != errno.EINVAL:
        raise UndoAuthorError(f"cannot write the output: {reason(error)}") from error


def show(lines: Iterable[Line], stderr: bool = False) -> None:
    """Write styled lines without wrapping them. Without colour, rich is not even loaded."""
    if not wants_colour(sys.stderr if stderr else sys.stdout):
        write(plain(lines), stderr)
        return
    from rich.text import Text

    text = Text.assemble(*(piece for line in lines for piece in (*line, ("\n", ""))))
    console(stderr).print(text, soft_wrap=True, end="")


def show_error(message: str) -> None:
    """Say why some work could not be done."""
    show([[("error", "bold red"), (f": {visible(message)}", "")]], stderr=True)


def plain(lines: Iterable[Line]) -> str:
    return "".join("".join(text for text, _ in line) + "\n" for line in lines)


def width_of(text: str) -> int:
    """The columns that text takes up, also where the terminal's encoding must spell it out."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    encoding = sys.stdout.encoding or "utf-8"
    return cell_len(text.encode(encoding, "backslashreplace").decode(encoding))
