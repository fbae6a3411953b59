"""Which card feeds which decision, as a grid in SVG. Most cards feed most decisions in some way,
so arrows would merge into one band."""

from undo_author.pictures import drawing as ink
from undo_author.pictures.picture import Picture
from undo_author.pictures.svg import MARGIN, titled_page

_TYPE = 10
_ROW, _COLUMN = 19, 30


def matrix_svg(picture: Picture) -> str:
    decisions = [box for box in picture.boxes if box.look == "decision"]
    cards = [box for box in picture.boxes if box.look != "decision"]
    names = max((ink.text_width(card.name, _TYPE * 1.1) for card in cards), default=0) + 10
    details = max((ink.text_width(card.detail, _TYPE) for card in cards), default=0)
    left = MARGIN + max(names + details + 10, 100)
    width = max(left + _COLUMN * len(decisions) + MARGIN, 420)
    page, top = titled_page(picture, width)
    for look in picture.arrow_legend:
        _mark(page, MARGIN + 8, top + 6, look)
        page.text(MARGIN + 22, top + 9.4, picture.words(f"matrix.{look}"), _TYPE)
        top += 16
    top += 8
    page.box(MARGIN, top, width - 2 * MARGIN, _ROW + 2, fill=ink.INK)
    head = picture.words("legend.decision").capitalize()
    page.text(left - 4, top + 14, head, _TYPE, "end", fill=ink.WHITE, font_weight="bold")
    y = {card.id: top + 2 + _ROW * (row + 1.5) for row, card in enumerate(cards)}
    x = {box.id: left + _COLUMN * (column + 0.5) for column, box in enumerate(decisions)}
    bottom = top + 2 + _ROW * (len(cards) + 1)
    for row, card in enumerate(cards):
        line = page.add("g")
        line.add("title", card.tip)
        fill = ink.PALE if row % 2 else ink.WHITE
        line.box(MARGIN, y[card.id] - _ROW / 2, width - 2 * MARGIN, _ROW, fill=fill)
        line.text(MARGIN + 4, y[card.id] + 3.4, card.name, _TYPE, font_weight="bold")
        line.text(MARGIN + 4 + names, y[card.id] + 3.4, card.detail, _TYPE, fill=ink.GREY)
    for box in decisions:
        number = box.id.name
        page.text(x[box.id], top + 14, number, _TYPE, "middle", fill=ink.WHITE, font_weight="bold")
        page.line(
            (x[box.id], top + _ROW + 2), (x[box.id], bottom), stroke=ink.RULE, stroke_width=0.5
        )
    for arrow in picture.arrows:
        _mark(page, x[arrow.target], y[arrow.source], arrow.look)
    return page.svg(width, bottom + MARGIN)


def _mark(page: ink.Drawing, x: float, y: float, look: str) -> None:
    triangle = (x, y - 5.5), (x + 5.5, y + 4.5), (x - 5.5, y + 4.5)
    if look == "supplies":
        page.add("circle", cx=x, cy=y, r=6, fill=ink.TEAL)
    elif look == "feeds":
        page.add("circle", cx=x, cy=y, r=3.6, fill=ink.WHITE, stroke=ink.TEAL, stroke_width=1.3)
    elif look == "rules_out":
        page.box(x - 4.5, y - 1.3, 9, 2.6, fill=ink.INK)
    else:
        page.shape(*triangle, fill=ink.AMBER if look == "tempts" else ink.WHITE, stroke=ink.AMBER)
