"""The text of the case file, for a writer who edits it directly."""

import re
from itertools import takewhile
from operator import add, eq
from pathlib import Path
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.format.encoding import decode
from undo_author.format.lines import LINE_END, Lines
from undo_author.format.refusal import Refusal
from undo_author.support.errors import UndoAuthorError
from undo_author.support.words import quoted
from undo_author.workspace.bridge.changed import Changed, changed
from undo_author.workspace.bridge.findings import FindingView, views_of


class Mark(NamedTuple):
    finding: FindingView  # In the words of the file's keys, as on the command line.
    extent: tuple[int, int, int, int]  # The line and column of its start, and of its end.


class SourceView(NamedTuple):
    text: str | None  # With plain line ends. A file that is not text has none.
    marks: list[Mark]


def source(document: Document) -> SourceView:
    findings = document.findings_without_search
    marks = [
        Mark(
            view._replace(message=found.message, help=found.help),
            (found.line, found.column, found.end_line, found.end_column),
        )
        for found, view in zip(findings, views_of(document, findings), strict=True)
    ]
    is_text = bool(document.text) or document.data == Path(document.path).read_bytes()
    return SourceView(LINE_END.sub("\n", document.text) if is_text else None, marks)


def rewrite(document: Document, text: str) -> Changed:
    """Replace the file's text. Its encoding and its line ends stay."""
    decoded = document.source.decoded._replace(text=_with_line_ends(text, document.text))
    try:
        data = decoded.to_bytes()
        decode(data)
    except UnicodeEncodeError as error:
        raise UndoAuthorError(
            f"the file's encoding, {decoded.encoding}, has no {quoted(error.object[error.start])}"
        ) from None
    except Refusal as refusal:
        raise UndoAuthorError(refusal.faults[0].problem.message) from None
    return changed(document, document.with_content(data))


def _with_line_ends(text: str, old: str) -> str:
    """The lines above and below all that changed keep their ends. The rest get the usual one."""
    pieces = re.split(f"({LINE_END.pattern})", old)
    old_lines, old_ends = pieces[:-1:2], pieces[1::2]
    *lines, last = text.split("\n")
    above = _count_alike(lines, old_lines)
    below = _count_alike(lines[above:][::-1], old_lines[above:][::-1])
    between = [Lines(old).usual_end] * (len(lines) - above - below)
    ends = old_ends[:above] + between + old_ends[len(old_ends) - below :]
    for index in range(len(lines) - 1):
        if ends[index] + lines[index + 1] + ends[index + 1] == "\r\n":  # It would read as one.
            ends[index] = "\r\n"
    return "".join(map(add, lines, ends)) + last


def _count_alike(some: list[str], others: list[str]) -> int:
    return sum(takewhile(bool, map(eq, some, others)))
