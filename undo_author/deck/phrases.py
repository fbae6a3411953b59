"""Which of our own phrases a print shows, so that it asks a translator for no others."""

from collections.abc import Collection

from undo_author.deck.cards import Cards
from undo_author.deck.cover import captioned_sheets, cover
from undo_author.deck.sheets import Setup
from undo_author.model.case import Case
from undo_author.words.catalogue import Words
from undo_author.words.tracing import phrases_shown


def phrases_printed(
    case: Case, names: Collection[tuple[str, str]], setup: Setup, on_sheets: bool, has_cover: bool
) -> set[str]:
    """`names` are the piles and ids of the cards that are printed."""

    def content(case: Case) -> object:
        words = Words.of(case)
        maker = Cards(case, words)
        deck = maker.deck([maker.endings(words.endings(case))])
        cards = [card for card in deck if (card.pile, card.id) in names]
        sheets = captioned_sheets(cards, case, words, setup) if on_sheets else []
        captions = [sheet[0].caption for sheet in sheets]
        return cards, captions, has_cover and cover(sheets, case, words, setup)

    return phrases_shown(case, content) if case.phrasing else set()
