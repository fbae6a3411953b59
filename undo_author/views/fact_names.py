"""A page names a fact by its text. The terminal gives its id, which is what a designer types."""

from undo_author.model.case import Deck
from undo_author.rules.figure_words import FactName
from undo_author.support.words import shortened
from undo_author.words.card_markup import plain_line
from undo_author.words.catalogue import Words

_LONGEST = 160


def fact_text(deck: Deck, name: str) -> str:
    """Return a fact's text on one line, or its id if it has no text."""
    fact = deck.fact_by_id.get(name)
    return shortened((fact and plain_line(fact.text)) or name, _LONGEST)


def by_text(deck: Deck, words: Words) -> FactName:
    """Return a function that quotes a fact's text, to stand within a sentence."""
    return lambda name: words("common.quoted", text=fact_text(deck, name).removesuffix("."))
