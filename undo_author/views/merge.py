"""What `import --into` says."""

from collections import Counter
from collections.abc import Iterator

from undo_author.analysis.diff import matched_changes, moves
from undo_author.document.document import Document
from undo_author.edit.merging.conflicts import Conflict, Difference, Stretch
from undo_author.sheets.importing import Outcome
from undo_author.support.actions import how
from undo_author.support.files import typed
from undo_author.views.blocks import Heading, Item, Items, Paragraph, TextBlock, Verdict
from undo_author.views.changed_words import changed_words
from undo_author.views.diff import card_blocks

_TAKEN = {"case": "taken from the case", "sheets": "taken from the sheets", "both": "both kept"}


def merge_blocks(outcome: Outcome) -> Iterator[TextBlock]:
    source, before, merged, prefer, *_ = outcome
    if outcome.after is None:
        yield Heading(f"Nothing was written to {before.path}.", level=0)
    elif outcome.after.data == before.data:
        yield Heading(f"Nothing to merge: {before.path} stays as it is.", level=0)
    else:
        yield Heading(f"Merged {source} into {before.path}.", level=0)
    if not outcome.has_memory:
        yield Paragraph(no_memory(outcome), tone="doubt")
    if not merged.open_conflicts and (outcome.has_memory or prefer != "case"):
        yield from _change_blocks(outcome)
    if merged.conflicts:
        yield Heading("Changed on both sides")
        yield Items([*map(_conflict_item, merged.conflicts)])
    if outcome.after is not None:
        yield from _aftermath_blocks(outcome)
    elif merged.open_conflicts:
        first = typed(f"{merged.open_conflicts[0].id}=sheets")
        yield Verdict(how("settle conflicts", choice=first))
    else:
        yield Verdict(f"These are the differences, from the case to the sheets. {how('take all')}")


def _change_blocks(outcome: Outcome) -> list[TextBlock]:
    old, new = outcome.before.draft, outcome.merged.edited.document.draft
    assert old is not None
    assert new is not None
    same, changes = matched_changes(old, new)
    return list(card_blocks(moves(old, new, same), changes))


def _aftermath_blocks(outcome: Outcome) -> Iterator[TextBlock]:
    yield from _error_blocks(outcome.before, outcome.merged.edited.document)
    yield from (Paragraph(note, small=True) for note in reordered(outcome))


def reordered(outcome: Outcome) -> Iterator[str]:
    for pile in outcome.merged.reordered:
        yield f"The {pile} are in another order in the sheets. Sorting rows moves no card."


def _error_blocks(before: Document, after: Document) -> Iterator[TextBlock]:
    """Two sound versions can merge into a broken one: one may name a card that the other cut."""
    had, has = (Counter(error.rule for error in each.obstacles) for each in (before, after))
    if errors := [error for error in after.obstacles if has[error.rule] > had[error.rule]]:
        yield Heading("To mend after the merge")
        yield Items([Item(f"Line {e.line}: {e.message}", tone="bad", bullet="!") for e in errors])


def no_memory(outcome: Outcome) -> str:
    lack = "has a damaged memory of" if outcome.is_damaged else "does not remember"
    return (
        f"{outcome.source} {lack} the case that it came from, so there is no telling "
        "who changed what."
    )


def _conflict_item(conflict: Conflict) -> Item:
    state = _TAKEN[conflict.chosen] if conflict.chosen else "open"
    state += ", and both can be kept" * (conflict.may_keep_both and not conflict.chosen)
    lines = _card_lines(conflict) if conflict.deeds else _value_lines(conflict.differences[0])
    text = f"{conflict.about} ({conflict.id}): {state}"
    return Item(text, details=tuple(lines), tone="doubt" if conflict.chosen else "bad", bullet="!")


def _value_lines(value: Difference) -> Iterator[str]:
    if value.exported is not None:
        yield f"exported: {_said(value, [Stretch(value.exported, False)])}"
    yield f"case:     {_said(value, value.case)}"
    yield f"sheets:   {_said(value, value.sheets)}"
    if value.is_text and value.case and value.sheets:
        marked = changed_words(_whole(value.case), _whole(value.sheets))
        yield from (f"words:    {line}" for line in marked or ())


def _card_lines(conflict: Conflict) -> Iterator[str]:
    """Say what each side did, and then all that would be lost with it."""
    assert conflict.deeds
    yield f"case:     {conflict.deeds[0]}"
    yield f"sheets:   {conflict.deeds[1]}"
    for side in ("case", "sheets"):
        for value in conflict.differences:
            if stretches := getattr(value, side):
                yield f"in the {side}, {value.label}: {_said(value, stretches)}"


def _whole(stretches: list[Stretch]) -> str:
    return "".join(stretch.text for stretch in stretches)


def _said(value: Difference, stretches: list[Stretch]) -> str:
    text = _whole(stretches)
    return "(empty)" if not text else f'"{text}"' if value.is_text else text
