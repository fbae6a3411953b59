"""What a case file holds that its Draft does not, and an export would therefore lose."""

from undo_author.checking.checked import Checked
from undo_author.model.case import KeyPath
from undo_author.model.finding import Finding
from undo_author.reading.nodes import Scalar

_MAY_BE_BLANK = ("title", "stories", "text", "points", "card", "number")


def losses(checked: Checked) -> list[Finding]:
    """The findings that stand in the way. A value that is merely missing makes an empty cell."""
    unread = checked.draft.unread if checked.draft else ()
    lossy = {path for path in unread if not _is_gap(checked, path)}
    return [
        checked.finding_for(fault)
        for fault in checked.reading.faults
        if checked.draft is None or _loses(checked, fault.rule, fault.problem.at, lossy)
    ]


def _loses(checked: Checked, rule: str, at: KeyPath, lossy: set[KeyPath]) -> bool:
    if rule == "missing-key":
        place = checked.source.place(at)
        return at in lossy or any((*at, key) in lossy for key in (place.lacks if place else ()))
    if rule == "bad-value":
        return at in lossy or not _is_gap(checked, at)
    # Whoever ignores `cut-text` has said that the rest of the line is a comment.
    is_comment = rule == "cut-text" and checked.subject.silences(rule, at)
    return rule != "encoding" and not is_comment


def _is_gap(checked: Checked, path: KeyPath) -> bool:
    # Options find their story by its number, and a bonus cannot be written without its points.
    is_vital = "bonuses" in path or (path[:1] == ("stories",) and path[-1] == "number")
    if not path or path[-1] not in _MAY_BE_BLANK or is_vital:
        return False
    place = checked.source.place(path)
    return place is None or (isinstance(place.value, Scalar) and not place.value.text.strip())
