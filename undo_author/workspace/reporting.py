"""Reports and manuscripts, as PDF, HTML or Markdown."""

from collections.abc import Generator, Sequence
from pathlib import Path
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.output.report import report_writer
from undo_author.support.actions import worded_for
from undo_author.support.files import refuse_own_input
from undo_author.views.report import Scope, report_parts
from undo_author.words.catalogue import Words
from undo_author.workspace import answer
from undo_author.workspace.answer import Answer, AnswerPart, Status, Write
from undo_author.workspace.translating import InLanguage


class ReportOrder(NamedTuple):
    output: Path  # Its extension gives the format.
    paper: str = "a4"
    fonts: Sequence[Path] = ()
    language: str | None = None
    notes: bool = False
    spoiler_free: bool = False


def report(
    sources: list[Document], order: ReportOrder, logs: list[str], earlier: list[Document]
) -> Answer:
    """`logs` and `earlier` belong to the first case, as in `read_logs`."""
    write = report_writer(order.output, order.paper, order.fonts)
    cases, results = (yield from _in_language(sources, order.language)), None
    if logs and sources[0].figures:
        from undo_author.workspace.playtesting import not_counted, read_logs

        results = yield from read_logs(sources[0].figures, logs, earlier)
        results = results.told_of(cases[0].context.case)
        refuse_own_input(order.output, results.paths)
        yield from not_counted(results)
    with worded_for("command line"):  # A report is the same file, whichever front end asks.
        parts = report_parts(cases, Scope(order.spoiler_free, order.notes, results))
    yield answer.Progress("Writing the report", 2)
    content, warnings = write(parts)
    yield Write(str(order.output), content)
    for case in () if order.spoiler_free else cases:
        yield from _errors(case, prevent_answer=case.figures is None)
    broken = [case for case in cases if case.figures is None]
    warnings += [f"{case.path} has errors, so the report has no figures for it" for case in broken]
    yield from (*answer.warnings(warnings), answer.written(order.output), Status(int(bool(broken))))


def manuscript(sources: list[Document], order: ReportOrder) -> Answer:
    from undo_author.output.manuscript import manuscript_writer
    from undo_author.views import manuscript as view

    write = manuscript_writer(order.output, order.paper, order.fonts)
    cases = yield from _in_language(sources, order.language)
    for case in cases:
        yield from _errors(case, prevent_answer=case.draft is None)
    if drafts := [case.draft for case in cases if case.draft]:
        content, warnings = write([view.manuscript(d, Words.of(d), order.notes) for d in drafts])
        yield Write(str(order.output), content)
        yield from (*answer.warnings(warnings), answer.written(order.output))
    yield Status(int(any(case.case is None for case in cases)))


def _in_language(
    sources: list[Document], language: str | None
) -> Generator[AnswerPart, None, list[Document]]:
    """Returns the translated cases. A report goes on whatever is not ready, with a warning."""
    translated = [InLanguage(source, language) for source in sources]
    for each in translated:
        yield from each.gaps(lambda pair: pair.is_played(False))
    return [each.document for each in translated]


def _errors(case: Document, prevent_answer: bool) -> Answer:
    if prevent_answer:
        return iter([answer.obstacles(case, case.obstacles)])
    return answer.known_errors(case)
