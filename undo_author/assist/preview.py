"""The card under the cursor, as it will print."""

from typing import NamedTuple

from undo_author.assets.case_folder import CaseFolder
from undo_author.assist.buffer import Buffer
from undo_author.assist.describe import label
from undo_author.deck.products import Preview, preview
from undo_author.model.case import Case, Draft
from undo_author.model.ref import Ref
from undo_author.support.words import capitalised
from undo_author.words.catalogue import Words


class Shown(NamedTuple):
    draft: Draft
    card: Ref
    place: int  # Its index in its pile, since two may have one number.

    @property
    def name(self) -> str:
        return "Endings" if self.card.kind == "ending" else label(self.card)


def card_at(buffer: Buffer, offset: int) -> Shown | None:
    """An option is printed on its story's card, and a fact nowhere. Between two cards it is the
    one above."""
    good = buffer.last_good
    if good is None:
        return None
    above = max(
        (symbol.extent.end for symbol in good.symbols if symbol.extent.end < offset), default=0
    )
    for symbol in good.symbols_at(offset) or good.symbols_at(above)[-1:]:
        if symbol.ref.kind not in ("option", "fact"):
            return Shown(good.draft, symbol.ref, int(symbol.path[1]))
    return None


def drawn(shown: Shown, path: str) -> Preview:
    """Also while the cards make no game yet. Slow, and safe in another thread."""
    draft, card, index = shown
    case, words, folder = draft.as_a(Case), Words.of(draft), CaseFolder(path)
    made = preview(case, words, folder, card.kind, index)
    if card.kind == "fate" and ("fates", index, "points") in draft.unread:
        made.warnings.append("its points are missing or cannot be read, so 0 stands in for them")
    return made._replace(overflows=tuple(f"{capitalised(each)}." for each in made.overflows))
