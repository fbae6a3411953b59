"""YAML nodes that know where they stand. No value is ever converted: a scalar is its text."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from undo_author.model.finding import Span


@dataclass(eq=False)
class Node:
    start: int
    end: int
    # Set on the copy that an alias makes. `start` and `end` stay those of the anchored text.
    alias: Span | None = field(default=None, init=False)

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)

    def quote_in(self, text: str) -> str:
        """The quote with which it is written, if any."""
        return text[self.start] if text.startswith(("'", '"'), self.start, self.end) else ""


@dataclass(eq=False)
class Scalar(Node):
    text: str
    plain: bool  # Neither quoted nor a block.
    unused_anchor: Span | None = None  # Its `&name`, until an alias repeats it.


@dataclass(eq=False)
class Collection(Node):
    flow: bool  # Written in brackets.
    children: list[Node]


class Sequence(Collection):
    pass


class Mapping(Collection):
    """A YAML mapping. Its children alternate between keys and values, as written."""

    @property
    def pairs(self) -> Iterator[tuple[Node, Node]]:
        in_turn = iter(self.children)
        return zip(in_turn, in_turn, strict=False)


def aliases(node: Node) -> Iterator[Node]:
    """Each alias at or under a node."""
    if node.alias:
        yield node
    elif isinstance(node, Collection):
        for child in node.children:
            yield from aliases(child)
