"""Which sheet holds which pile, where a workbook or a folder has old versions and copies too."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from enum import IntEnum

from undo_author.sheets.grid import Sheet
from undo_author.sheets.header import header_row
from undo_author.sheets.layout import PILES, SETTINGS
from undo_author.sheets.names import HEADINGS, bare
from undo_author.sheets.remarks import Remarks
from undo_author.support.errors import UndoAuthorError
from undo_author.support.words import listed

_NAMES = listed([*PILES, SETTINGS], "or")
_OTHER_NAMES = {
    "stories": "story, scenes, geschichten, szenen",
    "options": "option, choices, optionen",
    "clues": "clue, hinweise",
    "fates": "fate, schicksale",
    "facts": "fact, fakten",
    "endings": "ending, enden",
    "solutions": "solution, lösungen",
    "instructions": "instruction, anleitung",
    "people": "person, persons, personen",
    SETTINGS: "setting, einstellungen",
}
_PILE_NAMED = {
    name: pile for pile, others in _OTHER_NAMES.items() for name in (pile, *others.split(", "))
}
# These words show that a sheet is one of several versions, but not which version counts.
_VERSION = re.compile(
    r"[0-9]+|v|version|copy|of|kopie|von|new|neu|final|draft|entwurf|cards?|karten"
)
_OLD = {"old", "alt", "backup", "bak"}


class _Claim(IntEnum):
    """How well a sheet's title matches the name of a pile, best first."""

    NAME = 0  # `Clue cards`, `Clues v2`, `My case - clues (1)`
    LAST_WORD = 1  # `Mill clues`
    SOME_WORD = 2  # `Clues reworked`, with the columns to match
    OLD = 3  # `Clues (old)`


def sheets_by_pile(sheets: list[Sheet], remarks: Remarks) -> dict[str, Sheet]:
    claims: dict[str, dict[Sheet, _Claim]] = defaultdict(dict)
    for sheet in sheets:
        for pile, claim in _claims(sheet):
            claims[pile][sheet] = claim
            break
    unnamed = [sheet for sheet in sheets if not any(sheet in rivals for rivals in claims.values())]
    if all(sheet.is_hidden for sheet in claims.get("stories", ())):
        for sheet in _unnamed_stories(unnamed):
            claims["stories"][sheet] = _Claim.SOME_WORD
            unnamed.remove(sheet)
    by_pile = {pile: _chosen(pile, rivals, remarks) for pile, rivals in claims.items()}
    for sheet in unnamed:
        remarks.note(sheet.name, f"Left out. The sheets of a case are named {_NAMES}.")
    if not by_pile:
        raise UndoAuthorError(f"found no sheet of a case; name each sheet or CSV file {_NAMES}")
    return by_pile


def _words(title: str) -> list[str]:
    """Split a sheet's title into lower-case words, without those that number a version."""
    words = re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", title).casefold())
    unmarked = (word for word in words if not _VERSION.fullmatch(word))
    return [re.sub(r"(?:cards?|karten)$", "", word) for word in unmarked]


def _claims(sheet: Sheet) -> Iterator[tuple[str, _Claim]]:
    """Yield the piles that a sheet may hold, each with how well its title fits, best first."""
    # Google Sheets names a download after the workbook, a dash and the sheet.
    own = _words(sheet.title.rpartition(" - ")[2]) or _words(sheet.title)
    words = [word for word in own if word not in _OLD] or [
        word for word in _words(sheet.title) if word not in _OLD
    ]
    is_old = bool(_OLD.intersection(own))
    if pile := _PILE_NAMED.get(bare("".join(words))):
        yield pile, _Claim.OLD if is_old else _Claim.NAME
    if words and (pile := _PILE_NAMED.get(words[-1])):
        yield pile, _Claim.OLD if is_old else _Claim.LAST_WORD
    for word in reversed(_words(sheet.title)):
        if (pile := _PILE_NAMED.get(word)) and _has_columns_of(pile, sheet):
            yield pile, _Claim.OLD if is_old else _Claim.SOME_WORD


def _unnamed_stories(sheets: list[Sheet]) -> list[Sheet]:
    """Find the stories in a sheet that is still called `Sheet1`, and any second download of it."""
    fitting = (sheet for sheet in sheets if _has_columns_of("stories", sheet))
    first = min(fitting, key=lambda sheet: sheet.is_hidden, default=None)
    return [sheet for sheet in sheets if first and _original(sheet) == _original(first)]


def _original(sheet: Sheet) -> str:
    return re.sub(r"\s*\([0-9]+\)$", "", sheet.title)


def _has_columns_of(pile: str, sheet: Sheet) -> bool:
    words = HEADINGS[pile]
    required = {name for name, key in PILES.get(pile, {}).items() if key.required}
    with suppress(UndoAuthorError):
        if top := header_row(sheet.grid().rows, words):
            return required <= {h.name for cell in top.cells if (h := words.meaning(cell.text))}
    return False


def _chosen(pile: str, rivals: dict[Sheet, _Claim], remarks: Remarks) -> Sheet:
    def rank(sheet: Sheet) -> tuple[bool, _Claim]:
        return sheet.is_hidden, rivals[sheet]

    best, *others = sorted(rivals, key=lambda sheet: (rank(sheet), len(sheet.title)))
    for other in others:
        if rank(other) != rank(best):
            why = "it is hidden" if other.is_hidden else "its name fits less well"
        elif other.grid() == best.grid():
            why = "it is only a copy"
        else:
            both = f"{best.name} and {other.name}"
            mend = f"{'move' if best.is_csv else 'hide'} or delete the one that is out of date"
            raise UndoAuthorError(f"{both} both hold the {pile}; {mend}")
        remarks.note(other.name, f"Left out, since {why}. The {pile} were read from {best.name}.")
    if best.is_hidden:
        remarks.note(best.name, f"Read as the {pile}, though it is hidden: no visible sheet fits.")
    elif rivals[best] >= _Claim.SOME_WORD and not others:
        remarks.note(best.name, f"Read as the {pile}.")
    return best
