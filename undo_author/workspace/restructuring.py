"""Insert, remove, move, swap or rename in a case, and take its translations along."""

from collections.abc import Callable, Sequence
from functools import partial

from undo_author.document.document import Document
from undo_author.edit import restructure as edits
from undo_author.edit.apply import EditFailed
from undo_author.edit.person import NewName
from undo_author.edit.restructure import Restructured
from undo_author.format.card_names import story_number, story_or_option
from undo_author.support.errors import UndoAuthorError
from undo_author.support.words import quoted
from undo_author.views.restructure import restructured_blocks
from undo_author.workspace.answer import Answer, View, rewritten
from undo_author.workspace.following import Followed, follow_with
from undo_author.workspace.readiness import require_draft


def restructure(document: Document, request: Sequence[str], prose: bool = False) -> Answer:
    done, followed = restructured(document, request, prose)
    yield rewritten(document, followed.document)
    yield View(list(restructured_blocks(done)))
    yield from followed.parts()


def restructured(
    document: Document, request: Sequence[str], prose: bool = False
) -> tuple[Restructured, Followed]:
    """`request` is an action and its names as they were typed, such as `["move", "7", "3"]`.

    The case to write is the one in `Followed`. With `prose`, and always for a person's new name,
    its prose is rewritten where that is certain.
    """
    aim, edit = _parsed(request)
    require_draft(document)
    try:
        done = edit(document)
    except EditFailed as failure:
        raise UndoAuthorError(f"cannot {aim}: {failure}") from failure
    prose = prose or isinstance(done.outdated, NewName)
    return done, follow_with(
        done.outdated,
        document,
        done.document,
        prose,
        done.renaming,
        done.gone,
        always_translations=True,
    )


def _parsed(request: Sequence[str]) -> tuple[str, Callable[[Document], Restructured]]:
    match request:
        case [("insert" | "remove") as action, story]:
            edit = edits.insert_story if action == "insert" else edits.remove_story
            return f"{action} story {story_number(story)}", partial(
                edit, number=story_number(story)
            )
        case ["move", story, to]:
            number, target = story_number(story), story_number(to)
            return f"move story {number} to {target}", lambda d: edits.move_story(d, number, target)
        case ["swap", first, second]:
            one, other = story_or_option(first), story_or_option(second)
            return f"swap {one} and {other}", lambda d: edits.swap(d, one, other)
        case ["relabel", name, label] if not isinstance(option := story_or_option(name), int):
            return f"relabel {option}", lambda d: edits.relabel(d, option, label)
        case [("rename" | "rename person") as action, old, new]:
            rename = edits.rename_either if action == "rename" else edits.rename_person
            return f"rename {quoted(old)}", lambda d: rename(d, old, new)
    raise UndoAuthorError("there is no such edit")
