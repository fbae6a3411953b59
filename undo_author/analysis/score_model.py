"""A case reduced to the numbers that decide its score, in a form that searches can use."""

from collections.abc import Iterator
from functools import cached_property
from math import gcd
from typing import NamedTuple

from undo_author.facts.conditions import facts_in
from undo_author.model.cards import Bonus, Fate, FateId, Story
from undo_author.model.case import Case


class ScoredOption(NamedTuple):
    """One way for a visit to end. A story with no decision has a single option, with no label."""

    story: int
    label: str | None = None
    points: int = 0
    time_cards: int = 0
    magnifiers: int = 0
    spoils: int = 0  # The bonuses that cannot count after this option, one bit each.


class ScoredStory(NamedTuple):
    """A story that starts face down."""

    card: Story
    options: tuple[ScoredOption, ...]  # In the order of their labels, whatever the file's order.
    required_by: int  # The bonuses that cannot count unless the story is visited.
    named_by: int  # The bonuses that depend on the story in any way.


class ScoreModel:
    def __init__(self, case: Case) -> None:
        self.case = case
        bonuses = [
            (fate, bonus)
            for fate in case.fates
            for bonus in fate.bonuses
            if bonus.points and is_consistent(case, fate, bonus)
        ]
        self.bonus_points = [bonus.points for _, bonus in bonuses]
        self.gains = sum(1 << at for at, points in enumerate(self.bonus_points) if points > 0)
        self.losses = (1 << len(bonuses)) - 1 ^ self.gains
        wanted: dict[FateId, int] = {}
        unwanted: dict[FateId, int] = {}
        for index, (fate, bonus) in enumerate(bonuses):
            for cards, table in (((fate.id, *bonus.if_up), wanted), (bonus.unless_up, unwanted)):
                for card in cards:
                    table[card] = table.get(card, 0) | 1 << index
        self.stories = [_scored(case, s, wanted, unwanted) for s in case.stories if not s.death]
        self.index = {story.card.number: index for index, story in enumerate(self.stories)}

    def bonus_total(self, bonuses: int) -> int:
        return sum(self.bonus_points[index] for index in bits(bonuses)) if bonuses else 0

    @cached_property
    def unit(self) -> int:
        """The greatest common divisor of all points. Searches count in it, to stay small."""
        points = (option.points for story in self.stories for option in story.options)
        return gcd(*points, *self.bonus_points) or 1

    @cached_property
    def most_magnifiers(self) -> int:
        gains = sum(max(0, *(o.magnifiers for o in story.options)) for story in self.stories)
        return self.case.magnifiers + gains

    @cached_property
    def most_turns(self) -> int:
        """The number of turns in the longest game that the time cards could allow."""
        gains = sum(max(0, *(o.time_cards for o in story.options)) for story in self.stories)
        return min(len(self.stories), self.case.time_cards + gains) if self.case.time_cards else 0


def case_steps(case: Case) -> int:
    """Estimate the steps that it takes to prepare a changed copy of the case for a search."""
    bonuses = (bonus for fate in case.fates for bonus in fate.bonuses)
    named = sum(1 + len(bonus.if_up) + len(bonus.unless_up) for bonus in bonuses)
    premises = sum(len(facts_in(fact.follows_from)) for fact in case.facts)
    return 5 * (len(case.stories) + len(case.fates)) + 2 * (named + premises) + len(case.facts)


def is_consistent(case: Case, fate: Fate, bonus: Bonus) -> bool:
    """Tell whether the fates that the bonus asks for exist, and can be up together as it asks."""
    wanted = {fate.id, *bonus.if_up}
    return (
        all(card in case.fate_by_id for card in wanted)
        and len({card.story for card in wanted}) == len(wanted)
        and wanted.isdisjoint(bonus.unless_up)
    )


def bits(mask: int) -> Iterator[int]:
    """Yield the positions of the set bits, lowest first."""
    digits = bin(mask)
    at = digits.rfind("1")
    while at > 0:
        yield len(digits) - 1 - at
        at = digits.rfind("1", 0, at)


def _scored(
    case: Case, story: Story, wanted: dict[FateId, int], unwanted: dict[FateId, int]
) -> ScoredStory:
    fates = sorted(case.fates_of(story), key=lambda fate: fate.label)
    cards = [fate.id for fate in fates]
    required = forbidden = 0
    for card in cards:
        required |= wanted.get(card, 0)
        forbidden |= unwanted.get(card, 0)
    options = tuple(
        ScoredOption(
            *card,
            fate.points,
            fate.time_cards,
            fate.magnifiers,
            spoils=required & ~wanted.get(card, 0) | unwanted.get(card, 0),
        )
        for card, fate in zip(cards, fates, strict=True)
    )
    only_one = (ScoredOption(story.number),)
    return ScoredStory(story, options or only_one, required, required | forbidden)
