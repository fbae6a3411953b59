"""How many characters fit where a text is printed. An estimate, so that it needs no typesetter."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from undo_author.model.cards import FateId
from undo_author.model.case import Deck
from undo_author.translation.texts import WORDS, Slot, Text
from undo_author.words.catalogue import ENGLISH

_PILES = {"story": "stories", "option": "stories"}
_HEADING_LINES = {"title": 2, "when": 1, "where": 1}
# In millimetres, for Latin letters of about 8 pt. tests/translation/test_room.py prints them.
_LETTER, _LINE, _HEADING_LETTER = 1.45, 3.9, 1.8
_MARGINS, _HEAD_AND_FOOT = 14, 36
_LINES_PER_ITEM, _LINES_OF_POINTS, _LINES_PER_RULE = 1.5, 3, 2


class _Card(NamedTuple):
    pile: str
    number: int
    label: str  # The option's label, if the card is a fate.


def rooms(deck: Deck, texts: Iterable[Text]) -> dict[Slot, int]:
    room: dict[Slot, float] = {}
    prose: dict[_Card, list[Text]] = defaultdict(list)
    for text in texts:
        kind, number, label, key = text.slot
        card = _Card(_PILES.get(kind, f"{kind}s"), number, label * (kind == "fate"))
        if key in _HEADING_LINES:
            width = deck.look.size_of(card.pile)[0] - _MARGINS
            room[text.slot] = _HEADING_LINES[key] * width / _HEADING_LETTER
        elif kind != WORDS:
            prose[card].append(text)
    for card, own in prose.items():
        room |= _shared(_letters_on(card, deck, len(own)), own)
    return {slot: max(10, int(size // 10 * 10)) for slot, size in room.items()}


def _letters_on(card: _Card, deck: Deck, texts: int) -> float:
    width, height = deck.look.size_of(card.pile)
    lines = (height - _HEAD_AND_FOOT) / _LINE - _LINES_PER_ITEM * (texts - 1)
    if fate := deck.fate_by_id.get(FateId(card.number, card.label)):
        lines -= _LINES_OF_POINTS + _LINES_PER_RULE * len(ENGLISH.counted_rules(fate))
    return lines * (width - _MARGINS) / _LETTER


def _shared(letters: float, texts: list[Text]) -> dict[Slot, float]:
    """Share the room among texts by their lengths. Options get equal shares, so none stands out."""
    shares = {text.slot: float(len(text.source)) for text in texts}
    if options := [slot for slot in shares if slot.kind == "option"]:
        shares |= dict.fromkeys(options, fmean(shares[slot] for slot in options))
    return {slot: letters * share / sum(shares.values()) for slot, share in shares.items()}
