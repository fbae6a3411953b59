"""Insert, remove, move, swap or rename in a case, and take its translations along."""

from collections.abc import Callable, Sequence
from functools import partial

from undo_author.document.document import Document
from undo_author.edit import restructure as edits
from undo_author.edit.apply import EditFailed
from undo_author.edit.restructure import Restructured
from undo_author.format.card_names import story_number, story_or_option
from undo_author.support.actions import how
from undo_author.support.errors import UndoAuthorError
from undo_author.support.words import quoted
from undo_author.views.blocks import Heading
from undo_author.views.restructure import restructured_blocks
from undo_author.workspace.answer import Answer, Notice, View, Write, rewritten
from undo_author.workspace.readiness import require_draft


def restructure(document: Document, request: Sequence[str]) -> Answer:
    done = restructured(document, request)
    yield rewritten(document, done.document)
    yield View(list(restructured_blocks(done)))
    yield from carried_along(document, done)


def restructured(document: Document, request: Sequence[str]) -> Restructured:
    """`request` is an action and its names as they were typed, such as `["move", "7", "3"]`."""
    aim, edit = _parsed(request)
    require_draft(document)
    try:
        return edit(document)
    except EditFailed as failure:
        raise UndoAuthorError(f"cannot {aim}: {failure}") from failure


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
        case ["rename", old, new]:
            return f"rename {quoted(old)}", lambda d: edits.rename_fact(d, old, new)
    raise UndoAuthorError("there is no such edit")


def carried_along(document: Document, done: Restructured) -> Answer:
    """The translations after the edit. One that cannot be updated is still followed by its texts,
    so that is only a warning."""
    advice = f"It is left as it is: mend that, then {how('update translations')}"
    for each in document.translations:
        from undo_author.translation.update import restructured

        if each.translation.fault:
            yield Notice("warning", f"{each.path} cannot be read. {advice}")
            continue
        moves = require_draft(done.document), done.renaming, done.gone
        if (data := restructured(each.translation, each.data, *moves)) != each.data:
            yield Write(each.path, data, each.data, if_failed=advice)
            yield View([Heading(f"Updated {each.path}.", level=0)], if_written=True)
