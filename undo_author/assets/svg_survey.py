"""What can be told of an SVG without drawing it."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

_SHAPES = frozenset(["path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text"])
_PLAIN = _SHAPES | {"svg", "g", "defs", "tspan", "linearGradient", "radialGradient", "stop"}
_MOST_PLAIN_ELEMENTS, _MOST_PLAIN_BYTES = 300, 30_000
_MOST_PLAIN_PIECES = 100_000
# Filters, and numbers so large that a curve is cut into countless pieces.
_COSTLY = re.compile(rb"filter|(?<![0-9a-fA-F.#/])[0-9]{7}|(?<![\w#])[0-9.]++[eE]\+?[0-9]")
_NUMBER = re.compile(r"[0-9]*\.[0-9]++(?:e-?[0-9]{1,2})?|[0-9]++(?:e-?[0-9]{1,2})?")
_GEOMETRY = ("d", "points", "x1", "y1", "x2", "y2", "width", "height", "r", "rx", "ry")
_INHERITED = ("fill", "stroke", "stroke-dasharray", "marker", "marker-mid")
_LIGHT = re.compile(r"white|#(?:[c-f]{3}|(?:[c-f][0-9a-f]){3})|rgb\((?:\s*2[0-9]{2},?){3}\s*\)")
_DECLARATION = re.compile(r"(?<![\w-])([a-z-]++)\s*:\s*([^;}]*)")


def is_plain(root: Element, svg: bytes) -> bool:
    """Whether it is a few simple shapes, with nothing that could multiply the work of drawing."""
    tags = [element.tag for element in root.iter()]
    is_small = len(tags) <= _MOST_PLAIN_ELEMENTS and len(svg) <= _MOST_PLAIN_BYTES
    is_simple = is_small and _PLAIN.issuperset(tags) and not _COSTLY.search(svg)
    return is_simple and pieces(root) <= _MOST_PLAIN_PIECES


def pieces(root: Element) -> float:
    """Estimate how many dashes and markers it draws, leaving style sheets and reuse aside."""
    markers = {f"url(#{m.get('id')})": sum(1 for _ in m.iter()) for m in root.iter("marker")}
    count = 0.0
    for shape, style in _shapes(root, {}):
        numbers = _numbers(" ".join(shape.get(name, "") for name in _GEOMETRY))
        if period := sum(_numbers(style.get("stroke-dasharray", ""))):
            count += sum(numbers) / period
        marker = style.get("marker-mid") or style.get("marker", "")
        count += len(numbers) / 2 * markers.get(marker.strip(), 0)
    return count


def _numbers(text: str) -> list[float]:
    return [*map(float, _NUMBER.findall(text))]


def words(root: Element) -> str:
    return " ".join("".join(text.itertext()) for text in root.iter("text"))


def is_light(root: Element) -> bool:
    """Whether all that it draws is nearly white, so that it would not show on paper."""
    css = " ".join(sheet.text or "" for sheet in root.iter("style"))
    in_sheets = [pair for pair in _DECLARATION.findall(css) if pair[0] in ("fill", "stroke")]
    paints = [paint for _, paint in in_sheets] + ["unknown" for _ in root.iter("image")]
    for shape, style in _shapes(root, {"fill": "none" if "fill" in dict(in_sheets) else "black"}):
        paints += [style.get("stroke", "none"), "none" if shape.tag == "line" else style["fill"]]
    colours = {paint.strip().lower() for paint in paints} - {"none"}
    return bool(colours) and all(map(_LIGHT.fullmatch, colours))


def _shapes(element: Element, style: dict[str, str]) -> Iterator[tuple[Element, dict[str, str]]]:
    """Yield each shape with its own style and what it inherits."""
    own = [*element.items(), *_DECLARATION.findall(element.get("style", ""))]
    style = style | {name: value for name, value in own if name in _INHERITED}
    if element.tag in _SHAPES:
        yield element, style
    for child in element:
        yield from _shapes(child, style)
