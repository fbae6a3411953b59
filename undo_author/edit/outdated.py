"""Finds the words that an edit has made untrue: names of cards, counts and the winning score."""

import re
from bisect import bisect
from collections.abc import Collection, Iterator
from itertools import accumulate, pairwise

from undo_author.edit.prose import ProseText, Rewording
from undo_author.format.prose import prose_in
from undo_author.model.cards import FateId
from undo_author.model.case import Draft
from undo_author.model.finding import Edit, Span
from undo_author.model.ref import ref_at
from undo_author.model.renaming import Renaming
from undo_author.support.words import stretches
from undo_author.words.mentions import Mention, card_mentions, counts, respelt, winning_scores
from undo_author.words.sentences import sentences

_NEAR = 30  # Characters between `story 4` and an `option C` that belongs to it.
_UP_TO = re.compile(r"[\s*]*+(?:to|through|bis|[-–])[\s*]*+")


class Outdated:
    """A `ProseFinder` for the prose of `after`, which was true of `before`."""

    def __init__(
        self,
        before: Draft,
        after: Draft,
        renaming: Renaming,
        gone: Collection[int] = (),
        incoming: Renaming | None = None,
    ) -> None:
        """`gone` are the old numbers of removed stories. In a merge, `incoming` renames the cards
        in the texts that the other side has written."""
        self._before, self._after, self._gone = before, after, gone
        self._renaming, self._incoming = renaming, incoming
        notes = [((*path, "notes"), item.notes) for path, item in before.items()]
        self._old_texts = {
            (renaming.ref(ref), path[-1]): text
            for path, text in (*prose_in(before), *notes)
            if (ref := ref_at(before, path))
        }

    def __call__(self, passage: ProseText) -> list[Rewording]:
        found = {each.edit.span.start: each for each in self._numbers(passage)}
        found |= {each.edit.span.start: each for each in self._named_cards(passage)}
        return [found[start] for start in sorted(found)]

    def _numbers(self, passage: ProseText) -> Iterator[Rewording]:
        """A number is certain only on an instruction card, since a scene may count anything."""
        text, is_rule = passage.text, passage.path[:1] == ("instructions",) and passage.path[2:]
        was, now = (
            {"stories": len(deck.stories), "win": deck.winning_score}
            | {"time_cards": deck.time_cards, "magnifiers": deck.magnifiers}
            for deck in (self._before, self._after)
        )
        for thing, number, start, end, is_setup in (*counts(text), *winning_scores(text)):
            new = now[thing]
            if (
                number != was[thing]
                or new in (None, number)
                or not (is_setup or thing == "stories")
            ):
                continue
            typed = re.split(r"[\s*,.:;\\]", text[start:end])[0]
            spelt, old = respelt(typed, new or 0), " ".join(text[start:end].split())
            is_plural = (new or 0) > 1 or thing == "win"
            edit = Edit(Span(start, start + len(typed)), spelt or str(new))
            is_certain = bool(is_rule and is_setup and spelt and is_plural)
            yield Rewording(edit, old, edit.text + old[len(typed) :], is_certain)

    def _named_cards(self, passage: ProseText) -> list[Rewording]:
        card = ref_at(self._after, passage.path)
        old = self._old_texts.get((card, passage.path[-1])) if card else None
        is_text = card and passage.path[2:] and "reveals" not in passage.path
        ours = list(self._cards(passage, self._renaming, self._gone))
        if self._incoming is None or not is_text or _squeezed(old) == _squeezed(passage.source):
            return ours
        # In a merge, each sentence has the numbers of the side that wrote it.
        ends = list(accumulate(map(len, pieces := sentences(passage.text))))
        known = set(map(_squeezed, sentences(old or "")))

        def is_ours(each: Rewording) -> bool:
            return _squeezed(pieces[bisect(ends, each.edit.span.start)]) in known

        found = [each for each in self._cards(passage, self._incoming, ()) if not is_ours(each)]
        # Where they have renumbered and reworded, they may have forgotten a number, or meant it.
        was, now = ({m[:3] for m in card_mentions(text)} for text in (old or "", passage.source))
        if was and was <= now and not found:
            found = [each._replace(is_certain=False) for each in ours if not is_ours(each)]
        return [*found, *filter(is_ours, ours)]

    def _cards(
        self, passage: ProseText, renaming: Renaming, gone: Collection[int]
    ) -> Iterator[Rewording]:
        text = passage.text
        mentions = [m for m in card_mentions(text) if m.kind not in ("solution", "instruction")]
        ends: set[Mention] = set()
        for first, last in pairwise(mentions):
            if numbers := _range(text, first, last):
                ends |= {first, last}
                yield from self._in_range(text, first, last, numbers, renaming, gone)
        for mention in (mention for mention in mentions if mention not in ends):
            span, typed = Span(mention.start, mention.end), text[mention.start : mention.end]
            old = _named(mention, typed)
            if mention.number in gone:
                yield Rewording(Edit(span, typed), old, None, False)
                continue
            number = mention.number or self._story_meant(passage, mention, mentions, renaming)
            new = renaming.fate(FateId(number, mention.label))
            spelt = _respelt_card(typed, mention, new)
            if spelt != typed and (mention.noun or new in self._after.offered):
                yield Rewording(Edit(span, spelt), old, _named(mention, spelt), mention.is_sure)

    def _in_range(
        self,
        text: str,
        first: Mention,
        last: Mention,
        numbers: list[int],
        renaming: Renaming,
        gone: Collection[int],
    ) -> Iterator[Rewording]:
        """A range is certain if it is the whole row, or if stories came or went before it. After a
        move it is left, since the opposite move could not tell whether it had been rewritten."""
        before, after = (sorted(deck.story_by_number) for deck in (self._before, self._after))
        is_whole = numbers == before
        now = after if is_whole else sorted(renaming.story(n) for n in numbers if n not in gone)
        if now == numbers:
            return
        span, old = Span(first.start, last.end), " ".join(text[first.start : last.end].split())
        is_run = bool(now[1:]) and now == list(range(now[0], now[-1] + 1))
        has_shifted = len(before) != len(after) and len(now) == len(numbers)
        if is_run and (is_whole or has_shifted) and first.is_sure and last.is_sure:
            new = f"{now[0]}{text[first.end : last.start]}{now[-1]}"
            said = _named(first, " ".join(new.split()))
            yield Rewording(Edit(span, new), _named(first, old), said, True)
        else:
            new = ", ".join(f"{a}–{b}" if a < b else str(a) for a, b in stretches(now))
            yield Rewording(
                Edit(span, new), _named(first, old), _named(first, new) if now else None, False
            )

    def _story_meant(
        self, passage: ProseText, option: Mention, mentions: list[Mention], renaming: Renaming
    ) -> int:
        """Returns the old number of the story named next to `option C`, or else of its own card."""
        for other in mentions:
            start, end = min(other.end, option.end), max(other.start, option.start)
            is_near = end - start < _NEAR and "." not in passage.text[start:end]
            if other.number and other.kind == "story" and is_near:
                return other.number
        card = ref_at(self._after, passage.path)
        own = card.number if card and card.kind in ("story", "option", "clue", "fate") else 0
        return next((old for old, new in renaming.stories.items() if new == own), own)


def _squeezed(text: str | None) -> str:
    return "".join((text or "").split())


def _respelt_card(typed: str, mention: Mention, new: FateId) -> str:
    """Writes a card's new name as its old one was written: `4b`, `04 B`, `four`, or a bare `C`."""
    number = typed[: len(typed) - len(mention.label)].rstrip()
    label = new.label.lower() if typed[-1].islower() else new.label
    gap = typed[len(number) : len(typed) - len(mention.label)]
    if number and new.story != mention.number:
        number = respelt(number, new.story) or str(new.story)
    return number + gap + label


def _named(mention: Mention, name: str) -> str:
    return f"{mention.noun} {name}".strip().replace("# ", "#")


def _range(text: str, first: Mention, last: Mention) -> list[int]:
    """Returns the numbers in `stories 3 to 7`, or none where the two mentions are no range."""
    if first.label or last.label or not _UP_TO.fullmatch(text, first.end, last.start):
        return []
    low, high = first.number or 0, last.number or 0
    return list(range(low, high + 1)) if low < high else []
