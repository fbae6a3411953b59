"""The rules of Undo in our own words, for a case with no instruction cards."""

from undo_author.model.cards import TextCard
from undo_author.model.case import Deck
from undo_author.words.catalogue import Words

_CARDS = ("goal", "turn", "end")


def instructions_of(deck: Deck) -> tuple[TextCard, ...]:
    """Return the case's instruction cards or, if it has none, the usual rules with its stocks."""
    words = Words.of(deck)
    stocks = {
        "time_cards": words("count.time_cards", n=deck.time_cards),
        "magnifiers": words("count.magnifiers", n=deck.magnifiers),
    }
    return deck.instructions or tuple(
        TextCard(
            title=words(f"usual_rules.{card}_title"), text=words(f"usual_rules.{card}", **stocks)
        )
        for card in _CARDS
    )
