"""Vector drawings as SVG, in points. No font is consulted, so every machine draws the same."""

import re
import unicodedata
from functools import cache
from math import fsum
from xml.etree.ElementTree import Element, SubElement, tostring

from undo_author.support.words import visible

INK, GREY, RULE, PALE, WHITE = "#1d2830", "#59646c", "#c5c9cb", "#f4f2ed", "#ffffff"
TEAL, PALE_TEAL = "#125e68", "#dcedec"
AMBER, PALE_AMBER = "#a35a0c", "#fbe5c0"
RED, PALE_RED = "#a8231b", "#fbe3e0"

# Typst has only the first of these. A browser seldom has it, and goes on to the others.
FONTS = "'Libertinus Serif', system-ui, 'Segoe UI', Helvetica, Arial, sans-serif"
BOLD = 1.15  # How much wider bold type is.


class Drawing:
    """An SVG element to draw into. Keyword arguments become attributes, with `-` for `_`."""

    def __init__(self, element: Element) -> None:
        self._element = element

    @classmethod
    def blank(cls, description: str) -> "Drawing":
        attributes = {"font-family": FONTS, "fill": INK, "aria-label": visible(description)}
        return cls(Element("svg", {"xmlns": "http://www.w3.org/2000/svg", **attributes}))

    def add(self, tag: str, content: str = "", **attributes: str | float) -> "Drawing":
        named = {key.strip("_").replace("_", "-"): _value(v) for key, v in attributes.items()}
        element = SubElement(self._element, tag, named)
        element.text = visible(content)
        return Drawing(element)

    def box(self, x: float, y: float, width: float, height: float, **style: str | float) -> None:
        self.add("rect", "", x=x, y=y, width=width, height=height, **style)

    def line(self, *corners: tuple[float, float], **style: str | float) -> None:
        self.add("polyline", "", points=pairs(*corners), fill="none", **style)

    def shape(self, *corners: tuple[float, float], **style: str | float) -> None:
        self.add("polygon", "", points=pairs(*corners), **style)

    def text(
        self, x: float, y: float, text: str, size: float, anchor: str = "start", **style: str
    ) -> None:
        self.add("text", text, x=x, y=y, font_size=size, text_anchor=anchor, **style)

    def svg(self, width: float, height: float) -> str:
        size = {"width": _value(width), "height": _value(height)}
        self._element.attrib |= size | {"viewBox": "0 0 {width} {height}".format_map(size)}
        return tostring(self._element, encoding="unicode")


def _value(value: str | float) -> str:
    return visible(value) if isinstance(value, str) else f"{value:z.2f}".rstrip("0").rstrip(".")


def pairs(*corners: tuple[float, float]) -> str:
    return " ".join(f"{_value(x)},{_value(y)}" for x, y in corners)


def text_width(text: str, size: float) -> float:
    """Estimate the width of a text, generously enough for the wider sans-serif fonts."""
    # A plain sum of floats differs in its last digit between versions of Python.
    return size * fsum(map(_character_width, text))


@cache
def _character_width(character: str) -> float:
    if character in " .,:;'’!|()-·fijlrtI":
        return 0.35
    if character in "mwMW%@жшщмюы" or unicodedata.east_asian_width(character) in "WF":
        return 1.0
    return 0.72 if character.isupper() else 0.63


def wrapped(text: str, size: float, width: float) -> list[str]:
    """Break a text into lines that fit. A word is split only if it is wider than a whole line."""
    lines: list[str] = []
    for word in re.findall(r"\S+(?:\xa0\S+)*", visible(text)):
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for piece in [word] if text_width(word, size) <= width else word:
            if lines[-1] and text_width(lines[-1] + piece, size) > width:
                lines.append("")
            lines[-1] += piece
    return lines
