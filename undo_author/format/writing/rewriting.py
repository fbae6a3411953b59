"""The smallest edits that make a file say what its changed EditableCase says."""

from collections import defaultdict
from collections.abc import Callable
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Any, NamedTuple

from undo_author.format import keys
from undo_author.format.keys import Kind, ListOf, MapOf, Record, Simple
from undo_author.format.nodes import Mapping, Node, Scalar, Sequence, aliases
from undo_author.format.reader import read
from undo_author.format.records import Fields
from undo_author.format.reveals import Reveals, by_fact
from undo_author.format.source import Place
from undo_author.format.writing.editable import EditableCase, Written
from undo_author.format.writing.spelling import Speller
from undo_author.format.writing.splicing import Member, Splicer, TextMove, spliced, with_moves
from undo_author.format.writing.yaml_text import QUOTES
from undo_author.model.cards import AtLeast, Evidence
from undo_author.model.finding import Edit, Effect, Fix, Span
from undo_author.support.groups import grouped

_NUMBERS = (keys.STORY.keys["number"].kind, Simple.CARD)
_EMPTY: tuple[object, ...] = (None, (), [], {})
# The rows of a new item, given the item that it will stand beside.
_Rows = Callable[[Member | None], list[str]]


class Rewrite(NamedTuple):
    edits: list[Edit]
    taken_out: list[tuple[int, str]]  # The line and text of each card or key that goes.
    keeps_order: bool  # Cards did not move in the file, as an alias must follow its anchor.


def rewrite(editable: EditableCase, keep_comments: bool = True) -> Rewrite:
    """Finds the edits for the changed fields. `keep_comments` spares removed cards' comments."""
    writer = _Rewriter(editable, keep_comments)
    writer.value(keys.CASE, editable.root, editable.before, editable.fields)
    edits, done = list[Edit](), 0
    for count, moves in writer.moves:
        edits = with_moves(
            editable.source.lines.original, edits + _new(writer.edits, done, count), moves
        )
        done = count
    edits += _new(writer.edits, done, len(writer.edits))
    return Rewrite(edits, sorted(writer.taken_out), writer.keeps_order)


def fix_for(editable: EditableCase, title: str, effect: Effect = Effect.GUESS) -> Fix | None:
    """The changes as a fix. None where the text cannot say them, as under a shared anchor."""
    edits, text = rewrite(editable).edits, editable.source.lines.original
    if any(a.span.end > b.span.start for a, b in pairwise(sorted(edits))):
        return None
    after = read(spliced(text, Span(0, len(text)), edits).encode())
    return Fix(title, tuple(edits), effect) if editable.is_read_from(after.source) else None


def _new(edits: list[Edit], start: int, stop: int) -> list[Edit]:
    """Returns the edits of a range without repeats, since aliased text is reached repeatedly."""
    earlier = set(edits[:start])
    return [edit for edit in dict.fromkeys(edits[start:stop]) if edit not in earlier]


