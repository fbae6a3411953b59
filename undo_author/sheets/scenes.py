"""The other form of an export: each story with its clue, options and fates in one row."""

from collections import Counter
from typing import Any

from undo_author.format.records import Fields
from undo_author.format.writing.outline import nested
from undo_author.model.cards import FateId
from undo_author.sheets.layout import PILES, Columns
from undo_author.sheets.names import SCENE_LABELS, scene_headings

# Columns that are there even where no card fills them. `{}` stands for a label.
_USUAL = ("clue title", "clue", "clue reveals", "option {}", "points {}", "fate text {}")


def scenes_of(outline: Fields) -> tuple[Columns, list[Fields], Fields]:
    """Return the columns and rows of the stories sheet, and an outline of the remaining cards."""
    rest = nested(outline)
    numbers = Counter(story.get("number") for story in rest.get("stories", ()))
    rows = [
        _row(story, rest, numbers[story.get("number")] == 1) for story in rest.get("stories", ())
    ]
    filled = {name for row in rows for name in row}
    labels = [x for x in SCENE_LABELS if x <= "C" or filled & scene_headings(x).keys()]
    usual = {name.format(label) for name in _USUAL for label in labels}
    headings = {name: h for part in ("clue", *labels) for name, h in scene_headings(part).items()}
    own = {
        name: key
        for name, key in PILES["stories"].items()
        if not name.startswith("image") or name in filled
    }
    ends = {name: own.pop(name) for name in ("notes", "ignore")}
    parts = {name: h.key for name, h in headings.items() if name in filled or name in usual}
    return own | parts | ends, rows, rest


def _row(story: Fields, rest: Fields, is_single: bool) -> Fields:
    """Return the row for one story, and remove from `story` whatever has gone into the row."""
    row = {name: value for name, value in story.items() if name not in ("clue", "options")}
    if "clue" in story:
        if clue := story.pop("clue"):
            row |= _cells("clue", {"clue": clue})
        else:  # A card that fills no cell of the row would be lost.
            rest.setdefault("clues", []).append({"number": story["number"]})
    options = story.get("options", {})
    has_room = is_single and options.keys() <= set(SCENE_LABELS)
    for label, option in list(options.items()):
        fate = option.pop("fate", None)
        fits = has_room and bool(option or fate)
        if fits:
            row |= _cells(label, {label: option, f"{label} fate": fate or {}})
            del options[label]
        if fate is not None and not (fits and fate):
            rest.setdefault("fates", []).append({"card": FateId(story["number"], label)} | fate)
    return row


def _cells(part: str, fields: dict[str, Fields]) -> dict[str, Any]:
    headings = scene_headings(part).items()
    return {name: fields[h.part][h.name] for name, h in headings if h.name in fields[h.part]}
