"""How a case's cards look: the key `deck`. None of it bears on the game."""

from undo_author.model.cards import Frozen

Size = tuple[float, float]  # Width and height, in millimetres.

NAMED_SIZES: dict[str, Size] = {
    "tarot": (69.85, 120.65),
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
}
SHORTEST_SIDE, LONGEST_SIDE = 40, 180
BORDER = 3.2  # From the cut to all that is printed on a front, in millimetres.
FOOT = 4.2  # The height of the line with the case's title.
SMALLEST_TYPE = 7  # Points.
DPI = 300

_SMALL_PILES = ("clues", "fates", "time_cards", "magnifiers")


class Sizes(Frozen):
    """The two card sizes, each a name such as `poker` or millimetres such as `80 x 120`."""

    large: str = "80 x 120"
    small: str = "56 x 87"


class Fonts(Frozen):
    text: tuple[str, ...] = ()
    headings: tuple[str, ...] = ()


class ByPile(Frozen):
    """A colour or a picture for each pile. The death card counts as one."""

    stories: str = ""
    death: str = ""
    clues: str = ""
    fates: str = ""
    endings: str = ""
    solutions: str = ""
    instructions: str = ""
    time_cards: str = ""
    magnifiers: str = ""


class Look(Frozen):
    sizes: Sizes = Sizes()
    fonts: Fonts = Fonts()
    colours: ByPile = ByPile()
    backs: ByPile = ByPile()
    usual_rules: bool = False
    even_type: bool = False

    def size_of(self, pile: str) -> Size:
        size = self.sizes.small if pile in _SMALL_PILES else self.sizes.large
        if size in NAMED_SIZES:
            return NAMED_SIZES[size]
        width, height = map(float, size.split("x"))
        return width, height

    def picture_area(self, pile: str, is_back: bool, bleed: float = 0) -> Size:
        """What a picture must cover. On a front it is as high as the text allows, and never
        higher than its own shape makes it, so only the width counts."""
        width, height = self.size_of(pile)
        return (width + 2 * bleed, height + 2 * bleed) if is_back else (width - 2 * BORDER, 0)
