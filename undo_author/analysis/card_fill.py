"""How much of its card each text takes in the smallest type, estimated with no typesetter.

The measures, in ems of that type, follow deck/fronts.typ. `python -m bench.hints` compares the
estimate with what is printed.
"""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from math import ceil
from typing import NamedTuple

from undo_author.format.keys import READ, Role
from undo_author.format.prose import body_of, prose_on
from undo_author.model.cards import Ending, Fate, Pictured, Story
from undo_author.model.case import Deck, KeyPath
from undo_author.model.look import BORDER, FOOT, SMALLEST_TYPE
from undo_author.words.card_markup import plain
from undo_author.words.catalogue import Words

HARDLY, SURELY_NOT = 0.9, 1.08  # Shares of a card, on either side of the estimate's error.
_EM = SMALLEST_TYPE * 25.4 / 72  # In millimetres.
_LINE, _LEADING, _BETWEEN_PARAGRAPHS = 1.1, 0.42, 0.95
_RAGGED = 1.3  # What the end of a line leaves empty, on average.
_NUMBER, _LABEL = 2.7, 1.85  # The widths of a card's number and of an option's label.
_WIDTHS = {" ": 0.25} | dict.fromkeys("iljI.,:;!'’‘|", 0.26) | dict.fromkeys('frt-()“”"', 0.34)
_WIDTHS |= dict.fromkeys("aceszv", 0.44) | dict.fromkeys("mwMW—…", 0.8)


class Fill(NamedTuple):
    card: KeyPath
    share: float  # Above 1 the card cannot be printed.
    letters: int


def fills(deck: Deck) -> Iterator[Fill]:
    """Yields every card. An ending counts as a card, since it gets one to itself if it must."""
    for path, card in deck.items():
        if isinstance(card, Pictured):
            width, height = deck.look.size_of(str(path[0]))
            column = (width - 2 * min(max(width * 0.07 + 1.6, 5), 6.8)) / _EM
            room = (height * (0.8 if card.image else 1) - 2 * BORDER - FOOT) / _EM
            body, items = body_of(card), _items(card, deck)
            needed = _head(card, column, height) + (1.8 + _height([body], column)) * bool(body)
            if items:
                needed += 1.2 + _height(items, column - _LABEL * isinstance(card, Story))
            yield Fill(path, needed / room, sum(map(len, (body, *items))))


def _items(card: Pictured, deck: Deck) -> list[str]:
    """Returns what stands at the foot of a card: options or special rules."""
    if isinstance(card, Fate):
        return list(Words.of(deck).special_rules(card))
    return [option.text for option in card.options] if isinstance(card, Story) else []


def _head(card: Pictured, column: float, height: float) -> float:
    if isinstance(card, Fate):
        return min(5.2, 0.22 * height / _EM)
    if isinstance(card, Ending):
        return 6.4  # The card's title, a line of ours and the ending's scores.
    lines = sum(
        _lines(text, column - _NUMBER) for text in prose_on(card, READ | Role.HEADING).values()
    )
    return 1.24 + max(2, 1.15 * (lines + (isinstance(card, Story) and card.death)) - 0.4)


def _height(texts: Iterable[str], column: float) -> float:
    paragraphs = [paragraph for text in texts for paragraph in plain(text).split("\n\n")]
    lines = sum(_lines(row, column) for paragraph in paragraphs for row in paragraph.split("\n"))
    return lines * _LINE + len(paragraphs) * (_BETWEEN_PARAGRAPHS - _LEADING) - _BETWEEN_PARAGRAPHS


def _lines(row: str, column: float) -> int:
    return max(1, ceil((sum(map(_width, row)) - _RAGGED) / max(1, column - _RAGGED)))


@cache
def _width(character: str) -> float:
    if unicodedata.combining(character):
        return 0
    if unicodedata.east_asian_width(character) in "WF":
        return 1
    letter = unicodedata.normalize("NFD", character)[0]
    return _WIDTHS.get(letter, 0.65 if letter.isupper() else 0.51)
