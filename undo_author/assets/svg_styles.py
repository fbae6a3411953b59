"""Newer CSS in an SVG, spelt out in the older CSS that Typst draws."""

import re
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from undo_author.assets import svg_rules, svg_values
from undo_author.model.picture import Flaw

_DEFINITION = re.compile(r"(?<![\w-])(--[\w-]++)\s*:([^;{}]*);?")
# A call that holds no other of these, though it may hold one such as `rgb(…)`.
_ARGUMENT = r"(?:[^(),]|(?<!var)(?<!dark)\([^()]*+\))*+"
_CALL = re.compile(rf"\b(var|light-dark)\(({_ARGUMENT})(?:,((?:{_ARGUMENT},?)*+))?\)", re.I)
_NAMES = ("id", "class", "xlink:href")
_MOST_ROUNDS = 8
_LONGEST_VALUE = 200
_AS_PNG = "Export it as a PNG."


def spell_out(root: Element) -> Iterator[Flaw]:
    """Replace `var()` and `light-dark()` with the values that they have on a light screen."""
    sheets = list(root.iter("style"))
    for sheet in sheets:
        sheet.text = svg_rules.in_force(sheet.text or "")
    defined = [pair for sheet in sheets for pair in _definitions(sheet.text or "")]
    variables = dict(defined) | dict(_definitions(root.get("style", "")))
    in_sheets = " ".join(sheet.text or "" for sheet in sheets)
    inline = (pair for element in root.iter() for pair in _definitions(element.get("style", "")))
    # A style sheet gets one value for all shapes, which is wrong if some have their own.
    used = set(re.findall(r"var\(\s*(--[\w-]+)", in_sheets))
    varying = [*defined, *(pair for pair in inline if pair[0] in used)]
    if any(variables.get(name) != value for name, value in varying):
        yield Flaw(
            "has CSS variables that differ from shape to shape, and may print alike", _AS_PNG
        )
    yield from svg_rules.skipped_rules(root, in_sheets)
    yield from _spell_out_below(root, variables)


def _spell_out_below(element: Element, variables: Mapping[str, str]) -> Iterator[Flaw]:
    if own := dict(_definitions(element.get("style", ""))):
        variables = {**variables, **own}
    values = {k: _resolved(v, variables) for k, v in element.items() if k not in _NAMES}
    element.attrib |= values
    if element.tag == "style":
        element.text = values[""] = _resolved(element.text or "", variables)
    svg_values.take_size_from_style(element)
    yield from svg_values.flaws_in(";".join(values.values()))
    for child in element:
        yield from _spell_out_below(child, variables)


def _definitions(css: str) -> list[tuple[str, str]]:
    return [(name, value.strip()[:_LONGEST_VALUE]) for name, value in _DEFINITION.findall(css)]


def _resolved(css: str, variables: Mapping[str, str]) -> str:
    def value(call: re.Match[str]) -> str:
        first, rest = call[2].strip(), (call[3] or "").strip()
        return variables.get(first, rest or "inherit") if call[1].lower() == "var" else first

    css = _DEFINITION.sub("", css)
    room = 20 * len(css) + 10 * _LONGEST_VALUE  # Variables may name each other without end.
    for _ in range(_MOST_ROUNDS):
        css, calls = _CALL.subn(value, css)
        if not calls or len(css) > room:
            break
    return svg_values.respelt(css)
