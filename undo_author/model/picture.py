"""What is known of a picture or font that a case names, and where the case names one."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple, Protocol

from undo_author.model.case import Deck, KeyPath
from undo_author.model.look import DPI, Size
from undo_author.model.ref import name_of
from undo_author.support.words import quoted

PICTURED_PILES = ("stories", "clues", "fates", "endings", "solutions", "instructions")


class Flaw(NamedTuple):
    what: str  # It follows the file's name: "is not there".
    help: str
    meant: str = ""  # The path that was probably meant.

    def warning(self, name: str, owner: str, is_left_out: bool) -> str:
        """Words the flaw as a warning of a command that makes cards."""
        outcome = ", so it is left out" if is_left_out else ""
        return f"the picture {quoted(name)} of {owner} {self.what}{outcome}. {self.help}"


class Inspection(NamedTuple):
    """What was found out about a picture's file. One with flaws may still be usable."""

    flaws: tuple[Flaw, ...] = ()
    pixels: tuple[int, int] | None = None  # Upright. None for an SVG, and for what is unusable.

    def flaws_over(self, area: Size) -> tuple[Flaw, ...]:
        """Its flaws where it must cover so many millimetres."""
        # Half a pixel short is how a drawing program rounds.
        wanted = [ceil(side / 25.4 * DPI - 0.5) for side in area]
        if not self.pixels or all(have >= n for have, n in zip(self.pixels, wanted, strict=True)):
            return self.flaws
        enough = f"{wanted[0]} × {wanted[1]} pixels" if area[1] else f"{wanted[0]} pixels in width"
        what = f"has only {self.pixels[0]} × {self.pixels[1]} pixels, too coarse for {DPI} dpi"
        return (*self.flaws, Flaw(what, f"Use one with at least {enough}."))


class Unusable(Exception):
    def __init__(self, what: str, help: str, meant: str = "") -> None:
        self.flaw = Flaw(what, help, meant)


class Picture(NamedTuple):
    """A safe copy of a designer's picture: upright, no finer than needed, with no metadata."""

    data: bytes
    format: str  # png, jpeg or svg
    shape: float  # Its height over its width.
    inspection: Inspection
    is_light: bool = False  # Where it is clear, it needs a dark ground to show.
    words: str = ""  # Those of an SVG, which need a font.


class Folder(Protocol):
    """A case's folder, as far as the rules ask about it. assets/case_folder.py has one."""

    def inspect(self, name: str) -> Inspection: ...

    def inspect_font(self, name: str) -> Inspection: ...


class Use(NamedTuple):
    at: KeyPath
    name: str  # Of the file, as typed.
    pile: str
    is_back: bool

    def owner(self, deck: Deck) -> str:
        return f"the back of `{self.pile}`" if self.is_back else name_of(deck, self.at)


def picture_uses(deck: Deck) -> Iterator[Use]:
    for pile in PICTURED_PILES:
        for index, card in enumerate(getattr(deck, pile)):
            if card.image:
                yield Use((pile, index, "image"), card.image, pile, False)
    for pile, name in deck.look.backs.given().items():
        yield Use(("deck", "backs", pile), name, pile, True)


def font_uses(deck: Deck) -> Iterator[tuple[KeyPath, str]]:
    for role, names in deck.look.fonts.given().items():
        for name in names:
            yield ("deck", "fonts", role, name), name


def files_named(deck: Deck) -> list[str]:
    """The paths of its pictures and fonts, from the case's folder."""
    names = [*(use.name for use in picture_uses(deck)), *(name for _, name in font_uses(deck))]
    return ["/".join(steps) for steps in map(steps_of, names) if not isinstance(steps, Flaw)]


def steps_of(name: str) -> list[str] | Flaw:
    """The way to a file from the case's folder. Both kinds of slash count on every system."""
    steps: list[str] = []
    is_outside = name.startswith(("/", "\\", "~/")) or ":" in name
    for step in name.replace("\\", "/").split("/"):
        if step == "..":
            is_outside |= not steps
            del steps[-1:]
        elif step not in ("", "."):
            steps.append(step)
    return OUTSIDE if is_outside else steps


OUTSIDE = Flaw(
    "lies outside the case's folder",
    "Copy it into that folder or one below, and write the path from there.",
)
