"""The deck, the report and the manuscript, as files to download."""

import pathlib
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from undo_author.deck.cards import PILES, Card, Cards
from undo_author.deck.sheets import MOST_BLEED, MOST_OFFSET, SHOP_BLEED, Setup
from undo_author.document.document import Document
from undo_author.format.keys import COLOURS
from undo_author.model.case import Case
from undo_author.output.typst import Typesetter
from undo_author.project.discovery import named_file
from undo_author.support.errors import refuse_if
from undo_author.support.words import capitalised
from undo_author.words.catalogue import Words
from undo_author.workspace.bridge.opening import opened
from undo_author.workspace.bridge.outcome import Outcome, gathered
from undo_author.workspace.playtesting import kept_logs
from undo_author.workspace.printing import PrintOrder, Product, changed_cards, print_deck
from undo_author.workspace.readiness import require_draft

Paper = Literal["a4", "letter"]
Format = Literal["pdf", "html", "md"]


class CardName(NamedTuple):
    key: str  # For the `only` of a deck.
    name: str
    number: str  # It is empty for cards that are printed only as a whole pile.
    pile: str  # Its label.


class PrintChoices(NamedTuple):
    cards: list[CardName]
    was_played: bool
    shop_bleed: float
    most_bleed: float
    most_offset: float


class ToReprint(NamedTuple):
    changed: list[CardName]
    gone: list[CardName]


def print_choices(document: Document) -> PrintChoices:
    case = require_draft(document).as_a(Case)
    cards = Cards(case, words := Words.of(case))
    names = _names(cards.deck([cards.endings(words.endings(case))]))
    return PrintChoices(names, bool(kept_logs(document)), SHOP_BLEED, MOST_BLEED, MOST_OFFSET)


def load_press() -> None:
    """Loads Typst while the writer is still choosing."""
    Typesetter()


def deck(
    document: Document,
    product: Product = "sheets",
    paper: Paper = "a4",
    fold: bool = False,
    low_ink: bool = False,
    bleed: float | None = None,
    offset: list[float] | None = None,
    back_first: bool = False,
    by_size: bool = False,
    only: list[str] | None = None,
    language: str | None = None,
    allow_untranslated: bool = False,
    fonts: Sequence[str] = (),
) -> Outcome:
    """`only` names cards or piles, as in `story:4`, `fate:4B` or `clues`. Progress is reported."""
    on_sheets = product == "sheets"
    bleed = (0 if on_sheets else SHOP_BLEED) if bleed is None else bleed
    refuse_if(not 0 <= bleed <= MOST_BLEED, f"the bleed must be from 0 to {MOST_BLEED} mm")
    right, down = offset if offset and on_sheets and not fold else (0, 0)
    refuse_if(
        max(abs(right), abs(down)) > MOST_OFFSET, f"the backs can move by {MOST_OFFSET} mm at most"
    )
    name = _file_name(document, language, "deck" if only is None else "reprint")
    order = PrintOrder(
        pathlib.Path(name if product == "png" else f"{name}.pdf"),
        product,
        Setup(paper, bleed, fold and on_sheets, low_ink, (right, down)),
        None if only is None else ",".join(only),
        list(map(pathlib.Path, fonts)),
        language,
        allow_untranslated,
        back_first,
        by_size,
        in_steps=True,
    )
    return gathered(print_deck(document, order), document)


def reprint(document: Document, earlier: str, language: str | None = None) -> ToReprint:
    """`earlier` is the case file of an attached version."""
    old = opened(earlier)
    refuse_if(old.draft is None, "that version cannot be read as a case")
    refuse_if(
        language and all(file.language != language for file in old.po_files),
        "that version had no translation into this language, so print the whole deck",
    )
    return ToReprint(*map(_names, changed_cards(old, document, language)))


def report(
    document: Document,
    format: Format = "pdf",
    paper: Paper = "a4",
    language: str | None = None,
    notes: bool = False,
    spoiler_free: bool = False,
    games: bool = False,
    fonts: Sequence[str] = (),
) -> Outcome:
    from undo_author.workspace import reporting

    refuse_if(spoiler_free and (notes or games), "notes and games would give the case away")
    name = _file_name(document, language, "summary" if spoiler_free else "report")
    output, files = pathlib.Path(f"{name}.{format}"), list(map(pathlib.Path, fonts))
    order = reporting.ReportOrder(output, paper, files, language, notes, spoiler_free)
    logs = kept_logs(document) if games else []
    without_hints = named_file(document.path).document(document.reading)
    return gathered(reporting.report([without_hints], order, logs, []), document)


def manuscript(
    document: Document,
    format: Format = "pdf",
    paper: Paper = "a4",
    language: str | None = None,
    notes: bool = False,
    fonts: Sequence[str] = (),
) -> Outcome:
    from undo_author.workspace import reporting

    require_draft(document)
    output = pathlib.Path(f"{_file_name(document, language, 'manuscript')}.{format}")
    order = reporting.ReportOrder(output, paper, list(map(pathlib.Path, fonts)), language, notes)
    return gathered(reporting.manuscript([document], order), document)


def _file_name(document: Document, language: str | None, what: str) -> str:
    return "-".join(filter(None, [pathlib.Path(document.path).stem, language, what]))


def name_of_card(card: Card) -> CardName:
    pile = COLOURS.keys[PILES[card.pile]].label
    key = f"{card.pile}:{card.id}" if card.id else card.pile
    return CardName(key, capitalised(card.name) if card.id else pile, card.id, pile)


def _names(cards: Iterable[Card]) -> list[CardName]:
    return list(dict.fromkeys(map(name_of_card, cards)))
