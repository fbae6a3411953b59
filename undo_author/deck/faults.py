"""What is amiss on a printed card, and where in the case to mend it."""

from typing import NamedTuple

from undo_author.deck.cards import PILES, Card
from undo_author.model.case import Draft, KeyPath
from undo_author.model.ref import ref_at


class Fault(NamedTuple):
    text: str
    card: Card | None = None
    key: KeyPath = ()  # From the card to the value at fault, or with no card from the case.


class Places:
    """Finds the printed cards in the case as it is written."""

    def __init__(self, draft: Draft) -> None:
        refs = ((ref_at(draft, path), path) for path, _ in draft.items())
        self._cards = {(ref.kind, ref.name): path for ref, path in refs if ref}
        self._endings = {ending.text: at for at, ending in enumerate(draft.endings)}

    def of_card(self, card: Card) -> KeyPath:
        """A card that the case does not spell out, such as a time card, leads to its pile."""
        if card.pile == "endings" and card.front.items:
            at = self._endings.get(card.front.items[0].text.markup)
            return ("endings",) if at is None else ("endings", at)
        return self._cards.get((card.pile, card.id), (PILES[card.pile],))

    def of_fault(self, fault: Fault) -> KeyPath:
        return (*self.of_card(fault.card), *fault.key) if fault.card else fault.key
