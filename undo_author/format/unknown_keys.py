"""What a key that the format lacks was meant to be."""

import re
from collections.abc import Collection
from typing import NamedTuple

from undo_author.format.keys import RECORDS, Record, Simple
from undo_author.support.nearest import nearest, slips_of
from undo_author.support.words import listed

NO_NEGATION = "A condition can only ask for what players know, not for what they lack."
_OTHER_WORDS = {
    "or": ("any",),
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
    "cast": ("people",),
    "characters": ("people",),
    "persons": ("people",),
    "aka": ("also",),
    "alias": ("also",),
}


# Words that turn a key into its opposite, and words for a kind of condition that is no `any`.
_DENIAL = re.compile(r"(?:un|not|non?|never|dis|nicht)[-_ ]?(.+)|(.+?)[-_ ]?not")
_ALL_OF = ("and", "all", "all_of", "both", "every", "und")
_NONE_OF = ("not", "no", "none", "none_of", "nor", "at_most", "without", "unless", "nicht")
# The same link, seen from its other end.
_REVERSED = {
    "refutes": "refuted_by",
    "rules_out": "ruled_out_by",
    "tempts": "tempted_by",
    "leads_to": "follows_from",
    "revealed_by": "reveals",
    "needed_by": "needs",
}


class Guess(NamedTuple):
    key: str
    doubt: str = ""  # Why renaming the key might change the meaning, as advice.
    is_far: bool = False  # It is only the nearest key, so nobody but the writer may choose it.


def meant_key(name: str, record: Record, present: Collection[str]) -> Guess | None:
    """The key of this record, not yet in use, that `name` stands for."""
    if run_together(name, record) or ("any" in record.keys and name in _ALL_OF + _NONE_OF):
        return None
    free = [key for key in record.keys if key not in present]
    if other := next((key for key in _OTHER_WORDS.get(name, ()) if key in free), None):
        return Guess(other)
    if _REVERSED.get(name) in free:
        key = _REVERSED[name]
        return Guess(
            key, f"There is only `{key}`, which says the reverse: write it at the other end."
        )
    denied = _DENIAL.fullmatch(name)
    if denied and (key := denied[1] or denied[2]) in free:
        if record.keys[key].kind is Simple.FLAG:
            return Guess(key, f"For the opposite of `{key}`, write `{key}: false`.")
        return Guess(key, f"There is no opposite of `{key}`." + " Use `unless`." * (key == "if"))
    slips = slips_of(name, free)
    rivals = [key for key in slips if key.startswith(name)] or slips  # `wher` is cut short.
    if rivals == ["any"] and slips_of(name, _ALL_OF):  # `anf` is as near to `and`.
        return Guess("any", "For any one of these facts, write `any`. For all, write a plain list.")
    if len(rivals) > 1:
        return Guess(rivals[0], f"Did you mean {listed((f'`{key}`' for key in rivals), 'or')}?")
    abbreviated = (key for key in record.required if key in free and _abbreviates(name, key))
    close = next(iter(rivals), None) or nearest(name, free) or next(abbreviated, None)
    if close is None or rivals or _abbreviates(name, close):
        return Guess(close) if close else None
    return Guess(close, is_far=True)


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
    if name in _ALL_OF and "any" in record.keys:
        return "For all of several facts, write a plain list: [a, b]."
    if name in _NONE_OF and "any" in record.keys:
        return NO_NEGATION
    if name == "evidence" and "reveals" in record.keys:
        return "Write it under `reveals`, one line to a fact: `fact-id: words of this card`."
    if len(name) == 1 and "options" in record.keys:
        return "If this is an option, indent it under `options`."
    if close := nearest(name, record.keys):
        return f"The nearest key is `{close}`, which is there already. Keep one of the two."
    if homes := [other.noun for other in RECORDS if name in other.keys]:
        return f"It belongs to {listed(homes, 'or')}. Check the indent of this line."
    return f"The keys of {record.noun} are {listed(record.keys, most=None)}."
