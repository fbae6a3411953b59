"""What `import --into` says."""

from collections import Counter
from collections.abc import Iterator

from undo_author.analysis.diff import matched_changes
from undo_author.analysis.moves import moves
from undo_author.document.document import Document
from undo_author.edit.merging.names import OURS, THEIRS, Conflict
from undo_author.model.case import Draft
from undo_author.sheets.importing import Outcome
from undo_author.views.blocks import Heading, Item, Items, Paragraph, TextBlock, Verdict
from undo_author.views.diff import card_blocks

_CHOOSE = "Make the two agree and import again, or add `--prefer case` or `--prefer sheets`."


def merge_blocks(outcome: Outcome) -> Iterator[TextBlock]:
    source, before, (conflicts, edited, reordered), winner, *_ = outcome
    assert before.draft is not None
    after = edited.document.draft if edited else None
    changes = _change_blocks(before.draft, after) if after else []
    if outcome.after is None:
        yield Heading(f"Nothing was written to {before.path}.", level=0)
    elif outcome.after.data == before.data:
        yield Heading(f"Nothing to merge: {before.path} stays as it is.", level=0)
    else:
        yield Heading(f"Merged {source} into {before.path}.", level=0)
    if not outcome.has_memory:
        yield Paragraph(_no_memory(outcome), tone="doubt")
    if outcome.has_memory or winner != OURS:
        yield from changes
    wins = {None: "", OURS: ", and taken from the case", THEIRS: ", and taken from the sheets"}[
        winner
    ]
    yield from _conflict_blocks(conflicts, f"Changed on both sides{wins}")
    if outcome.after is not None and outcome.after.data != before.data:
        yield from _error_blocks(before, outcome.after)
    for pile in reordered:
        note = f"The {pile} are in another order in the sheets. Sorting rows moves no card."
        yield Paragraph(note, small=True)
    if outcome.after is None:
        take = "To take them all and keep your comments, add `--prefer sheets`."
        yield Verdict(
            _CHOOSE
            if conflicts
            else f"These are the differences, from the case to the sheets. {take}"
        )


def _error_blocks(before: Document, after: Document) -> Iterator[TextBlock]:
    """Two sound versions can merge into a broken one: one may name a card that the other cut."""
    had, has = (Counter(error.rule for error in each.obstacles) for each in (before, after))
    if errors := [error for error in after.obstacles if has[error.rule] > had[error.rule]]:
        yield Heading("To mend after the merge")
        yield Items([Item(f"Line {e.line}: {e.message}", tone="bad", bullet="!") for e in errors])


def _no_memory(outcome: Outcome) -> str:
    lack = "has a damaged memory of" if outcome.is_damaged else "does not remember"
    return (
        f"{outcome.source} {lack} the case that it came from, so there is no telling "
        "who changed what."
    )


def _change_blocks(old: Draft, new: Draft) -> list[TextBlock]:
    same, changes = matched_changes(old, new)
    return list(card_blocks(moves(old, new, same), changes))


def _conflict_blocks(conflicts: list[Conflict], heading: str) -> Iterator[TextBlock]:
    """Both values whole, since the writer has to choose between them."""
    if conflicts:
        yield Heading(heading)
        yield Items([Item(c.about, details=_sides(c), tone="bad", bullet="!") for c in conflicts])


def _sides(conflict: Conflict) -> tuple[str, ...]:
    sides = {"exported": conflict.base, "case": conflict.ours, "sheets": conflict.theirs}
    return tuple(f"{side + ':':<9} {said}" for side, said in sides.items() if said is not None)
