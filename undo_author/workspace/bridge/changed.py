"""What every job that changes the case answers with."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from undo_author.document.document import Document
from undo_author.support.words import capitalised
from undo_author.workspace.bridge.opening import remember
from undo_author.workspace.bridge.outcome import File, gathered
from undo_author.workspace.bridge.plain import Path
from undo_author.workspace.bridge.wording import Wording

if TYPE_CHECKING:
    from undo_author.workspace.following import Followed


class Remark(NamedTuple):
    text: str
    path: Path | None = None  # In the case as it is after the change.


class Changed(NamedTuple):
    files: list[File]
    summary: str = ""
    breaks: Sequence[Remark] = ()  # What no longer holds after it.
    reworded: Sequence[Remark] = ()  # Prose that was rewritten along with it.
    left: Sequence[Remark] = ()  # Prose that the writer must look at.
    path: Path | None = None  # Of the thing that was added or moved.


def changed(before: Document, after: Document) -> Changed:
    remember(after)
    return Changed([File(before.path, after.data)] if after.data != before.data else [])


def with_prose(before: Document, followed: "Followed") -> Changed:
    """A change that has taken the prose and the translations along, and says where."""
    from undo_author.views.restructure import in_words

    along = gathered(followed.translations)
    places: dict[bool, list[Remark]] = {True: [], False: []}
    for each in followed.prose:
        where = f" ({each.file})" * (each.file != before.path)
        text = f"{capitalised(each.card)} {in_words(each)}{where}"
        places[each.is_made].append(Remark(Wording(followed.document).sentence(text), [*each.path]))
    return Changed(
        [*changed(before, followed.document).files, *along.files],
        reworded=places[True],
        left=places[False] + [Remark(notice.text) for notice in along.notices],
    )
