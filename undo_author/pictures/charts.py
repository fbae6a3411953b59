"""The charts. The two of one case share a scale, so that they can stand one above the other."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import count
from math import ceil, fsum
from typing import NamedTuple

from undo_author.analysis.figures import Figures
from undo_author.model.cards import Ending
from undo_author.pictures import drawing as ink
from undo_author.pictures.drawing import BOLD, Drawing, text_width, wrapped
from undo_author.words.catalogue import Words, number

TYPE = 9.5
# Hollow against solid, so that the two kinds of player differ in greyscale too.
GUESSING: dict[str, str | float] = {
    "fill": ink.PALE_AMBER,
    "stroke": ink.AMBER,
    "stroke_width": 0.8,
}
ATTENTIVE: dict[str, str | float] = {"fill": ink.TEAL}
_MOST_BARS = 48
_LEFT = 32
_ROW = 38
_AIR = 3  # The least gap between the labels of two endings.


class Scores(NamedTuple):
    """The span of scores on a chart's axis: the range, and the start of any ending beyond it."""

    low: int
    high: int

    @classmethod
    def around(cls, figures: Figures, low: int, high: int) -> "Scores":
        reach = max(10, high - low)
        starts = [ending.min for ending in figures.case.bands if ending.min is not None]
        ends = [ending.max for ending in figures.case.bands if ending.max is not None]
        return cls(max(min([low, *ends]), low - reach), min(max([high, *starts]), high + reach))

    @property
    def per_bar(self) -> int:
        return ceil((self.high - self.low + 1) / _MOST_BARS)

    def binned(self, distribution: Mapping[int, Fraction]) -> dict[int, float]:
        """Sum the shares of the scores into bars, each under its lowest score."""
        bars: dict[int, float] = {}
        for score, share in distribution.items():
            first = score - (score - self.low) % self.per_bar
            bars[first] = bars.get(first, 0) + float(share)
        return bars

    def x(self, score: float, width: float) -> float:
        inside = min(max(score - self.low + 0.5, 0), self.high - self.low + 1)
        return _LEFT + inside * (width - _LEFT - 1) / (self.high - self.low + 1)

    def stretch(self, ending: Ending, width: float) -> tuple[float, float]:
        return self.x(ending.low - 0.5, width), self.x(ending.high + 0.5, width)


def range_chart(figures: Figures, scores: Scores, words: Words, width: float) -> str:
    assert figures.range is not None
    page = Drawing.blank(words("summary.range_heading"))
    for ending in figures.case.bands:
        left, right = scores.stretch(ending, width)
        if right - left < 2:
            continue
        fill, colour = (ink.TEAL, ink.WHITE) if ending.saved else ("#e4e2dc", ink.INK)
        page.box(left + 0.6, 40, right - left - 1.2, 28, fill=fill)
        outcome = words("summary.saved" if ending.saved else "summary.lost")
        room, middle = right - left - _AIR, (left + right) / 2
        lines = _label(ending, words, room)
        for y, line in zip((52, 63), lines, strict=False):
            page.text(middle, y, line, TYPE, "middle", fill=colour, font_weight="bold")
        if len(lines) < 2 and text_width(outcome, 8) < room:
            page.text(middle, 63, outcome, 8, "middle", fill=colour)
    low, high = scores.x(figures.range.min, width), scores.x(figures.range.max, width)
    page.line((low, 31), (high, 31), stroke=ink.INK, stroke_width=1.6)
    for score in figures.range.scores if scores.per_bar == 1 else ():
        page.add("circle", cx=scores.x(score, width), cy=31, r=2.2, fill=ink.INK)
    marks = [(low, words("summary.worst", score=figures.range.min))]
    marks.append((high, words("summary.best", score=figures.range.max)))
    sizes = [text_width(label, TYPE * BOLD) for _, label in marks]
    first = max(0, min(low - 4, high - fsum(sizes) - 8))
    last = min(width, max(high + 4, first + fsum(sizes) + 8))
    page.text(first, 19, marks[0][1], TYPE, font_weight="bold")
    page.text(last, 19, marks[1][1], TYPE, "end", font_weight="bold")
    for x, _ in marks:
        page.line((x, 24), (x, 38), stroke=ink.INK, stroke_width=1.6)
    if sure := figures.guaranteed:
        key = "summary.sure" if sure.exact else "summary.sure_at_least"
        x = scores.x(sure.low, width)
        page.shape((x, 70), (x + 4.5, 78), (x - 4.5, 78), fill=ink.INK)
        side, anchor = (-8, "end") if x > width / 2 else (8, "start")
        page.text(x + side, 79, words(key, score=sure.low), TYPE, anchor)
    return page.svg(width, 84 if figures.guaranteed else 70)


