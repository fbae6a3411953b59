"""A report as a PDF, set by report.typ."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from undo_author.output.typst import Typesetter, glyph_warnings
from undo_author.pictures.layout import by_graphviz
from undo_author.pictures.svg import svg_text
from undo_author.support.words import visible
from undo_author.views.blocks import Chart, Graph, Part, kind_of

_CHART_WIDTH = 500
_LONGEST_TEXT = 5000  # Several cards' worth. A pasted book would take Typst minutes.


def pdf_bytes(parts: list[Part], paper: str, typesetter: Typesetter) -> tuple[bytes, list[str]]:
    """The document, and warnings about it."""
    data = _as_data(parts)
    lacking = typesetter.lacking("".join(_texts(data)))
    document = typesetter.pdf("output/templates/report.typ", {"paper": paper, "parts": data})
    return document, glyph_warnings({character: [] for character in sorted(lacking)})


def _as_data(value: Any) -> Any:
    if isinstance(value, Chart):
        return {"kind": "chart", "svg": value.draw(_CHART_WIDTH)}
    if isinstance(value, Graph):
        boxes = [box._replace(tip="") for box in value.picture.boxes]
        svg = svg_text(replace(value.picture, boxes=boxes), by_graphviz, narrow_font=True)
        return {"kind": "graph", "heading": _as_data(value.heading), "svg": svg}
    if hasattr(value, "_fields"):
        content = {name: _as_data(part) for name, part in value._asdict().items()}
        return {"kind": kind_of(value), **content}
    if isinstance(value, list | tuple):
        return list(map(_as_data, value))
    if isinstance(value, str):
        return visible(value[:_LONGEST_TEXT]) + "…" * (len(value) > _LONGEST_TEXT)
    return value


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, list | dict):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _texts(part)
