"""From a spreadsheet to a case: a new one, or the one that it was exported from."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.edit.apply import EditFailed
from undo_author.edit.merging.conflicts import Choice
from undo_author.edit.merging.merge import Merged, Shown, merge
from undo_author.edit.merging.versions import RECORDS, SETTINGS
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
from undo_author.support.words import listed, quoted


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
    prefer: Choice | None
    has_memory: bool
    is_damaged: bool  # There is a memory, but it cannot be read.

    @property
    def after(self) -> Document | None:
        """The merged case to write, or None if a conflict or a missing memory forbids writing."""
        if self.merged.open_conflicts:
            return None
        edits, document = self.merged.edited
        if self.has_memory or self.prefer == "sheets" or not edits:
            return document
        return None if self.prefer is None else self.before


def imported(source: Path, encoding: str | None, title: str, for_merge: bool) -> Imported:
    sheets, remarks = sheets_in(source, encoding), Remarks()
    shown = [*map(with_all_rows, sheets)] if for_merge else sheets
    outline = outline_from(shown, None if for_merge else title, remarks)
    return Imported(source, sheets, outline, remarks)


def merged_into(
    document: Document, found: Imported, prefer: Choice | None, chosen: Mapping[str, Choice]
) -> Outcome:
    """Merge sheets into a case. If they have no memory, every difference counts as theirs."""
    ours, theirs, base = document.draft, found.document(flat=True).draft, found.base()
    assert ours is not None
    assert theirs is not None
    try:
        if base and _is_another_case(base, ours):
            raise EditFailed(f"it was exported from another case, {quoted(base.title)}")
        if pile := _lacks_a_number(theirs, base or ours):
            raise EditFailed(f"a row of the {pile} has no `{NUMBER_KEYS[pile]}`; give it one")
        shown = found.remarks.had_place
        _refuse_emptying(
            ours, theirs, lambda pile, key: shown(pile, key) and _size(base or ours, pile) > 0
        )
        _refuse_emptied_column(theirs, base or ours, shown)
        merged = merge(document, base or ours, theirs, shown, prefer, chosen)
        _refuse_emptying(ours, merged.edited.document.draft)
        _refuse_idle_choices(merged, chosen)
    except EditFailed as failure:
        raise UndoAuthorError(
            f"cannot merge {found.source} into {document.path}: {failure}"
        ) from None
    is_damaged = base is None and memory_of(found.source, found.sheets) is not None
    return Outcome(found.source, document, merged, prefer, base is not None, is_damaged)


def _size(draft: Draft, pile: str) -> int:
    """Stories and options count by their texts, since other sheets bring in empty ones."""
    if pile in ("stories", "options"):
        options = (option for story in draft.stories for option in story.options)
        return sum(bool(card.text) for card in (options if pile == "options" else draft.stories))
    return len(getattr(draft, pile))


def _refuse_emptying(ours: Draft, new: Draft | None, counts: Shown = lambda *_: True) -> None:
    """Refuse an import that removes a whole pile: an empty sheet is most often a mistake."""
    if new is None:
        raise EditFailed("what is left would be no case")
    for pile in (pile for pile in RECORDS if pile != SETTINGS):
        if (
            counts(pile, "text" * (pile in ("stories", "options")))
            and _size(ours, pile)
            and not _size(new, pile)
        ):
            raise EditFailed(
                f"it would remove all {pile}. If their rows were lost, put them back or leave "
                "that sheet out; if they are to go, remove them in the case itself"
            )


def _refuse_emptied_column(theirs: Draft, base: Draft, shown: Shown) -> None:
    """A key that every card must have is not cleared on all of them on purpose."""
    before, now = (Counter(p[::2] for p in d.unread if len(p) == 3) for d in (base, theirs))
    for pile in ("clues", "fates", "facts", "endings", "solutions", "instructions"):
        key = "points" if pile == "fates" else "text"
        had = _size(base, pile) - before[pile, key]
        if shown(pile, key) and had > 1 and now[pile, key] == _size(theirs, pile) > 0:
            raise EditFailed(
                f"it would remove the `{key}` of all {pile}. Put that column's cells back, or "
                "delete the column with its heading"
            )


def _refuse_idle_choices(merged: Merged, chosen: Mapping[str, Choice]) -> None:
    conflicts = {conflict.id: conflict for conflict in merged.conflicts}
    for name, choice in chosen.items():
        if name not in conflicts:
            there = f"there is {listed(map(quoted, conflicts))}" if conflicts else "there is none"
            raise EditFailed(f"no conflict is called {quoted(name)}; {there}")
        if conflicts[name].chosen != choice:
            raise EditFailed(f"{quoted(name)} cannot keep both; choose the case or the sheets")


def _lacks_a_number(theirs: Draft, base: Draft) -> str | None:
    """Name a pile in which a row has lost its number, and would wrongly pass for a new card."""

    def count(draft: Draft, pile: str) -> int:
        return sum(path[::2] == (pile, NUMBER_KEYS[pile]) for path in draft.unread)

    return next((pile for pile in NUMBER_KEYS if count(theirs, pile) > count(base, pile)), None)


def _is_another_case(base: Draft, ours: Draft) -> bool:
    """Whether the two have different titles and share no story's text and no fact's id."""
    before, now = ({*(s.text for s in draft.stories), *draft.fact_by_id} for draft in (base, ours))
    return base.title != ours.title and bool(before and now) and before.isdisjoint(now)
