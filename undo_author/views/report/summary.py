"""Page one of a case. Without its two spoilers it is also the whole spoiler-free report."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from undo_author.analysis.figures import Figures
from undo_author.analysis.wins import scores_by_ending
from undo_author.model.case import Deck
from undo_author.model.finding import Finding, Severity
from undo_author.pictures.charts import Scores, odds_chart, range_chart
from undo_author.views.blocks import (
    Block,
    Cell,
    Column,
    Heading,
    Paragraph,
    Table,
    TextBlock,
    Tile,
    Tiles,
    Verdict,
    chart,
)
from undo_author.views.headline import headline
from undo_author.views.odds import endings_table
from undo_author.views.verdict import models_note, uncounted_in
from undo_author.words.catalogue import NONE, Words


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


def summary(
    figures: Figures, verdict: Verdict, findings: list[Finding], words: Words, spoiler_free: bool
) -> Iterator[Block]:
    yield verdict
    last = Tile(words("findings.heading"), str(len(findings)), findings_count(findings, words))
    # A row has no room for sharp readers, who stand under the table of routes.
    yield Tiles(
        [*(tile for name, tile in headline(figures, words).items() if name != "sharp"), last]
    )
    if caveat := uncounted_in(figures.case, words, spoiler_free):
        yield Paragraph(caveat, small=True)
    yield from score_charts(figures, words, level=2)
    yield endings_table(figures, words, spoiler_free)
    yield Paragraph(models_note(figures, words), small=True)


def score_charts(figures: Figures, words: Words, level: int) -> Iterator[TextBlock]:
    tables = figures.distributions
    reached = figures.range.scores if figures.range else [s for d in tables.values() for s in d]
    if reached:
        scores = Scores.around(figures, min(reached), max(reached))
        if figures.range:
            yield Heading(words("summary.range_heading"), level=level)
            draw = partial(range_chart, figures, scores, words)
            yield chart(draw, _range_table(figures, words))
        if tables:
            binned = words("summary.binned", n=scores.per_bar) if scores.per_bar > 1 else ""
            yield Heading(words("summary.odds_heading"), binned, level=level)
            draw = partial(odds_chart, figures, scores, words)
            yield chart(draw, _odds_table(figures, scores, words))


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
    series = {name: scores.binned(shares) for name, shares in figures.distributions.items()}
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
