"""The cards that `--only` names."""

import re

from undo_author.deck.cards import Card
from undo_author.format import scalars
from undo_author.support.errors import UndoAuthorError
from undo_author.support.words import quoted

_PILES = {
    "stor(?:y|ies)": "story",
    "clues?": "clue",
    "fates?": "fate",
    "solutions?": "solution",
    "instructions?": "instruction",
    "endings?": "endings",
    "time(?:[ _-]?cards?)?": "time",
    "magnifiers?": "magnifier",
}
_FORMS = "name cards as in 4 (a story), 7B, clue:4, solution:1, instruction:2, or a pile: endings"


def selected(deck: list[Card], only: str) -> list[Card]:
    """In the order of the deck, however they were named."""
    names = [name.strip() for name in only.split(",") if name.strip()]
    if not names:
        raise UndoAuthorError(f"--only names no card; {_FORMS}")
    wanted: set[int] = set()
    for name in names:
        pile, card_id = _read(name)
        places = {i for i, c in enumerate(deck) if c.pile == pile and card_id in (None, c.id)}
        if not places:
            raise UndoAuthorError(f"--only: this deck has no card {quoted(name)}; {_FORMS}")
        wanted |= places
    return [deck[place] for place in sorted(wanted)]


def _read(name: str) -> tuple[str, str | None]:
    """A pile, and an id in it. No id means the whole pile."""
    for pattern, pile in _PILES.items():
        if match := re.fullmatch(rf"{pattern}[\s:-]*([0-9].*)?", name, re.IGNORECASE):
            return pile, match[1] and _id(match[1])
    return "story" if scalars.whole_number(name) else "fate", _id(name)


def _id(typed: str) -> str:
    return str(scalars.whole_number(typed) or scalars.card(typed) or typed)
