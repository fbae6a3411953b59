"""The deck, as files to download."""

from pathlib import Path
from typing import Literal

from undo_author.deck.sheets import MOST_BLEED, SHOP_BLEED, Setup
from undo_author.document.document import Document
from undo_author.support.errors import refuse_if
from undo_author.workspace.bridge.outcome import Outcome, gathered
from undo_author.workspace.printing import PrintOrder, Product, print_deck


def deck(
    document: Document,
    product: Product = "sheets",
    paper: Literal["a4", "letter"] = "a4",
    fold: bool = False,
    low_ink: bool = False,
    bleed: float | None = None,
    offset: list[float] | None = None,
    back_first: bool = False,
    by_size: bool = False,
    only: list[str] | None = None,
    language: str | None = None,
    allow_untranslated: bool = False,
) -> Outcome:
    """`only` names cards or piles, as in `story:4`, `fate:4B` or `clues`. Progress is reported."""
    on_sheets = product == "sheets"
    bleed = (0 if on_sheets else SHOP_BLEED) if bleed is None else bleed
    refuse_if(not 0 <= bleed <= MOST_BLEED, f"the bleed must be from 0 to {MOST_BLEED} mm")
    right, down = offset if offset and on_sheets and not fold else (0, 0)
    name = "-".join(filter(None, [Path(document.path).stem, language, "deck"]))
    order = PrintOrder(
        Path(name if product == "png" else f"{name}.pdf"),
        product,
        Setup(paper, bleed, fold and on_sheets, low_ink, (right, down)),
        ",".join(only) if only else None,
        language=language,
        allow_untranslated=allow_untranslated,
        back_first=back_first,
        by_size=by_size,
        in_steps=True,
    )
    return gathered(print_deck(document, order), document)
