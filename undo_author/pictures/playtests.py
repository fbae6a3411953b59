"""The charts of real games."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from undo_author.analysis.figures import Figures
from undo_author.analysis.playtests.rates import Rate
from undo_author.pictures import drawing as ink
from undo_author.pictures.charts import TYPE, Scores, round_step
from undo_author.pictures.drawing import Drawing, text_width
from undo_author.words.catalogue import NONE, Words, number

_ROW = 16
_SMALL = 8.5
_REAL, _INTERVAL = "#b9a3bd", "#8fbcc0"
_LINES: dict[str, dict[str, str | float]] = {
    "guessing": {"stroke": ink.AMBER, "stroke_width": 1.4, "stroke_dasharray": "4 2"},
    "attentive": {"stroke": ink.TEAL, "stroke_width": 1.8},
}


class Row(NamedTuple):
    name: str
    rates: list[Rate]
    chances: list[Fraction | None]


def scores_chart(figures: Figures, played: Sequence[int], words: Words, width: float) -> str:
    """Draw the scores of real games as bars, under a line for each model's odds."""
    assert figures.range is not None
    page = Drawing.blank(words("playtests.scores"))
    scale = Scores.around(figures, figures.range.min, figures.range.max)
    real = scale.binned({score: Fraction(n, len(played)) for score, n in Counter(played).items()})
    models = {name: scale.binned(shares) for name, shares in figures.distributions.items()}
    top, floor = 38, 150
    tallest = 1.15 * max(share for bars in (real, *models.values()) for share in bars.values())
    for ending in figures.case.bands:
        left, right = scale.stretch(ending, width)
        if ending.saved and right > left:
            page.box(left, top, right - left, floor - top, fill=ink.PALE_TEAL, stroke=ink.PALE_TEAL)

    def spot(first: int, share: float) -> tuple[float, float]:
        return scale.x(first + (scale.per_bar - 1) / 2, width), floor - (
            floor - top
        ) * share / tallest

    thickness = 0.7 * (scale.x(scale.low + scale.per_bar, width) - scale.x(scale.low, width))
    for first, share in real.items():
        x, y = spot(first, share)
        page.box(x - thickness / 2, y, thickness, floor - y, fill=_REAL)
        page.text(x, y - 3, str(round(share * len(played))), _SMALL, "middle", font_weight="bold")
    page.box(0, 4, 9, 9, fill=_REAL)
    page.text(13, 12, words("playtests.scores_legend"), TYPE)
    x = 0.0
    for name, bars in models.items():
        firsts = range(scale.low, scale.high + 1, scale.per_bar)
        page.line(*(spot(first, bars.get(first, 0)) for first in firsts), **_LINES[name])
        page.line((x, 24), (x + 16, 24), **_LINES[name])
        page.text(x + 20, 27, label := words(f"summary.{name}"), TYPE)
        x += text_width(label, TYPE) + 32
    page.box(x, 19, 9, 9, fill=ink.PALE_TEAL, stroke=ink.RULE, stroke_width=0.5)
    page.text(x + 13, 27, words("summary.saved"), TYPE)
    page.line(
        (scale.x(scale.low - 0.5, width), floor),
        (width - 1, floor),
        stroke=ink.INK,
        stroke_width=0.8,
    )
    widest = max(text_width(number(score), _SMALL) for score in scale) + 3
    every = round_step(
        widest * (scale.high - scale.low + 1) / (width - scale.x(scale.low - 1, width))
    )
    for score in range(-(-scale.low // every) * every, scale.high + 1, every):
        x = min(scale.x(score, width), width - widest / 2)
        page.text(x, floor + 12, number(score), _SMALL, "middle")
    return page.svg(width, floor + 16)


def best_chart(heads: Sequence[str], rows: Sequence[Row], words: Words, width: float) -> str:
    """Draw how often each kind of player chose best, as a dot on the bar of its interval."""
    page = Drawing.blank(words("playtests.best"))
    left, top = max(text_width(row.name, TYPE) for row in rows) + 8, 20
    panel, floor = (width - left) / len(heads), top + _ROW * len(rows)
    label = max(text_width(f"{r.hits}/{r.total}", _SMALL) for row in rows for r in row.rates) + 12
    for place, row in enumerate(rows):
        if place % 2 == 0:
            page.box(0, top + _ROW * place, width, _ROW, fill=ink.PALE)
        page.text(left - 6, top + _ROW * place + 11.5, row.name, TYPE, "end", font_weight="bold")
    for column, head in enumerate(heads):
        start = left + column * panel + label
        length = panel - label - 10
        page.text(start + length, 13, head, TYPE, "end", font_weight="bold")
        for level in (0, 50, 100):
            x = start + length * level / 100
            page.line((x, top), (x, floor), stroke=ink.RULE, stroke_width=0.4)
            if level != 50 or length > 70:
                page.text(
                    x - 4 * (level == 100), floor + 11, f"{level}%", _SMALL, "middle", fill=ink.GREY
                )
        for place, row in enumerate(rows):
            rate, chance, y = row.rates[column], row.chances[column], top + _ROW * (place + 0.5)
            page.text(
                start - 6, y + 3, f"{rate.hits}/{rate.total}" if rate.total else NONE, _SMALL, "end"
            )
            if rate.total:
                low, high = (start + length * end for end in rate.interval)
                page.line((low, y), (high, y), stroke=_INTERVAL, stroke_width=4)
                page.add(
                    "circle", cx=start + length * float(rate.share), cy=y, r=3.2, fill=ink.TEAL
                )
            if chance is not None:
                _tick(page, start + length * float(chance), y)
    y = floor + 24
    _tick(page, left + 2, y)
    page.text(left + 8, y + 3.3, words("playtests.chance"), TYPE)
    x = left + 24 + text_width(words("playtests.chance"), TYPE)
    page.line((x, y), (x + 22, y), stroke=_INTERVAL, stroke_width=4)
    page.add("circle", cx=x + 11, cy=y, r=3.2, fill=ink.TEAL)
    page.text(x + 27, y + 3.3, words("playtests.share_legend"), TYPE)
    return page.svg(width, y + 8)


def _tick(page: Drawing, x: float, y: float) -> None:
    page.line((x, y - 6), (x, y + 6), stroke=ink.AMBER, stroke_width=1.6)
