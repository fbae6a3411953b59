"""Facts with their evidence in one cell: `lamp-cracked: "a crack in its tank"`, one to a line."""

import re
from collections.abc import Iterator

from undo_author.format.reveals import Reveals, as_reveals, by_fact
from undo_author.model.cards import Evidence
from undo_author.sheets.grid import BadCell
from undo_author.sheets.lists import (
    QUOTED,
    in_quotes,
    list_text,
    name_text,
    parse_list,
    without_quotes,
)
from undo_author.support.words import quoted

_COLON = re.compile(rf"(?:{QUOTED})|(?P<colon>:)(?=\s|$|[\"“„])")
# One or more quotes up to a separator, or else the rest of the line as it stands.
_WORDS = re.compile(
    rf"[ \t]*+(?:(?P<quotes>(?:(?:{QUOTED})[ \t]*+)++)(?=[,;\r\n]|\Z)|(?P<plain>.*))"
)


def reveals_text(reveals: Reveals) -> str:
    if all(isinstance(item, str) for item in reveals):
        return list_text(reveals)
    return "\n".join(
        " ".join([name_text(fact) + ":" * bool(quotes), *map(in_quotes, quotes)])
        for fact, quotes in by_fact(reveals).items()
    )


def parse_reveals(text: str) -> Reveals:
    items = tuple(_items(text))
    return as_reveals(by_fact(items)) if ":" in text else items


def _items(text: str) -> Iterator[str | Evidence]:
    done = 0
    while colon := next((m for m in _COLON.finditer(text, done) if m["colon"]), None):
        facts, words = parse_list(text[done : colon.start()]), _WORDS.match(text, colon.end())
        assert words is not None
        if not facts:
            raise BadCell(
                f"{quoted(words[0])} follows no fact. Write a fact's id before the colon."
            )
        quotes = map(without_quotes, re.findall(QUOTED, words["quotes"] or ""))
        yield from facts[:-1]
        yield Evidence(
            facts[-1], tuple(filter(None, map(str.strip, [*quotes, words["plain"] or ""])))
        )
        done = words.end()
    yield from parse_list(text[done:])
