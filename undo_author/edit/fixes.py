"""`--fix`: the findings' own fixes, applied round by round."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.edit.apply import EditFailed, apply_edits
from undo_author.model.finding import Effect, Fix

_MOST_ROUNDS = 40


class Mended(NamedTuple):
    data: bytes
    findings: int
    is_blocked: bool = False  # There were mends, but the file would not be readable after them.


def mend(document: Document, unsafe: bool) -> Mended | None:
    """Applies fixes in rounds, since one may uncover the next. Returns None if there are none."""
    now, count = document, 0
    for _ in range(_MOST_ROUNDS):
        step = next(_steps(now, unsafe), None)
        if step is None:
            break
        now, count = step[0], count + step[1]
    if count == 0:
        return None
    if now.draft is None:
        return Mended(document.data, count, is_blocked=True)
    return Mended(now.data, count)


def mendable(document: Document) -> tuple[int, int]:
    """Count the findings that `mend` would end: with safe fixes, and with guesses besides."""
    fixes = [f.fix for f in document.findings if f.fix and f.fix.effect is not Effect.OFFER]
    safe = sum(fix.is_safe for fix in fixes)

    def works(unsafe: bool) -> bool:
        if document.draft is not None:
            return next(_steps(document, unsafe), None) is not None
        return (done := mend(document, unsafe)) is not None and not done.is_blocked

    safe = safe if safe and works(False) else 0
    return safe, len(fixes) - safe if len(fixes) > safe and works(True) else 0


def apply_fix(document: Document, fix: Fix) -> Document:
    """The document after one fix. Raises EditFailed if the fix does not have its effect."""
    return apply_edits(document, fix.edits, partial(_has_effect, fix.effect, document))


def in_utf_8(document: Document) -> Document:
    return document.with_content(document.source.decoded._replace(encoding="utf-8").to_bytes())


def _steps(document: Document, unsafe: bool) -> Iterator[tuple[Document, int]]:
    """Yields each change that reads back well, with the number of findings that it mends."""
    # Many findings may share one long fix, which is slow to hash.
    found = [finding.fix for finding in document.findings_without_search if finding.fix]
    shared, mends = {id(fix): fix for fix in found}, Counter(map(id, found))
    fixes = {effect: [f for f in shared.values() if f.effect is effect] for effect in Effect}
    if unsafe and fixes[Effect.UTF_8]:
        yield in_utf_8(document), 1
    guesses = [_apart(fixes[Effect.GUESS]), *([fix] for fix in fixes[Effect.MORE_CARDS])]
    for batch in filter(None, [_apart(fixes[Effect.SAME_CARDS]), *(guesses if unsafe else ())]):
        edits = [edit for fix in batch for edit in fix.edits]
        with suppress(EditFailed):
            after = apply_edits(document, edits, partial(_has_effect, batch[0].effect, document))
            yield after, sum(mends[id(fix)] for fix in batch)


def _apart(fixes: list[Fix]) -> list[Fix]:
    """Picks the fixes that overlap no earlier one. The others wait for the next round."""
    chosen, taken = [], set[int]()
    for fix in fixes:
        covered = {at for (start, end), _ in fix.edits for at in range(start, max(end, start + 1))}
        if taken.isdisjoint(covered):
            chosen.append(fix)
            taken |= covered
    return chosen


def _has_effect(effect: Effect, before: Document, after: Document) -> bool:
    old, new = before.draft, after.draft
    if old is None or new is None or after.text == before.text:
        return old is None and after.text != before.text
    if effect is Effect.MORE_CARDS:
        return (
            len(after.reading.faults) <= len(before.reading.faults)
            and new.stories == old.stories
            and Counter((*new.clues, *new.fates)) > Counter((*old.clues, *old.fates))
        )
    # The reader joins prose that a comma cut, so safe quotes must leave every card as it was.
    return effect in (Effect.GUESS, Effect.OFFER) or new == old
