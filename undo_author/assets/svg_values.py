"""Colours, transforms and sizes in an SVG, respelt where Typst would misread them."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from undo_author.model.picture import Flaw

# Drawing programs put a colour's inks behind its sRGB value.
_INKS = re.compile(r"(?<=[\w)])\s++(?:icc-(?:named-)?color|device-cmyk|cielab)\([^()]*+\)", re.I)
_SPACED = re.compile(r"\b(rgb|hsl)a?\(([^(),]*+)\)", re.I)
_WITH_PERCENT = re.compile(r"\b((?:rgb|hsl)a?\((?:[^(),]*+,){3})\s*+([0-9]{1,3}(?:\.[0-9]+)?)%")
_PURPLE = re.compile(r"(?<![\w#.-])rebeccapurple(?![\w-])", re.I)
_UNKNOWN = re.compile(
    r"(?<![\w-])(var|light-dark|(?:ok)?l(?:ab|ch)|hwb|color|color-mix|device-cmyk)\(", re.I
)
_PROPERTY = re.compile(r"(?:^|(?<=[;{]))\s*+[A-Z-]++(?=\s*+:)")
_TRANSFORM = re.compile(r"(?<![\w-])transform\s*+:([^;}]*+)")
_PLAIN_UNIT = re.compile(r"(?<=[0-9.])(?:px|deg)\b")
_ALONG_AXIS = re.compile(r"\b(translate|scale)([XY])\(([^()]*+)\)")
_OTHER_TRANSFORM = re.compile(r"[0-9](?:%|em|turn|rad)|3d\(|calc\(|rotate[XYZ]")
_REM = re.compile(r"(?<![\w.#-])([0-9]{0,4}\.?[0-9]{1,6})rem\b")
_GROUND = re.compile(r"(?<![\w-])background\s*+:(?=\s*+[#\w]++(?:\([^()]*+\))?\s*+(?:[;}]|$))")
_SHAPING = re.compile(
    r"(?:^|(?<=;)|(?<![\w-])(?:clip-path|font-size|stroke-width)\s*+:)\s*+"
    r"(calc|circle|ellipse|inset|polygon)\("
)
_GEOMETRY = re.compile(r"(?<![\w-])([cr]?[xy]|r|width|height)\s*+:\s*+([-.\w%]++)\s*+(?:;|$)")


def respelt(css: str) -> str:
    """Take a style sheet or the value of any attribute."""
    css = _PROPERTY.sub(lambda name: name[0].lower(), _INKS.sub("", css))
    css = _WITH_PERCENT.sub(lambda c: f"{c[1]}{float(c[2]) / 100}", _SPACED.sub(_with_commas, css))
    css = _REM.sub(lambda size: f"{float(size[1]) * 16}px", _GROUND.sub("background-color:", css))
    return _TRANSFORM.sub(_without_units, _PURPLE.sub("#663399", css))


def flaws_in(css: str) -> Iterator[Flaw]:
    """Yield what is still beyond Typst after respelling."""
    if unknown := _UNKNOWN.search(css):
        what = f"has colours written as `{unknown[1].lower()}()`, which do not print as drawn"
        yield Flaw(what, "Use hex codes for them, or export it as a PNG.")
    if shape := _SHAPING.search(css):
        yield Flaw(f"uses `{shape[1]}()`, which does not print as drawn", "Export it as a PNG.")
    if any(map(_OTHER_TRANSFORM.search, _TRANSFORM.findall(css))):
        yield Flaw("has a CSS `transform` that does not print as drawn", "Export it as a PNG.")


def take_size_from_style(element: Element) -> None:
    """Typst reads a shape's place and size from its attributes alone."""
    if element.tag in ("rect", "circle", "ellipse", "image"):
        pairs = _GEOMETRY.findall(element.get("style", ""))
        element.attrib |= {name: value for name, value in pairs if value[0] in "-.0123456789"}


def _with_commas(call: re.Match[str]) -> str:
    parts = call[2].replace("/", " ").replace("deg", "").split()
    return f"{call[1].lower()}{'a' * (len(parts) > 3)}({','.join(parts)})"


def _without_units(transform: re.Match[str]) -> str:
    def on_both_axes(call: re.Match[str]) -> str:
        unchanged = "1" if call[1] == "scale" else "0"
        x, y = (call[3], unchanged) if call[2] == "X" else (unchanged, call[3])
        return f"{call[1]}({x},{y})"

    return _ALONG_AXIS.sub(on_both_axes, _PLAIN_UNIT.sub("", transform[0]))
