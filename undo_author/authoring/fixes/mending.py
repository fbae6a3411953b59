"""Mends a file's bytes round by round, reading the result back after each."""

from collections.abc import Iterator
from typing import NamedTuple

from undo_author.authoring.fixes.edits import Edit, edited
from undo_author.authoring.fixes.placeholders import Card, Placeholders
from undo_author.checking.checked import Checked
from undo_author.model.case import Draft
from undo_author.model.finding import AddCard, Mend, Resave, Rewrite

_MOST_ROUNDS = 40


class Mended(NamedTuple):
    data: bytes
    findings: int
    is_blocked: bool = False  # There were mends, but the file would not be readable after them.


def mend(checked: Checked, unsafe: bool) -> Mended | None:
    """None where there is nothing to mend. One mend may uncover the next, hence the rounds."""
    now, count = checked, 0
    for _ in range(_MOST_ROUNDS):
        step = next(_steps(now, unsafe), None)
        if step is None:
            break
        now, count = step[0], count + step[1]
    if count == 0:
        return None
    if now.draft is None:
        return Mended(checked.source.decoded.to_bytes(), count, is_blocked=True)
    return Mended(now.source.decoded.to_bytes(), count)


def _steps(checked: Checked, unsafe: bool) -> Iterator[tuple[Checked, int]]:
    """Each change that reads back well, with the number of findings that it mends."""
    mends: list[Mend] = [f._mend for f in checked.findings_without_search if f._mend is not None]
    rewrites = [mend for mend in mends if isinstance(mend, Rewrite)]
    if unsafe and any(isinstance(mend, Resave) for mend in mends):
        data = checked.source.decoded._replace(encoding="utf-8").to_bytes()
        yield Checked(checked.path, data, checked.settings), 1
    for is_safe in (True, False) if unsafe else (True,):
        chosen = [rewrite for rewrite in rewrites if rewrite.safe is is_safe]
        after = _read_back(checked, [Edit(span, r.text) for r in chosen for span in r.spans])
        # The reader joins prose that a comma cut, so safe quotes must leave every card as it was.
        if after and (checked.draft is None or _keeps_cards(checked.draft, after.draft, is_safe)):
            yield after, len(chosen)
    if unsafe and checked.draft:
        missing = [mend.card for mend in mends if isinstance(mend, AddCard)]
        yield from _additions(checked, "clues", [c for c in missing if isinstance(c, int)])
        yield from _additions(checked, "fates", [c for c in missing if not isinstance(c, int)])


def _keeps_cards(before: Draft, after: Draft | None, exactly: bool) -> bool:
    return after is not None and (after == before or not exactly)


def _additions(checked: Checked, pile: str, cards: list[Card]) -> Iterator[tuple[Checked, int]]:
    before = checked.draft
    if not cards or before is None:
        return
    for edits in Placeholders(before, checked.source).ways(pile, sorted(cards)):
        after = _read_back(checked, edits)
        if after is None or after.draft is None:
            continue
        if len(after.reading.faults) > len(checked.reading.faults):
            continue
        old, new = getattr(before, pile), getattr(after.draft, pile)
        kept = tuple(c for c in new if (c.number if pile == "clues" else c.id) not in cards)
        if kept == old and len(new) > len(old) and after.draft.stories == before.stories:
            yield after, len(new) - len(old)


def _read_back(checked: Checked, edits: list[Edit]) -> Checked | None:
    decoded = checked.source.decoded
    text = edited(checked.source, edits) if edits else decoded.text
    if text == decoded.text:
        return None
    try:
        return Checked(checked.path, decoded._replace(text=text).to_bytes(), checked.settings)
    except UnicodeEncodeError:  # The file's encoding lacks a letter of the mend.
        return None
