"""SVG files, written anew with only what draws: no script, and nothing that loads a file."""

import base64
import re
from collections.abc import Iterator
from hashlib import sha256
from math import isfinite
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from undo_author import host
from undo_author.assets import photos, svg_styles, svg_survey
from undo_author.model import limits
from undo_author.model.picture import Flaw, Inspection, Picture, Unusable
from undo_author.support.groups import grouped

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
# Around an exact 0, a PDF would show how the machine rounds its sines, and differ between two.
_NEARLY_0 = "0.00001"
_KEPT = frozenset(
    """svg g a defs symbol use switch image style path rect circle ellipse line polyline polygon
    text tspan textPath linearGradient radialGradient stop pattern clipPath mask marker
    filter""".split()  # noqa: SIM905
)
_XML_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*<|\xff\xfe<\0|\xfe\xff\0<")
# Programs name the type wrongly, as in `img/png`, so the bytes decide.
_EMBEDDED = re.compile(r"\s*data:[^,]*;\s*base64,(.*)", re.DOTALL | re.IGNORECASE)
_LOADING = re.compile(
    r"""(?:url|src|image-set)\((?!\s*['"]?\s*#)[^)]*\)?|@import[^;]*;?|\\""", re.IGNORECASE
)
_REFERENCE = re.compile(r"""url\(\s*['"]?#([^)'"\s]{1,200})""")
_LENGTH = re.compile(r"\s*([0-9.]+(?:e[-+]?[0-9]+)?)\s*(px|pt|pc|mm|cm|in)?\s*")
_PIXELS_IN = {None: 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_SIDES = ("width", "height")
_LARGEST_TILE = 10  # Times the picture.
_AS_PNG = "Export it again as a plain SVG, or as a PNG."
_LINKS = Flaw(
    "refers to another file, which is left out",
    "Embed that picture in it as a PNG or JPEG, or export the whole as a PNG.",
)
_OTHER_KIND = Flaw(
    "holds a picture that is no PNG or JPEG, which is left out",
    "Embed that picture as a PNG or JPEG, or export the whole as a PNG.",
)
_TO_PATHS = "Turn the text into paths or plain SVG text, or export the picture as a PNG."
# Elements that draw something, and that neither Typst nor our cleaning keeps.
_LOST = {
    "flowRoot": Flaw("has flowed text, which is left out", _TO_PATHS),
    "foreignObject": Flaw("has text in HTML, which is left out or cut short", _TO_PATHS),
    "meshgradient": Flaw("has a mesh gradient, which is left out", "Export it as a PNG."),
    "hatch": Flaw("has a hatching, which is left out", "Export it as a PNG."),
}
_DRAWN_IN_HTML = Flaw("has a picture or gradient in HTML, which is left out", "Export it as a PNG.")
_UNWRAPPED = Flaw("has flowed text, which is set in one line", _TO_PATHS)
_WRAPPING = re.compile(r"inline-size\s*:\s*[0-9.]*[1-9]|shape-inside\s*:\s*url")
_NOT_DRAWN = {
    "time": f"takes more than {limits.SVG_SECONDS} seconds to draw",
    "memory": f"takes more than {limits.SVG_MEMORY >> 20} MiB of memory to draw",
    "failure": "cannot be drawn",
}
_EMBEDDED_PIXELS = (1500, 1500)  # Enough to fill a large card.

_obstacles: dict[bytes, str | None] = {}  # By the hash of each SVG that was tried.


def is_xml(data: bytes) -> bool:
    return _XML_START.match(data) is not None


def cleaned(data: bytes) -> Picture:
    if len(data) > limits.SVG_BYTES:
        raise Unusable(f"is an SVG of more than {limits.SVG_BYTES >> 20} MiB", _AS_PNG)
    try:
        root = ElementTree.fromstring(data)  # It fetches no entity, and bounds their growth.
    except (ElementTree.ParseError, ValueError, LookupError):
        raise Unusable("is damaged", _AS_PNG) from None
    if _name(root) != "svg":
        raise Unusable("is not a PNG, JPEG or SVG", _AS_PNG)
    flaws = tuple(dict.fromkeys([*_clean(root, 1), *svg_styles.spell_out(root)]))
    _hold_limits(root)
    for element in root.iter():
        _rewrite_photo(element)
    width, height = _give_size(root)
    root.attrib |= {"xmlns": _SVG, "xmlns:xlink": _XLINK}
    svg = ElementTree.tostring(root, "utf-8")
    if not svg_survey.is_plain(root, svg):
        _try_drawing(root, svg)
    is_light, words = svg_survey.is_light(root), svg_survey.words(root)
    return Picture(svg, "svg", height / width, Inspection(flaws), is_light, words)


def _try_drawing(root: Element, svg: bytes) -> None:
    """No count of shapes foresees all that makes drawing slow, so the drawing itself is bounded."""
    key = sha256(svg).digest()
    if key not in _obstacles:
        _obstacles[key] = host.current.try_drawing(svg, limits.SVG_SECONDS, limits.SVG_MEMORY)
    if obstacle := _obstacles[key]:
        raise Unusable(_NOT_DRAWN[obstacle], "Export it as a PNG.")
    if obstacle is None and svg_survey.pieces(root) > limits.SVG_PIECES:
        what = f"draws more than {limits.SVG_PIECES:,} dashes and markers"
        raise Unusable(what, "Export it as a PNG.")


def _rewrite_photo(element: Element) -> None:
    """An embedded photo loses its metadata and gets sRGB colours, like any other."""
    if data := _embedded(element):
        photo = photos.fitted(data, _EMBEDDED_PIXELS)
        address = f"data:image/{photo.format};base64,{base64.b64encode(photo.data).decode()}"
        element.set("xlink:href", address)
        if element.tag == "image" and not any(map(element.get, _SIDES)):
            element.attrib |= zip(_SIDES, map(str, photo.inspection.pixels or ()), strict=True)


def _name(element: Element) -> str:
    return element.tag.removeprefix(f"{{{_SVG}}}")


def _too_intricate() -> Unusable:
    what = f"draws more than {limits.SVG_ELEMENTS:,} shapes, or nests them too deep"
    return Unusable(what, "Export it as a PNG.")


def _clean(element: Element, depth: int) -> Iterator[Flaw]:
    if depth > limits.SVG_DEPTH:
        raise _too_intricate()
    element.tag = _name(element)
    written, element.attrib = element.attrib, {}
    for name, value in written.items():
        if name in ("href", f"{{{_XLINK}}}href"):
            is_picture = element.tag in ("image", "feImage")
            if value.startswith("#") or (is_picture and photos.is_photo(_decoded(value))):
                element.set("xlink:href", value)
            elif element.tag != "a":
                yield _OTHER_KIND if value.lstrip().startswith("data:") else _LINKS
        elif name.endswith("namespace}space") or not name.lower().startswith(("on", "{")):
            element.set(name, _without_loading(value))
    if element.tag == "style":
        element.text = _without_loading(element.text or "")
        del element[:]
    if element.tag == "g" and not len(element):
        # draw.io's notice "Text is not SVG" shows wherever such a group is passed over.
        element.attrib.pop("requiredFeatures", None)
    if element.tag in ("circle", "ellipse"):
        element.attrib |= {key: _NEARLY_0 for key in ("cx", "cy") if element.get(key, "0") == "0"}
    yield from _losses(element)
    _keep_what_draws(element)
    for child in element:
        yield from _clean(child, depth + 1)


def _losses(element: Element) -> Iterator[Flaw]:
    """Empty text is no loss, and neither is text for which a `switch` has a whole stand-in."""

    def letters(part: Element) -> str:
        return "".join("".join(part.itertext()).split())

    stand_ins = [c for c in element if _name(c) in _KEPT] if element.tag == "switch" else []
    has_picture = any(_name(stand_in) == "image" for stand_in in stand_ins)
    spelt = "".join(map(letters, stand_ins))
    for child in element:
        flaw = _LOST.get(_name(child))
        if flaw and (flaw.help != _TO_PATHS or not (has_picture or letters(child) in spelt)):
            yield flaw
        elif flaw and not has_picture and any(map(_draws_in_html, child.iter())):
            yield _DRAWN_IN_HTML
    # Inkscape adds a line of its own for programs that cannot wrap, unless it is told not to.
    has_lines = any(child.get("y") or child.get("dy") for child in element)
    if _WRAPPING.search(element.get("style", "")) and letters(element) and not has_lines:
        yield _UNWRAPPED


def _draws_in_html(element: Element) -> bool:
    return element.tag.rpartition("}")[2] == "img" or "-gradient(" in element.get("style", "")


def _keep_what_draws(element: Element) -> None:
    """The words that follow a child, as in `<text><title/>Inn</text>`, are not the child's."""
    kept: list[Element] = []
    words = [[element.text or ""]]
    for child in element:
        if _name(child) in _KEPT or re.fullmatch(r"fe[A-Z]\w+", _name(child)):
            kept.append(child)
            words.append([])
        words[-1].append(child.tail or "")
    element.text, *tails = map("".join, words)
    for child, tail in zip(kept, tails, strict=True):
        child.tail = tail
    element[:] = kept


def _without_loading(style: str) -> str:
    """A space takes its place, so that what is left cannot join up into more."""
    return _LOADING.sub(" ", style)


def _embedded(element: Element) -> bytes:
    """The PNG or JPEG that an element holds within its address, if any."""
    return _decoded(element.get("xlink:href", ""))


def _decoded(address: str) -> bytes:
    match = _EMBEDDED.fullmatch(address)
    try:
        return base64.b64decode(unquote(match[1]) + "==") if match else b""
    except ValueError:
        raise Unusable("is damaged", _AS_PNG) from None


def _pixels(element: Element) -> int:
    return photos.pixel_count(data) if (data := _embedded(element)) else 0


def _hold_limits(root: Element) -> None:
    """A shape counts each time that it is used, since a few lines can use one a billion times."""
    by_id = grouped((element.get("id", ""), element) for element in root.iter())
    costs: dict[Element, tuple[int, int]] = {}

    def cost(element: Element, depth: int) -> tuple[int, int]:
        if depth > limits.SVG_DEPTH:
            raise _too_intricate()
        if element not in costs:
            link = element.get("xlink:href", "") if element.tag != "a" else ""
            names = _REFERENCE.findall(" ".join(element.attrib.values()))
            names += [link[1:]] if link.startswith("#") and link[1:] else []
            used = [other for name in names for other in by_id.get(name, ())]
            parts = [(1, _pixels(element)), *(cost(part, depth + 1) for part in (*element, *used))]
            costs[element] = sum(n for n, _ in parts), sum(pixels for _, pixels in parts)
        if costs[element][0] > limits.SVG_ELEMENTS:
            raise _too_intricate()
        return costs[element]

    if cost(root, 1)[1] > limits.PIXELS:
        raise Unusable(f"holds more than {limits.PIXELS // 10**6} million pixels", _AS_PNG)


def _hold_tiles(root: Element, longest_side: float) -> None:
    """For a PNG, Typst draws a pattern's whole tile, however little of it shows."""
    for pattern in root.iter("pattern"):
        # Without units of its own it may inherit them.
        unit = 1 if pattern.get("patternUnits") == "objectBoundingBox" else longest_side
        sides = (re.fullmatch("[0-9]+(?:[.][0-9]*)?", pattern.get(s, "")) for s in _SIDES)
        if any(side and float(side[0]) > _LARGEST_TILE * unit for side in sides):
            raise Unusable("has a pattern that is far larger than the picture", _AS_PNG)


def _give_size(root: Element) -> tuple[float, float]:
    """With both a size and a view box, every program scales it alike."""
    try:
        box = [float(n) for n in root.get("viewBox", "").replace(",", " ").split()]
        lengths = [_LENGTH.fullmatch(root.get(side, "")) for side in _SIDES]
        size = [float(length[1]) * _PIXELS_IN[length[2]] for length in lengths if length]
    except ValueError:
        box = size = []
    box = box if len(box) == 4 else [0, 0, *size]
    if len(box) != 4 or not all(map(isfinite, box)) or not 0 < max(box[2:]) < 100 * min(box[2:]):
        raise Unusable("has no usable size", "Give it a `viewBox`, or a `width` and a `height`.")
    _hold_tiles(root, max(box[2:]))
    width, height = (1000 * side / max(box[2:]) for side in box[2:])
    root.attrib |= {"viewBox": " ".join(map(str, box)), "width": f"{width}", "height": f"{height}"}
    return width, height
