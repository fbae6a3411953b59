"""The value of `reveals`: facts, each of which may come with the words that tell it.

In an outline an item is a fact's id or an `Evidence`. A card keeps the two apart, so that nothing
but `reveals` reaches the figures.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from undo_author.format import nodes
from undo_author.format.key_lookup import entries_of
from undo_author.format.keys import Simple
from undo_author.format.nodes import Node, Scalar, Sequence
from undo_author.format.source import Place
from undo_author.format.values import NULLS, ValueReader
from undo_author.model.cards import Evidence

T = TypeVar("T")
Reveals = tuple[str | Evidence, ...]


def by_fact(reveals: Iterable[str | Evidence]) -> dict[str, tuple[str, ...]]:
    """Maps each fact to its quotes. A fact that is listed twice gets those of both."""
    quotes: dict[str, tuple[str, ...]] = {}
    for item in reveals:
        fact, own = (item, ()) if isinstance(item, str) else item
        quotes[fact] = tuple(dict.fromkeys([*quotes.get(fact, ()), *own]))
    return quotes


def as_reveals(quotes: Mapping[str, tuple[str, ...]]) -> Reveals:
    """The reverse of `by_fact`."""
    return tuple(Evidence(fact, own) if own else fact for fact, own in quotes.items())


def merged_reveals(base: Reveals, ours: Reveals, theirs: Reveals) -> Reveals | None:
    """Merges the list of facts and each fact's evidence separately. None where the sides clash."""

    def changed(was: T, one: T, other: T) -> T | None:
        return other if one == was else one if other in (was, one) else None

    sides = [by_fact(side) for side in (base, ours, theirs)]
    facts = changed(*map(list, sides))
    quotes = {f: changed(*(side.get(f, ()) for side in sides)) for f in sides[1] | sides[2]}
    # One side may have written evidence for a fact that the other has removed.
    if facts is None or any(own is None or (own and f not in facts) for f, own in quotes.items()):
        return None
    return as_reveals({fact: quotes[fact] or () for fact in facts})


def read_reveals(reader: ValueReader, node: Node, place: Place) -> Reveals:
    """Reads an id, a mapping from ids to quotes, or a list of either.

    Each fact becomes a child of `place`, and each of its quotes a numbered child of that.
    """
    quotes: dict[str, tuple[str, ...]] = {}
    for name, words in _pairs(reader, node, place):
        if isinstance(fact := reader.simple(Simple.FACT, name, place), str):
            own = place.children.setdefault(fact, Place(None, name))
            quotes.setdefault(fact, ())
            for quote in words.children if isinstance(words, Sequence) else filter(None, [words]):
                text = None if _is_blank(quote) else reader.text(quote, child := Place(name, quote))
                if text and text.strip() not in quotes[fact]:
                    own.children[len(quotes[fact])] = child
                    quotes[fact] += (text.strip(),)
                elif not _is_blank(quote):
                    own.faults += child.faults
    return as_reveals(quotes)


def _pairs(reader: ValueReader, node: Node, place: Place) -> Iterator[tuple[Node, Node | None]]:
    for item in node.children if isinstance(node, Sequence) else [node]:
        if isinstance(item, nodes.Mapping):
            yield from entries_of(
                reader, item, place, lambda _: True, reader.fact_ids
            ).by_name.values()
        else:
            yield item, None


def _is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and (
        not node.text.strip() or (node.plain and node.text in NULLS)
    )