def _label(ending: Ending, words: Words, room: float) -> list[str]:
    """Return the clearest label for an ending that fits the room, in two lines at most, or none."""
    low, high = ending.min, ending.max
    wordings = [[words.bounds(ending)]]
    if low is not None and high is not None and low != high:
        start = number(low) + ("…" if low < 0 else "–")
        wordings += [[start + number(high)], [start, number(high)]]
    elif low is not None and high is None:
        wordings += [[f"≥{number(low)}"], ["≥", number(low)]]
    elif high is not None and low is None:
        wordings += [[f"≤{number(high)}"], ["≤", number(high)]]
    fitting = (w for w in wordings if all(text_width(line, TYPE * BOLD) < room for line in w))
    return next(fitting, [])


def odds_chart(figures: Figures, scores: Scores, words: Words, width: float) -> str:
    page = Drawing.blank(words("summary.odds_heading"))
    series = {name: scores.binned(shares) for name, shares in figures.distributions.items()}
    top, floor = 24, 160
    tallest = 100 * max(share for bars in series.values() for share in bars.values())
    step = round_step(tallest / 5)
    ceiling = ceil(tallest / step) * step
    for ending in figures.case.bands:
        left, right = scores.stretch(ending, width)
        if ending.saved and right > left:
            # With an outline, so that no seam shows between two of them.
            page.box(left, top, right - left, floor - top, fill=ink.PALE_TEAL, stroke=ink.PALE_TEAL)
    if (win := figures.lowest_win) is not None:
        x = scores.x(win - 0.5, width)
        page.line((x, top), (x, floor), stroke=ink.INK, stroke_width=0.8, stroke_dasharray="3 2")
    for level in range(0, ceiling + 1, step):
        y = floor - (floor - top) * level / ceiling
        page.line((_LEFT, y), (width - 1, y), stroke=ink.RULE, stroke_width=0.4)
        page.text(_LEFT - 4, y + 3, f"{level}%", 8.5, "end", fill=ink.GREY)
    for place, (name, bars) in enumerate(series.items()):
        for first, share in bars.items():
            left, right = (scores.x(first + n - 0.5, width) for n in (0, scores.per_bar))
            thickness = (right - left) * 0.8 / len(series)
            height = (floor - top) * 100 * share / ceiling
            left += (right - left) * 0.1 + place * thickness
            style = GUESSING if name == "guessing" else ATTENTIVE
            page.box(left + 0.3, floor - height, thickness - 0.6, height, **style)
    page.line((_LEFT, floor), (width - 1, floor), stroke=ink.INK, stroke_width=0.8)
    widest = max(text_width(number(score), 8.5) for score in scores) + 3
    every = round_step(widest * (scores.high - scores.low + 1) / (width - _LEFT))
    for score in range(ceil(scores.low / every) * every, scores.high + 1, every):
        x = min(scores.x(score, width), width - text_width(number(score), 8.5) / 2)
        page.text(x, floor + 12, number(score), 8.5, "middle")
    _legend(page, _LEFT, [*series, *["saved"] * (win is not None)], words)
    return page.svg(width, floor + 16)


def rates_chart(
    cases: Sequence[tuple[str, Sequence[Fraction | None]]], words: Words, width: float
) -> str:
    """Draw a pair of bars for each case: the win rates of players who guess and who reason."""
    page = Drawing.blank(words("comparison.chart"))
    left, right, top = width * 0.3, width - 42, 24
    floor = top + _ROW * len(cases)
    _legend(page, left, ["guessing", "attentive"], words)
    for level in range(0, 101, 25):
        x = left + (right - left) * level / 100
        page.line((x, top), (x, floor), stroke=ink.RULE, stroke_width=0.4)
        page.text(x, floor + 11, f"{level}%", 8.5, "middle", fill=ink.GREY)
    for row, (title, rates) in enumerate(cases):
        y = top + _ROW * (row + 0.5)
        lines = wrapped(title, TYPE, left - 12)
        lines = lines if len(lines) <= 3 else [*lines[:2], lines[2][:-1] + "…"]
        for place, line in enumerate(lines):
            page.text(left - 8, y + 3.3 + 11 * (place - (len(lines) - 1) / 2), line, TYPE, "end")
        for share, style, offset in zip(rates, (GUESSING, ATTENTIVE), (-12, 1), strict=True):
            length = (right - left) * float(share or 0)
            if length:
                page.box(left, y + offset, length, 11, **style)
            page.text(left + length + 4, y + offset + 8.7, words.percent(share), TYPE)
    page.line((left, top), (left, floor), stroke=ink.INK, stroke_width=0.8)
    return page.svg(width, floor + 16)


def _legend(page: Drawing, x: float, names: list[str], words: Words) -> None:
    styles = {"guessing": GUESSING, "attentive": ATTENTIVE}
    styles["saved"] = {"fill": ink.PALE_TEAL, "stroke": ink.INK, "stroke_dasharray": "3 2"}
    for name in names:
        label = words(f"summary.{name}")
        page.box(x, 6, 9, 9, **{"stroke_width": 0.8} | styles[name])
        page.text(x + 13, 14, label, TYPE)
        x += text_width(label, TYPE) + 22


def round_step(least: float) -> int:
    """Round up to the nearest of 1, 2, 5, 10, 20, 50 and so on."""
    steps = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)
