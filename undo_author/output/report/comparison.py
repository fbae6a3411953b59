"""Several cases side by side."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from math import ceil
from typing import NamedTuple

from undo_author.analysis.figures import Figures
from undo_author.model.finding import Finding
from undo_author.output.report.summary import NONE, findings_count, rate, uncounted
from undo_author.pictures import drawing as ink
from undo_author.pictures.charts import ATTENTIVE, GUESSING, TYPE
from undo_author.pictures.drawing import Drawing, text_width, wrapped
from undo_author.views.blocks import Block, Cell, Chart, Column, Heading, Paragraph, Table
from undo_author.words.catalogue import Words, number

_ON_A_PAGE = 16
_ROW = 38


class Entry(NamedTuple):
    """One case in a few numbers. Those that it lacks are None."""

    title: str
    findings: list[Finding]
    note: str
    range: tuple[int, int] | None = None
    lowest_win: int | None = None
    guaranteed: tuple[int, int] | None = None
    guessing: Fraction | None = None
    attentive: Fraction | None = None


def entry(title: str, findings: list[Finding], figures: Figures | None, words: Words) -> Entry:
    if figures is None:
        return Entry(title, findings, words("comparison.undefined"))
    extent, sure = figures.range, figures.guaranteed
    return Entry(
        title,
        findings,
        uncounted(figures, words, spoiler_free=True),
        (extent.min, extent.max) if extent else None,
        figures.lowest_win,
        (sure.low, sure.high) if sure else None,
        figures.verdict.guessing,
        figures.verdict.attentive,
    )


def comparison(entries: list[Entry], words: Words) -> Iterator[Block]:
    heads = ["summary.range", "comparison.win", "summary.guaranteed"]
    heads += ["summary.guessing", "summary.attentive"]
    columns = [Column(words(head), align="right") for head in heads]
    rows = [
        [
            Cell(lead=case.title, note=case.note),
            Cell(words.span(*case.range) if case.range else NONE),
            Cell(NONE if case.lowest_win is None else number(case.lowest_win)),
            Cell(words.span(*case.guaranteed) if case.guaranteed else NONE),
            Cell(rate(case.guessing, words)),
            Cell(rate(case.attentive, words)),
            Cell(findings_count(case.findings, words) if case.findings else "0"),
        ]
        for case in entries
    ]
    last = Column(words("findings.heading"), 0.5, "right")
    yield Table([Column(words("comparison.case"), 1), *columns, last], rows, unfolds=True)
    yield Heading(words("comparison.chart"), level=2)
    for page in range(ceil(len(entries) / _ON_A_PAGE)):
        shown = entries[page * _ON_A_PAGE : (page + 1) * _ON_A_PAGE]
        yield Chart(partial(_chart, shown, words), _bars(shown, words))
    yield Paragraph(words("summary.models"), small=True)


def _bars(entries: list[Entry], words: Words) -> Table:
    rows = [
        [
            Cell(lead=case.title),
            *(Cell(rate(s, words), bar=float(s or 0)) for s in (case.guessing, case.attentive)),
        ]
        for case in entries
    ]
    heads = ("comparison.case", "summary.guessing", "summary.attentive")
    return Table([Column(words(head), 1) for head in heads], rows)


def _chart(entries: list[Entry], words: Words, width: float) -> str:
    page = Drawing.blank(words("comparison.chart"))
    left, right, top = width * 0.3, width - 42, 24
    floor = top + _ROW * len(entries)
    x = 0.0
    for name, style in (("guessing", GUESSING), ("attentive", ATTENTIVE)):
        page.box(left + x, 6, 9, 9, **style)
        page.text(left + x + 13, 14, words(f"summary.{name}"), TYPE)
        x += text_width(words(f"summary.{name}"), TYPE) + 24
    for level in range(0, 101, 25):
        x = left + (right - left) * level / 100
        page.line((x, top), (x, floor), stroke=ink.RULE, stroke_width=0.4)
        page.text(x, floor + 11, f"{level}%", 8.5, "middle", fill=ink.GREY)
    for row, case in enumerate(entries):
        y = top + _ROW * (row + 0.5)
        lines = wrapped(case.title, TYPE, left - 12)
        lines = lines if len(lines) <= 3 else [*lines[:2], lines[2][:-1] + "…"]
        for place, line in enumerate(lines):
            page.text(left - 8, y + 3.3 + 11 * (place - (len(lines) - 1) / 2), line, TYPE, "end")
        for share, style, offset in (
            (case.guessing, GUESSING, -12),
            (case.attentive, ATTENTIVE, 1),
        ):
            length = (right - left) * float(share or 0)
            if length:
                page.box(left, y + offset, length, 11, **style)
            page.text(left + length + 4, y + offset + 8.7, rate(share, words), TYPE)
    page.line((left, top), (left, floor), stroke=ink.INK, stroke_width=0.8)
    return page.svg(width, floor + 16)
