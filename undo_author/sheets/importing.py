"""From a spreadsheet to a case: a new one, or the one that it was exported from."""

from pathlib import Path
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.edit.apply import EditFailed
from undo_author.edit.merging.merge import Merged, merge
from undo_author.edit.merging.names import THEIRS
from undo_author.format.records import Fields
from undo_author.format.writing.editable import NUMBER_KEYS
from undo_author.format.writing.outline import nested
from undo_author.format.writing.yaml_text import yaml_text
from undo_author.model.case import Draft
from undo_author.sheets.files import memory_of, sheets_in
from undo_author.sheets.from_sheets import outline_from
from undo_author.sheets.grid import Sheet, with_all_rows
from undo_author.sheets.memory import remembered
from undo_author.sheets.remarks import Remarks
from undo_author.support.errors import UndoAuthorError
from undo_author.support.words import quoted


class Imported(NamedTuple):
    source: Path
    sheets: list[Sheet]
    outline: Fields
    remarks: Remarks

    def document(self, flat: bool, head: str = "") -> Document:
        document = Document("", head + yaml_text(self.outline if flat else nested(self.outline)))
        if document.draft is None:
            cause = document.reading.faults[0].problem.message
            raise UndoAuthorError(f"{self.source} is beyond the limits of a case file. {cause}")
        return document

    def base(self) -> Draft | None:
        """Return the case as it was exported, or None if the sheets do not remember it."""
        return remembered(memory_of(self.source, self.sheets) or ())


class Outcome(NamedTuple):
    source: Path
    before: Document
    merged: Merged
    winner: int | None
    has_memory: bool
    is_damaged: bool  # There is a memory, but it cannot be read.

    @property
    def after(self) -> Document | None:
        """The merged case to write, or None if a conflict or a missing memory forbids writing."""
        if self.merged.edited is None:
            return None
        edits, document = self.merged.edited
        if self.has_memory or self.winner == THEIRS or not edits:
            return document
        return None if self.winner is None else self.before


def imported(source: Path, encoding: str | None, title: str, for_merge: bool) -> Imported:
    sheets, remarks = sheets_in(source, encoding), Remarks()
    shown = [*map(with_all_rows, sheets)] if for_merge else sheets
    outline = outline_from(shown, None if for_merge else title, remarks)
    return Imported(source, sheets, outline, remarks)


def merged_into(document: Document, found: Imported, winner: int | None) -> Outcome:
    """Merge sheets into a case. If they have no memory, every difference counts as theirs."""
    ours, theirs, base = document.draft, found.document(flat=True).draft, found.base()
    assert ours is not None
    assert theirs is not None
    try:
        if base and _is_another_case(base, ours):
            raise EditFailed(f"it was exported from another case, {quoted(base.title)}")
        if pile := _lacks_a_number(theirs, base or ours):
            raise EditFailed(f"a row of the {pile} has no `{NUMBER_KEYS[pile]}`; give it one")
        merged = merge(document, base or ours, theirs, found.remarks.had_place, winner)
    except EditFailed as failure:
        raise UndoAuthorError(
            f"cannot merge {found.source} into {document.path}: {failure}"
        ) from None
    is_damaged = base is None and memory_of(found.source, found.sheets) is not None
    return Outcome(found.source, document, merged, winner, base is not None, is_damaged)


def _lacks_a_number(theirs: Draft, base: Draft) -> str | None:
    """Name a pile in which a row has lost its number, and would wrongly pass for a new card."""

    def count(draft: Draft, pile: str) -> int:
        return sum(path[::2] == (pile, NUMBER_KEYS[pile]) for path in draft.unread)

    return next((pile for pile in NUMBER_KEYS if count(theirs, pile) > count(base, pile)), None)


def _is_another_case(base: Draft, ours: Draft) -> bool:
    """Whether the two have different titles and share no story's text and no fact's id."""
    before, now = ({*(s.text for s in draft.stories), *draft.fact_by_id} for draft in (base, ours))
    return base.title != ours.title and bool(before and now) and before.isdisjoint(now)
