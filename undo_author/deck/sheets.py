"""Where each side of each card lies on the paper, in millimetres from the top left.

One rule serves both ways of printing: a back lies where its front is mirrored in the upright
middle line of the sheet. For duplex that is on the next page, and for folding on the same one.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from undo_author.deck.cards import PILES, SIDES, Card, Side
from undo_author.model.look import Look, Size
from undo_author.support.actions import how
from undo_author.support.errors import UndoAuthorError

Stroke = tuple[float, float, float, float]

PAPERS: dict[str, Size] = {"a4": (210, 297), "letter": (215.9, 279.4)}
SHOP_BLEED = 3.175  # An eighth of an inch.
MOST_OFFSET = 5
MOST_BLEED = 5  # With more, a large card and its back would not fit side by side.
_MARGINS: Size = (9.5, 9)  # The least room between the cards and the paper's edges.
_GUTTER = 4  # The room on each side of a fold.
_MARK_GAP, _MARK = 1, 4


class Setup(NamedTuple):
    paper: str = "a4"
    bleed: float = 0
    fold: bool = False
    low_ink: bool = False
    offset: Size = (0, 0)  # How far the backs move right and down, seen from the back.


class Spot(NamedTuple):
    card: Card
    side: Side
    x: float  # The top left corner of the card as it is cut.
    y: float


class Page(NamedTuple):
    size: Size
    spots: Sequence[Spot] = ()
    marks: Sequence[Stroke] = ()  # Only a sheet that is to be cut has them.
    caption: str = ""
    cover: dict[str, object] | None = None


def sheets(cards: list[Card], look: Look, setup: Setup) -> Iterator[list[Page]]:
    """Yield the one or two pages of each sheet. Solutions never share a sheet with other cards."""
    alike = groupby(cards, lambda card: (look.size_of(PILES[card.pile]), card.pile == "solution"))
    for (size, _), group in alike:
        yield from _sheets(list(group), size, setup)


def single_pages(
    cards: list[Card], look: Look, bleed: float, back_first: bool = False
) -> Iterator[Page]:
    for card in cards:
        width, height = look.size_of(PILES[card.pile])
        for side in SIDES[::-1] if back_first else SIDES:
            yield Page((width + 2 * bleed, height + 2 * bleed), [Spot(card, side, bleed, bleed)])


def _sheets(cards: list[Card], size: Size, setup: Setup) -> Iterator[list[Page]]:
    upright = PAPERS[setup.paper]
    # Turned paper would change which edge a duplex printer must flip on.
    papers = [upright, (upright[1], upright[0])] if setup.fold else [upright]
    paper = max(papers, key=lambda paper: len(_corners(paper, size, setup)))
    if not (corners := _corners(paper, size, setup)):
        raise UndoAuthorError(
            f"a card of {size[0]:g} × {size[1]:g} mm does not fit on the sheet like this; "
            + how("make cards fit")
        )
    right, down = setup.offset
    for start in range(0, len(cards), len(corners)):
        placed = zip(cards[start : start + len(corners)], corners, strict=False)
        fronts = [Spot(card, "front", x, y) for card, (x, y) in placed]
        backs = [Spot(s.card, "back", paper[0] - s.x - size[0] + right, s.y + down) for s in fronts]
        yield [
            Page(paper, spots, _crop_marks(spots, size, setup.bleed))
            for spots in ([fronts + backs] if setup.fold else [fronts, backs])
        ]


def _corners(paper: Size, card: Size, setup: Setup) -> list[Size]:
    """Return the top left corner of each card's front on a full sheet."""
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
    """Return the short lines at both ends of every cut, clear of the cards and their bleed."""
    xs = sorted({round(spot.x + edge, 3) for spot in spots for edge in (0, card[0])})
    ys = sorted({round(spot.y + edge, 3) for spot in spots for edge in (0, card[1])})
    gap = bleed + _MARK_GAP
    return [
        *((x, y, x, y + _MARK) for x in xs for y in (ys[0] - gap - _MARK, ys[-1] + gap)),
        *((x, y, x + _MARK, y) for y in ys for x in (xs[0] - gap - _MARK, xs[-1] + gap)),
    ]
