"""Nodes to plain values, by the table of keys. Whatever cannot be read comes back as None."""

from typing import Any

from undo_author.format import keys
from undo_author.format.conditions import read_condition
from undo_author.format.cuts import cut_from
from undo_author.format.key_lookup import entries_of, find_keys
from undo_author.format.keys import Kind, ListOf, MapOf, Record, Simple, Whole
from undo_author.format.nodes import Mapping, Node, Scalar, Sequence
from undo_author.format.refusal import over_limit
from undo_author.format.reveals import read_reveals
from undo_author.format.scalars import are_fractions, is_reversed
from undo_author.format.source import Place
from undo_author.format.values import NULLS, ValueReader, by_language
from undo_author.model.cards import AtLeast
from undo_author.support.words import listed

Fields = dict[str, Any]

# Looking a member up on its enum is slow, and these are asked for at every value.
_TEXT, _CONDITION = Simple.TEXT, Simple.CONDITION
_TAKE_NULL_AS_TEXT = (Simple.NAME, Simple.RULE, Simple.LANGUAGE, Simple.FACT, Simple.CONDITION)


class RecordReader(ValueReader):
    def read(self, kind: Kind, node: Node, place: Place) -> Any:
        if kind is _TEXT:
            return self.text(node, place)
        if kind is _CONDITION:
            return read_condition(self, node, place)
        if isinstance(kind, Simple):
            return self.simple(kind, node, place)
        if isinstance(kind, Whole):
            return self.whole(kind, node, place)
        if isinstance(kind, Record):
            return self.record(kind, node, place)
        if isinstance(kind, ListOf):
            if kind.takes_evidence:
                return read_reveals(self, node, place)
            return self._list(kind, node, place)
        return self._map(kind, node, place)

    def record(self, record: Record, node: Node, place: Place) -> Fields | None:
        if isinstance(node, Mapping) and "text" in record.keys and by_language(node):
            only = place.children[record.short or "text"] = Place(place.key, node)
            self.text(node, only)  # Which refuses it.
            return {}
        if not isinstance(node, Mapping):
            if record.short:
                only = place.children[record.short] = Place(place.key, node)
                value = self.read(record.keys[record.short].kind, node, only)
                return {} if value is None else {record.short: value}
            if record is keys.PERSON and self._is_blank(record, place):
                return {}
            example = listed(f"`{name}:`" for name in record.required or record.keys)
            self.refuse(place, node, "keys and values", f"Write {record.noun} with {example}.")
            return None
        fields: Fields = {}
        find_keys(self, record, node, place)
        self.around.append((record, node))
        if "facts" in place.children:  # First, since its spelling of an id is the one that counts.
            place.children = {"facts": place.children["facts"], **place.children}
        for step, child in place.children.items():
            name = str(step)
            key = record.keys[name]
            if key.required or not self._is_blank(key.kind, child):
                value = self.read(key.kind, child.value, child)
                if value is not None:
                    fields[name] = value
        self.around.pop()
        if "min" in fields and "max" in fields and fields["min"] > fields["max"]:
            low = place.children["min"]
            low.unread = True
            message = "has a `min` above its `max`, so nothing lies between them"
            self.report(low, "bad-value", low.value.span, message, "Swap the two numbers.")
        if "died" in fields and is_reversed(fields.get("born"), fields["died"]):
            died = place.children["died"]
            message = "has a `died` that lies before `born`"
            self.report(died, "bad-value", died.value.span, message, "Correct one of the two.")
        if record is keys.SKILL and are_fractions(fields.values()):
            for name, share in fields.items():
                child, help = place.children[name], f"Write {(share * 100).normalize():f}."
                self.refuse(child, child.value, "a percentage, not a fraction", help)
            return {}
        return fields

    def _is_blank(self, kind: Kind, place: Place) -> bool:
        node = place.value
        if not isinstance(node, Scalar):
            return kind is _CONDITION and isinstance(node, Sequence) and not node.children
        if not node.text.strip():
            may_be_cut = keys.holds_text(kind) or kind is Simple.COLOUR
            return not (may_be_cut and cut_from(self.lines, place.key, node))
        if node.text in NULLS and node.plain and not keys.holds_text(kind):
            return (kind.item if isinstance(kind, ListOf) else kind) not in _TAKE_NULL_AS_TEXT
        return False

    def _list(self, kind: ListOf, node: Node, place: Place) -> tuple[Any, ...]:
        items = node.children if isinstance(node, Sequence) else [node]
        self._hold_count(len(items), kind.limit, place)
        values: list[Any] = []
        self.around.append((kind, node))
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
        self.around.pop()
        return tuple(values if isinstance(kind.item, Record) else dict.fromkeys(values))

    def _map(self, kind: MapOf, node: Node, place: Place) -> dict[str, Fields]:
        if not isinstance(node, Mapping):
            if not (isinstance(node, Sequence) and not node.children):
                help = f"Write one on each line, with no dash before it, such as `{kind.example}`"
                self.refuse(place, node, "names with their texts", help)
            return {}
        entries = entries_of(self, node, place, lambda name: True)
        place.unread |= bool(entries.repeats)
        self._hold_count(len(entries.by_name), kind.limit, place)
        children: dict[str, Place] = {}
        for key, value in entries.by_name.values():
            if (name := self.read(kind.key, key, place)) is not None:
                children.setdefault(name, Place(key, value))
        place.children.update(enumerate(children.values()))
        self.around.append((kind, node))
        items = {name: self.record(kind.value, c.value, c) or {} for name, c in children.items()}
        self.around.pop()
        return items

    def _hold_count(self, count: int, limit: int, place: Place) -> None:
        if count > limit and isinstance(place.key, Scalar):
            raise over_limit(
                place.key.span,
                f"The case has {count:,} {place.key.text.lower()}, and the limit is {limit:,}",
                "Split it into several cases.",
            )
