"""A card as it will print."""

from typing import NamedTuple

from undo_author.assist.preview import Shown, drawn
from undo_author.document.document import Document
from undo_author.model.ref import ref_at
from undo_author.support.errors import UndoAuthorError
from undo_author.workspace.bridge.plain import Path
from undo_author.workspace.bridge.wording import Wording
from undo_author.workspace.readiness import require_draft


class CardPicture(NamedTuple):
    name: str
    front: bytes  # A PNG.
    back: bytes
    overflows: list[str]  # Empty where the text fits.
    warnings: list[str]


def preview(document: Document, path: Path) -> CardPicture:
    """The card at a path such as `["clues", 3]`."""
    draft, wording = require_draft(document), Wording(document)
    card = ref_at(draft, tuple(path[:2])) if tuple(path[:2]) in dict(draft.items()) else None
    if card is None or card.kind == "fact":
        raise UndoAuthorError("there is no such card")
    shown = Shown(draft, card)
    made = drawn(shown, document.path)
    overflows, warnings = (list(map(wording.sentence, texts)) for texts in made[2:])
    return CardPicture(shown.name, made.front, made.back, overflows, warnings)
