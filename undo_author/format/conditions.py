"""Nodes to a condition."""

from undo_author.format import keys
from undo_author.format.key_lookup import find_keys
from undo_author.format.keys import Simple, Whole
from undo_author.format.nodes import Mapping, Node, Scalar, Sequence
from undo_author.format.source import Place
from undo_author.format.values import ValueReader
from undo_author.model.cards import Condition, at_least


def read_condition(reader: ValueReader, node: Node, place: Place) -> Condition | None:
    """Reads a condition. Each fact in it becomes a child of `place`, however deep it lies."""
    if isinstance(node, Scalar):
        fact = reader.simple(Simple.FACT, node, place)
        if isinstance(fact, str):
            place.children.setdefault(fact, Place(None, node))
            return fact
        return None
    if isinstance(node, Mapping):
        return _group(reader, node, place)
    parts = _parts(reader, node, place)
    return at_least(len(parts), parts) if parts else None


def _parts(reader: ValueReader, node: Node, place: Place) -> tuple[Condition, ...]:
    items = node.children if isinstance(node, Sequence) else [node]
    if not items:
        place.unread = True
        message = "has an empty list inside a condition"
        reader.report(place, "bad-value", node.span, message, "Name a fact in it, or remove it.")
    parts = [part for item in items if (part := read_condition(reader, item, place)) is not None]
    return tuple({_meaning(part): part for part in parts}.values())


def _group(reader: ValueReader, node: Mapping, place: Place) -> Condition | None:
    group = Place(None, node)
    group.faults = place.faults
    faults_before = len(place.faults)
    find_keys(reader, keys.GROUP, node, group)
    given = group.children
    listing = given.get("any") or given.get("of")
    parts = _parts(reader, listing.value, place) if listing else ()
    count: int | None = 1
    if "at_least" in given:
        given["at_least"].faults = place.faults
        count = reader.whole(Whole(1), given["at_least"].value, given["at_least"])
    if len(place.faults) == faults_before:
        _check_group(reader, group, count or 1, len(parts))
    place.unread |= len(place.faults) > faults_before
    return at_least(min(count or 1, len(parts)), parts) if parts else None


def _check_group(reader: ValueReader, group: Place, count: int, parts: int) -> None:
    given, span = set(group.children), reader.lines.first_line(group.value.span)
    help = "Write `{any: [a, b]}` or `{at_least: 2, of: [a, b, c]}`."
    if given in ({"of"}, {"at_least"}):
        lacking = "of" if "at_least" in given else "at_least"
        reader.report(group, "missing-key", span, f"has a condition with no `{lacking}`", help)
    elif given not in ({"any"}, {"at_least", "of"}):
        message = "has a condition that is neither an `any` nor an `at_least`"
        reader.report(group, "bad-value", span, message, help)
    elif count > parts:
        reader.report(
            group,
            "bad-value",
            group.children["at_least"].value.span,
            f"asks for at least {count} of only {parts} different items",
            f"Lower `at_least` to {parts}, or add items to `of`.",
        )


def _meaning(condition: Condition) -> object:
    """Returns a value that is equal for two conditions that differ only in their order."""
    if isinstance(condition, str):
        return condition
    return condition.count, frozenset(map(_meaning, condition.of))
