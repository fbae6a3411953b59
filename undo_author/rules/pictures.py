"""Cards: the pictures and fonts that they name."""

import re
from collections.abc import Iterator

from undo_author.format.nodes import Scalar
from undo_author.format.quoting import as_value
from undo_author.model.case import KeyPath
from undo_author.model.finding import Effect, Fix, Problem, Severity
from undo_author.model.picture import Flaw, font_uses, picture_uses, steps_of
from undo_author.rules.context import Context
from undo_author.rules.rule import Family, Requires, rule
from undo_author.support.words import quoted


@rule(Family.CARDS, Severity.WARNING, Requires.CARDS)
def missing_image(context: Context) -> Iterator[Problem]:
    """An `image`, or a picture under `deck`, that cannot be used as it is.

    The file is absent, damaged, past the limits of bytes, pixels, time and memory, or outside the
    case's folder: the card is then made without it. Or it is too coarse for 300 dpi, is spelt in
    another letter case than on the disk, or is an SVG of which a part cannot be printed, such as
    flowed text or a link to another file: it is then used all the same.

    Mend: put a PNG, JPEG or SVG into the case's folder or one below, and name it as it is spelt
    there.

    ```diff
     stories:
       - number: 1
         death: true
         text: The cellar burns.
    -    image: C:/Users/Ada/Pictures/cellar.png
    +    image: art/cellar.png
    ```
    """
    draft = context.draft
    by_flaw: dict[tuple[str, Flaw], list[Problem]] = {}
    for use in picture_uses(draft):
        at, name, pile, is_back = use
        if context.folder:
            flaws = context.folder.inspect(name).flaws_over(draft.look.picture_area(pile, is_back))
        else:
            flaws = _flaws_of_path(context, "missing-image", at, name)
        owner = use.owner(draft)
        for flaw in flaws:
            message = f"The picture {quoted(name)} of {owner} {flaw.what}"
            problem = Problem(at, message, flaw.help, fix=_renaming(context, at, flaw))
            by_flaw.setdefault((name, flaw), []).append(problem)
    for problems in by_flaw.values():
        yield from context.as_one("missing-image", problems, "{item} names it too")


@rule(Family.CARDS, Severity.WARNING, Requires.CARDS)
def missing_font(context: Context) -> Iterator[Problem]:
    """A font under `deck` that cannot be used as it is.

    It is absent, no font, or outside the case's folder: `print` then stops. Or it is spelt in
    another letter case than on the disk.

    Mend: copy the font's .ttf or .otf files into the case's folder or one below, and name the files
    or their folder.

    ```diff
     deck:
       fonts:
    -    text: C:/Windows/Fonts/gara.ttf
    +    text: fonts/gara.ttf
    ```
    """
    for at, name in font_uses(context.draft):
        if context.folder:
            flaws = context.folder.inspect_font(name).flaws
        else:
            flaws = _flaws_of_path(context, "missing-font", at, name)
        for flaw in flaws:
            message = f"The font {quoted(name)} {flaw.what}"
            yield Problem(at, message, flaw.help, fix=_renaming(context, at, flaw))


def _renaming(context: Context, at: KeyPath, flaw: Flaw) -> Fix | None:
    place = context.source.place(at) if flaw.meant else None
    if place is None or not isinstance(place.value, Scalar) or place.value.alias:
        return None
    typed = flaw.meant if re.fullmatch(r"\w[\w/-]*\.\w+", flaw.meant) else as_value(flaw.meant)
    edit = context.source.lines.edit(place.value.span, typed)
    return Fix(f"Change it to {quoted(flaw.meant)}", (edit,), Effect.OFFER)


def _flaws_of_path(context: Context, rule_name: str, at: KeyPath, name: str) -> tuple[Flaw, ...]:
    """Judges a picture's path alone, where there is no folder in which to see its file."""
    if isinstance(flaw := steps_of(name), Flaw):
        return (flaw,)
    context.ignores.silence(rule_name, at)
    return ()
