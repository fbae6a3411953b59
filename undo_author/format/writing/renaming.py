"""A Renaming, carried through every value that names a story, option or fact."""

from collections.abc import Callable
from typing import Any, TypeVar

from undo_author.format import keys
from undo_author.format.keys import Kind, ListOf, Simple
from undo_author.format.writing.editable import NUMBER_KEYS, EditableCase
from undo_author.model.cards import FateId
from undo_author.model.renaming import Renaming

Thing = TypeVar("Thing")


def holds_names(kind: Kind) -> bool:
    item = kind.item if isinstance(kind, ListOf) else kind
    return item in (Simple.CARD, Simple.FACT, Simple.CONDITION)


def rename(editable: EditableCase, renaming: Renaming, reorder: bool = True) -> None:
    """Gives things their new names. `reorder` also moves cards, to keep the file in order."""
    top = editable.fields
    for pile, key in NUMBER_KEYS.items() if reorder else ():
        new_name = renaming.fate if pile == "fates" else renaming.story
        cards = top.get(pile, [])
        numbered = {index: card[key] for index, card in enumerate(cards) if key in card}
        cards[:] = _reordered(cards, numbered, new_name)
    for record, fields in editable.records():
        if record is keys.STORY and "options" in fields and "number" in fields:
            options = [(FateId(fields["number"], k), v) for k, v in fields["options"].items()]
            cards = [card for card, _ in options]
            # Labels that are words are shown in the file's order, so a new one keeps its place.
            new = {renaming.fate(card).label for card in cards} - set(fields["options"])
            if all(len(label) == 1 for label in new):
                options = _reordered(options, dict(enumerate(cards)), renaming.fate)
            fields["options"] = {renaming.fate(card).label: option for card, option in options}
        for name, value in fields.items():
            if name == "number":
                fields[name] = renaming.story(value)
            elif holds_names(record.keys[name].kind):
                fields[name] = renaming.within(value)
    if "facts" in top:
        top["facts"] = {renaming.within(name): fact for name, fact in top["facts"].items()}


def _reordered(
    things: list[Thing], names: dict[int, Any], new: Callable[[Any], Any]
) -> list[Thing]:
    """Permutes cards so that the place of the nth by old name holds the nth by new name."""
    if len(set(names.values())) < len(names):  # Cards that share a name have no order to keep.
        return things
    slots = sorted(names, key=names.__getitem__)
    comers = dict(zip(slots, sorted(names, key=lambda index: new(names[index])), strict=True))
    return [things[comers.get(index, index)] for index in range(len(things))]
