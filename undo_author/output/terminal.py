"""The one way to the terminal. Whatever passes through here stays text."""

import errno
import io
import os
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, TextIO, TypeVar

from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import reason
from undo_author.support.words import visible

if TYPE_CHECKING:
    from rich.console import Console

# Pieces of text, each with its rich style.
Line = list[tuple[str, str]]

T = TypeVar("T")

_PATIENCE = 0.5  # Seconds. Quicker work shows no bar, and does not wait for rich to load.
_WIDEST = 100
_NARROWEST = 20


def one_line(text: str) -> str:
    """Spell out control characters and line breaks, so that the text stays on one line."""
    return visible(text).replace("\n", "\\n")


def columns() -> int:
    """Return the terminal's width. Off a terminal it is COLUMNS or fixed, so logs repeat."""
    if sys.stdout.isatty() or os.environ.get("COLUMNS"):
        return max(_NARROWEST, min(shutil.get_terminal_size().columns, _WIDEST))
    return _WIDEST


def can_show(text: str) -> bool:
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "ignore").decode(encoding) == text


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
    """Discard further output once its reader has gone, so that the exit status stays true."""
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


def with_progress(steps: Iterator[T], total: int, doing: str) -> Iterator[T]:
    """Yield the items, with a progress bar on a terminal and none in a log."""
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


def prepare(stream: object) -> None:
    """Make a pipe or file UTF-8. Windows would use its code page, which no reader expects."""
    if isinstance(stream, io.TextIOWrapper):
        # Whoever has asked for ASCII keeps it, since that is UTF-8 as well.
        keeps = stream.isatty() or stream.encoding == "ascii"
        stream.reconfigure(encoding=None if keeps else "utf-8", errors="backslashreplace")
