"""Where each side of each card lies on the paper, in millimetres from the top left.

One rule serves both ways of printing: a back lies where its front is mirrored in the upright
middle line of the sheet. For duplex that is on the next page, and for folding on the same one.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

Size = tuple[float, float]
Stroke = tuple[float, float, float, float]

PAPERS: dict[str, Size] = {"a4": (210, 297), "letter": (215.9, 279.4)}
# Sleeves are sold in both sizes.
LARGE: Size = (80, 120)
SMALL: Size = (56, 87)
_MARGINS: Size = (11, 9)  # At least.
_GUTTER = 4  # On each side of a fold.
_MARK_GAP, _MARK = 1, 4


class Setup(NamedTuple):
    paper: str = "a4"
    bleed: float = 0
    fold: bool = False


@dataclass(frozen=True)
class Spot:
    card: int
    side: Literal["front", "back"]
    x: float  # Of the cut edge.
    y: float


@dataclass(frozen=True)
class Page:
    size: Size
    spots: list[Spot]
    marks: list[Stroke]


def pages(cards: list[int], card_size: Size, setup: Setup) -> Iterator[Page]:
    upright = PAPERS[setup.paper]
    # Turned paper would change which edge a duplex printer must flip on.
    papers = [upright, (upright[1], upright[0])] if setup.fold else [upright]
    paper = max(papers, key=lambda paper: len(_corners(paper, card_size, setup)))
    corners = _corners(paper, card_size, setup)
    for start in range(0, len(cards), len(corners)):
        placed = zip(cards[start : start + len(corners)], corners, strict=False)
        fronts = [Spot(card, "front", x, y) for card, (x, y) in placed]
        backs = [Spot(s.card, "back", paper[0] - s.x - card_size[0], s.y) for s in fronts]
        for spots in [fronts + backs] if setup.fold else [fronts, backs]:
            yield Page(paper, spots, _crop_marks(spots, card_size, setup.bleed))


def _corners(paper: Size, card: Size, setup: Setup) -> list[Size]:
    """Of the fronts on a full sheet."""
    width, height = card[0] + 2 * setup.bleed, card[1] + 2 * setup.bleed
    room = paper[0] / 2 - _GUTTER - _MARGINS[0] if setup.fold else paper[0] - 2 * _MARGINS[0]
    columns, rows = int(room // width), int((paper[1] - 2 * _MARGINS[1]) // height)
    left = paper[0] / 2 - (_GUTTER + columns * width if setup.fold else columns * width / 2)
    top = (paper[1] - rows * height) / 2
    return [
        (left + column * width + setup.bleed, top + row * height + setup.bleed)
        for row in range(rows)
        for column in range(columns)
    ]


def _crop_marks(spots: list[Spot], card: Size, bleed: float) -> list[Stroke]:
    """At both ends of every cut, clear of all the cards."""
    xs = sorted({round(spot.x + edge, 3) for spot in spots for edge in (0, card[0])})
    ys = sorted({round(spot.y + edge, 3) for spot in spots for edge in (0, card[1])})
    gap = bleed + _MARK_GAP
    return [
        *((x, y, x, y + _MARK) for x in xs for y in (ys[0] - gap - _MARK, ys[-1] + gap)),
        *((x, y, x + _MARK, y) for y in ys for x in (xs[0] - gap - _MARK, xs[-1] + gap)),
    ]
