"""The pictures on the fronts of a case's cards, at the size of a screen."""

from undo_author.model.case import Case
from undo_author.model.picture import Picture, Unusable, picture_uses
from undo_author.project.case_folder import CaseFolder
from undo_author.support.words import quoted

_WIDTH = 640  # Pixels.


def front_pictures(case: Case, folder: CaseFolder) -> tuple[dict[str, Picture], list[str]]:
    """By file name, and a warning for each that the page must do without."""
    pictures, warnings = {}, []
    for name in dict.fromkeys(use.name for use in picture_uses(case) if not use.is_back):
        try:
            pictures[name] = folder.picture(name, (_WIDTH, 1))
        except Unusable as fault:
            what, help = fault.flaw
            warnings.append(f"the picture {quoted(name)} {what}, and is left out. {help}")
    return pictures, warnings
