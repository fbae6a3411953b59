"""What is amiss on a printed card, and where in the case to mend it."""

from typing import NamedTuple

from undo_author.deck.cards import PILES, Card
from undo_author.format.keys import READ
from undo_author.format.prose import prose_in
from undo_author.model.cards import PLACEHOLDER
from undo_author.model.case import Draft, KeyPath
from undo_author.model.ref import ref_at

UNWRITTEN = ("TODO",)  # As a key, it stands for the first text that is still to write.


class Fault(NamedTuple):
    text: str
    card: Card | None = None
    key: KeyPath = ()  # From the card to the value at fault, or with no card from the case.


class Places:
    """Finds the printed cards in the case as it is written."""

    def __init__(self, draft: Draft) -> None:
        refs = ((ref_at(draft, path), path) for path, _ in draft.items())
        self._cards = {(ref.kind, ref.name): path for ref, path in refs if ref}
        self._unwritten = [path for path, text in prose_in(draft, READ) if PLACEHOLDER.match(text)]
        self._endings = {ending.text: at for at, ending in enumerate(draft.endings)}

    def of_card(self, card: Card) -> KeyPath:
        """A card that the case does not spell out, such as a time card, leads to its pile."""
        if card.pile == "endings" and card.front.items:
            at = self._endings.get(card.front.items[0].text.markup)
            return ("endings",) if at is None else ("endings", at)
        return self._cards.get((card.pile, card.id), (PILES[card.pile],))

    def of_fault(self, fault: Fault) -> KeyPath:
        card = self.of_card(fault.card) if fault.card else ()
        if fault.key == UNWRITTEN:
            return next((path for path in self._unwritten if path[: len(card)] == card), card)
        return (*card, *fault.key)
