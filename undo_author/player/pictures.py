"""The pictures on a case's cards, at the size of a screen."""

from undo_author.assets.case_folder import CaseFolder
from undo_author.model.case import Case, KeyPath
from undo_author.model.picture import Picture, Unusable, picture_uses
from undo_author.support.groups import grouped
from undo_author.support.words import listed

_WIDTH = 640  # Pixels.
_BACKS_SHOWN = ("stories", "death", "clues", "fates", "endings", "solutions")


def card_pictures(
    case: Case, folder: CaseFolder
) -> tuple[dict[str, Picture], list[tuple[str, KeyPath]]]:
    """Return the cards' pictures by file name, and for each flaw a warning and a place."""
    shown = (use for use in picture_uses(case) if not use.is_back or use.pile in _BACKS_SHOWN)
    pictures, warnings = {}, []
    for name, uses in grouped((use.name, use) for use in shown).items():
        cards = listed((use.owner(case) for use in uses), most=4)
        try:
            pictures[name] = folder.picture(name, (_WIDTH, 1))
            flaws = pictures[name].inspection.flaws
        except Unusable as fault:
            flaws = (fault.flaw,)
        said = (flaw.warning(name, cards, name not in pictures) for flaw in flaws)
        warnings += [(text, uses[0].at) for text in said]
    return pictures, warnings
