"""Which games end, and in how many orders.

Whether a game goes on depends only on how many of its fates changed the time cards by each amount.
Those counts are its *pace*: one integer, with a digit for each amount. The lowest digit counts the
turns that changed nothing.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from undo_author.analysis.score_model import ScoredOption, ScoredStory
from undo_author.analysis.steps import BITS_PER_STEP, Steps


class Finish(NamedTuple):
    turns: int
    orders: int  # The orders of one set of options with this pace in which all of them are played.


class Lengths:
    """The paces of finished games, where `stories` may be visited, of `face_down` in all."""

    def __init__(
        self, stories: Sequence[ScoredStory], face_down: int, time_cards: int, steps: Steps
    ) -> None:
        offered = [sorted({option.time_cards for option in story.options}) for story in stories]
        changes = dict.fromkeys([0, *(change for some in offered for change in some)])
        self.base = face_down + 1
        self.digit = {change: self.base**place for place, change in enumerate(changes)}
        self._most_unchanged = sum(0 in some for some in offered)
        self._weight = 2 + 16 * (face_down + len(changes)) * self.base.bit_length() // BITS_PER_STEP
        # The paces, less their lowest digit, that one fate of each story can add up to.
        self._possible = {0}
        for some in offered:
            digits = [self.digit[change] for change in some if change]
            steps.spend(len(self._possible) * len(digits) * self._weight)
            self._possible.update([pace + digit for digit in digits for pace in self._possible])
        self.finishes = self._finishes(face_down, time_cards, steps)

    def _finishes(self, face_down: int, time_cards: int, steps: Steps) -> dict[int, Finish]:
        if not face_down or not time_cards:
            return {0: Finish(0, 1)}
        finishes: dict[int, Finish] = {}
        going = {(0, time_cards): 1}
        for turns in range(1, face_down + 1):
            steps.spend(len(going) * len(self.digit) * self._weight)
            reached: Counter[tuple[int, int]] = Counter()
            for (pace, left), orders in going.items():
                unchanged = pace % self.base
                if unchanged < self._most_unchanged:
                    reached[pace + 1, left - 1] += orders * (unchanged + 1)
                for change, digit in self.digit.items():
                    if change and pace - unchanged + digit in self._possible:
                        seen = pace // digit % self.base
                        reached[pace + digit, left - 1 + change] += orders * (seen + 1)
            going = {}
            for (pace, left), orders in reached.items():
                if left > 0 and turns < face_down:
                    going[pace, left] = orders
                else:
                    finishes[pace] = Finish(turns, orders)
        return finishes


def in_playable_order(options: Sequence[ScoredOption]) -> list[ScoredOption]:
    """Sort gains of time first and losses last. If any order can be played, this one can."""
    return sorted(options, key=lambda option: (-option.time_cards, option.story))
