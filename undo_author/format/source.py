"""The source map: where in the file each value of a Draft stands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from undo_author.format.encoding import Decoded
from undo_author.format.lines import Lines
from undo_author.format.nodes import Node, Scalar
from undo_author.format.refusal import Fault
from undo_author.model.cards import FateId
from undo_author.model.case import KeyPath
from undo_author.model.finding import Span


class Place:
    """A value in the file. Its children are found by key, by index or, in a list of ids, by id."""

    unread: bool = False
    is_guess: bool = False  # Read under the key that a misspelt one is nearest to.
    lacks: tuple[str, ...] = ()  # Keys that should be here and are not.

    def __init__(self, key: Node | None, value: Node) -> None:
        self.key = key
        self.value = value
        self.children: dict[str | int, Place] = {}
        # Their messages lack a subject, which is known only when the whole card has been read.
        self.faults: list[Fault] = []


# A fact's id or a fate's name as it was read: under which key, and from which node.
Name = tuple[Place, str | FateId, Node]


@dataclass(frozen=True)
class Source:
    decoded: Decoded
    lines: Lines
    root: Place | None = None  # None where the file could not be read as a case.
    names: Sequence[Name] = ()

    def place(self, path: KeyPath) -> Place | None:
        """What is written at exactly this path."""
        place = self.root
        for step in path:
            place = place.children.get(step) if place else None
        return place

    def start_of(self, card: KeyPath) -> int:
        """Returns the offset at which a card is written, or at which its alias stands."""
        place = self.place(card)
        return (place.value.alias or place.value).start if place else 0

    def walk(self) -> Iterator[tuple[KeyPath, Place]]:
        return _walk(self.root, ()) if self.root else iter(())

    def is_nested(self, card: KeyPath) -> bool:
        """Whether a clue or fate is written inside its story."""
        place = self.place(card)
        return place is not None and place.key is not None

    def locate(self, path: KeyPath) -> Span:
        """The text to underline for a path, or for its nearest parent that is in the file: a
        card's number, a single value, or else the key."""
        place = self.place(path)
        if place is None or not path:
            parent = path[:-1] or ("title",)
            return Span(0, 0) if path == parent else self.locate(parent)
        place = place.children.get("number") or place.children.get("card") or place
        value = place.value
        is_single = isinstance(value, Scalar) and value.end > value.start and not place.children
        return place.key.span if place.key and not is_single else self.lines.first_line(value.span)


def _walk(place: Place, path: KeyPath) -> Iterator[tuple[KeyPath, Place]]:
    yield path, place
    for step, child in place.children.items():
        yield from _walk(child, (*path, step))
