"""Prose and comments that still call a card by the name that it had."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.model.cards import FateId
from undo_author.model.finding import Span
from undo_author.model.renaming import Renaming
from undo_author.support.words import stretches
from undo_author.words.mentions import Mention, card_mentions, counts

_NEAR = 30  # Characters between `story 4` and an `option C` that belongs to it.
_UP_TO = re.compile(r"[\s*]*+(?:to|through|bis|[-–])[\s*]*+")


class Outdated(NamedTuple):
    line: int  # In the edited text.
    old: str
    new: str | None  # None where the card is gone.

    @property
    def advice(self) -> str:
        change = f'is now "{self.new}"' if self.new else "names a card that is gone"
        return f'"{self.old}" {change}'


def outdated_prose(
    after: Document, renaming: Renaming, gone: int | None, had: int
) -> list[Outdated]:
    """`gone` is the story that was removed, and `had` the number of stories before the edit."""
    assert after.draft is not None
    lines, has = after.source.lines, len(after.draft.stories)
    found = dict(_cards(after, renaming, gone))
    for count in counts(lines.text) if has != had else ():
        if count.thing == "stories" and count.number == had:
            old = " ".join(lines.text[count.start : count.end].split())
            found[count.start] = old, f"{has} {old.split(' ', 1)[-1]}"
    rows = (Outdated(lines.position(start)[0], *found[start]) for start in sorted(found))
    return list(dict.fromkeys(rows))


def _cards(
    after: Document, renaming: Renaming, gone: int | None
) -> Iterator[tuple[int, tuple[str, str | None]]]:
    text = after.source.lines.text
    names = {node.start + quote for _, _, node in after.source.names for quote in (0, 1)}
    mentions = [m for m in card_mentions(text) if m.start not in names]
    mentions = [m for m in mentions if m.kind not in ("solution", "instruction")]
    ends: set[Mention] = set()
    # The ends of a range do not tell what has become of it.
    for first, last in pairwise(mentions):
        if numbers := _range(text, first, last):
            ends |= {first, last}
            now = sorted(renaming.story(number) for number in numbers if number != gone)
            if now != numbers:
                old = _named(first, " ".join(text[first.start : last.end].split()))
                parts = (
                    f"{low}–{high}" if low < high else str(low) for low, high in stretches(now)
                )
                yield first.start, (old, _named(first, ", ".join(parts)))
    for mention in mentions:
        if mention in ends:
            continue
        old = _named(mention, text[mention.start : mention.end])
        if mention.number is None:
            card = FateId(
                _story_meant(after, mention, mentions) if renaming.labels else 0, mention.label
            )
            if card in renaming.labels:
                yield mention.start, (old, f"{mention.noun} {renaming.labels[card]}")
        elif mention.number == gone:
            yield mention.start, (old, None)
        elif (new := renaming.fate(card := FateId(mention.number, mention.label))) != card:
            is_card = mention.noun or (after.draft and new in after.draft.offered)
            if is_card:
                yield mention.start, (old, _named(mention, str(new)))


def _named(mention: Mention, name: str) -> str:
    return f"{mention.noun} {name}".strip().replace("# ", "#")


def _range(text: str, first: Mention, last: Mention) -> list[int]:
    """The numbers in `stories 3 to 7`. Empty where the two are no range."""
    if first.label or last.label or not _UP_TO.fullmatch(text, first.end, last.start):
        return []
    low, high = first.number or 0, last.number or 0
    return list(range(low, high + 1)) if low < high else []


def _story_meant(document: Document, option: Mention, mentions: list[Mention]) -> int:
    """The story that is named next to `option C`, or else the one on whose cards it stands."""
    assert document.draft is not None
    text = document.source.lines.text
    for other in mentions:
        between = Span(min(other.end, option.end), max(other.start, option.start))
        is_near = between.end - between.start < _NEAR and "." not in text[slice(*between)]
        if other.number and other.kind == "story" and is_near:
            return other.number
    for pile in ("stories", "clues", "fates"):
        for index, card in enumerate(getattr(document.draft, pile)):
            place = document.source.place((pile, index))
            if place and place.value.start <= option.start < place.value.end:
                return int(card.story if pile == "fates" else card.number)
    return 0
