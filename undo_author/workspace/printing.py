"""The deck: sheets to cut out, or single pages or images for a print shop."""

from collections.abc import Generator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from undo_author.assets.case_folder import CaseFolder
from undo_author.deck import products
from undo_author.deck.cards import Card
from undo_author.deck.phrases import phrases_printed
from undo_author.deck.press import Press, TooLong
from undo_author.deck.selection import selected
from undo_author.deck.sheets import Setup
from undo_author.document.document import Document
from undo_author.output.typst import Typesetter
from undo_author.support.words import counted, listed
from undo_author.words.catalogue import Words
from undo_author.workspace import answer
from undo_author.workspace.answer import Answer, AnswerPart, Write
from undo_author.workspace.readiness import require_game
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
    yield from answer.warnings(press.warnings(cards))
    try:
        details = yield from _files(press, deck, cards, order)
    except TooLong as too_long:
        raise answer.Blocked(*answer.errors(too_long.args)) from None
    yield from answer.known_errors(document)
    yield answer.written(order.output, f", with {counted(len(cards), 'card')}{details}")


def _files(
    press: Press, deck: list[Card], cards: list[Card], order: PrintOrder
) -> Generator[AnswerPart, None, str]:
    """Makes the files, and returns the end of a sentence that describes them."""
    output, bleed = order.output, f"{order.setup.bleed:g} mm of bleed"
    if order.product == "png":
        for name, image in products.images(press, deck, cards):
            yield Write(str(output / name), image, folder=str(output))
        if others := listed(products.strays(output, deck), most=4):
            stray = f"{output} also holds images that are not of this deck: {others}"
            yield answer.Notice("warning", stray)
        return f": a front and a back for each, at 300 dpi with {bleed}"
    if order.product == "single":
        yield Write(str(output), products.single_pdf(press, cards))
        return f": each front and then its back, with {bleed}"
    pdf, sheets = products.sheets_pdf(press, cards, has_cover=order.only is None)
    yield Write(str(output), pdf)
    sides = "one side" if order.setup.fold else "both sides, flipped on the long edge"
    amount = counted(sheets, "sheet") + " and a cover" * (order.only is None)
    return f" on {amount}. Print it at 100%, on {sides}"
