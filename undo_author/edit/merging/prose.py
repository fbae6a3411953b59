"""Merges two versions of a text sentence by sentence."""

import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from undo_author.edit.merging.conflicts import OURS, SIDES, THEIRS, Choice
from undo_author.edit.merging.likeness import are_alike
from undo_author.words.card_markup import loose_stars
from undo_author.words.sentences import sentences

# It is given the base's, our and their version of some sentences, and says which to keep.
Settle = Callable[[str, str, str], Choice]

_MOST_COMPARED = 2500  # Pairs of sentences in one rewritten passage.


class _Change(NamedTuple):
    """One side has `new` in place of the base's sentences from `start` up to `stop`."""

    start: int
    stop: int
    new: list[str]
    side: int


def merged_text(base: str, ours: str, theirs: str, settle: Settle) -> str:
    old, texts = _pieces(base), {OURS: ours, THEIRS: theirs}
    changes = [change for side in SIDES for change in _changes(old, _pieces(texts[side]), side)]
    result: list[str] = []
    done, is_disputed = 0, False
    for group in _clashing(sorted(changes, key=lambda change: change[:2])):
        start, stop = group[0].start, max(change.stop for change in group)
        mine, other = (_applied(old, start, stop, group, side) for side in SIDES)
        kept = _agreed(old[start:stop], mine, other)
        if kept is None:
            kept, is_disputed = _settled(old[start:stop], mine, other, settle), True
        result += [*old[done:start], *kept]
        done = stop
    text = _joined([*result, *old[done:]])
    # Bold or italic type may run over several sentences, so that the merge tears it.
    if not is_disputed and len(loose_stars(text)) > max(map(len, map(loose_stars, texts.values()))):
        return _joined(_settled(old, _pieces(ours), _pieces(theirs), settle))
    return text


def holds(text: str, other: str) -> bool:
    """Whether a text has every sentence of another."""
    return set(_bare(_pieces(other))) <= set(_bare(_pieces(text)))


def _pieces(text: str) -> list[str]:
    """The sentences of a text, and the line breaks between them."""
    rows = re.split(r"(\n\s*)", text)
    return [piece for row in rows for piece in ([row] if row[:1] == "\n" else sentences(row))]


def _bare(pieces: list[str]) -> list[str]:
    return [piece.strip(" ") for piece in pieces]


def _joined(pieces: list[str]) -> str:
    text = ""
    for piece in pieces:
        if piece.startswith("\n"):
            text = text.rstrip()
        elif text and not re.search(r"[\s。！？」]\Z", text):
            text += " "
        text += piece
    return text.strip()


def _changes(old: list[str], new: list[str], side: int) -> Iterator[_Change]:
    """Each edited sentence is a change of its own, and so is what lies between two of them."""
    matcher = SequenceMatcher(None, _bare(old), _bare(new), autojunk=False)
    for tag, start, stop, first, last in matcher.get_opcodes():
        if tag == "equal":
            continue
        for at in range(start, stop) if (stop - start) * (last - first) <= _MOST_COMPARED else ():
            edited = (n for n in range(first, last) if are_alike(old[at], new[n]))
            if (place := next(edited, None)) is not None:
                if start < at or first < place:
                    yield _Change(start, at, new[first:place], side)
                yield _Change(at, at + 1, [new[place]], side)
                start, first = at + 1, place + 1
        if start < stop or first < last:
            yield _Change(start, stop, new[first:last], side)


def _clashing(changes: list[_Change]) -> list[list[_Change]]:
    """Group the changes that cannot be made one by one."""
    groups: list[list[_Change]] = []
    for change in changes:
        clashes = (n for n, group in enumerate(groups) if any(_clash(c, change) for c in group))
        first = next(clashes, len(groups))
        groups[first:] = [[*(earlier for group in groups[first:] for earlier in group), change]]
    return groups


def _clash(one: _Change, later: _Change) -> bool:
    if one.side == later.side or one.stop < later.start:
        return False
    if later.start < one.stop or one[:2] == later[:2]:
        return True
    # They only touch. Sentences that both have written there must not be taken twice.
    has_insertion = one.start == one.stop or later.start == later.stop
    return has_insertion and any(are_alike(a, b) for a in one.new for b in later.new if a.strip())


def _applied(old: list[str], start: int, stop: int, group: list[_Change], side: int) -> list[str]:
    pieces: list[str] = []
    for change in group:
        if change.side == side:
            pieces += [*old[start : change.start], *change.new]
            start = change.stop
    return [*pieces, *old[start:stop]]


def _agreed(old: list[str], ours: list[str], theirs: list[str]) -> list[str] | None:
    """Return the version that already holds all that the other side did, if there is one."""
    was = _bare(old)
    for kept, other in ((ours, theirs), (theirs, ours)):
        has, wanted = _bare(kept), _bare(other)
        come, gone = set(wanted) - set(was), set(was) - set(wanted)
        if wanted in (was, has) or (come and come <= set(has) and gone.isdisjoint(has)):
            return kept
    return None


def _settled(old: list[str], ours: list[str], theirs: list[str], settle: Settle) -> list[str]:
    choice = settle(_joined(old), _joined(ours), _joined(theirs))
    both = [*ours, *(piece for piece in theirs if piece.strip(" ") not in _bare(ours))]
    return {"case": ours, "sheets": theirs, "both": both}[choice]
