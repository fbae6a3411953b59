"""What a case file would lose if another text took its place."""

from collections.abc import Iterator

from undo_author.analysis.diff import CardChange, matched_changes
from undo_author.document.document import Document
from undo_author.format.nodes import aliases
from undo_author.format.writing.in_place import comment_spans
from undo_author.model.case import Draft
from undo_author.support.words import counted, listed


def lost_by_replacing(old: Document, new: Document, base: Draft | None) -> Iterator[str]:
    """Says what replacing `old` by `new` loses. `base` is what `new` started from, if known."""
    root, lines = old.source.root, old.source.lines
    if old.draft is None or root is None or new.draft is None:
        if lines.text.strip():
            yield "its text, which cannot be read as a case"
        return
    comments = (lines.text[start:end] for start, end in comment_spans(lines, root.value))
    if lost := [comment for comment in comments if comment not in new.source.lines.rows[:1]]:
        yield counted(len(lost), "comment")
    if anchors := {alias.start for alias in aliases(root.value)}:
        yield counted(len(anchors), "anchor")
    if unknown := sum(
        fault.rule in ("unknown-key", "duplicate-key") for fault in old.reading.faults
    ):
        yield f"{counted(unknown, 'key')} that could not be read"
    undone = matched_changes(new.draft, old.draft)[1]
    if base is None:
        if undone:
            yield f"its own version of {_names(undone)}"
        return
    same, since = matched_changes(base, old.draft)
    differing = {(change.card, key.key) for change in undone for key in change.keys}
    if newer := [c for c in since if any((c.card, key.key) in differing for key in c.keys)]:
        yield f"your changes since the export to {_names(newer)}"
    if any(same.renaming) and same != matched_changes(base, new.draft)[0]:
        yield "what you have moved or renamed since the export"


def _names(changes: list[CardChange]) -> str:
    return listed(("the settings" if c.card == "case" else c.card for c in changes), most=8)
