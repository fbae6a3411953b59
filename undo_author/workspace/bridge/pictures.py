"""A card as it will print, and the pictures and fonts that go on it."""

import pathlib
import re
from itertools import count
from typing import NamedTuple

from undo_author.assets.case_folder import CaseFolder
from undo_author.assist.preview import Shown, drawn
from undo_author.deck.sheets import MOST_BLEED
from undo_author.document.document import Document
from undo_author.edit.values import Add, Set, change_values
from undo_author.format.keys import ListOf, key_at
from undo_author.model.look import DPI, Look
from undo_author.model.picture import Unusable
from undo_author.model.ref import ref_at
from undo_author.support.errors import UndoAuthorError, refuse_if
from undo_author.support.words import listed
from undo_author.workspace.bridge.changed import Changed, changed
from undo_author.workspace.bridge.outcome import File
from undo_author.workspace.bridge.plain import Path
from undo_author.workspace.bridge.wording import Wording
from undo_author.workspace.readiness import require_draft
from undo_author.workspace.translating import InLanguage

_PICTURES, _FONTS = (".png", ".jpg", ".jpeg", ".svg"), (".ttf", ".otf", ".ttc")
_SPARE = 1.5  # The picture of a front is kept this much wider than a large card needs.


class CardPicture(NamedTuple):
    name: str
    front: bytes  # A PNG.
    back: bytes
    overflows: list[str]  # Empty where the text fits.
    warnings: list[str]


def preview(document: Document, path: Path, language: str | None = None) -> CardPicture:
    """The card at a path such as `["clues", 3]`."""
    draft, wording = require_draft(InLanguage(document, language).document), Wording(document)
    card = ref_at(draft, tuple(path[:2])) if tuple(path[:2]) in dict(draft.items()) else None
    if card is None or card.kind == "fact":
        raise UndoAuthorError("there is no such card")
    shown = Shown(draft, card, int(path[1]))
    made = drawn(shown, document.path)
    overflows, warnings = (list(map(wording.sentence, texts)) for texts in made[2:])
    return CardPicture(shown.name, made.front, made.back, overflows, warnings)


def put_file(document: Document, path: Path, name: str, attached: str) -> Changed:
    """Keep an attached picture or font in the case's folder, and name it at `path`."""
    key = key_at(tuple(path))
    is_font = key is not None and isinstance(key.kind, ListOf)
    folder, suffixes = ("fonts", _FONTS) if is_font else ("pictures", _PICTURES)
    stem, suffix = pathlib.PurePath(name).stem, pathlib.PurePath(name).suffix.lower()
    refuse_if(
        suffix not in suffixes,
        f"a {folder[:-1]} must be a {listed(suffixes, 'or')} file, and “{name}” is none",
    )
    try:
        data, suffix = (_font(attached), suffix) if is_font else _picture(document, path, attached)
    except Unusable as fault:
        raise UndoAuthorError(f"“{name}” {fault.flaw.what}. {fault.flaw.help}") from None
    stem = re.sub(r"[^\w-]+", "-", stem).strip("-")[:60] or folder[:-1]
    home = pathlib.Path(document.path).parent
    names = (f"{folder}/{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
    own = next(n for n in names if not (home / n).exists() or (home / n).read_bytes() == data)
    change = Add(tuple(path), own) if is_font else Set(tuple(path), own)
    done = changed(document, change_values(document, [change]).document)
    return done._replace(files=[File((home / own).as_posix(), data), *done.files])


def _font(attached: str) -> bytes:
    return CaseFolder(attached).fonts(pathlib.Path(attached).name)[0]


def _picture(document: Document, path: Path, attached: str) -> tuple[bytes, str]:
    """The file to keep, and its suffix. A photo is kept as a print would have it: upright, in
    sRGB and without metadata. It stays fine enough for larger cards than the present ones."""
    look, is_back = require_draft(document).look, path[0] == "deck"
    areas = [
        each.picture_area(pile, is_back, MOST_BLEED)
        for each in (look, Look())
        for pile in ("stories", "clues")
    ]
    width, height = (max(sides) / 25.4 * DPI for sides in zip(*areas, strict=True))
    file = pathlib.Path(attached)
    made = CaseFolder(file).picture(file.name, (width if is_back else width * _SPARE, height))
    if made.format == "svg":
        return file.read_bytes(), ".svg"
    return made.data, ".jpg" if made.format == "jpeg" else ".png"
