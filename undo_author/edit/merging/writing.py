"""The merged cards, put into the editable case of the file."""

from copy import deepcopy

from undo_author.edit.merging.versions import SETTINGS, Key, Version
from undo_author.format.records import Fields
from undo_author.format.writing.editable import NUMBER_KEYS, EditableCase
from undo_author.format.writing.renaming import rename
from undo_author.model.renaming import Renaming


def write_into(
    editable: EditableCase,
    renaming: Renaming,
    ours: Version,
    merged: dict[Key, Fields],
    theirs: Version,
) -> None:
    """Write the merged cards into the case. Stories must come first, then options, then fates."""
    written = {key: editable.at(card.path) for key, card in ours.items()}
    rename(editable, renaming)
    for key in ours.keys() - merged.keys():
        editable.discard(written.pop(key))
    their_order, by_path = list(theirs), {card.path: key for key, card in theirs.items()}
    held = {id(fields) for _, fields in editable.records()}
    for key, fields in deepcopy(merged).items():
        if key in written and id(written[key]) in held:
            _update(written[key], ours[key].fields, fields, key.pile == SETTINGS)
        elif key.pile in ("facts", "people"):
            editable.fields.setdefault(key.pile, {})[key.name] = fields
        elif key.pile == "options":
            first = Key("stories", key.name.story, 0)
            owner = by_path.get(theirs[key].path[:2], first) if key in theirs else first
            _add_option(written.get(owner), key.name.label, fields)
        elif key.pile in NUMBER_KEYS and key.name:  # New, or the card that held it is gone.
            written[key] = {NUMBER_KEYS[key.pile]: key.name} | fields
            editable.add_card(key.pile, written[key])
        else:
            written[key] = fields
            # A card with no number goes behind the card that it follows in their version.
            cards = editable.fields.setdefault(key.pile, [])
            places = {id(card): index + 1 for index, card in enumerate(cards)}
            before = reversed(their_order[: their_order.index(key)] if key in their_order else [])
            behind = (places.get(id(written.get(other))) for other in before)
            cards.insert(next(filter(None, behind), 0), fields)


def _update(written: Fields, old: Fields, new: Fields, is_top: bool) -> None:
    for name in {**old, **new}:
        if old.get(name) != new.get(name):
            *way, last = name.split() if is_top else [name]
            holder = written
            for step in way:
                holder = holder.setdefault(step, {})
            if name not in new:
                holder.pop(last, None)
            elif isinstance(new[name], list):
                holder[last] = _updated_list(holder.get(last, []), new[name])
            else:
                holder[last] = new[name]


def _updated_list(written: list[Fields], new: list[Fields]) -> list[Fields]:
    """Return the new list, reusing each unchanged item so that it keeps its spelling."""
    return [old if old == item else item for old, item in zip([*written, *new], new, strict=False)]


def _add_option(story: Fields | None, label: str, option: Fields) -> None:
    if story is not None:
        options = list(story.get("options", {}).items())
        options.insert(sum(other < label for other, _ in options), (label, option))
        story["options"] = dict(options)
