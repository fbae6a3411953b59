"""One mistake in the piles, and how a missing card and a spare one become a single typo."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from undo_author.format.source import Source
from undo_author.model.cards import FateId
from undo_author.model.case import KeyPath
from undo_author.support.groups import grouped


@dataclass(eq=False)
class Mismatch:
    rule: str
    at: KeyPath
    card: Any = None  # A number or a FateId: the card that is missing, stray or doubled.
    meant: Any = None  # What it was meant to be, if this is a typo.
    others: list[KeyPath] = field(default_factory=list)  # The double, or cards stranded with it.
    hides_facts: bool = False  # A card is gone, and with it whatever it revealed.


def positions(ids: Iterable[Any]) -> dict[Any, list[int]]:
    """Where in its pile each id stands."""
    return dict(grouped((card, index) for index, card in enumerate(ids)))


def story_of(card: int | FateId) -> int:
    return card if isinstance(card, int) else card.story


def doubles(pile: str, card: Any, found: list[int]) -> list[Mismatch]:
    return [
        Mismatch("duplicate-card", (pile, i), card, others=[(pile, found[0])]) for i in found[1:]
    ]


def lone_pairs(missing: list[Mismatch], spare: list[Mismatch]) -> dict[Mismatch, Mismatch]:
    """A lone missing card and a lone spare one: within a story, then in the rest of the pile."""
    by_story = [positions(story_of(each.card) for each in side) for side in (missing, spare)]
    pairs = {
        missing[gone[0]]: spare[by_story[1][story][0]]
        for story, gone in by_story[0].items()
        if len(gone) == len(by_story[1].get(story, ())) == 1
    }
    paired = {*pairs, *pairs.values()}
    rest = [each for each in (*missing, *spare) if each not in paired]
    if len(missing) - len(pairs) == len(spare) - len(pairs) == 1:
        pairs[rest[0]] = rest[1]
    return pairs


def make_typo(source: Source, spare: Mismatch, ids: Sequence[Any], meant: Any) -> None:
    """Of two cards with one number, blame the one that stands where `meant` belongs."""
    spare.meant = meant
    if not spare.others:
        return
    pile, pair = spare.at[0], [spare.at, spare.others[0]]
    in_file = sorted(range(len(ids)), key=lambda index: source.start_of((pile, index)))

    def disorder(suspect: KeyPath) -> int:
        mended = (meant if index == suspect[1] else ids[index] for index in in_file)
        return sum(first > second for first, second in pairwise(mended))

    spare.at = min((path for path in pair if not source.is_nested(path)), key=disorder)
    spare.others = [path for path in pair if path != spare.at]
