"""What `report` says: one part for each case, and a comparison of several."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from undo_author.analysis.figures import Figures
from undo_author.analysis.people import lives
from undo_author.analysis.sweep import sweep_stocks
from undo_author.document.document import Document
from undo_author.document.settings import Settings
from undo_author.model.finding import Finding
from undo_author.support.words import shortened
from undo_author.views import odds
from undo_author.views.advice import advice, advice_blocks, all_is_well
from undo_author.views.blocks import Block, Heading, Paragraph, Part, Verdict
from undo_author.views.fact_names import by_text
from undo_author.views.people import people_in_a_report
from undo_author.views.report import details
from undo_author.views.report.comparison import Entry, comparison
from undo_author.views.report.facts import fact_graph
from undo_author.views.report.summary import counts, findings_count, summary
from undo_author.views.routes import routes
from undo_author.views.verdict import judgement, uncounted_in
from undo_author.words.card_markup import plain_line
from undo_author.words.catalogue import Words

if TYPE_CHECKING:
    from undo_author.analysis.playtests.results import Results

_LONGEST_TITLE = 300
_SWEEP_REACH = 2  # Five by five, which takes half the time of the grid of `score --sweep`.


class Scope(NamedTuple):
    spoiler_free: bool = False
    notes: bool = False
    playtests: "Results | None" = None  # Of the one case.


def report_parts(cases: list[Document], scope: Scope) -> list[Part]:
    """Return a part for each case. The figures are explained once in each language."""
    last = {_words(case).language: case for case in cases if case.figures}
    titles = list(map(_title, cases))
    uses = Counter(titles)
    titles = [t if uses[t] == 1 else f"{t} ({c.path})" for t, c in zip(titles, cases, strict=True)]
    titled = list(zip(titles, cases, strict=True))
    parts = [_case_part(case, title, scope, case in last.values()) for title, case in titled]
    if scope.playtests:
        parts.insert(0, _playtests_part(scope.playtests, parts[0]))
    if len(cases) == 1:
        return parts
    languages = {part.language for part in parts}
    words = Words(languages.pop() if len(languages) == 1 else "en")
    entries = [Entry(title, _all_findings(case), case.figures) for title, case in titled]
    title = words("comparison.title", n=len(cases))
    blocks = list(comparison(entries, words))
    return [Part(words.language, _kicker(words, scope), title, [], blocks, []), *parts]


def _playtests_part(results: "Results", case: Part) -> Part:
    """Lay out what players did, under the verdict that opens the case's own part."""
    from undo_author.views.playtests import counted_logs, playtest_blocks

    words = Words(results.case.label_language)
    blocks: list[Block] = [*playtest_blocks(results, words, has_pictures=True)]
    blocks[0] = case.opening[0] if results.playtests else blocks[0]
    bylines = list(filter(None, [counted_logs(results, words)]))
    return Part(words.language, words("playtests.heading"), case.title, bylines, blocks, [])


def _words(case: Document) -> Words:
    return Words(case.draft.label_language if case.draft else "en")


def _title(case: Document) -> str:
    return shortened((case.draft and plain_line(case.draft.title)) or case.path, _LONGEST_TITLE)


def _kicker(words: Words, scope: Scope) -> str:
    return words("summary.kicker_spoiler_free" if scope.spoiler_free else "summary.kicker")


def _case_part(case: Document, title: str, scope: Scope, explain: bool) -> Part:
    words, draft = _words(case), case.draft
    bylines = [counts(draft, words)] if draft else []
    if draft and draft.revision:
        bylines.insert(0, words("summary.revision", revision=shortened(draft.revision)))
    if draft and draft.authors and not scope.spoiler_free:
        bylines.insert(0, words("summary.by", authors=words.listed(draft.authors)))
    opening, rest = list(_opening(case, words, scope)), list(_rest(case, words, scope))
    rest += details.meanings(words) if explain else ()
    return Part(words.language, _kicker(words, scope), title, bylines, opening, rest)


def _opening(case: Document, words: Words, scope: Scope) -> Iterator[Block]:
    findings = _findings(case)
    if figures := case.figures:
        name = by_text(figures.case, words)
        verdict = judgement(figures, words, scope.spoiler_free, name, scope.playtests).block
        yield from summary(figures, verdict, _all_findings(case), words, scope.spoiler_free)
        return
    yield Verdict(words("verdict.undefined"))
    yield Paragraph(
        findings_count(_all_findings(case), words), "" if scope.spoiler_free else f"{case.path}:"
    )
    if not scope.spoiler_free:
        yield from details.findings_list(findings, words, _in_translations(case))


def _rest(case: Document, words: Words, scope: Scope) -> Iterator[Block]:
    if scope.spoiler_free or case.draft is None:
        return
    if figures := case.figures:
        yield from _with_caveat(
            _figures(figures, case.settings, words, scope), uncounted_in(figures.case, words)
        )
        yield from details.grid(figures.case, words)
        yield from people_in_a_report(case.draft, lives(case.draft), words)
        yield from fact_graph(case.draft, figures.case, words)
        yield from details.findings_list(case.findings, words, _in_translations(case))
    if scope.notes:
        yield from details.notes_list(case.draft, words)


def _figures(figures: Figures, settings: Settings, words: Words, scope: Scope) -> Iterator[Block]:
    pieces = advice(figures, settings, words, by_text(figures.case, words), scope.playtests)
    yield from advice_blocks(pieces, all_is_well(figures, words, scope.playtests), words)
    if figures.routes:
        yield from odds.starts(figures.routes, words)
    yield from odds.wording(figures, words)
    if attentive := figures.attentive:
        yield from odds.preparation(figures.case, attentive, words, brief=False)
        yield from odds.clue_worth(figures.case, attentive, words, brief=False)
        yield from odds.red_herrings(figures.case, attentive, words, brief=False)
    sweep = sweep_stocks(figures.case, attentive is not None, _SWEEP_REACH)
    yield from odds.other_stocks(figures.case, sweep, words)
    yield from routes(figures, words)


def _with_caveat(blocks: Iterator[Block], caveat: str) -> Iterator[Block]:
    """Repeat the caveat under every main heading, since a page may be read alone."""
    for block in blocks:
        if isinstance(block, Heading) and block.level == 1:
            block = block._replace(intro=f"{block.intro} {caveat}".strip())
        yield block


def _in_translations(case: Document) -> dict[str, list[Finding]]:
    """Return the findings in each of the case's translations, by the name of its file."""
    return {Path(each.path).name: each.findings for each in (case.original or case).translations}


def _all_findings(case: Document) -> list[Finding]:
    return [*_findings(case), *chain.from_iterable(_in_translations(case).values())]


def _findings(case: Document) -> list[Finding]:
    """Return the case's findings, with any silenced errors that leave its game undefined."""
    return case.findings if case.figures else list(dict.fromkeys(case.obstacles + case.findings))
