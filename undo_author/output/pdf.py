"""A report as a PDF, set by report.typ."""

from collections.abc import Iterator
from typing import Any

from undo_author.output.typst import Typesetter, glyph_warnings
from undo_author.pictures.grounds_svg import grounds_svg, in_pieces
from undo_author.support.words import visible
from undo_author.views.blocks import Chart, Graph, Items, Part, Tree, kind_of
from undo_author.words.catalogue import Words

_TREE_WIDTH, _TALLEST_TREE = 500, 320
_LONGEST_TEXT = 5000  # Several cards' worth. A pasted book would take Typst minutes.


def pdf_bytes(parts: list[Part], paper: str, typesetter: Typesetter) -> tuple[bytes, list[str]]:
    """Return the document, and warnings about it."""
    data = _as_data(parts)
    lacking = typesetter.lacking("".join(_texts(data)))
    document = typesetter.pdf("output/templates/report.typ", {"paper": paper, "parts": data})
    return document, glyph_warnings({character: [] for character in sorted(lacking)})


def _as_data(value: Any) -> Any:
    if isinstance(value, Chart):
        return {"kind": "chart", "svg": value.svgs["paper"]}
    if isinstance(value, Tree):
        continued = Words(value.language)("graph.continued")
        pieces = in_pieces(value.root, _TREE_WIDTH, _TALLEST_TREE, continued)
        return {"kind": "tree", "svgs": [grounds_svg(p, _TREE_WIDTH, True) for p in pieces]}
    if isinstance(value, Items):
        return {"kind": "items", "items": _as_data(value.items), "is_numbered": value.is_numbered}
    if hasattr(value, "_fields"):
        content = {name: _as_data(part) for name, part in value._asdict().items()}
        return {"kind": kind_of(value), **content}
    if isinstance(value, list | tuple):
        return [_as_data(part) for part in value if not isinstance(part, Graph)]
    if isinstance(value, str):
        return visible(value[:_LONGEST_TEXT]) + "…" * (len(value) > _LONGEST_TEXT)
    return value


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, list | dict):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _texts(part)
