"""Set a value, add to a list, remove a key or card: by key path, in any layout and style.

Paths count in the Draft as it is before all the changes, so a clue is `("clues", 3)` even where it
is written inside its story. Values are plain data, and are taken as the file reader takes them.
Facts, options and people also go by name, and so does one fact's evidence under `reveals`.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from undo_author.document.document import Document
from undo_author.edit.apply import Edited, EditFailed, apply_editable, editable_case
from undo_author.format import keys
from undo_author.format.keys import Key, ListOf, MapOf, Record
from undo_author.format.plain_values import read_value
from undo_author.format.records import Fields
from undo_author.format.reveals import as_reveals, by_fact
from undo_author.format.scalars import are_fractions, folded, is_reversed
from undo_author.format.writing.editable import NUMBER_KEYS, EditableCase, Written
from undo_author.format.writing.renaming import rename
from undo_author.model.cards import PLACEHOLDER, FateId
from undo_author.model.case import KeyPath
from undo_author.model.renaming import Renaming


class Set(NamedTuple):
    """Give a key, or a whole card, this value. None, or an empty text or list, clears a key."""

    path: KeyPath
    value: Any


class Add(NamedTuple):
    """Add an item to a list, a card to its pile, or `{name: item}` to the facts or options."""

    path: KeyPath
    item: Any


class Remove(NamedTuple):
    """Remove a key, an item with the cards that belong to it, or one name from a list."""

    path: KeyPath


Change = Set | Add | Remove


def change_values(document: Document, changes: Iterable[Change]) -> Edited:
    """Make all the changes, and keep every other byte and every comment.

    Raises EditFailed, whose `path` is the field at fault.
    """
    changer, changes = _Changer(editable_case(document)), list(changes)
    for change in changes:
        changer.follow(keys.CASE, changer.editable.fields, (), change)
    for record, fields, path in changer.changed:
        _check_together(record, fields, path)
    try:
        return apply_editable(document, changer.editable)
    except EditFailed as failure:
        failure.path = tuple(changes[0].path)
        raise


def _read(key: Key, value: object, path: KeyPath) -> Any:
    try:
        return read_value(key, value)
    except ValueError as error:
        raise EditFailed(str(error), path) from None


def _check_together(record: Record, fields: Fields, path: KeyPath) -> None:
    """Refuse a value that is good by itself, and bad beside the others of its record."""
    low, high = fields.get("min"), fields.get("max")
    if path[-1] in ("min", "max") and low is not None and high is not None and low > high:
        lower, upper = record.keys["min"].label, record.keys["max"].label
        raise EditFailed(f"“{lower}” cannot be above “{upper}”.", path)
    if path[-1] in ("born", "died") and is_reversed(fields.get("born"), fields.get("died")):
        raise EditFailed("“Died” cannot lie before “Born”.", path)
    if record is keys.SKILL and fields and are_fractions(fields.values()):
        raise EditFailed("Skill is a percentage, not a fraction. Write 85 for 0.85.", path)


def _change_fact(key: Key, card: Fields, change: Change) -> None:
    """Adds one fact or quote to a card's `reveals`, sets one fact's quotes, or removes the fact."""
    path, quotes = tuple(change.path), by_fact(card.get("reveals") or ())
    spelt = {folded(fact): fact for fact in quotes}
    if isinstance(change, Remove):
        quotes.pop(spelt.get(folded(str(path[-1])), ""), None)
    else:
        given = change.item if isinstance(change, Add) else {str(path[-1]): change.value}
        for typed, new in by_fact(_read(key, [given], path)).items():
            fact = spelt.get(folded(typed), typed)
            kept = quotes.get(fact, ()) if isinstance(change, Add) else ()
            kept = tuple(quote for quote in kept if not (new and PLACEHOLDER.match(quote)))
            quotes[fact] = tuple(dict.fromkeys([*kept, *new]))
    card["reveals"] = as_reveals(quotes)


class _Changer:
    def __init__(self, editable: EditableCase) -> None:
        self.editable = editable
        self.changed: list[tuple[Record, Fields, KeyPath]] = []

    def follow(self, record: Record, fields: Fields, at: KeyPath, change: Change) -> None:
        """Make a change to the record at `at`, or to something inside it."""
        path, value = tuple(change.path), change.value if isinstance(change, Set) else None
        if path == at or path[len(at)] not in _flat_keys(record):
            raise EditFailed("There is no such field.", path)
        name, *rest = map(str, path[len(at) :])
        key, here = record.keys[name], (*at, name)
        kind = key.kind
        if kind is keys.REVEALS and len(rest) == (not isinstance(change, Add)):
            _change_fact(key, fields, change)
        elif isinstance(change, Add) and not rest:
            self._add(key, fields, here, change.item)
        elif not rest:
            self._set(record, fields, here, value)
        elif isinstance(kind, Record):
            fields[name] = fields.get(name) or {}
            self.follow(kind, fields[name], here, change)
            _drop_if_empty(fields, name)
        elif inner := _item_record(key):
            here = path[: len(here) + 1]
            item = self._find(key, fields, here)
            if item is None and isinstance(change, Set) and path == here and here[-1] == rest[0]:
                self._add(key, fields, here[:-1], {rest[0]: value})
            elif item is None or (path == here and isinstance(change, Add)):
                raise EditFailed(f"“{key.label}” has no such entry.", path)
            elif path != here:
                self.follow(inner, item, here, change)
            elif value is not None:
                self._fill(inner, item, here, value)
            elif key.required and len(fields[name]) == 1:
                raise EditFailed(f"“{key.label}” cannot be empty.", path)
            else:
                self._remove(item)
        elif isinstance(kind, ListOf) and isinstance(change, Remove) and not rest[1:]:
            names = fields.get(name) or ()
            fields[name] = tuple(n for n in names if folded(str(n)) != folded(rest[0]))
        else:
            raise EditFailed("There is no such field.", path)

    def _find(self, key: Key, holder: Fields, path: KeyPath) -> Fields | None:
        """Finds the item at an index of the Draft or, among facts and options, by its name."""
        if isinstance(path[-1], int):
            return self.editable.at(path) if self.editable.source.place(path) else None
        named = holder.get(str(path[-2])) if isinstance(key.kind, MapOf) else None
        return {folded(name): item for name, item in (named or {}).items()}.get(folded(path[-1]))

    def _cards(self, holder: Fields, name: str) -> list[Fields]:
        numbered = self.editable.numbered(name) if name in NUMBER_KEYS else ()
        return [card for _, card in numbered] or holder.get(name) or []

    def _set(self, record: Record, fields: Fields, path: KeyPath, value: Any) -> None:
        name = str(path[-1])
        key = record.keys[name]
        if isinstance(key.kind, Record):
            fields[name] = fields.get(name) or {}
            self._fill(key.kind, fields[name], path, {} if value is None else value)
            _drop_if_empty(fields, name)
            return
        inner = _item_record(key)
        value = value if inner else _read(key, value, path)
        if key.required and value in (None, [], ()):
            raise EditFailed(f"“{key.label}” cannot be empty.", path)
        self.changed.append((record, fields, path))
        if inner:
            self._set_items(key, inner, fields, path, value)
        elif path[1:] and name == NUMBER_KEYS.get(str(path[0])):
            self._renumber(fields, path, value)
        elif value is None:
            fields.pop(name, None)
            if isinstance(fields, Written):
                fields.cleared.add(name)
        elif not (isinstance(value, str) and value == str(fields.get(name) or "").strip()):
            fields[name] = value

    def _set_items(self, key: Key, record: Record, holder: Fields, path: KeyPath, new: Any) -> None:
        """Replaces a list's items. Those that stay are changed in place, to keep their comments."""
        name, is_named = str(path[-1]), isinstance(key.kind, MapOf)
        if new is not None and not isinstance(new, dict if is_named else list | tuple):
            raise EditFailed(f"“{key.label}” takes a list of entries.", path)
        old: dict[Any, Fields] = dict(
            holder.get(name) or {} if is_named else enumerate(self._cards(holder, name))
        )
        new = dict(new or {} if is_named else enumerate(new or ()))
        # A card's number is its name, so its place in the list says nothing.
        kept = set() if name in NUMBER_KEYS else old.keys() & new.keys()
        for step in old.keys() - kept:
            self._remove(old[step])
        for step, item in new.items():
            if step in kept:
                self._fill(record, old[step], (*path, step), item)
            else:
                self._add(key, holder, path, {step: item} if is_named else item)

    def _fill(self, record: Record, fields: Fields, path: KeyPath, given: Any) -> Fields:
        """Set every key of a record. A card that has a number keeps it unless it gets another."""
        given = {} if given is None and record is keys.PERSON else given
        if record.short and not isinstance(given, dict):
            given = {record.short: given}
        if not isinstance(given, dict):
            raise EditFailed("This takes several fields, not a single value.", path)
        for name in given.keys() - _flat_keys(record):
            raise EditFailed("There is no such field.", (*path, name))
        is_new = not fields
        for name in _flat_keys(record):
            is_number = name in NUMBER_KEYS.values()
            is_due = name in fields or record.keys[name].required
            if name in given or (is_due and (is_new or not is_number)):
                self._set(record, fields, (*path, name), given.get(name))
        return fields

    def _add(self, key: Key, holder: Fields, path: KeyPath, item: Any) -> None:
        name, kind, record = str(path[-1]), key.kind, _item_record(key)
        if isinstance(kind, MapOf) and isinstance(item, dict):
            for typed, given in item.items():
                own = _read(Key("Name", kind.key, key.role, ""), typed, (*path, typed))
                if own is None or self._find(key, holder, (*path, own)) is not None:
                    raise EditFailed("Give it a name that no other has.", (*path, typed))
                new = self._fill(kind.value, {}, (*path, typed), given)
                holder[name] = (holder.get(name) or {}) | {own: new}
        elif not isinstance(kind, ListOf):
            raise EditFailed(f"This cannot be added to “{key.label}”.", path)
        elif record is None:
            new = _read(key, [item], path)
            holder[name] = tuple(dict.fromkeys([*(holder.get(name) or ()), *new]))
        else:
            count = len(self._cards(holder, name))
            new = self._fill(record, {}, (*path, count), item)
            if name in NUMBER_KEYS:
                self.editable.add_card(name, new)
            else:
                holder[name] = [*(holder.get(name) or ()), new]

    def _renumber(self, card: Fields, path: KeyPath, new: int | FateId) -> None:
        """Gives a card a new number. A story takes its clue and fates along."""
        pile, name = str(path[0]), str(path[-1])
        numbered = self.editable.numbered(pile)
        old = next((number for number, other in numbered if other is card), None)
        if new == old:
            return
        if any(number == new for number, _ in numbered):
            raise EditFailed(f"Another of the {pile} is {new} already.", path)
        if old and name not in card:  # It is written inside the story or option that it leaves.
            self.editable.discard(card)
            self.editable.add_card(pile, {name: new} | card)
        elif pile == "stories" and [number for number, _ in numbered].count(old) == 1 and old:
            rename(self.editable, Renaming({old: new}), reorder=False)  # type: ignore[dict-item]
        else:
            card[name] = new

    def _remove(self, item: Fields) -> None:
        """Removes an item. A story's clue and fates go with it, and an option's fate."""
        before = self.editable.owner_names()
        self.editable.discard(item)
        lost = before - self.editable.owner_names()
        for pile in ("clues", "fates"):
            for number, card in self.editable.numbered(pile):
                if number in lost:
                    self.editable.discard(card)


def _flat_keys(record: Record) -> list[str]:
    return [name for name in record.keys if name not in ("clue", "fate", "format")]


def _item_record(key: Key) -> Record | None:
    kind = key.kind
    item = (
        kind.item if isinstance(kind, ListOf) else kind.value if isinstance(kind, MapOf) else None
    )
    return item if isinstance(item, Record) else None


def _drop_if_empty(fields: Fields, name: str) -> None:
    if not fields[name]:
        del fields[name]
