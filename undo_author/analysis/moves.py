"""What has changed its name between two versions of a case."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from undo_author.analysis.counterparts import GONE, Counterparts
from undo_author.model.case import Draft

Kind = Literal["story", "option", "fact", "solution", "instruction"]


class CardMove(NamedTuple):
    kind: Kind
    old: str | None  # None for a card that was inserted.
    new: str | None  # None for one that was removed.


def moves(old: Draft, new: Draft, same: Counterparts) -> list[CardMove]:
    renaming = same.renaming
    found = list(
        _numbered("story", {n: renaming.story(n) for n in old.story_by_number}, new.story_by_number)
    )
    found += [
        CardMove("option", str(card), str(renaming.fate(card)))
        for card, label in sorted(renaming.labels.items())
        if not label.endswith(GONE)
    ]
    found += [CardMove("fact", *names) for names in renaming.facts.items()]
    kinds: tuple[Kind, ...] = ("solution", "instruction")
    for kind in kinds:
        before, after = (range(1, len(getattr(draft, f"{kind}s")) + 1) for draft in (old, new))
        found += _numbered(kind, {n: same.text_cards.get((kind, n), n) for n in before}, after)
    return found


def _numbered(kind: Kind, numbers: dict[int, int], now: Iterable[int]) -> Iterator[CardMove]:
    present, kept = set(now), set(numbers.values())
    yield from (CardMove(kind, None, str(number)) for number in sorted(present - kept))
    for old, new in numbers.items():
        if new != old or new not in present:
            yield CardMove(kind, str(old), str(new) if new in present else None)
