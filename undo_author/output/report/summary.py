"""Page one of a case. Without its two spoilers it is also the whole spoiler-free report."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from undo_author.analysis.figures import Figures
from undo_author.analysis.verdict import Kind
from undo_author.analysis.wins import ending_shares, scores_by_ending
from undo_author.model.cards import Target, Targets
from undo_author.model.case import Deck
from undo_author.model.finding import Finding, Severity
from undo_author.pictures.charts import Scores, distributions, odds_chart, range_chart
from undo_author.views.blocks import (
    Block,
    Cell,
    Chart,
    Column,
    Heading,
    Paragraph,
    Table,
    Tile,
    Tiles,
    Verdict,
)
from undo_author.words.card_markup import plain
from undo_author.words.catalogue import Words

NONE = "–"


def counts(deck: Deck, words: Words) -> str:
    piles = {
        "stories": len(deck.stories),
        "clues": len(deck.clues),
        "fates": len(deck.fates),
        "time_cards": deck.time_cards,
        "magnifiers": deck.magnifiers,
    }
    return " · ".join(words(f"count.{pile}", n=n) for pile, n in piles.items())


def findings_count(findings: list[Finding], words: Words) -> str:
    found = Counter(finding.severity for finding in findings)
    kinds = [
        words(f"count.{severity}", n=found[severity]) for severity in Severity if found[severity]
    ]
    return ", ".join(kinds) or words("summary.clean")


def uncounted(figures: Figures, words: Words, spoiler_free: bool = False) -> str:
    """The sentence that stands beside every figure of a case with a rule in free text."""
    fates = [fate.id for fate in figures.case.unmodelled_fates]
    key = "summary.uncounted_unnamed" if spoiler_free else "summary.uncounted"
    return words(key, n=len(fates), fates=words.listed(fates)) if fates else ""


def summary(
    figures: Figures, findings: list[Finding], words: Words, spoiler_free: bool
) -> Iterator[Block]:
    yield Verdict(_verdict(figures, words))
    last = Tile(words("findings.heading"), str(len(findings)), findings_count(findings, words))
    yield Tiles([*_tiles(figures, words), last])
    if caveat := uncounted(figures, words, spoiler_free):
        yield Paragraph(caveat, small=True)
    tables = distributions(figures)
    reached = figures.range.scores if figures.range else [s for d in tables.values() for s in d]
    if reached:
        scores = Scores.around(figures, min(reached), max(reached))
        if figures.range:
            yield Heading(words("summary.range_heading"), level=2)
            draw = partial(range_chart, figures, scores, words)
            yield Chart(draw, _range_table(figures, words))
        if tables:
            binned = words("summary.binned", n=scores.per_bar) if scores.per_bar > 1 else ""
            yield Heading(words("summary.odds_heading"), binned, level=2)
            draw = partial(odds_chart, figures, scores, words)
            yield Chart(draw, _odds_table(figures, scores, words))
    yield _endings(figures, words, spoiler_free)
    yield Paragraph(
        " ".join(filter(None, [words("summary.models"), _gap(figures, words)])), "", True
    )


def _verdict(figures: Figures, words: Words) -> str:
    verdict = figures.verdict
    rates = {"guessing": verdict.guessing, "attentive": verdict.attentive}
    known: dict[str, object] = {n: words.percent(r) for n, r in rates.items() if r is not None}
    known |= {"win": verdict.lowest_win, "sure": verdict.guaranteed}
    known["best"] = figures.range.max if figures.range else None
    key = str(verdict.kind)
    if verdict.kind is Kind.UNKNOWN and None not in (verdict.guessing, verdict.lowest_win):
        key = "winnable"
    return words(f"verdict.{key}", **known)


def _tiles(figures: Figures, words: Words) -> Iterator[Tile]:
    extent, sure, targets = figures.range, figures.guaranteed, figures.case.targets or Targets()
    absent = words("summary.absent")
    win = figures.lowest_win
    note = words("summary.no_win") if win is None else words("summary.wins_from", score=win)
    span = words.span(extent.min, extent.max) if extent else NONE
    yield Tile(words("summary.range"), span, note if extent else absent)
    note = words("summary.no_luck" if sure and sure.exact else "summary.bounds") if sure else absent
    yield Tile(words("summary.guaranteed"), words.span(sure.low, sure.high) if sure else NONE, note)
    guessing, attentive = figures.guessing, figures.attentive
    for name, share, margin, target in (
        ("guessing", guessing.win if guessing else None, 0.0, targets.guessing),
        (
            "attentive",
            attentive.win.share if attentive else None,
            attentive.win.margin if attentive else 0.0,
            targets.attentive,
        ),
    ):
        note = f"± {words.decimal(100 * margin)}" if margin else words("summary.exact")
        note = ", ".join(filter(None, [note, _target(target, words)]))
        yield Tile(
            words(f"summary.{name}_wins"), rate(share, words), absent if share is None else note
        )


def rate(share: Fraction | None, words: Words) -> str:
    return NONE if share is None else words.percent(share)


def _target(target: Target | None, words: Words) -> str:
    if target is None:
        return ""
    low, high = target.min or 0, 100 if target.max is None else target.max
    low_text, high_text = (words.decimal(float(n), 1 if n % 1 else 0) for n in (low, high))
    return words("summary.target", low=low_text, high=high_text)


def _gap(figures: Figures, words: Words) -> str:
    """Why some figure is absent."""
    if not figures.case.facts_are_sound:
        return words("summary.unsound")
    if not figures.is_annotated:
        return words("summary.no_needs")
    is_complete = figures.range and figures.guessing and figures.attentive
    return "" if is_complete else words("summary.limit")


def _endings(figures: Figures, words: Words, spoiler_free: bool) -> Table:
    case, tables = figures.case, distributions(figures)
    shares = [ending_shares(case, distribution) for distribution in tables.values()]
    reached = scores_by_ending(case, figures.range.scores) if figures.range else None
    rows = []
    for place, ending in enumerate(case.bands):
        outcome = words("summary.death_prevented" if ending.saved else "summary.death_comes")
        missed = words("summary.unreached") if reached and not reached[place] else ""
        about = Cell("" if spoiler_free else plain(ending.text), outcome, missed)
        # Without the texts there is room for bars.
        rates = [
            Cell(words.percent(table[place]), bar=float(table[place]) if spoiler_free else None)
            for table in shares
        ]
        rows.append([Cell(lead=words.bounds(ending)), about, *rates])
    rate_column = Column("", 2) if spoiler_free else Column("", align="right")
    heads = [replace(rate_column, head=words(f"summary.{name}")) for name in tables]
    about_column = Column(words("summary.ending"), 1 if spoiler_free else 2)
    columns = [Column(words("summary.score")), about_column, *heads]
    return Table(columns, rows, unfolds=True)


def _range_table(figures: Figures, words: Words) -> Table:
    assert figures.range is not None
    bands = zip(
        figures.case.bands, scores_by_ending(figures.case, figures.range.scores), strict=True
    )
    reached = {words.bounds(e): words.span(s[0], s[-1]) if s else NONE for e, s in bands}
    heads = [Column(head, align="center") for head in reached]
    row = [Cell(lead=words("summary.reached")), *map(Cell, reached.values())]
    return Table([Column(words("summary.ending")), *heads], [row])


def _odds_table(figures: Figures, scores: Scores, words: Words) -> Table:
    series = {name: scores.binned(shares) for name, shares in distributions(figures).items()}
    tallest = max(share for bars in series.values() for share in bars.values())
    rows = []
    for first in sorted({first for bars in series.values() for first in bars}):
        last = first + scores.per_bar - 1
        saved = figures.case.is_win(first) and figures.case.is_win(last)
        shares = [bars.get(first, 0) for bars in series.values()]
        rows.append(
            [
                Cell(words("summary.saved") if saved else "", words.span(first, last)),
                *(Cell(words.percent(share), bar=share / tallest) for share in shares),
            ]
        )
    heads = [Column(words(f"summary.{name}"), 1) for name in series]
    return Table([Column(words("summary.score")), *heads], rows)
