"""The one way in which a case's text is changed: edit it, read it back, and compare."""

import re
from collections.abc import Callable, Iterable
from itertools import accumulate, pairwise
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.format.nodes import aliases
from undo_author.format.writing.editable import EditableCase
from undo_author.format.writing.rewriting import rewrite
from undo_author.format.writing.splicing import spliced
from undo_author.model.finding import Edit, Span
from undo_author.support.actions import how
from undo_author.support.errors import UndoAuthorError


class EditFailed(UndoAuthorError):
    """Raised where edits would not do what was meant. Its message can follow "cannot …: "."""


class Edited(NamedTuple):
    edits: list[Edit]  # Of the text as it was.
    document: Document  # As it reads after them.


def apply_edits(
    document: Document, edits: Iterable[Edit], is_meant: Callable[[Document], bool]
) -> Document:
    """Returns the edited document if `is_meant` accepts it, and raises EditFailed otherwise."""
    edits = sorted(edits, key=lambda edit: edit.span)
    if any(left.span.end > right.span.start for left, right in pairwise(edits)):
        raise EditFailed(_shared(document, edits) or "two changes fall on the same text")
    text = spliced(document.text, Span(0, len(document.text)), edits)
    edited = document.source.decoded._replace(text=text)
    try:
        after = document.with_content(edited.to_bytes())
    except UnicodeEncodeError:
        raise EditFailed("the file's encoding lacks one of the letters; save it as UTF-8") from None
    if not is_meant(after):
        for rule, problem in after.reading.faults:
            if rule == "limit-exceeded":
                raise EditFailed(problem.message[0].lower() + problem.message[1:])
        advice = f"; mend what {how('check')} finds first" * bool(document.reading.faults)
        why = _shared(document, edits) or f"the file would not read back as it should{advice}"
        raise EditFailed(why)
    return after


def editable_case(document: Document) -> EditableCase:
    if document.draft is None:
        raise EditFailed(f"the file cannot be read as a case; {how('check')} says why")
    return EditableCase(document.source)


def apply_editable(
    document: Document, editable: EditableCase, edits: list[Edit] | None = None
) -> Edited:
    """Write the changed values into the text, by the given edits or else the smallest ones."""
    edits = rewrite(editable).edits if edits is None else edits
    after = apply_edits(document, edits, lambda after: editable.is_read_from(after.source))
    return Edited(edits, after)


def edits_between(old: str, new: str) -> list[Edit]:
    """Returns edits of whole lines that turn one text into another."""
    from difflib import SequenceMatcher

    ours, theirs = (re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text) for text in (old, new))
    starts = [0, *accumulate(map(len, ours))]
    return [
        Edit(Span(starts[start], starts[stop]), "".join(theirs[first:last]))
        for tag, start, stop, first, last in SequenceMatcher(None, ours, theirs).get_opcodes()
        if tag != "equal"
    ]


def _shared(document: Document, edits: list[Edit]) -> str | None:
    """Returns a message that blames an anchor, if the edits touch text that an alias repeats."""
    root, lines = document.source.root, document.source.lines
    for node in aliases(root.value) if root else ():
        start, end = lines.in_original(node.span)
        if node.alias and any(e.span.start <= end and start <= e.span.end for e in edits):
            name = lines.text[node.alias.start + 1 : node.alias.end]
            first, second = (lines.position(at)[0] for at in (node.start, node.alias.start))
            return (
                f"line {first} shares its text with line {second} through the anchor `&{name}`; "
                f"write the text out in place of `*{name}`"
            )
    return None
