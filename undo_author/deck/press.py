"""From a case to its cards, and from pages of cards to what Typst makes of them."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from math import ceil
from typing import Any, Literal, NamedTuple

from undo_author.assets.case_folder import CaseFolder
from undo_author.deck.art import Art
from undo_author.deck.cards import PILES, SIDES, Card, Cards, Text
from undo_author.deck.cover import imprint, revision_of, title_of
from undo_author.deck.faults import UNWRITTEN, Fault
from undo_author.deck.sheets import Page, Setup, Spot
from undo_author.model.cards import PLACEHOLDER, Ending
from undo_author.model.case import Case
from undo_author.model.look import BORDER, DPI, FOOT, SMALLEST_TYPE, ByPile
from undo_author.output.typography import is_right_to_left, typeset, typst_language
from undo_author.output.typst import Typesetter, glyph_warnings
from undo_author.pictures.palette import palette
from undo_author.support.words import counted, listed
from undo_author.words.catalogue import Words

_SMALLEST_FOR_ENDINGS = 8  # Endings that need smaller type go on two cards.
_LETTER = 4.2  # Square millimetres that a letter of that size takes, at most.
_TEMPLATE = "deck/deck.typ"
# Typst keeps all of a document in memory, so it gets this many faces at a time.
BATCH = 300
IMAGES = 8  # It also keeps the pixels of each image.
_PICTURE = 4  # A picture takes as much memory as this many faces.
_PICTURES_AT_ONCE = 6


class Fit(NamedTuple):
    """How the text of one side of a card fitted: its type size, its lines and its characters."""

    size: float  # The size of the type, in points.
    lines: int  # How many lines are too many, even in the smallest type.
    characters: int  # Roughly how many characters must be cut.


class TooLong(Exception):
    """Some text does not fit its card. The `args` hold a `Fault` for each such side."""


class Press:
    def __init__(
        self, case: Case, words: Words, folder: CaseFolder, typesetter: Typesetter, setup: Setup
    ) -> None:
        self.case, self.words, self.setup, self._typesetter = case, words, setup, typesetter
        self._cards = Cards(case, words)
        self._imprint = cache(partial(imprint, case))
        self._type_sizes: dict[str, float] = {}  # For each pile that is set in one size.
        self._art = Art(case.look, folder, typesetter, setup.bleed, backs=not setup.low_ink)

    def deck(self) -> list[Card]:
        runs: list[list[Ending]] = []
        for ending in self.words.endings(self.case):
            if not runs or ending.image or runs[-1][0].image:  # A picture takes a card.
                runs.append([])
            runs[-1].append(ending)
        groups = [group for run in runs for group in self._split(run)]
        endings = [
            self._cards.endings(group, f"{number}/{len(groups)}" * (len(groups) > 1))
            for number, group in enumerate(groups, 1)
        ]
        return list(self._cards.deck(endings))

    def _split(self, endings: list[Ending]) -> list[list[Ending]]:
        width, height = self.case.look.size_of("endings")
        # A rough test saves asking Typst. It counts bytes, since wide scripts have more.
        bulk = sum(len(e.text.encode()) + 60 * e.text.count("\n") + 110 for e in endings)
        if len(endings) > 1 and bulk * _LETTER > (width - 12) * (height - 28):
            page = Page((1, 1), [Spot(self._cards.endings(endings, "1/2"), "front", 0, 0)])
            [fit] = self._typesetter.job(_TEMPLATE, self._data([page])).answers()
            if Fit(*fit).size < _SMALLEST_FOR_ENDINGS:
                half = ceil(len(endings) / 2)
                return self._split(endings[:half]) + self._split(endings[half:])
        return [endings]

    def even_out(self, deck: list[Card], cards: list[Card]) -> None:
        """If the case asks for it, find one size of type for each pile that `cards` are from."""
        piles = {card.pile for card in cards} - {"time", "magnifier"}
        pages = (Page((1, 1), [Spot(card, "front", 0, 0)]) for card in deck if card.pile in piles)
        sizes: dict[str, float] = {}
        for batch in self.batches(pages, BATCH) if self.case.look.even_type and piles else ():
            answers = self._typesetter.job(_TEMPLATE, self._data(batch)).answers()
            for page, answer in zip(batch, answers, strict=True):
                pile, size = page.spots[0].card.pile, Fit(*answer).size
                sizes[pile] = min(size, sizes.get(pile, size))
        self._type_sizes = sizes

    def prepare_pictures(self, cards: list[Card]) -> Iterator[int]:
        """Make the cards' pictures ready, a few at a time. Yield the number of steps at each."""
        pictured = [card for card in cards if card.front.image]
        starts = range(0, len(pictured), _PICTURES_AT_ONCE)
        for start in starts:
            self._art.prepare(pictured[start : start + _PICTURES_AT_ONCE])
            yield len(starts)

    def warnings(self, cards: list[Card]) -> list[Fault]:
        self._art.prepare(cards)
        texts = {"the case's title": [title_of(self.case, 120)], "the cover": [*self.case.authors]}
        texts["the revision"] = [revision_of(self.case)]
        for card in cards:
            texts.setdefault(card.name, []).extend(card.front.texts + card.back.texts)
        unwritten = [name for name, own in texts.items() if any(map(PLACEHOLDER.match, own))]
        texts |= {f"the picture of {card.name}": self._art.words(card) for card in cards}
        letters = {name: set("".join(own)) for name, own in texts.items()}
        lacking = self._typesetter.lacking("".join(set().union(*letters.values())))
        places = {c: [name for name in letters if c in letters[name]] for c in sorted(lacking)}
        first = next((card for card in cards if card.name in unwritten), None)
        todo = Fault(f"TODO is still printed on {listed(unwritten)}", first, UNWRITTEN)
        return [
            *[todo] * bool(unwritten),
            *self._art.warnings(cards),
            *map(Fault, glyph_warnings(places)),
        ]

    def drawing(self, card: Card) -> str:
        """All that Typst is told of a card. Cards with the same drawing print alike."""
        data = self._data([Page((1, 1), [Spot(card, side, 0, 0) for side in SIDES])])
        own = palette(self.case.look, card.style, self.setup.low_ink)
        return repr([data["pages"], data["language"], data["fonts"], self._art.font_digests, own])

    def run(
        self, batches: Iterable[list[Page]], format: Literal["pdf", "png"], dpi: int = DPI
    ) -> Iterator[bytes]:
        """Yield a PDF for each batch or a PNG for each page, then raise TooLong if need be."""
        overflows: dict[Fault, None] = {}
        for number, batch in enumerate(batches):
            if number:
                self._typesetter.free_memory()
            job = self._typesetter.job(_TEMPLATE, self._data(batch))
            spots = (spot for page in batch for spot in page.spots)
            for spot, answer in zip(spots, job.answers(), strict=True):
                if (fit := Fit(*answer)).lines:
                    overflows[_overflow(spot, fit)] = None
            yield from [job.pdf(tags=False)] if format == "pdf" else job.pngs(dpi)
        if overflows:
            raise TooLong(*overflows)

    def batches(self, pages: Iterable[Page], most: int) -> Iterator[list[Page]]:
        """Group the pages, about `most` faces to a group."""
        batch: list[Page] = []
        cost = 0
        for page in pages:
            if cost >= most:
                yield batch
                batch, cost = [], 0
            batch.append(page)
            cost += sum(1 + _PICTURE * bool(s.card.face(s.side).image) for s in page.spots)
        yield batch

    def _data(self, pages: list[Page]) -> dict[str, object]:
        self._art.prepare(spot.card for page in pages for spot in page.spots)
        setup, look = self.setup, self.case.look
        return {
            "title": title_of(self.case, 120),
            "language": typst_language(self.words.language),
            "fonts": self._art.fonts,
            "palettes": {style: palette(look, style, setup.low_ink) for style in ByPile.defaults},
            "smallest": SMALLEST_TYPE,
            "border": BORDER,
            "foot": FOOT,
            "bleed": setup.bleed,
            "fold": setup.fold,
            "low-ink": setup.low_ink,
            "pages": [
                page._asdict() | {"spots": [(s.x, s.y, self._face(s)) for s in page.spots]}
                for page in pages
            ],
        }

    def _face(self, spot: Spot) -> dict[str, Any]:
        card, face = spot.card, spot.card.face(spot.side)
        width, height = self.case.look.size_of(PILES[card.pile])

        def prose(text: Text, safe_ems: float = (width - 26) / 4.8) -> object:
            return typeset(text.markup, text.language, safe_ems)

        texts = face.texts
        return face._asdict() | {
            "side": spot.side,
            "width": width,
            "height": height,
            "style": card.style,
            "type": self._type_sizes.get(card.pile),
            "title": prose(face.title, 0),
            "subtitles": [prose(line, 0) for line in face.subtitles],
            "prose": prose(face.prose),
            "items": [item._asdict() | {"text": prose(item.text)} for item in face.items],
            "image": self._art.picture(card, spot.side),
            "imprint": self._imprint(int((width - 14) * 0.95)),
            "turned": bool(is_right_to_left("".join(texts[: 2 + len(face.subtitles)]))),
            "letters": (len(face.prose.markup), sum(map(len, texts))),
        }


def _overflow(spot: Spot, fit: Fit) -> Fault:
    name = spot.card.name if spot.side == "front" else f"the back of {spot.card.name}"
    text = (
        f"{name} is {counted(fit.lines, 'line')} too long, even in {SMALLEST_TYPE} pt type; "
        f"cut about {counted(fit.characters, 'character')}"
    )
    return Fault(text, spot.card, ("text" if spot.side == "front" else "title",))