class _Rewriter:
    def __init__(self, editable: EditableCase, keep_comments: bool) -> None:
        self._lines, self._spell = editable.source.lines, Speller(editable.source)
        self._keep_comments = keep_comments
        self._names = grouped((place, (name, node)) for place, name, node in editable.names)
        self.edits: list[Edit] = []
        # For each list, with the number of edits so far: later ones belong to what is around it.
        self.moves: list[tuple[int, list[TextMove]]] = []
        self.taken_out: list[tuple[int, str]] = []
        self.keeps_order = False

    def value(self, kind: Kind, place: Place, old: Any, new: Any) -> bool:
        """Records the edits for one value. Returns False if it must be written anew as a whole."""
        node = place.value
        if isinstance(kind, Record):
            if isinstance(node, Mapping):
                return self._record(kind, place, node, old, new)
            short = str(kind.short)
            return old == new or (
                set(old) == set(new) == {short}
                and self.value(kind.keys[short].kind, place.children[short], old[short], new[short])
            )
        if isinstance(kind, MapOf):
            return isinstance(node, Mapping) and self._map(kind, place, node, old, new)
        if isinstance(kind, ListOf) and isinstance(kind.item, Record):
            return self._cards(kind.item, place, old, new)
        if old == new:  # Asked no sooner, since cards that say the same may have changed places.
            return True
        if isinstance(kind, ListOf) or kind is Simple.CONDITION:
            if self._renamed(kind, place, old, new):
                return True
            if kind is keys.REVEALS and isinstance(node, Mapping) and not node.alias:
                return self._evidence(node, by_fact(old), by_fact(new))
            if kind is keys.REVEALS and getattr(node, "flow", False) and _gains_evidence(old, new):
                return False  # Evidence reads better with one fact to a line.
            is_list = isinstance(kind, ListOf) and isinstance(node, Sequence) and not node.alias
            return is_list and self._list(kind, node, old, new)  # type: ignore[arg-type]
        # Prose is laid out anew, since it may need a block.
        if kind is Simple.TEXT or not isinstance(node, Scalar):
            return False
        # A card's number changes wherever it is repeated. Any other value parts from its anchor.
        self._respell(kind, node, old, new, None if kind in _NUMBERS else node.alias)
        return True

    def _respell(self, kind: Kind, node: Node, old: Any, new: Any, at: Span | None = None) -> None:
        assert isinstance(node, Scalar)
        if old != new:
            text = self._spell.respelt(kind, node, old, new)
            self.edits.append(Edit(self._lines.in_original(at or node.span), text))

    def _record(
        self, record: Record, place: Place, node: Mapping, old: Fields, new: Fields
    ) -> bool:
        splicer = Splicer(self._lines, node)
        own = {key: index for index, (key, _) in enumerate(node.pairs)}
        gone, added, after = set[int](), list[tuple[int, _Rows]](), 0
        for name, key in record.keys.items():
            child, was, now = place.children.get(name), old.get(name), new.get(name)
            index = own.get(child.key) if child and child.key else None
            after = after if index is None else index
            if was in _EMPTY and now in _EMPTY and name not in getattr(new, "cleared", ()):
                continue
            if now in _EMPTY:
                gone |= set() if index is None else {index}
            elif child and was is not None and self.value(key.kind, child, was, now):
                pass
            elif index is None:  # Absent, or merged in by `<<`, which a key of its own overrides.
                added.append((after + 1, self._entry(node, name, key.kind, now)))
            else:
                self._replace(splicer, node, index, key.kind, now)
        return self._splice(splicer, gone, added)

    def _entry(self, parent: Mapping, name: str, kind: Kind, value: Any) -> _Rows:
        return lambda near: self._spell.entry(
            name, kind, value, parent.flow, near.column if near else 0
        )

    def _replace(self, splicer: Splicer, node: Mapping, index: int, kind: Kind, new: Any) -> None:
        item = splicer.items[index]
        assert isinstance(item.key, Scalar)
        name = "_" * min(len(item.key.text), 40)  # The key stays as it is written.
        first, *others = self._spell.entry(name, kind, new, node.flow, item.column)
        rows = [first[first.index(":") :], *others]
        self.edits.append(splicer.replaced(item, (item.key.alias or item.key).end, rows))

    def _map(self, kind: MapOf, place: Place, node: Mapping, old: Fields, new: Fields) -> bool:
        splicer = Splicer(self._lines, node)
        own = {key: index for index, (key, _) in enumerate(node.pairs)}
        names = {place.children[index]: name for index, name in enumerate(old)}
        spelt = {
            name: self._lines.text[p.key.start : p.key.end] for p, name in names.items() if p.key
        }
        order, added = list[int](), list[tuple[int, _Rows]]()
        for name, fields in new.items():
            if not isinstance(fields, Written):
                at = order[-1] + 1 if order else 0
                added.append((at, self._entry(node, name, kind.value, fields)))
                continue
            child, was = fields.place, names.pop(fields.place)
            assert child.key is not None
            if name != was and name in spelt:  # A label keeps its spelling when it changes hands.
                self.edits.append(Edit(self._lines.in_original(child.key.span), spelt[name]))
            else:
                self._respell(kind.key, child.key, was, name)
            is_done = self.value(kind.value, child, old[was], fields)
            if child.key in own:
                order.append(own[child.key])
                if not is_done:
                    self._replace(splicer, node, order[-1], kind.value, fields)
            elif not is_done:
                added.append((len(own), self._entry(node, name, kind.value, fields)))
        if not added and not names:
            self._reorder(splicer, order)
        return self._splice(splicer, {own[p.key] for p in names if p.key in own}, added)

    def _cards(self, record: Record, place: Place, old: list[Fields], new: list[Fields]) -> bool:
        node = place.value
        olds = {place.children[index]: fields for index, fields in enumerate(old)}
        if not isinstance(node, Sequence):  # One card may stand with no list around it.
            is_same = len(new) == 1 and isinstance(new[0], Written)
            return is_same and self.value(record, place.children[0], old[0], new[0])
        splicer = Splicer(self._lines, node)
        own = {child: index for index, child in enumerate(node.children)}
        kept = {at: fields for at, fields in enumerate(new) if isinstance(fields, Written)}
        is_done = {f.place: self.value(record, f.place, olds[f.place], f) for f in kept.values()}
        # Cards change places only in a list where none comes or goes.
        is_steady = len(kept) == len(new) == len(old) and all(is_done.values())
        if not (is_steady and self._reorder(splicer, [own[f.place.value] for f in kept.values()])):
            in_file = sorted(kept.values(), key=lambda fields: own[fields.place.value])
            for at, card in zip(kept, in_file, strict=True):
                new[at] = card
        added, behind = list[tuple[int, _Rows]](), 0
        for fields in new:
            if isinstance(fields, Written):
                behind = own[fields.place.value] + 1
                if is_done[fields.place]:
                    del olds[fields.place]
                    continue
            added.append((behind, self._item(node, record, fields)))
        return self._splice(splicer, {own[child.value] for child in olds}, added)

    def _item(self, parent: Sequence, kind: Kind, value: Any) -> _Rows:
        return lambda near: self._spell.item(
            kind, value, parent.flow, near.column if near else 0, near.value if near else None
        )

    def _renamed(self, kind: Kind, place: Place, old: Any, new: Any) -> bool:
        """Replaces names one by one, if nothing else differs, and returns whether it did."""
        pairs = _paired(old, new)
        if pairs is None or len(renamed := dict(pairs)) < len(set(pairs)) or not self._names[place]:
            return False
        for name, node in self._names[place]:
            item = kind.item if isinstance(kind, ListOf) else Simple.FACT
            self._respell(item, node, name, renamed.get(name, name))
        return True

    def _list(self, kind: ListOf, node: Sequence, old: list[Any], new: list[Any]) -> bool:
        if len(old) != len(node.children):
            return False
        gone, come = _differences(old, new)
        added = [(at, self._item(node, kind.item, item)) for at, item in come]
        return self._splice(Splicer(self._lines, node), gone, added)

    def _evidence(self, node: Mapping, old: Fields, new: Fields) -> bool:
        """Edits a mapping from facts to their quotes, entry by entry."""
        splicer, (gone, come) = Splicer(self._lines, node), _differences([*old], [*new])
        if len(old) != len(splicer.items):
            return False
        for index, fact in enumerate(old):
            if index not in gone and old[fact] != new[fact]:
                self._replace(splicer, node, index, QUOTES, new[fact])
        added = [(at, self._entry(node, fact, QUOTES, new[fact])) for at, fact in come]
        return self._splice(splicer, gone, added)

    def _reorder(self, splicer: Splicer, order: list[int]) -> bool:
        """Records the moves that put items in this order. Returns False if an alias forbids it."""
        slots = dict(zip(sorted(order), order, strict=True))
        moved = [slot for slot, index in slots.items() if slot != index]
        if not moved:
            return True
        items = splicer.items[moved[0] : moved[-1] + 1]
        if any(
            items[0].start <= alias.start < item.start
            for item in items
            for alias in aliases(item.value)
        ):
            self.keeps_order = True
            return False
        moves = splicer.moves([slots.get(i, i) for i in range(len(splicer.items))])
        if all(moves != other for _, other in self.moves):
            self.moves.append((len(self.edits), moves))
        return True

    def _splice(self, splicer: Splicer, gone: set[int], added: list[tuple[int, _Rows]]) -> bool:
        if not gone and not added:
            return True
        items = splicer.items
        staying = [index for index in range(len(items)) if index not in gone]
        if gone and not staying:
            return False
        self.taken_out += [splicer.text_of(items[i]) for i in gone]
        # New items go before one that stays, or else behind the last that does.
        places: dict[int, list[list[str]]] = defaultdict(list)
        for at, rows in added:
            near = max((index for index in staying if index < at), default=min(staying, default=0))
            before = next((index for index in staying if index >= at), len(items))
            places[before].append(rows(items[near] if items else None))
        self.edits += splicer.changed(gone, places, self._keep_comments)
        return True


