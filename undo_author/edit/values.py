"""Set a value, add to a list, remove a key or card: by key path, in any layout and style.

Paths count in the Draft as it is before all the changes, and use the format's own keys. Values are
those of an outline: `2`, `("a", "b")`, a condition, `{"min": 3, "text": "…"}`.
"""

from collections.abc import Iterable
from copy import deepcopy
from typing import Any, NamedTuple

from undo_author.document.document import Document
from undo_author.edit.apply import Edited, apply_editable, editable_case
from undo_author.format.writing.editable import NUMBER_KEYS, EditableCase
from undo_author.model.case import KeyPath


class Set(NamedTuple):
    """A new fact or option is set under its name: `("facts", "door-locked")`."""

    path: KeyPath
    value: Any


class Add(NamedTuple):
    """At the end of a list. A story, clue or fate goes where its number puts it."""

    path: KeyPath
    item: Any


class Remove(NamedTuple):
    """A key, a card, or one name of a list: `("clues", 0, "reveals", "door-locked")`."""

    path: KeyPath


Change = Set | Add | Remove


def change_values(document: Document, changes: Iterable[Change]) -> Edited:
    """No comment is lost. Raises EditFailed, as where an anchor shares the text."""
    editable = editable_case(document)
    for change in changes:
        _make(editable, change)
    return apply_editable(document, editable)


def _make(editable: EditableCase, change: Change) -> None:
    path = change.path
    if isinstance(change, Add) and len(path) == 1 and path[0] in NUMBER_KEYS:
        editable.add_card(str(path[0]), deepcopy(change.item))
        return
    # Only an index can lead to a card whose place in the file differs from that in the Draft.
    depth = max((n for n, step in enumerate(path, 1) if isinstance(step, int)), default=0)
    holder, steps = editable.at(path[:depth]), [str(step) for step in path[depth:]]
    if not steps:
        if isinstance(change, Remove):
            editable.discard(holder)
        else:
            number = {key: holder[key] for key in NUMBER_KEYS.values() if key in holder}
            holder.clear()
            holder.update(number | deepcopy(change[1]))
        return
    *way, last = steps
    for step in way:
        if isinstance(names := holder.get(step), tuple):
            holder[step] = tuple(name for name in names if str(name) != last)
            return
        holder = holder.setdefault(step, {})
    if isinstance(change, Remove):
        holder.pop(last, None)
    elif isinstance(change, Set):
        holder[last] = deepcopy(change.value)
    elif isinstance(change.item, dict):
        holder.setdefault(last, []).append(deepcopy(change.item))
    else:
        holder[last] = tuple(dict.fromkeys([*holder.get(last, ()), change.item]))
