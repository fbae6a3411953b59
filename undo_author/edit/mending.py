"""Mends a file's bytes round by round, reading the result back after each."""

from collections.abc import Iterator
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.edit.edits import Edit, edited
from undo_author.edit.placeholders import Card, Placeholders
from undo_author.model.case import Draft
from undo_author.model.finding import AddCard, Mend, Resave, Rewrite

_MOST_ROUNDS = 40


class Mended(NamedTuple):
    data: bytes
    findings: int
    is_blocked: bool = False  # There were mends, but the file would not be readable after them.


def mend(document: Document, unsafe: bool) -> Mended | None:
    """None where there is nothing to mend. One mend may uncover the next, hence the rounds."""
    now, count = document, 0
    for _ in range(_MOST_ROUNDS):
        step = next(_steps(now, unsafe), None)
        if step is None:
            break
        now, count = step[0], count + step[1]
    if count == 0:
        return None
    if now.draft is None:
        return Mended(document.source.decoded.to_bytes(), count, is_blocked=True)
    return Mended(now.source.decoded.to_bytes(), count)


def _steps(document: Document, unsafe: bool) -> Iterator[tuple[Document, int]]:
    """Each change that reads back well, with the number of findings that it mends."""
    mends: list[Mend] = [f._mend for f in document.findings_without_search if f._mend is not None]
    rewrites = [mend for mend in mends if isinstance(mend, Rewrite)]
    if unsafe and any(isinstance(mend, Resave) for mend in mends):
        data = document.source.decoded._replace(encoding="utf-8").to_bytes()
        yield Document(document.path, data, document.settings), 1
    for is_safe in (True, False) if unsafe else (True,):
        chosen = [rewrite for rewrite in rewrites if rewrite.safe is is_safe]
        after = _read_back(document, [Edit(span, r.text) for r in chosen for span in r.spans])
        # The reader joins prose that a comma cut, so safe quotes must leave every card as it was.
        if after and (document.draft is None or _keeps_cards(document.draft, after.draft, is_safe)):
            yield after, len(chosen)
    if unsafe and document.draft:
        missing = [mend.card for mend in mends if isinstance(mend, AddCard)]
        yield from _additions(document, "clues", [c for c in missing if isinstance(c, int)])
        yield from _additions(document, "fates", [c for c in missing if not isinstance(c, int)])


def _keeps_cards(before: Draft, after: Draft | None, exactly: bool) -> bool:
    return after is not None and (after == before or not exactly)


def _additions(document: Document, pile: str, cards: list[Card]) -> Iterator[tuple[Document, int]]:
    before = document.draft
    if not cards or before is None:
        return
    for edits in Placeholders(before, document.source).ways(pile, sorted(cards)):
        after = _read_back(document, edits)
        if after is None or after.draft is None:
            continue
        if len(after.reading.faults) > len(document.reading.faults):
            continue
        old, new = getattr(before, pile), getattr(after.draft, pile)
        kept = tuple(c for c in new if (c.number if pile == "clues" else c.id) not in cards)
        if kept == old and len(new) > len(old) and after.draft.stories == before.stories:
            yield after, len(new) - len(old)


def _read_back(document: Document, edits: list[Edit]) -> Document | None:
    decoded = document.source.decoded
    text = edited(document.source, edits) if edits else decoded.text
    if text == decoded.text:
        return None
    try:
        return Document(document.path, decoded._replace(text=text).to_bytes(), document.settings)
    except UnicodeEncodeError:  # The file's encoding lacks a letter of the mend.
        return None
