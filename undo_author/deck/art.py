"""A case's own pictures and fonts, made ready for the typesetter."""

from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from undo_author import host
from undo_author.assets.case_folder import CaseFolder
from undo_author.deck.cards import PILES, SIDES, Card, Side
from undo_author.deck.faults import Fault
from undo_author.model.look import DPI, Look, Size
from undo_author.model.picture import Flaw, Unusable
from undo_author.output.typst import Typesetter
from undo_author.support.errors import UndoAuthorError
from undo_author.support.words import listed, quoted


class _Wanted(NamedTuple):
    name: str
    area: Size


class Art:
    def __init__(
        self, look: Look, folder: CaseFolder, typesetter: Typesetter, bleed: float, backs: bool
    ) -> None:
        self._look, self._folder, self._typesetter = look, folder, typesetter
        self._bleed, self._has_backs = bleed, backs
        self._ready: dict[_Wanted, dict[str, object] | None] = {}
        self._flaws: dict[_Wanted, tuple[Flaw, ...]] = {}
        self._words: dict[_Wanted, str] = {}
        self.font_digests: list[str] = []
        text = self._families("text")
        self.fonts = {"text": text, "headings": self._families("headings") or text}

    def prepare(self, cards: Iterable[Card]) -> None:
        uses = (self._wanted(card, side) for card in cards for side in SIDES)
        if new := {wanted for wanted in uses if wanted and wanted not in self._ready}:
            self._ready.update(zip(new, host.current.map(self._prepared, new), strict=True))

    def picture(self, card: Card, side: Side) -> dict[str, object] | None:
        """Return the picture for one side of a card. The card must have been prepared."""
        wanted = self._wanted(card, side)
        return self._ready[wanted] if wanted else None

    def words(self, card: Card) -> list[str]:
        """Return the text within the pictures of a prepared card."""
        uses = (self._wanted(card, side) for side in SIDES)
        return [self._words[wanted] for wanted in uses if wanted and wanted in self._words]

    def warnings(self, cards: Iterable[Card]) -> list[Fault]:
        owners: dict[tuple[str, Flaw, bool], dict[str, Fault]] = {}
        for card in cards:
            for side in SIDES:
                if wanted := self._wanted(card, side):
                    owner = (
                        Fault(card.name, card, ("image",))
                        if side == "front"
                        else Fault(
                            f"the back of `{card.style}`", None, ("deck", "backs", card.style)
                        )
                    )
                    for flaw in self._flaws[wanted]:
                        key = wanted.name, flaw, self._ready[wanted] is None
                        owners.setdefault(key, {})[owner.text] = owner
        return [
            next(iter(on.values()))._replace(text=flaw.warning(name, listed(on, most=4), lost))
            for (name, flaw, lost), on in owners.items()
        ]

    def _wanted(self, card: Card, side: Side) -> _Wanted | None:
        is_back = side == "back"
        name = getattr(self._look.backs, card.style) if is_back else card.front.image
        if not name or (is_back and not self._has_backs):
            return None
        return _Wanted(name, self._look.picture_area(PILES[card.pile], is_back, self._bleed))

    def _prepared(self, wanted: _Wanted) -> dict[str, object] | None:
        width, height = (side / 25.4 * DPI for side in wanted.area)
        try:
            picture = self._folder.picture(wanted.name, (width, height))
        except Unusable as fault:
            self._flaws[wanted] = (fault.flaw,)
            return None
        path = self._typesetter.add_file(picture.data, picture.format)
        if picture.format == "svg" and (cause := self._typesetter.why_not_drawn(path)):
            self._flaws[wanted] = (Flaw(f"cannot be drawn ({cause})", "Export it as a PNG."),)
            return None
        self._flaws[wanted] = picture.inspection.flaws_over(wanted.area)
        self._words[wanted] = picture.words
        return {"path": path, "shape": picture.shape, "is-light": picture.is_light}

    def _families(self, role: str) -> list[str]:
        families: list[str] = []
        path = ("deck", "fonts", role)
        for name in getattr(self._look.fonts, role):
            try:
                fonts = self._folder.fonts(name)
            except Unusable as fault:
                what, help, _ = fault.flaw
                raise UndoAuthorError(f"the font {quoted(name)} {what}. {help}", path) from None
            if not (found := self._typesetter.add_fonts(fonts)):
                raise UndoAuthorError(
                    f"the font {quoted(name)} is damaged. Copy it there again.", path
                )
            families += found
            self.font_digests += [sha256(font).hexdigest() for font in fonts]
        return list(dict.fromkeys(families))
