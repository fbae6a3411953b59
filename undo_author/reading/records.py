"""Nodes to plain values, by the table of keys. Whatever cannot be read comes back as None."""

from collections.abc import Callable
from typing import Any

from undo_author.model.cards import AtLeast, Condition, at_least
from undo_author.model.finding import Rewrite
from undo_author.reading import keys
from undo_author.reading.entries import Entries
from undo_author.reading.keys import Kind, ListOf, MapOf, Record, Simple, Whole
from undo_author.reading.nodes import Mapping, Node, Scalar, Sequence
from undo_author.reading.refusal import fault, over_limit
from undo_author.reading.source import Place
from undo_author.reading.unknown_keys import advice, meant_key, run_together
from undo_author.reading.values import ValueReader
from undo_author.support.words import listed, quoted

Fields = dict[str, Any]

# Looking a member up on its enum is slow, and these are asked for at every value.
_TEXT, _CONDITION = Simple.TEXT, Simple.CONDITION
_NULLS = ("null", "Null", "NULL", "~")
_TAKE_NULL_AS_TEXT = (Simple.NAME, Simple.RULE, Simple.LANGUAGE, Simple.FACT, Simple.CONDITION)


class RecordReader(ValueReader):
    has_duplicate_keys = False

    def read(self, kind: Kind, node: Node, place: Place) -> Any:
        if kind is _TEXT:
            return self.text(node, place)
        if kind is _CONDITION:
            return self._condition(node, place)
        if isinstance(kind, Simple):
            return self.simple(kind, node, place)
        if isinstance(kind, Whole):
            return self.whole(kind, node, place)
        if isinstance(kind, Record):
            return self.record(kind, node, place)
        if isinstance(kind, ListOf):
            return self._list(kind, node, place)
        return self._map(kind, node, place)

    def record(self, record: Record, node: Node, place: Place) -> Fields | None:
        if not isinstance(node, Mapping):
            if record.short:
                only = place.children[record.short] = Place(place.key, node)
                value = self.read(record.keys[record.short].kind, node, only)
                return {} if value is None else {record.short: value}
            example = listed(f"`{name}:`" for name in record.required or record.keys)
            self.refuse(place, node, "keys and values", f"Write {record.noun} with {example}.")
            return None
        fields: Fields = {}
        self._find_keys(record, node, place)
        if "facts" in place.children:  # First, since its spelling of an id is the one that counts.
            place.children = {"facts": place.children["facts"], **place.children}
        for step, child in place.children.items():
            name = str(step)
            key = record.keys[name]
            if key.required or not self._is_blank(key.kind, child.value):
                value = self.read(key.kind, child.value, child)
                if value is not None:
                    fields[name] = value
        if "min" in fields and "max" in fields and fields["min"] > fields["max"]:
            low = place.children["min"]
            low.unread = True
            message = "has a `min` above its `max`, so nothing lies between them"
            self.report(low, "bad-value", low.value.span, message, "Swap the two numbers.")
        return fields

    def _find_keys(self, record: Record, node: Mapping, place: Place) -> None:
        """Give `place` a child for each of the record's keys that is there, or is required."""
        entries = self._entries(node, place, record.comma_cuts)
        for name, (key, value) in entries.by_name.items():
            if name in record.keys:
                place.children[name] = Place(key, value)
            else:
                self._unknown_key(record, name, Place(key, value), entries, place)
        for repeat, _ in entries.repeats:
            if child := place.children.get(repeat.text.strip().lower()):
                child.unread = True
        for name in record.required:
            if name not in place.children:
                place.lacks += (name,)
                if not any(run_together(typed, record) == name for typed in entries.by_name):
                    span = place.key.span if place.key else self.lines.first_line(node.span)
                    help = f"Add `{name}:`. {record.keys[name].meaning.removesuffix(keys.MARKUP)}"
                    self.report(place, "missing-key", span, f"has no `{name}`", help)

    def _unknown_key(
        self, record: Record, name: str, entry: Place, entries: Entries, place: Place
    ) -> None:
        assert isinstance(entry.key, Scalar)
        span, message = entry.key.span, f"has an unknown key {quoted(entry.key.text)}"
        present = [key for key in record.keys if key in entries.by_name or key in place.children]
        meant = meant_key(name, record, present)
        if meant is None:
            if len(name) == 1 and "options" in record.keys:
                place.lacks += ("options",)
            elif joined := run_together(name, record):
                place.lacks += (joined,)
            self.report(place, "unknown-key", span, message, advice(name, record))
            return
        help = f"Did you mean `{meant}`?"
        self.report(place, "unknown-key", span, message, help, Rewrite(meant, (span,)))
        # Reading on under the likely key spares the findings that its absence would cause.
        entry.unread = entry.is_guess = True
        place.children[meant] = entry

    def _entries(self, node: Mapping, place: Place, is_prose: Callable[[str], bool]) -> Entries:
        entries = Entries(self.lines, node, is_prose)
        if entries.faults or entries.repeats:
            self.has_faults = True
            place.faults += entries.faults
            place.unread |= entries.is_partial
        if entries.repeats:
            self.has_duplicate_keys = True
            self._repeated_keys(entries, place)
        return entries

    def _repeated_keys(self, entries: Entries, place: Place) -> None:
        repeats, help = entries.repeats, "Keep one of the two, or give the second another name."
        names = {repeat.text.strip().lower() for repeat, _ in repeats}
        if len(names) > 1 and names & {"number", "card"} and place.key is None:
            repeats, help = repeats[:1], "If a new card starts here, put `- ` before this key."
            place.unread = True
        for repeat, first in repeats:
            message = f"has the key {quoted(repeat.text)} twice"
            related = (("first given here", first.span),)
            place.faults.append(fault("duplicate-key", repeat.span, message, help, None, related))

    def _is_blank(self, kind: Kind, node: Node) -> bool:
        if not isinstance(node, Scalar):
            return kind is _CONDITION and isinstance(node, Sequence) and not node.children
        if not node.text.strip():
            return not (keys.holds_prose(kind) and self.cut_at_hash(node))
        if node.text in _NULLS and node.plain and not keys.holds_prose(kind):
            return (kind.item if isinstance(kind, ListOf) else kind) not in _TAKE_NULL_AS_TEXT
        return False

    def _list(self, kind: ListOf, node: Node, place: Place) -> tuple[Any, ...]:
        items = node.children if isinstance(node, Sequence) else [node]
        self._hold_count(len(items), kind.limit, place)
        values: list[Any] = []
        for item in items:
            if isinstance(kind.item, Record):
                child = Place(None, item)
                fields = self.record(kind.item, item, child if isinstance(item, Mapping) else place)
                if fields is not None:
                    place.children[len(values)] = child
                    values.append(fields)
            elif (value := self.read(kind.item, item, place)) is not None:
                if not isinstance(value, AtLeast):
                    place.children.setdefault(str(value), Place(None, item))
                values.append(value)
        return tuple(values if isinstance(kind.item, Record) else dict.fromkeys(values))

    def _map(self, kind: MapOf, node: Node, place: Place) -> dict[str, Fields]:
        if not isinstance(node, Mapping):
            if not (isinstance(node, Sequence) and not node.children):
                help = f"Write one on each line, with no dash before it, such as `{kind.example}`"
                self.refuse(place, node, "names with their texts", help)
            return {}
        entries = self._entries(node, place, lambda name: True)
        place.unread |= bool(entries.repeats)
        self._hold_count(len(entries.by_name), kind.limit, place)
        children: dict[str, Place] = {}
        for key, value in entries.by_name.values():
            if (name := self.read(kind.key, key, place)) is not None:
                children.setdefault(name, Place(key, value))
        place.children.update(enumerate(children.values()))
        return {
            name: self.record(kind.value, child.value, child) or {}
            for name, child in children.items()
        }

    def _hold_count(self, count: int, limit: int, place: Place) -> None:
        if count > limit and isinstance(place.key, Scalar):
            raise over_limit(
                place.key.span,
                f"The case has {count:,} {place.key.text.lower()}, and the limit is {limit:,}",
                "Split it into several cases.",
            )

    def _condition(self, node: Node, place: Place) -> Condition | None:
        """Every fact that the condition names becomes a child of `place`, however deep it lies."""
        if isinstance(node, Scalar):
            fact = self.simple(Simple.FACT, node, place)
            if isinstance(fact, str):
                place.children.setdefault(fact, Place(None, node))
                return fact
            return None
        if isinstance(node, Mapping):
            return self._group(node, place)
        parts = self._parts(node, place)
        return at_least(len(parts), parts) if parts else None

    def _parts(self, node: Node, place: Place) -> tuple[Condition, ...]:
        items = node.children if isinstance(node, Sequence) else [node]
        if not items:
            place.unread = True
            message = "has an empty list inside a condition"
            self.report(place, "bad-value", node.span, message, "Name a fact in it, or remove it.")
        parts = [part for item in items if (part := self._condition(item, place)) is not None]
        return tuple({_meaning(part): part for part in parts}.values())

    def _group(self, node: Mapping, place: Place) -> Condition | None:
        group = Place(None, node, faults=place.faults)
        faults_before = len(place.faults)
        self._find_keys(keys.GROUP, node, group)
        given = group.children
        listing = given.get("any") or given.get("of")
        parts = self._parts(listing.value, place) if listing else ()
        count: int | None = 1
        if "at_least" in given:
            given["at_least"].faults = place.faults
            count = self.whole(Whole(1), given["at_least"].value, given["at_least"])
        if len(place.faults) == faults_before:
            self._check_group(group, count or 1, len(parts))
        place.unread |= len(place.faults) > faults_before
        return at_least(min(count or 1, len(parts)), parts) if parts else None

    def _check_group(self, group: Place, count: int, parts: int) -> None:
        given, span = set(group.children), self.lines.first_line(group.value.span)
        help = "Write `{any: [a, b]}` or `{at_least: 2, of: [a, b, c]}`."
        if given in ({"of"}, {"at_least"}):
            lacking = "of" if "at_least" in given else "at_least"
            self.report(group, "missing-key", span, f"has a condition with no `{lacking}`", help)
        elif given not in ({"any"}, {"at_least", "of"}):
            message = "has a condition that is neither an `any` nor an `at_least`"
            self.report(group, "bad-value", span, message, help)
        elif count > parts:
            self.report(
                group,
                "bad-value",
                group.children["at_least"].value.span,
                f"asks for at least {count} of only {parts} different items",
                f"Lower `at_least` to {parts}, or add items to `of`.",
            )


def _meaning(condition: Condition) -> object:
    """Equal for two conditions that differ only in their order."""
    if isinstance(condition, str):
        return condition
    return condition.count, frozenset(map(_meaning, condition.of))
