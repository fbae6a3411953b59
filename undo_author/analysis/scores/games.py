"""All finished games, summed up one story at a time instead of one order of play at a time.

A story is *linked* when a fate of it changes the time cards or figures in a bonus. Only those need
state: the pace so far, and which undecided bonuses are spoilt. Plain stories are only counted.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import accumulate
from math import lcm
from operator import or_
from typing import NamedTuple, TypeVar

from undo_author.analysis.score_model import ScoredOption, ScoredStory, ScoreModel
from undo_author.analysis.scores.lengths import Lengths
from undo_author.analysis.scores.sums import Sum
from undo_author.analysis.steps import BITS_PER_STEP, Steps
from undo_author.support.groups import grouped

T = TypeVar("T")
# The steps for a single story. This bounds memory, since a story's results are all held at once.
_STORY_STEPS = 500_000


class _Move(NamedTuple):
    option: ScoredOption | None  # None where the story stays face down.
    pace: int
    points: int
    spoils: int
    weight: int


class Games:
    """The games that use only `stories`: the model's own, or those with some options taken away."""

    def __init__(self, model: ScoreModel, stories: Sequence[ScoredStory], steps: Steps) -> None:
        self._model = model
        self._steps = steps
        self._plain = [story for story in stories if not _is_linked(story)]
        self._linked = _few_open_bonuses([story for story in stories if _is_linked(story)])
        self.lengths = Lengths(stories, len(model.stories), model.case.time_cards, steps)
        # An option weighs this much, divided by the number of options that its story has.
        self.visit_weight = lcm(*(len(story.options) for story in stories))
        self.unit = model.unit  # Of the scores in a sum.

    def total(self, how: Sum[T], weights: Mapping[int, int] | None = None) -> T | None:
        """The sum of all games, each weighted by its pace. None where no game can be finished."""
        by_plain_count: dict[int, T] = {}
        for linked_pace, games, pace in self._completions(self._sum_linked(how)):
            weighted = how.after(games, None, 0, weights[pace] if weights else 1)
            self._steps.spend(2 + 4 * how.size(weighted) // BITS_PER_STEP)
            count = pace - linked_pace
            earlier = by_plain_count.get(count)
            by_plain_count[count] = weighted if earlier is None else how.either(earlier, weighted)
        if not by_plain_count:
            return None
        plain = self._sum_plain(how, min(by_plain_count), max(by_plain_count))
        return reduce(how.either, (how.both(g, plain[n]) for n, g in by_plain_count.items()))

    def _completions(self, linked: dict[int, T]) -> Iterator[tuple[int, T, int]]:
        """Yield each pace of the linked stories with each pace of plain ones that ends the game."""
        base = self.lengths.base
        by_changes = grouped((pace // base, pace) for pace in self.lengths.finishes)
        for linked_pace, games in linked.items():
            for pace in by_changes.get(linked_pace // base, ()):
                if 0 <= pace - linked_pace <= len(self._plain):
                    yield linked_pace, games, pace

    def _sum_plain(self, how: Sum[T], fewest: int, most: int) -> dict[int, T]:
        """Sum the games over plain stories, by how many they visit, from `fewest` to `most`."""
        sums = {0: how.start}
        after, either = how.after, how.either
        for done, story in enumerate(self._plain, 1):
            moves = self._visits(story)
            cost = sum(1 + how.size(games) // BITS_PER_STEP for games in sums.values())
            Steps(_STORY_STEPS).spend(cost)
            self._steps.spend(cost * len(moves))
            before, sums = sums, {}
            for count in range(max(0, fewest - len(self._plain) + done), min(most, done) + 1):
                games = before.get(count)
                if count:
                    for option, _, points, _, weight in moves:
                        more = after(before[count - 1], option, points, weight)
                        games = more if games is None else either(games, more)
                assert games is not None
                sums[count] = games
        return sums

    def _sum_linked(self, how: Sum[T]) -> dict[int, T]:
        """Sum the games over linked stories, by pace. A bonus counts at its last story."""
        named = (story.named_by for story in reversed(self._linked[1:]))
        still_named = list(accumulate(named, or_, initial=0))
        most_unchanged = max(
            (pace % self.lengths.base for pace in self.lengths.finishes), default=0
        )
        by_spoilt = {0: {0: how.start}}
        for story in self._linked:
            later = still_named.pop()
            settled = story.named_by & ~later
            moves = [_Move(None, 0, 0, story.required_by, 1), *self._visits(story)]
            overhead = 2 + settled.bit_count() // 4 + 4 * later.bit_length() // BITS_PER_STEP
            room = Steps(_STORY_STEPS)
            before, by_spoilt = by_spoilt, {}
            for spoilt, by_pace in before.items():
                cost = overhead + sum(1 + how.size(g) // BITS_PER_STEP for g in by_pace.values())
                room.spend(cost * len(moves))
                self._steps.spend(cost * len(moves))
                for option, step, points, spoils, weight in moves:
                    now_spoilt = spoilt | spoils
                    if earned := settled & ~now_spoilt:
                        points += self._model.bonus_total(earned) // self.unit
                    sums = by_spoilt.setdefault(now_spoilt & later, {})
                    for pace, games in by_pace.items():
                        pace += step
                        if pace % self.lengths.base <= most_unchanged:
                            more = how.after(games, option, points, weight)
                            sums[pace] = how.either(sums[pace], more) if pace in sums else more
        return by_spoilt[0]

    def _visits(self, story: ScoredStory) -> list[_Move]:
        """Return the story's options, with those that are alike as one move of more weight."""
        alike: dict[tuple[int, int, int], list[ScoredOption]] = {}
        for option in story.options:
            pace = self.lengths.digit[option.time_cards]
            effect = pace, option.points // self.unit, option.spoils
            alike.setdefault(effect, []).append(option)
        weight = self.visit_weight // len(story.options)
        return [_Move(same[0], *effect, weight * len(same)) for effect, same in alike.items()]


def _is_linked(story: ScoredStory) -> bool:
    return bool(story.named_by) or any(option.time_cards for option in story.options)


def _few_open_bonuses(stories: list[ScoredStory]) -> list[ScoredStory]:
    """Return an order in which few bonuses are begun and not yet settled at any one time."""
    ordered = []
    waiting = [story for story in stories if story.named_by]
    begun = 0
    while waiting:
        shared = seen = 0
        for story in waiting:
            shared |= seen & story.named_by
            seen |= story.named_by
        opened, closed = shared & ~begun, begun & ~shared
        growth = [
            (
                (story.named_by & opened).bit_count() - (story.named_by & closed).bit_count(),
                not story.named_by & begun,
            )
            for story in waiting
        ]
        ordered.append(waiting.pop(growth.index(min(growth))))
        begun |= ordered[-1].named_by
    return ordered + [story for story in stories if not story.named_by]
