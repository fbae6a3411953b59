"""From a case to its sheets: fit each text to its card, and then set the cards on the paper."""

from dataclasses import asdict
from math import ceil
from typing import NamedTuple

from undo_author.deck import sheets
from undo_author.deck.cards import Card, deck_of, endings_card
from undo_author.model.cards import Ending
from undo_author.model.case import Case
from undo_author.output.typst import Typesetter, glyph_warnings
from undo_author.support.words import counted, shortened, visible
from undo_author.words.card_markup import plain_line
from undo_author.words.catalogue import Words

SMALLEST_TYPE = 7  # Points.


class Fit(NamedTuple):
    """Of one side of a card."""

    size: float  # Of the type, in points.
    lines: int  # Too many, even in the smallest type.
    characters: int  # To cut, roughly.


class Press:
    def __init__(self, case: Case, typesetter: Typesetter) -> None:
        self._case, self._typesetter = case, typesetter
        self._words = Words(case.label_language)

    def deck(self) -> list[Card]:
        groups = self._split(list(self._words.endings(self._case)))
        badges = [f"{n}/{len(groups)}" * (len(groups) > 1) for n in range(1, len(groups) + 1)]
        endings = [endings_card(g, self._words, b) for g, b in zip(groups, badges, strict=True)]
        return list(deck_of(self._case, self._words, endings))

    def _split(self, endings: list[Ending]) -> list[list[Ending]]:
        """Endings that are too many for one card go on several."""
        (front, _), *_ = self.fit([endings_card(endings, self._words, "1/2")])
        if not front.lines or len(endings) == 1:
            return [endings]
        half = ceil(len(endings) / 2)
        return self._split(endings[:half]) + self._split(endings[half:])

    def fit(self, cards: list[Card]) -> list[tuple[Fit, Fit]]:
        answers = self._typesetter.ask("deck/fit.typ", self._data(cards))
        return [(Fit(*front), Fit(*back)) for front, back in answers]

    def glyph_warnings(self, cards: list[Card]) -> list[str]:
        texts = {card.name: "" for card in cards} | {"the sheets' margin": self._title}
        for card in cards:
            texts[card.name] += card.front.text + card.back.text
        lacking = self._typesetter.lacking("".join(texts.values()))
        places: dict[str, list[str]] = {}
        for name, text in texts.items():
            for character in sorted(lacking.intersection(text)):
                places.setdefault(character, []).append(name)
        return glyph_warnings(places)

    def pdf(
        self, cards: list[Card], fits: list[tuple[Fit, Fit]], setup: sheets.Setup
    ) -> tuple[bytes, int]:
        """The document, and the number of its sheets."""
        pages: list[sheets.Page] = []
        for size in (sheets.LARGE, sheets.SMALL):
            pages += sheets.pages([i for i, c in enumerate(cards) if _size(c) == size], size, setup)
        sides = 1 if setup.fold else 2
        total = len(pages) // sides
        advice = self._words("deck.fold" if setup.fold else "deck.duplex")
        captions = [
            " · ".join([self._title, self._words("deck.sheet", n=n + 1, total=total), advice])
            for n in range(total)
        ]
        data = self._data(cards) | {
            "title": self._title,
            "bleed": setup.bleed,
            "fold": setup.fold,
            "sizes": [{"front": front.size, "back": back.size} for front, back in fits],
            "pages": [
                asdict(page) | {"caption": "" if place % sides else captions[place // sides]}
                for place, page in enumerate(pages)
            ],
        }
        return self._typesetter.pdf("deck/deck.typ", data), total

    @property
    def _title(self) -> str:
        return shortened(visible(plain_line(self._case.title)), 80)

    def _data(self, cards: list[Card]) -> dict[str, object]:
        language = self._case.language.lower().replace("_", "-").split("-")[0]
        return {
            "language": language if len(language) <= 3 else "en",  # All that Typst accepts.
            "smallest": SMALLEST_TYPE,
            "cards": list(map(_card_data, cards)),
        }


def overflows(cards: list[Card], fits: list[tuple[Fit, Fit]]) -> list[str]:
    """A sentence for each side of a card whose text does not fit."""
    return [
        f"{name} is {counted(fit.lines, 'line')} too long, even in {SMALLEST_TYPE} pt type; "
        f"cut about {counted(fit.characters, 'character')}"
        for card, (front, back) in zip(cards, fits, strict=True)
        for name, fit in ((card.name, front), (f"the back of {card.name}", back))
        if fit.lines
    ]


def _card_data(card: Card) -> dict[str, object]:
    lengths = {"front": len(card.front.text), "back": len(card.back.text)}
    return asdict(card) | {"size": _size(card), "lengths": lengths}


def _size(card: Card) -> sheets.Size:
    return sheets.LARGE if card.is_large else sheets.SMALL
