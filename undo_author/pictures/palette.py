"""The colours of a pile. Whichever a designer picks, the type on it and beside it is legible."""

from undo_author.model.look import ByPile, Look

Colour = tuple[float, ...]  # Red, green and blue, from 0 to 255.

USUAL_COLOURS = ByPile(
    stories="#1f3550",
    death="#a51d1d",
    clues="#0f5a60",
    fates="#4d2b5c",
    endings="#38322e",
    solutions="#5e2230",
    instructions="#3d5234",
    time_cards="#7a4a12",
    magnifiers="#35526f",
)
_WHITE, _BLACK = (255, 255, 255), (0, 0, 0)
_CREAM, _GOLD, _PAPER = (250, 244, 230), (226, 194, 128), (252, 249, 242)
_LEGIBLE = 4.5  # The contrast that WCAG asks of text.


def palette(look: Look, style: str, low_ink: bool) -> dict[str, str]:
    own: Colour = tuple(
        bytes.fromhex((getattr(look.colours, style) or getattr(USUAL_COLOURS, style))[1:])
    )
    deep = own
    while _contrast(deep, _CREAM) < _LEGIBLE + 1:
        deep = _mixed(deep, _BLACK, 0.1)
    ground = _WHITE if low_ink else own
    on = next(c for c in (_CREAM, deep, _BLACK, _WHITE) if _contrast(c, ground) >= _LEGIBLE)
    colours = {
        "ground": ground,  # The colour of a back, and of the band on a front.
        "on": on,
        "trim": _GOLD if _contrast(_GOLD, ground) >= 3 else on,
        "pattern": _mixed(ground, on, 0.07),
        "lace": _mixed(ground, on, 0.3),
        "deep": deep,  # A shade dark enough for type on white paper.
        "paper": _WHITE if low_ink else _PAPER,
        "tint": _WHITE if low_ink else _mixed(_PAPER, own, 0.09),
        "hairline": _mixed(_PAPER, deep, 0.35),
    }
    return {name: "#" + bytes(map(round, colour)).hex() for name, colour in colours.items()}


def _mixed(colour: Colour, other: Colour, share: float) -> Colour:
    return tuple(a + (b - a) * share for a, b in zip(colour, other, strict=True))


def _contrast(*colours: Colour) -> float:
    dark, light = sorted(_luminance(colour) + 0.05 for colour in colours)
    return light / dark


def _luminance(colour: Colour) -> float:
    red, green, blue = (
        c / 3294.6 if c <= 10 else float(((c / 255 + 0.055) / 1.055) ** 2.4) for c in colour
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
