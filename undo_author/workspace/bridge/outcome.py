"""A job's answer, gathered for a page that shows it all at once."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, TypeVar

from undo_author.document.document import Document
from undo_author.views.blocks import TextBlock
from undo_author.workspace import answer
from undo_author.workspace.bridge.wording import Wording

_T = TypeVar("_T")
Report = Callable[[str, int], None]  # What is being done, and in about how many steps.
_report: ContextVar[Report | None] = ContextVar("report", default=None)


class File(NamedTuple):
    """New content for a file. The page writes it, or offers it as a download."""

    path: str
    content: bytes


class Outcome(NamedTuple):
    files: list[File]
    blocks: list[TextBlock]
    notices: list[answer.Notice]


def gathered(parts: Iterable[answer.AnswerPart], document: Document | None = None) -> Outcome:
    """Errors that do not stop the job are left out: the page always shows the findings."""
    outcome, wording = Outcome([], [], []), Wording(document)
    for part in parts:
        match part:
            case answer.Write(path, content):
                outcome.files.append(File(path, content))
            case answer.View(blocks):
                outcome.blocks.extend(wording.throughout(blocks))
            case answer.Notice():
                outcome.notices.append(part._replace(text=wording.sentence(part.text)))
            case answer.Progress(doing, total):
                report_progress(doing, total)
    return outcome


def result_of(search: Generator[answer.Progress, None, _T]) -> _T:
    """Run a search to its end, reporting its progress."""
    try:
        while True:
            report_progress(*next(search))
    except StopIteration as end:
        result: _T = end.value
        return result


def report_progress(doing: str, total: int) -> None:
    """Tell the page of one more step. The job ends here if the page wants it no longer."""
    if report := _report.get():
        report(doing, total)


@contextmanager
def reporting_to(report: Report | None) -> Iterator[None]:
    token = _report.set(report)
    try:
        yield
    finally:
        _report.reset(token)
