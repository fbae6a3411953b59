"""Which cards must be printed again, for someone who has the deck of an earlier version."""

from collections import Counter
from typing import NamedTuple

from undo_author.deck.cards import Card
from undo_author.deck.press import Press


class Reprint(NamedTuple):
    changed: list[Card]  # Of the new deck. The old one has none that looks the same.
    gone: list[Card]  # Of the old deck. No new card takes their place.


def reprint(old: Press, new: Press) -> Reprint:
    before, after = _drawn(old), _drawn(new)
    spare = Counter(drawing for _, drawing in before)
    places = Counter((card.pile, card.id) for card, _ in after)
    changed, gone = [], []
    for card, drawing in after:
        spare[drawing] -= 1
        changed += [card] * (spare[drawing] < 0)
    for card, _ in before:
        places[card.pile, card.id] -= 1
        gone += [card] * (places[card.pile, card.id] < 0)
    return Reprint(changed, gone)


def _drawn(press: Press) -> list[tuple[Card, str]]:
    deck = press.deck()
    press.even_out(deck, deck)
    return [(card, press.drawing(card)) for card in deck]
