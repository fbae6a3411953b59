"""The deck: sheets to cut out, or single pages or images for a print shop."""

from collections.abc import Generator, Iterable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from undo_author.assets.case_folder import CaseFolder
from undo_author.deck import products
from undo_author.deck.cards import Card
from undo_author.deck.faults import Fault, Places
from undo_author.deck.phrases import phrases_printed
from undo_author.deck.press import BATCH, Press, TooLong
from undo_author.deck.reprint import Reprint, reprint
from undo_author.deck.selection import selected
from undo_author.deck.sheets import Page, Setup, single_pages
from undo_author.document.document import Document
from undo_author.model.case import Case
from undo_author.output.typst import Typesetter
from undo_author.support.words import counted, listed
from undo_author.words.catalogue import Words
from undo_author.workspace import answer
from undo_author.workspace.answer import Answer, AnswerPart, Notice, Progress, Write
from undo_author.workspace.readiness import require_draft, require_game
from undo_author.workspace.translating import InLanguage

Product = Literal["sheets", "single", "png"]


class PrintOrder(NamedTuple):
    output: Path
    product: Product
    setup: Setup
    only: str | None = None  # Names of cards, with commas.
    fonts: Sequence[Path] = ()
    language: str | None = None
    allow_untranslated: bool = False
    back_first: bool = False  # For single pages.
    by_size: bool = False  # For single pages: a file for each size of card.
    in_steps: bool = False  # Report each image, at the cost of holding all until the last.


def print_deck(document: Document, order: PrintOrder) -> Answer:
    typesetter = Typesetter(order.fonts)
    require_game(document)
    shown = InLanguage(document, order.language)
    case = require_game(shown.document).case
    press = Press(case, Words.of(case), CaseFolder(document.path), typesetter, order.setup)
    deck = press.deck()
    cards = deck if order.only is None else selected(deck, order.only)
    names = {(card.pile, card.id) for card in cards}
    on_sheets = order.product == "sheets"
    phrases = phrases_printed(case, names, order.setup, on_sheets, on_sheets and order.only is None)
    yield from shown.gaps(lambda pair: pair.is_printed_on(names, phrases), order.allow_untranslated)
    places = Places(require_draft(shown.document))
    yield from (Progress("Preparing the pictures", n) for n in press.prepare_pictures(cards))
    yield from (Notice("warning", f.text, places.of_fault(f)) for f in press.warnings(cards))
    press.even_out(deck, cards)
    make = {"sheets": _sheets, "single": _single_pages, "png": _images}[order.product]
    try:
        notices = yield from make(press, deck, cards, order)
    except TooLong as too_long:
        errors = (Notice("error", f.text, places.of_fault(f)) for f in too_long.args)
        raise answer.Blocked(*errors) from None
    yield from answer.known_errors(document)
    yield from notices


def press_for(document: Document, language: str | None = None, **changes: object) -> Press:
    """The press for a case as it stands, even if its cards make no game yet."""
    case = require_draft(InLanguage(document, language).document).as_a(Case, **changes)
    return Press(case, Words.of(case), CaseFolder(document.path), Typesetter(), Setup())


def changed_cards(old: Document, new: Document, language: str | None = None) -> Reprint:
    """The cards that print differently now, for whatever cause: words, pictures or the look.
    A new revision alone is no cause, though it stands on every card."""
    return reprint(press_for(old, language, revision=""), press_for(new, language, revision=""))


# Each of the next three makes its files, and returns what is to be said once they are written.
_Making = Generator[AnswerPart, None, list[Notice]]


def _sheets(press: Press, deck: list[Card], cards: list[Card], order: PrintOrder) -> _Making:
    pages, sheets = products.sheet_pages(press, cards, has_cover=order.only is None)
    parts = yield from _set(press, pages)
    yield Write(str(order.output), products.bound(parts))
    sides = "one side" if order.setup.fold else "both sides, flipped on the long edge"
    amount = counted(sheets, "sheet") + " and a cover" * (order.only is None)
    return [_written(order.output, cards, f" on {amount}. Print it at 100%, on {sides}")]


def _single_pages(press: Press, deck: list[Card], cards: list[Card], order: PrintOrder) -> _Making:
    look, bleed = press.case.look, order.setup.bleed
    files = products.by_size(cards, look, order.output) if order.by_size else {order.output: cards}
    pdfs: dict[Path, bytes] = {}
    overflows: list[Fault] = []
    for path, own in files.items():
        try:
            parts = yield from _set(press, single_pages(own, look, bleed, order.back_first))
            pdfs[path] = products.bound(parts, bleed)
        except TooLong as too_long:
            overflows += too_long.args
    if overflows:
        raise TooLong(*overflows)
    yield from (Write(str(path), pdf) for path, pdf in pdfs.items())
    sides = "each back and then its front" if order.back_first else "each front and then its back"
    return [
        _written(path, own, f": {sides}, with {bleed:g} mm of bleed") for path, own in files.items()
    ]


def _images(press: Press, deck: list[Card], cards: list[Card], order: PrintOrder) -> _Making:
    output, waiting = order.output, []
    for name, image in products.images(press, deck, cards):
        file = Write(str(output / name), image, folder=str(output))
        if order.in_steps:  # The files of one folder must follow each other.
            waiting.append(file)
        yield Progress("Drawing the cards", 2 * len(cards)) if order.in_steps else file
    yield from waiting
    if others := listed(products.strays(output, deck), most=4):
        yield Notice("warning", f"{output} also holds images that are not of this deck: {others}")
    details = f": a front and a back for each, at 300 dpi with {order.setup.bleed:g} mm of bleed"
    return [_written(output, cards, details)]


def _set(press: Press, pages: Iterable[Page]) -> Generator[Progress, None, list[bytes]]:
    batches, parts = list(press.batches(pages, BATCH)), []
    for part in press.run(batches, "pdf"):
        parts.append(part)
        yield Progress("Setting the cards", len(batches))
    return parts


def _written(path: Path, cards: list[Card], details: str) -> Notice:
    return answer.written(path, f", with {counted(len(cards), 'card')}{details}")
