"""What a key that the format lacks was meant to be."""

import re
from collections.abc import Collection

from undo_author.format.keys import RECORDS, Record
from undo_author.support.nearest import nearest
from undo_author.support.words import listed

_OTHER_WORDS = {
    "name": ("title",),
    "id": ("number", "card"),
    "no": ("number",),
    "number": ("card",),
    "body": ("text",),
    "description": ("text",),
    "points": ("fate",),
    "score": ("points",),
    "value": ("points",),
    "choices": ("options",),
    "requires": ("needs",),
    "date": ("when",),
    "time": ("when", "time_cards"),
    "place": ("where",),
    "location": ("where",),
    "story": ("stories", "number"),
    "comment": ("notes",),
    "picture": ("image",),
    "img": ("image",),
}


def meant_key(name: str, record: Record, present: Collection[str]) -> str | None:
    """The key of this record, not yet in use, that `name` stands for."""
    if run_together(name, record):
        return None
    free = [key for key in record.keys if key not in present]
    if other := next((key for key in _OTHER_WORDS.get(name, ()) if key in free), None):
        return other
    if close := nearest(name, free):
        return close
    return next((key for key in record.required if key in free and _abbreviates(name, key)), None)


def run_together(name: str, record: Record) -> str | None:
    """The key in `{points:1}` or `{points 1}`, where YAML sees key and value as one word."""
    match = re.match(r"([a-z_]+)(?::|\s*[-+=]\s*[0-9]|\s+[0-9])", name)
    return match[1] if match and match[1] in record.keys else None


def _abbreviates(short: str, key: str) -> bool:
    letters = iter(key)
    return len(short) > 1 and short[0] == key[0] and all(letter in letters for letter in short)


def advice(name: str, record: Record) -> str:
    """Help for an unknown key that stands for no free one."""
    if key := run_together(name, record):
        return f"Write a colon and a space after the key: `{key}: `."
    if name in ("number", "card") and record.short:
        return f"Remove it: {record.noun} takes its number from there."
    if name == "all" and "any" in record.keys:
        return "For all of several facts, write a plain list: [a, b]."
    if len(name) == 1 and "options" in record.keys:
        return "If this is an option, indent it under `options`."
    if close := nearest(name, record.keys):
        return f"The nearest key is `{close}`, which is there already. Keep one of the two."
    if homes := [other.noun for other in RECORDS if name in other.keys]:
        return f"It belongs to {listed(homes, 'or')}. Check the indent of this line."
    return f"The keys of {record.noun} are {listed(record.keys, most=None)}."
