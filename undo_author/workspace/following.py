"""What follows from a change to a case: prose that names what has changed, and translations."""

from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from undo_author.document.document import Document
from undo_author.edit.apply import EditFailed
from undo_author.edit.outdated import Outdated
from undo_author.edit.prose import ProseChange, ProseFinder, reworded
from undo_author.model.renaming import Renaming
from undo_author.support.actions import how
from undo_author.support.errors import UndoAuthorError
from undo_author.views.blocks import Heading
from undo_author.views.restructure import prose_blocks
from undo_author.workspace.answer import Answer, AnswerPart, Notice, View, Write

if TYPE_CHECKING:
    from undo_author.document.translated import Translated


class Followed(NamedTuple):
    document: Document  # The case as it is to be written.
    prose: list[ProseChange]  # What was rewritten (`is_made`), and what is left.
    translations: list[AnswerPart]  # A Write and a View for each that changes, or a warning.

    def parts(self) -> Answer:
        """Yields what is said and written after the case itself."""
        if self.prose:
            yield View(list(prose_blocks(self.prose)))
        yield from self.translations


class Moves(NamedTuple):
    renaming: Renaming = Renaming()
    gone: Collection[int] = ()  # The old numbers of the stories that were removed.


def follow(before: Document, after: Document, prose: bool) -> Followed:
    """Lists the prose that new values have made untrue, such as the score that wins. With `prose`
    it rewrites what is certain."""
    finder = Outdated(before.context.draft, after.context.draft, Renaming())
    return follow_with(finder, before, after, prose, Moves(), always_translations=False)


def follow_merge(
    before: Document, after: Document, prose: bool, ours: Renaming, theirs: Renaming
) -> Followed:
    """As `follow`, for a merge that has renamed the cards of either side."""
    if after is before:
        return Followed(after, [], [])
    old, new = before.context.draft, after.context.draft
    gone = [
        number for number in old.story_by_number if ours.story(number) not in new.story_by_number
    ]
    finder = Outdated(old, new, ours, gone, theirs)
    return follow_with(finder, before, after, prose, Moves(ours, gone), always_translations=False)


def follow_with(
    finder: ProseFinder,
    before: Document,
    after: Document,
    prose: bool,
    moves: Moves,
    always_translations: bool,
) -> Followed:
    """Unless `always_translations`, those are only touched where some prose was rewritten."""
    try:
        final, changes = reworded(after, finder, prose)
    except EditFailed as failure:
        raise UndoAuthorError(f"cannot rewrite the prose: {failure}") from failure
    followed = Followed(final, changes, [])
    if always_translations or final is not after:
        for each in before.translations:
            _carry(each, after, followed, moves, finder if prose else None)
    return followed


def _carry(
    each: "Translated",
    after: Document,
    followed: Followed,
    moves: Moves,
    finder: ProseFinder | None,
) -> None:
    """A translation that cannot be updated is still followed by its texts, so that only warns."""
    from undo_author.edit.translated_prose import reworded_translation
    from undo_author.translation.update import restructured

    advice = f"It is left as it is: mend that, then {how('update translations')}"
    if each.translation.fault:
        followed.translations.append(Notice("warning", f"{each.path} cannot be read. {advice}"))
        return
    moved, final = after.context.draft, followed.document.context.draft
    data = restructured(each.translation, each.data, moved, moves.renaming, moves.gone)
    if finder:
        data, changes = reworded_translation(each.file._replace(content=data), moved, final, finder)
        followed.prose.extend(changes)
    if data != each.data:
        said = View([Heading(f"Updated {each.path}.", level=0)], if_written=True)
        followed.translations.extend([Write(each.path, data, each.data, if_failed=advice), said])
