"""A picture as SVG. Boxes and arrows carry the numbers by which the HTML report lights them up."""

from collections.abc import Callable
from math import fsum, hypot

from undo_author.pictures.drawing import BOLD, INK, WHITE, Drawing, pairs, text_width, wrapped
from undo_author.pictures.layout import Layout, Point
from undo_author.pictures.picture import ARROWS, BOXES, ArrowLook, Box, BoxLook, Picture

_NAME, _DETAIL, _LEGEND, _LEADING = 10, 9, 12, 11.5  # Sizes of type.
_TEXT_WIDTH = 140
MARGIN = 12
_HEAD = 5.5
POINT = 6  # The length of the point of a hexagon or an arrow-shaped box.


def svg_text(picture: Picture, lay_out: Callable[[Picture, list[Point]], Layout]) -> str:
    sizes = list(map(_size, picture.boxes))
    layout = lay_out(picture, sizes)
    width = max(layout.width, 520) + 2 * MARGIN
    page, top = titled_page(picture, width)
    top = _legend(page, picture, top, width) + 16
    graph = page.add("g", transform=f"translate({pairs(((width - layout.width) / 2, top))})")
    place = {box.id: index for index, box in enumerate(picture.boxes)}
    arrows = zip(picture.arrows, layout.curves, strict=True)
    for arrow, curve in sorted(arrows, key=lambda pair: bool(pair[0].label)):  # Labels on top.
        ends = {"data_from": place[arrow.source], "data_to": place[arrow.target]}
        draw_arrow(
            graph.add("g", "", class_="edge", **ends), curve, ARROWS[arrow.look], arrow.label
        )
    for box, centre, size in zip(picture.boxes, layout.centres, sizes, strict=True):
        group = graph.add("g", class_="node", data_node=place[box.id])
        group.add("title", ": ".join(filter(None, (box.name, box.tip))))
        if box.id in picture.focus:
            ring = BOXES[box.look]._replace(fill=WHITE, outline=INK, weight=2, dashed=False)
            draw_outline(group, centre, (size[0] + 7, size[1] + 7), ring)
        _box(group, box, centre, size)
    return page.svg(width, top + layout.height + MARGIN)


def titled_page(picture: Picture, width: float) -> tuple[Drawing, float]:
    """Return a white page with the title on it, and the y at which the free room begins."""
    page = Drawing.blank(picture.words("graph.heading"))
    page.add("rect", width="100%", height="100%", fill=WHITE)
    lines = wrapped(picture.title, 18 * BOLD, width - 2 * MARGIN)
    for row, line in enumerate(lines):
        page.text(MARGIN, MARGIN + 15 + 26 * row, line, 18, font_weight="bold")
    return page, MARGIN + 26 * len(lines)


def _lines(box: Box) -> tuple[list[str], list[str]]:
    names = wrapped(box.name, _NAME * BOLD, 1.3 * _TEXT_WIDTH)
    return names, wrapped(box.detail, _DETAIL, _TEXT_WIDTH)


def _size(box: Box) -> Point:
    names, details = _lines(box)
    widths = [text_width(line, _NAME * BOLD) for line in names]
    widths += [text_width(line, _DETAIL) for line in details]
    points = {"hexagon": 2, "arrow": 1}.get(BOXES[box.look].shape, 0)
    return max(widths, default=0) + 8 + POINT * points, _LEADING * max(1, len(widths)) + 6


def _box(group: Drawing, box: Box, centre: Point, size: Point) -> None:
    look = BOXES[box.look]
    draw_outline(group, centre, size, look)
    names, details = _lines(box)
    x, y = centre[0] - POINT / 3 * (look.shape == "arrow"), centre[1] - size[1] / 2 + 0.7
    for row, line in enumerate(names + details, 1):
        type_size, weight = (_NAME, "bold") if row <= len(names) else (_DETAIL, "normal")
        style = {"fill": look.text, "font_weight": weight}
        group.text(x, y + row * _LEADING, line, type_size, "middle", **style)


