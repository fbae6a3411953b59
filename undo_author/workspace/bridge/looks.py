"""Many cards at a glance, as small pictures."""

from typing import NamedTuple

from undo_author.deck.cards import PILES, SIDES, Card, Side
from undo_author.deck.faults import Fault, Places
from undo_author.deck.press import TooLong
from undo_author.deck.sheets import Page, Spot
from undo_author.document.document import Document
from undo_author.workspace.bridge.outcome import report_progress
from undo_author.workspace.bridge.plain import Path
from undo_author.workspace.bridge.printing import name_of_card
from undo_author.workspace.bridge.wording import Wording
from undo_author.workspace.printing import press_for
from undo_author.workspace.readiness import require_draft

_DPI = 90
_STEP = 24  # Faces between two chances to stop.


class SmallCard(NamedTuple):
    name: str
    style: str  # Its key under the colours and backs of the look.
    path: Path
    copies: int
    size: tuple[float, float]  # In millimetres.
    images: list[bytes]  # A PNG for each side that was asked for.
    overflows: list[str]


def faces(document: Document, side: Side | None = None, samples: bool = False) -> list[SmallCard]:
    """One side of each card, or both. With `samples`, only the first card of each style."""
    press = press_for(document)
    deck = press.deck()
    cards = list(dict.fromkeys(deck))
    if samples:
        cards = [c for c in cards if c is next(o for o in cards if o.style == c.style)]
    press.even_out(deck, cards)
    sizes = {card: press.case.look.size_of(PILES[card.pile]) for card in cards}
    spots = [Spot(card, each, 0, 0) for card in cards for each in ([side] if side else SIDES)]
    batches = press.batches((Page(sizes[spot.card], [spot]) for spot in spots), _STEP)
    images: dict[Card, list[bytes]] = {card: [] for card in cards}
    overflows: tuple[Fault, ...] = ()
    try:
        for spot, image in zip(spots, press.run(batches, "png", _DPI), strict=True):
            images[spot.card].append(image)
            report_progress("Drawing the cards", len(spots))
    except TooLong as too_long:
        overflows = too_long.args
    places, wording = Places(require_draft(document)), Wording(document)
    return [
        SmallCard(
            name_of_card(card).name,
            card.style,
            list(places.of_card(card)),
            deck.count(card),
            sizes[card],
            images[card],
            [wording.sentence(fault.text) for fault in overflows if fault.card == card],
        )
        for card in cards
    ]