def _gains_evidence(old: Reveals, new: Reveals) -> bool:
    return any(by_fact(new).values()) and not any(by_fact(old).values())


def _differences(old: list[Any], new: list[Any]) -> tuple[set[int], list[tuple[int, Any]]]:
    """Returns the indices of the items that go, and each new item with the index it goes before."""
    steps = [s for s in SequenceMatcher(None, old, new, False).get_opcodes() if s[0] != "equal"]
    gone = {index for _, start, stop, _, _ in steps for index in range(start, stop)}
    return gone, [(stop, item) for _, _, stop, first, last in steps for item in new[first:last]]


def _paired(old: Any, new: Any) -> list[tuple[object, object]] | None:
    """The names of two lists or conditions side by side. None where their shapes differ."""
    if Evidence in (type(old), type(new)):
        return [(old[0], new[0])] if type(old) is type(new) and old[1] == new[1] else None
    if isinstance(old, AtLeast) and isinstance(new, AtLeast) and old.count == new.count:
        old, new = old.of, new.of
    if not any(type(value) in (list, tuple, AtLeast) for value in (old, new)):
        return [(old, new)]
    if not all(type(value) in (list, tuple) for value in (old, new)) or len(old) != len(new):
        return None
    parts = [_paired(*pair) for pair in zip(old, new, strict=True)]
    return None if None in parts else [pair for part in parts for pair in part or ()]