def draw_outline(group: Drawing, centre: Point, size: Point, look: BoxLook) -> None:
    (x, y), (width, height) = centre, size
    left, right, top, bottom = x - width / 2, x + width / 2, y - height / 2, y + height / 2
    style: dict[str, str | float] = {"fill": look.fill, "stroke": look.outline}
    style |= {"stroke_width": look.weight} | ({"stroke_dasharray": "5 3"} if look.dashed else {})
    if look.shape in ("square", "round"):
        group.box(left, top, width, height, rx=7 if look.shape == "round" else 0, **style)
        return
    inner = left + POINT * (look.shape == "hexagon")
    tip = (right - POINT, top), (right, y), (right - POINT, bottom)
    group.shape((inner, top), *tip, (inner, bottom), (left, y), **style)


def draw_arrow(group: Drawing, curve: list[Point], look: ArrowLook, label: str = "") -> None:
    x, y = curve[-1]
    before = next((p for p in reversed(curve) if hypot(x - p[0], y - p[1]) > 2), (x - 1, y))
    length = hypot(x - before[0], y - before[1])
    dx, dy = (x - before[0]) / length, (y - before[1]) / length

    def near_end(back: float, aside: float = 0) -> Point:
        return x - back * dx + aside * dy, y - back * dy - aside * dx

    path = f"M{pairs(curve[0])}C{pairs(*curve[1:-1], near_end(3))}"
    dashes = "3.5 2.2" if look.dashed else "none"
    pen: dict[str, str | float] = {"stroke_width": look.weight, "stroke_dasharray": dashes}
    group.add("path", "", d=path, fill="none", stroke=look.colour, **pen)
    if look.head == "arrow":
        group.shape((x, y), near_end(_HEAD, 2.3), near_end(_HEAD, -2.3), fill=look.colour)
    elif look.head == "bar":
        group.line(near_end(3, 3.6), near_end(3, -3.6), stroke=look.colour, stroke_width=2)
    else:
        group.add("circle", cx=near_end(3)[0], cy=near_end(3)[1], r=2.6, fill=look.colour)
    if label:
        # On the line itself, so that it is plain which of several arrows it belongs to.
        (cx, cy), width = _back_along(curve, 15), text_width(label, 7.5) + 4
        group.box(cx - width / 2, cy - 4.5, width, 9, rx=3, fill=WHITE, stroke=look.colour)
        group.text(cx, cy + 2.6, label, 7.5, "middle", fill=look.colour, font_weight="bold")


def _back_along(curve: list[Point], distance: float) -> Point:
    """Return the point of a curve that lies about `distance` from its end."""
    for start in range(len(curve) - 4, -1, -3):
        for t in (step / 100 for step in range(100, -1, -1)):
            weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
            x, y = (fsum(w * curve[start + i][k] for i, w in enumerate(weights)) for k in (0, 1))
            if hypot(x - curve[-1][0], y - curve[-1][1]) >= distance:
                return x, y
    return curve[0]


def _legend(page: Drawing, picture: Picture, top: float, width: float) -> float:
    """Draw the legend in rows across the top, and return the y at which it ends."""
    legend = page.add("g", class_="legend", aria_label=picture.words("legend.title"))
    y = top - 12
    for entries in (picture.box_legend, picture.arrow_legend):
        x = width
        for look, name in entries.items():
            room = 30 + text_width(name, _LEGEND)
            if x + room > width - MARGIN:
                x, y = MARGIN, y + 20
            if look in BOXES:
                draw_outline(legend, (x + 12, y), (24, 12), BOXES[look])
            else:
                draw_arrow(legend, [(x + step, y) for step in (0, 8, 16, 24)], ARROWS[look])
            legend.text(x + 30, y + 3.8, name, _LEGEND)
            x += room + 14
    return y + 6
