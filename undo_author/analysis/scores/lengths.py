"""Which games end, and in how many orders.

Whether a game goes on depends only on how many of its fates changed the time cards by each amount.
Those counts are its *pace*: one integer, with a digit for each amount. The lowest digit counts the
turns that changed nothing.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from undo_author.analysis.board import Pick, Stop
from undo_author.analysis.steps import BITS_PER_STEP, Steps


class Finish(NamedTuple):
    turns: int
    orders: int  # The orders of one set of picks with this pace in which all of them are played.


class Lengths:
    """The paces of finished games, where `stops` may be visited and `stories` lie face down."""

    def __init__(self, stops: Sequence[Stop], stories: int, time_cards: int, steps: Steps) -> None:
        self._offered = Counter({0: 0})
        for stop in stops:
            self._offered.update({pick.time_cards for pick in stop.picks})
        self.base = stories + 1
        self.digit = {change: self.base**place for place, change in enumerate(self._offered)}
        self._timed = sum(any(pick.time_cards for pick in stop.picks) for stop in stops)
        self.finishes = self._finishes(stories, time_cards, steps)

    def _finishes(self, stories: int, time_cards: int, steps: Steps) -> dict[int, Finish]:
        if not stories or not time_cards:
            return {0: Finish(0, 1)}
        finishes: dict[int, Finish] = {}
        going = {(0, time_cards): 1}
        for turns in range(1, stories + 1):
            bits = turns * self.base.bit_length() + max(self.digit.values()).bit_length()
            steps.spend(len(going) * len(self.digit) * (3 + 16 * bits // BITS_PER_STEP))
            reached: Counter[tuple[int, int]] = Counter()
            for (pace, left), orders in going.items():
                timed_left = self._timed - (turns - 1 - pace % self.base)
                for change, digit in self.digit.items():
                    seen = pace // digit % self.base
                    if seen < self._offered[change] and (timed_left or not change):
                        reached[pace + digit, left - 1 + change] += orders * (seen + 1)
            going = {}
            for (pace, left), orders in reached.items():
                if left > 0 and turns < stories:
                    going[pace, left] = orders
                else:
                    finishes[pace] = Finish(turns, orders)
        return finishes


def in_playable_order(picks: Sequence[Pick]) -> list[Pick]:
    """Gains of time first and losses last. If any order plays all the picks, this one does."""
    return sorted(picks, key=lambda pick: (-pick.time_cards, pick.story))
