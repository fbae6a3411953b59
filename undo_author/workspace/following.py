"""What follows from a change to a case: prose that names what has changed, and translations."""

from collections.abc import Collection
from typing import NamedTuple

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

_UNMOVED = Renaming()


class Followed(NamedTuple):
    document: Document  # The case as it is to be written.
    prose: list[ProseChange]  # What was rewritten (`is_made`), and what is left.
    translations: list[AnswerPart]  # A Write and a View for each that changes, or a warning.

    def parts(self) -> Answer:
        """Yields what is said and written after the case itself."""
        if self.prose:
            yield View(list(prose_blocks(self.prose)))
        yield from self.translations


def follow(
    before: Document,
    after: Document,
    prose: bool,
    ours: Renaming = _UNMOVED,
    theirs: Renaming | None = None,
) -> Followed:
    """Lists the prose that new values have made untrue, such as the score that wins. With `prose`
    it rewrites what is certain. A merge also says how it has renamed the cards of either side."""
    if after is before:
        return Followed(after, [], [])
    old, new = before.context.draft, after.context.draft
    gone = [n for n in old.story_by_number if ours.story(n) not in new.story_by_number]
    finder = Outdated(old, new, ours, gone, theirs)
    return follow_with(finder, before, after, prose, ours, gone, always_translations=False)


def follow_with(
    finder: ProseFinder,
    before: Document,
    after: Document,
    prose: bool,
    renaming: Renaming,
    gone: Collection[int],
    always_translations: bool,
) -> Followed:
    """`gone` are the old numbers of removed stories. Translations are touched only where some prose
    was rewritten, or with `always_translations`."""
    try:
        final, changes = reworded(after, finder, prose)
    except EditFailed as failure:
        raise UndoAuthorError(f"cannot rewrite the prose: {failure}") from failure
    if (final is after and not always_translations) or not before.translations:
        return Followed(final, changes, [])
    from undo_author.edit.translated_prose import reworded_translation
    from undo_author.translation.update import restructured

    parts: list[AnswerPart] = []
    for each in before.translations:
        # A translation that cannot be updated is still followed by its texts, so that only warns.
        advice = f"It is left as it is: mend that, then {how('update translations')}"
        if each.translation.fault:
            parts.append(Notice("warning", f"{each.path} cannot be read. {advice}"))
            continue
        moved = after.context.draft
        data = restructured(each.translation, each.data, moved, renaming, gone)
        if prose:
            file = each.file._replace(content=data)
            data, more = reworded_translation(file, moved, final.context.draft, finder)
            changes.extend(more)
        if data != each.data:
            said = View([Heading(f"Updated {each.path}.", level=0)], if_written=True)
            parts += [Write(each.path, data, each.data, if_failed=advice), said]
    return Followed(final, changes, parts)
