"""The one description of a report, from which every format is written."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.model.finding import Finding
from undo_author.output.report import appendix
from undo_author.output.report.comparison import comparison, entry
from undo_author.output.report.difficulty import difficulty
from undo_author.output.report.routes import grid, routes
from undo_author.output.report.summary import counts, findings_count, summary
from undo_author.support.words import shortened
from undo_author.views.blocks import Block, Paragraph, Part, Verdict
from undo_author.words.catalogue import Words

_LONGEST_TITLE = 300


class Scope(NamedTuple):
    spoiler_free: bool = False
    notes: bool = False


def report_parts(cases: list[Document], scope: Scope) -> list[Part]:
    """What the figures mean is said once in each language, after the last case that uses it."""
    last = {_words(case).language: case for case in cases if case.figures}
    titles = list(map(_title, cases))
    uses = Counter(titles)
    titles = [t if uses[t] == 1 else f"{t} ({c.path})" for t, c in zip(titles, cases, strict=True)]
    titled = list(zip(titles, cases, strict=True))
    parts = [_case_part(case, title, scope, case in last.values()) for title, case in titled]
    if len(cases) == 1:
        return parts
    languages = {part.language for part in parts}
    words = Words(languages.pop() if len(languages) == 1 else "en")
    entries = [entry(title, _findings(case), case.figures, words) for title, case in titled]
    title = words("comparison.title", n=len(cases))
    blocks = list(comparison(entries, words))
    return [Part(words.language, _kicker(words, scope), title, [], blocks, []), *parts]


def _words(case: Document) -> Words:
    return Words(case.draft.label_language if case.draft else "en")


def _title(case: Document) -> str:
    return shortened((case.draft and case.draft.title) or case.path, _LONGEST_TITLE)


def _kicker(words: Words, scope: Scope) -> str:
    return words("summary.kicker_spoiler_free" if scope.spoiler_free else "summary.kicker")


def _case_part(case: Document, title: str, scope: Scope, explain: bool) -> Part:
    words, draft = _words(case), case.draft
    bylines = [counts(draft, words)] if draft else []
    if draft and draft.authors and not scope.spoiler_free:
        bylines.insert(0, words("summary.by", authors=words.listed(draft.authors)))
    opening, rest = list(_opening(case, words, scope)), list(_rest(case, words, scope))
    rest += appendix.meanings(words) if explain else ()
    return Part(words.language, _kicker(words, scope), title, bylines, opening, rest)


def _opening(case: Document, words: Words, scope: Scope) -> Iterator[Block]:
    findings = _findings(case)
    if case.figures:
        yield from summary(case.figures, findings, words, scope.spoiler_free)
        return
    yield Verdict(words("verdict.undefined"))
    yield Paragraph(findings_count(findings, words), "" if scope.spoiler_free else f"{case.path}:")
    if not scope.spoiler_free:
        yield from appendix.findings_list(findings, words)


def _rest(case: Document, words: Words, scope: Scope) -> Iterator[Block]:
    if scope.spoiler_free or case.draft is None:
        return
    if figures := case.figures:
        yield from grid(figures.case, words)
        yield from routes(figures, words)
        yield from difficulty(figures, words)
        yield from appendix.fact_graph(case.draft, words)
        yield from appendix.findings_list(case.findings, words)
    if scope.notes:
        yield from appendix.notes_list(case.draft, words)


def _findings(case: Document) -> list[Finding]:
    """The errors that leave a game undefined count even where they are silenced."""
    return case.findings if case.figures else list(dict.fromkeys(case.obstacles + case.findings))
