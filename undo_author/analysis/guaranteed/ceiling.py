"""Upper bounds from points alone: each story gives what it would if it were visited last."""

from itertools import accumulate
from operator import or_

from undo_author.analysis.guaranteed.outlook import Outlook
from undo_author.analysis.score_model import bits


class Ceiling:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._model = outlook.model
        earlier = list(accumulate(outlook.all_facts, or_, initial=outlook.setup))
        later = list(accumulate(reversed(outlook.all_facts), or_, initial=0))[::-1]
        self.hopes: list[int] = []
        self._hopes_without_clue: list[int] = []
        for story, facts in enumerate(outlook.story_facts):
            facts |= earlier[story] | later[story + 1]
            self._hopes_without_clue.append(self._hope(story, facts))
            self.hopes.append(self._hope(story, facts | outlook.clue_facts[story]))
        self._sums: dict[tuple[int, int], int] = {}

    def _hope(self, story: int, revealed: int) -> int:
        arrival = self._outlook.arrival(story, revealed)
        return arrival.outcomes[-1 if arrival.prepared else 0].option.points

    def at_setup(self) -> int:
        """Return a score that no route can beat, trying several prices for a magnifier."""
        model, hopes = self._model, list(zip(self._hopes_without_clue, self.hopes, strict=True))
        prices = sorted({0, 1, *(with_clue - without for without, with_clue in hopes)})
        return model.bonus_total(model.gains) + min(
            price * model.most_magnifiers
            + self.best_sum(
                {story: max(without, hope - price) for story, (without, hope) in enumerate(hopes)},
                model.case.time_cards,
            )
            for price in prices[:: 1 + len(prices) // 16]
        )

    def allows(
        self, face_down: int, time_cards: int, magnifiers: int, spoilt: int, need: int
    ) -> bool:
        """Tell whether `need` more points are still within reach, with any number of magnifiers."""
        if (face_down, time_cards) not in self._sums:
            self._outlook.steps.spend(2 * face_down.bit_count())
            hopes = {story: self.hopes[story] for story in bits(face_down)}
            self._sums[face_down, time_cards] = self.best_sum(hopes, time_cards)
        gains = self._model.gains & ~spoilt
        self._outlook.steps.spend(1 + gains.bit_count() // 2)
        return need <= self._sums[face_down, time_cards] + self._model.bonus_total(gains)

    def best_sum(self, worths: dict[int, int], time_cards: int) -> int:
        """Return the most that a game can collect from these stories, if each is worth so much."""
        if not time_cards:
            return 0
        changes = [self._outlook.time_changes[story] for story in worths]
        fewest = max(1, time_cards + sum(loss for loss, _ in changes))
        most = time_cards + sum(gain for _, gain in changes)
        ranked = sorted(worths.values(), reverse=True)
        return sum(ranked[:fewest]) + sum(worth for worth in ranked[fewest:most] if worth > 0)
