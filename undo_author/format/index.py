"""Every place where a card or fact is written: from the thing to its places, and back."""

from collections.abc import Iterator
from typing import NamedTuple

from undo_author.format.nodes import Node
from undo_author.format.source import Source
from undo_author.model.case import Draft, KeyPath
from undo_author.model.finding import Span
from undo_author.model.ref import Ref, ref_at
from undo_author.support.groups import grouped


class Occurrence(NamedTuple):
    """One place where a card or fact is named. Aliased text occurs once for each use of it."""

    ref: Ref
    span: Span  # The id, number or label with its quotes, in the file's own text.
    path: KeyPath  # The thing itself where it is declared, and else the key that names it.
    declares: bool
    alias: Span | None  # The `*name` that stands for just this text.


class Index:
    def __init__(self, draft: Draft, source: Source) -> None:
        own = source.lines.in_original
        self.occurrences = [
            Occurrence(ref, own(node.span), path, declares, node.alias and own(node.alias))
            for ref, node, path, declares in _written(draft, source)
        ]
        self.occurrences.sort(key=lambda occurrence: occurrence.span)
        self._by_ref = grouped((occurrence.ref, occurrence) for occurrence in self.occurrences)

    def of(self, ref: Ref) -> list[Occurrence]:
        """Returns the places that name `ref`, in the order of the file."""
        return self._by_ref.get(ref, [])

    def at(self, offset: int) -> list[Occurrence]:
        """Returns the occurrences under a cursor, or just before it."""
        return [
            occurrence
            for occurrence in self.occurrences
            for span in (occurrence.span, occurrence.alias)
            if span and span.start <= offset <= span.end
        ]


def _written(draft: Draft, source: Source) -> Iterator[tuple[Ref, Node, KeyPath, bool]]:
    paths = {place: path for path, place in source.walk()}
    for place, path in paths.items():
        is_item = len(path) == 2 or (len(path) == 4 and path[2] == "options")
        if is_item and (ref := ref_at(draft, path)):
            # A card with no number of its own is written at `clue:`, at `fate:` or where it starts.
            own = place.children.get("number") or place.children.get("card")
            yield ref, own.value if own else place.key or place.value, path, True
    for place, name, node in source.names:
        if place in paths and paths[place][-1] not in ("facts", "card"):
            yield (
                Ref("fact" if isinstance(name, str) else "fate", name),
                node,
                paths[place],
                False,
            )
