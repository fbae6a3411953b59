"""Several cases side by side."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from undo_author.analysis.figures import Figures
from undo_author.model.finding import Finding
from undo_author.pictures.charts import rates_chart
from undo_author.views.blocks import Block, Cell, Column, Heading, Paragraph, Table, chart
from undo_author.views.report.summary import findings_count
from undo_author.views.verdict import uncounted_in
from undo_author.words.catalogue import NONE, Words, number

_ON_A_PAGE = 16


class Entry(NamedTuple):
    title: str
    findings: list[Finding]
    figures: Figures | None  # None where the game is undefined.

    @property
    def rates(self) -> tuple[Fraction | None, Fraction | None]:
        verdict = self.figures.verdict if self.figures else None
        return (verdict.guessing, verdict.attentive) if verdict else (None, None)


def comparison(entries: list[Entry], words: Words) -> Iterator[Block]:
    heads = ["summary.range", "comparison.win", "summary.guaranteed"]
    heads += ["summary.guessing", "summary.attentive"]
    first, last = (
        Column(words("comparison.case"), 1),
        Column(words("findings.heading"), 0.5, "right"),
    )
    columns = [first, *(Column(words(head), align="right") for head in heads), last]
    yield Table(columns, [_row(entry, words) for entry in entries], unfolds=True)
    yield Heading(words("comparison.chart"), level=2)
    for start in range(0, len(entries), _ON_A_PAGE):
        shown = entries[start : start + _ON_A_PAGE]
        rates = [(entry.title, entry.rates) for entry in shown]
        yield chart(partial(rates_chart, rates, words), _bars(shown, words))
    yield Paragraph(words("summary.models"), small=True)


def _row(entry: Entry, words: Words) -> list[Cell]:
    title, findings, figures = entry
    note, scores = words("comparison.undefined"), [NONE] * 3
    if figures:
        extent, win, sure = figures.range, figures.lowest_win, figures.guaranteed
        note = uncounted_in(figures.case, words, spoiler_free=True)
        scores = [
            words.span(extent.min, extent.max) if extent else NONE,
            NONE if win is None else number(win),
            words.span(sure.low, sure.high) if sure else NONE,
        ]
    found = findings_count(findings, words) if findings else "0"
    texts = [*scores, *map(words.percent, entry.rates), found]
    return [Cell(lead=title, note=note), *map(Cell, texts)]


def _bars(entries: list[Entry], words: Words) -> Table:
    rows = [
        [Cell(lead=entry.title), *(Cell(words.percent(s), bar=float(s or 0)) for s in entry.rates)]
        for entry in entries
    ]
    heads = ("comparison.case", "summary.guessing", "summary.attentive")
    return Table([Column(words(head), 1) for head in heads], rows)
