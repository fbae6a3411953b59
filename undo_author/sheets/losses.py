"""What a case file holds that its Draft does not, and an export would therefore lose."""

from undo_author.document.document import Document
from undo_author.format.nodes import Scalar
from undo_author.model.case import KeyPath
from undo_author.model.finding import Finding

_MAY_BE_BLANK = ("title", "stories", "text", "points", "card", "number")


def losses(document: Document) -> list[Finding]:
    """The findings that stand in the way. A value that is merely missing makes an empty cell."""
    unread = document.draft.unread if document.draft else ()
    lossy = {path for path in unread if not _is_gap(document, path)}
    return [
        document.finding_for(fault)
        for fault in document.reading.faults
        if document.draft is None or _loses(document, fault.rule, fault.problem.at, lossy)
    ]


def _loses(document: Document, rule: str, at: KeyPath, lossy: set[KeyPath]) -> bool:
    if rule == "missing-key":
        place = document.source.place(at)
        return at in lossy or any((*at, key) in lossy for key in (place.lacks if place else ()))
    if rule == "bad-value":
        return at in lossy or not _is_gap(document, at)
    # Whoever ignores `cut-text` has said that the rest of the line is a comment.
    is_comment = rule == "cut-text" and document.context.silences(rule, at)
    return rule != "encoding" and not is_comment


def _is_gap(document: Document, path: KeyPath) -> bool:
    # Options find their story by its number, and a bonus cannot be written without its points.
    is_vital = "bonuses" in path or (path[:1] == ("stories",) and path[-1] == "number")
    if not path or path[-1] not in _MAY_BE_BLANK or is_vital:
        return False
    place = document.source.place(path)
    return place is None or (isinstance(place.value, Scalar) and not place.value.text.strip())
