"""From a case to the tables of its sheets."""

from collections import Counter
from decimal import Decimal
from typing import Any, NamedTuple

from undo_author.format import keys
from undo_author.format.keys import Kind, ListOf, Simple, Whole
from undo_author.format.records import Fields
from undo_author.format.writing.outline import flattened
from undo_author.model.cards import FateId
from undo_author.sheets.bonuses import bonuses_text
from undo_author.sheets.conditions import condition_text
from undo_author.sheets.escapes import escaped
from undo_author.sheets.layout import (
    DECK_ROWS,
    PILES,
    SETTING_COLUMNS,
    SETTING_ROWS,
    SETTINGS,
    Columns,
)
from undo_author.sheets.lists import list_text
from undo_author.sheets.reveals import reveals_text
from undo_author.sheets.scenes import scenes_of

Value = str | int  # The empty text is an empty cell.


class Table(NamedTuple):
    name: str
    columns: Columns
    rows: list[list[Value]]


def scene_tables(outline: Fields) -> list[Table]:
    """Return tables with a whole scene in each story's row. Other sheets hold what is left over."""
    columns, rows, rest = scenes_of(outline)
    cells = [[_cell(key.kind, row.get(name)) for name, key in columns.items()] for row in rows]
    return [Table("stories", columns, cells), *tables_of(rest)[1:]]


def tables_of(outline: Fields) -> list[Table]:
    cards = outline | {
        "options": _options(outline.get("stories", [])),
        "facts": [{"id": name} | fact for name, fact in outline.get("facts", {}).items()],
        "people": [{"name": name} | own for name, own in outline.get("people", {}).items()],
    }
    piles = (name for name in PILES if name != "people" or cards[name])
    return [*(_pile(name, cards.get(name, [])) for name in piles), _settings(outline)]


def _options(stories: list[Fields]) -> list[Fields]:
    rows: list[Fields] = []
    seen: Counter[int] = Counter()
    for story in stories:
        number = story["number"]
        seen[number] += 1
        copy = {"copy": seen[number]} if seen[number] > 1 else {}
        for label, option in story.get("options", {}).items():
            rows.append({"card": FateId(number, label)} | option | copy)
    return rows


def _pile(name: str, cards: list[Fields]) -> Table:
    columns = dict(PILES[name])
    for rare in ("copy", "image", "image_focus"):
        if not any(rare in card for card in cards):
            columns.pop(rare, None)
    rows = [[_cell(key.kind, card.get(x)) for x, key in columns.items()] for card in cards]
    return Table(name, columns, rows)


def _settings(outline: Fields) -> Table:
    given = {"language": "en"} | flattened(outline) | flattened(outline.get("targets", {}))
    rows = [
        [name, _cell(key.kind, given.get(name))]
        for name, key in SETTING_ROWS.items()
        if (name not in DECK_ROWS or "deck" in outline) and (name != "revision" or name in outline)
    ]
    return Table(SETTINGS, SETTING_COLUMNS, rows)


def _cell(kind: Kind, value: Any) -> Value:
    if value is None:
        return ""
    if isinstance(kind, Whole):
        return int(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Decimal):
        return int(value) if value == int(value) else f"{value:f}%"
    if kind is Simple.CONDITION:
        return escaped(condition_text(value))
    if kind is keys.REVEALS:
        return escaped(reveals_text(value))
    if isinstance(kind, ListOf):
        return escaped(bonuses_text(value) if kind.item is keys.BONUS else list_text(value))
    return escaped(str(value))
