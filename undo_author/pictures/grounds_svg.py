"""The tree of one decision as SVG: in three columns or, on a phone, indented."""

from functools import lru_cache
from math import fsum
from typing import NamedTuple

from undo_author.pictures import drawing as ink
from undo_author.pictures.drawing import BOLD, Drawing, text_width, wrapped
from undo_author.pictures.grounds import Branch
from undo_author.pictures.layout import Point
from undo_author.pictures.picture import ARROWS, BOXES
from undo_author.pictures.svg import POINT, draw_arrow, draw_outline

_NARROW = 400
_SHARES = (0.2, 0.3)  # The widths of the decision and of a fact with grounds, as shares.
_GAP, _INDENT, _ROW_GAP, _PAD, _EDGE = 22, 24, 3, 5, 1.5
_LEADING, _FOOT = 1.32, 0.88  # Times the size of the type.


class _Label(NamedTuple):
    """A branch's words, broken into lines."""

    branch: Branch
    width: float
    size: float
    lines: list[tuple[str, str, int]]  # The text, its part of the branch, and its row.

    @classmethod
    @lru_cache(256)
    def of(cls, branch: Branch, width: float, size: float) -> "_Label":
        room = width - sum(_insets(branch))
        lines = [(line, "head") for line in wrapped(branch.head, size * BOLD, room)]
        lines += [(line, "text") for line in wrapped(branch.text, size, room)]
        feet = wrapped(branch.foot, size * _FOOT, room)
        left = room - text_width(lines[-1][0], size * BOLD) if lines else 0
        shares_a_row = len(feet) == 1 and text_width(feet[0], size * _FOOT) < left - size
        rows = [(line, part, row) for row, (line, part) in enumerate(lines)]
        rows += [(line, "foot", row) for row, line in enumerate(feet, len(lines) - shares_a_row)]
        return cls(branch, width, size, rows)

    @property
    def height(self) -> float:
        return (max((row for *_, row in self.lines), default=0) + 1) * self.size * _LEADING + 6

    def draw(self, page: Drawing, left: float, top: float, narrow_font: bool) -> None:
        look, (before, after) = BOXES[self.branch.look], _insets(self.branch)
        centre = left + self.width / 2, top + self.height / 2
        group = page.add("g", class_="box")
        draw_outline(group, centre, (self.width, self.height), look)
        for line, part, row in self.lines:
            y = top + 3 + (row + 0.76) * self.size * _LEADING
            size = self.size * _type_scale(line, narrow_font)
            if part == "foot":
                fill = ink.RULE if look.text == ink.WHITE else ink.GREY
                x = left + self.width - after
                group.text(x, y, line, size * _FOOT, "end", fill=fill, font_style="italic")
            else:
                weight = "bold" if part == "head" else "normal"
                group.text(left + before, y, line, size, fill=look.text, font_weight=weight)


def _type_scale(line: str, narrow_font: bool) -> float:
    """Return how much to enlarge the type. Boxes fit a wide font, so a narrow one can be larger."""
    # Scripts after Cyrillic come from other fonts.
    is_own = not any(sign > "\u0530" and sign.isalpha() for sign in line)
    return 1.2 if narrow_font and is_own else 1


def _insets(branch: Branch) -> tuple[float, float]:
    shape = BOXES[branch.look].shape
    return _PAD + POINT / 2 * (shape == "hexagon"), _PAD + POINT / 2 * (shape != "round")


def grounds_svg(tree: Branch, width: float, narrow_font: bool = False) -> str:
    page = Drawing.blank(tree.head)
    inner = page.add("g", transform=f"translate({_EDGE},{_EDGE})")
    room = width - 2 * _EDGE
    if width < _NARROW:
        height = _indented(inner, tree, 0, 0, room) - _ROW_GAP
    else:
        columns = _Columns(inner, room, narrow_font)
        height = columns.height(tree, 0)
        columns.draw(tree, 0, 0)
    return page.svg(width, height + 2 * _EDGE)


def in_pieces(tree: Branch, width: float, height: float, continued: str) -> list[Branch]:
    """Split a tree into pieces for paper, each with the decision's box. No piece is taller than
    `height`, unless a single fact makes it so."""
    columns = _Columns(Drawing.blank(""), width - 2 * _EDGE, narrow_font=True)
    pieces = [tree._replace(branches=tree.branches[:1])]
    for branch in tree.branches[1:]:
        grown = pieces[-1]._replace(branches=(*pieces[-1].branches, branch))
        if columns.height(grown, 0) <= height:
            pieces[-1] = grown
        else:
            pieces.append(tree._replace(text=continued, foot="", branches=(branch,)))
    return pieces


def _indented(page: Drawing, branch: Branch, left: float, top: float, width: float) -> float:
    """Draw a branch with its grounds indented below it, and return the y at which it ends."""
    label = _Label.of(branch, width - left, 11)
    label.draw(page, left, top, narrow_font=False)
    trunk, start = left + _INDENT / 4, top + label.height
    top = start + 2 * _ROW_GAP
    for other in branch.branches:
        end, box = (trunk, top + 10), (left + _INDENT, top + 10)
        page.line((trunk, start), end, stroke=ink.GREY, stroke_width=0.8)
        draw_arrow(page, [box, box, end, end], ARROWS[other.arrow])
        top, start = _indented(page, other, left + _INDENT, top, width), end[1]
    return top


class _Columns:
    """Draws a tree in columns, with the decision on the right. A fact with no grounds is wider."""

    def __init__(self, page: Drawing, width: float, narrow_font: bool) -> None:
        self._page, self._narrow_font = page, narrow_font
        self._widths = [share * width for share in _SHARES]
        self._rights = [width - fsum(self._widths[:depth]) - depth * _GAP for depth in range(3)]

    def _label(self, branch: Branch, depth: int) -> _Label:
        width = self._widths[depth] if branch.branches else self._rights[depth]
        return _Label.of(branch, width, 8)

    def _stack(self, branch: Branch, depth: int) -> float:
        gap = _ROW_GAP * (2 - depth)
        return fsum(self.height(other, depth + 1) + gap for other in branch.branches) - gap

    def height(self, branch: Branch, depth: int) -> float:
        return max(self._label(branch, depth).height, self._stack(branch, depth))

    def draw(self, branch: Branch, depth: int, top: float) -> Point:
        """Draw a branch and all that leads to it, and return the point where its arrow starts."""
        label, middle = self._label(branch, depth), top + self.height(branch, depth) / 2
        left = self._rights[depth] - label.width
        label.draw(self._page, left, middle - label.height / 2, self._narrow_font)
        top, count = middle - self._stack(branch, depth) / 2, len(branch.branches)
        for place, other in enumerate(branch.branches):
            x, y = self.draw(other, depth + 1, top)
            end = middle + (place - (count - 1) / 2) * min((label.height - 8) / count, 10)
            curve = [(x, y), (x + _GAP / 2, y), (x + _GAP / 5, end), (left, end)]
            draw_arrow(self._page, curve, ARROWS[other.arrow])
            top += self.height(other, depth + 1) + _ROW_GAP * (2 - depth)
        return self._rights[depth], middle
