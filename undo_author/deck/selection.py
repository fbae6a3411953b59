"""The cards of a deck that a list of names picks out."""

from undo_author.deck.cards import Card
from undo_author.format.card_names import parse_ref
from undo_author.support.errors import UndoAuthorError
from undo_author.support.words import quoted

_FORMS = "name cards as in 4 (a story), 7B, clue:4, solution:1, instruction:2, or a pile: endings"


def selected(deck: list[Card], only: str) -> list[Card]:
    """Return the cards that a comma-separated list names, in the order of the deck."""
    names = [name.strip() for name in only.split(",") if name.strip()]
    if not names:
        raise UndoAuthorError(f"the list of cards to print is empty; {_FORMS}")
    wanted: set[int] = set()
    for name in names:
        ref = parse_ref(name)
        places = {i for i, c in enumerate(deck) if c.pile == ref.kind and ref.name in ("", c.id)}
        if name[0].isalpha():  # Solutions and instructions are printed as S1, R2.
            places |= {i for i, card in enumerate(deck) if card.front.badge == name.upper()}
        if not places:
            raise UndoAuthorError(f"this deck has no card {quoted(name)}; {_FORMS}")
        wanted |= places
    return [deck[place] for place in sorted(wanted)]
