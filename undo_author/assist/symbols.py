"""The lines that each card, option and fact takes up."""

from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.format.source import Place
from undo_author.model.case import KeyPath
from undo_author.model.finding import Span
from undo_author.model.ref import Ref


class Symbol(NamedTuple):
    ref: Ref
    path: KeyPath
    name: Span  # Its number, label or id.
    extent: Span  # With its indent and dash, where it has its lines to itself.


def symbols_of(document: Document) -> list[Symbol]:
    """In the order of the file, a symbol before those inside it."""
    symbols = []
    for ref, span, path, declares, alias in document.index.occurrences:
        if declares and (place := document.source.place(path)):
            extent, name = _extent(document, place), alias or span
            is_inside = extent.start <= name.start <= name.end <= extent.end
            if not is_inside or "\n" in document.text[name.start : name.end]:
                name = Span(extent.start, extent.start)
            symbols.append(Symbol(ref, path, name, extent))
    return sorted(symbols, key=lambda symbol: (symbol.extent.start, -symbol.extent.end))


def _extent(document: Document, place: Place) -> Span:
    lines = document.source.lines
    first = place.key or place.value
    start, end = (first.alias or first.span).start, (place.value.alias or place.value.span).end
    while end > start and lines.text[end - 1].isspace():
        end -= 1
    row_start = lines.starts[lines.row_of(start)]
    if not lines.text[row_start:start].strip("- "):
        start, end = row_start, lines.row_end(lines.row_of(end))
    return lines.in_original(Span(start, max(start, end)))
