"""What a job answers with: plain data, part by part. The front end shows or writes each part."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple

from undo_author.model.finding import Finding
from undo_author.views.blocks import TextBlock

if TYPE_CHECKING:
    from undo_author.document.document import Document
    from undo_author.document.translated import Translated


class View(NamedTuple):
    blocks: list[TextBlock]
    if_written: bool = False  # It is true only once the files before it are written.


class Json(NamedTuple):
    data: object


class Write(NamedTuple):
    """The new content of a file."""

    path: str
    content: bytes
    old: bytes | None = None  # What the file must still hold, where it is being edited.
    folder: str = ""  # Neighbouring parts with one folder are written all or not at all.
    if_failed: str = ""  # Advice that turns a failure to write into a warning.


class Notice(NamedTuple):
    level: Literal["written", "note", "warning", "error", "advice"]
    text: str
    path: tuple[str | int, ...] = ()  # The place to mend, where that is in the case.


class Errors(NamedTuple):
    """Errors in a file, with the text of their lines by number."""

    path: str
    findings: list[Finding]
    lines: dict[int, str]
    prevent_answer: bool


class Progress(NamedTuple):
    """One more of about `total` steps is done."""

    doing: str
    total: int


class Status(NamedTuple):
    """1 where the case is at fault, and 2 where some of the work could not be done."""

    code: int


AnswerPart = View | Json | Write | Notice | Errors | Progress | Status
Answer = Iterator[AnswerPart]


class Blocked(Exception):
    """The case is not ready for the job. The parts say why."""

    def __init__(self, *parts: AnswerPart) -> None:
        self.parts = parts


def warnings(texts: Iterable[str]) -> Answer:
    return (Notice("warning", text) for text in texts)


def errors(texts: Iterable[str]) -> Answer:
    return (Notice("error", text) for text in texts)


def written(path: object, details: str = "") -> Notice:
    return Notice("written", f"Wrote {path}{details}.")


def rewritten(before: "Document", after: "Document") -> Write:
    return Write(before.path, after.data, before.data)


def obstacles(file: "Document | Translated", findings: list[Finding]) -> Errors:
    return Errors(file.path, findings, file.lines_of(findings), prevent_answer=True)


def known_errors(document: "Document") -> Answer:
    """Names the case's errors, so that an answer about it is not taken for one on a sound case."""
    if findings := document.errors or document.obstacles:
        yield Errors(document.path, findings, {}, prevent_answer=False)


def shown(as_json: bool, blocks: Iterable[TextBlock], data: Callable[[], object]) -> AnswerPart:
    """The view or its JSON. Only the one that is asked for is worked out."""
    return Json(data()) if as_json else View(list(blocks))
