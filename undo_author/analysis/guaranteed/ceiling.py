"""Upper bounds. They hold because more facts and more magnifiers never hurt; more time may."""

from functools import reduce
from itertools import accumulate
from operator import or_

from undo_author.analysis.board import Board, bits
from undo_author.analysis.guaranteed.outlook import Outlook
from undo_author.analysis.steps import BITS_PER_STEP


def best_sum(board: Board, stops: list[int], worths: list[int], time_cards: int) -> int:
    """The most that a game can collect from these stops, if each is worth so much."""
    if not time_cards:
        return 0
    changes = [[pick.time_cards for pick in board.stops[stop].picks] for stop in stops]
    fewest = max(1, time_cards + sum(min(0, *change) for change in changes))
    most = time_cards + sum(max(0, *change) for change in changes)
    ranked = sorted(worths, reverse=True)
    return sum(ranked[:fewest]) + sum(worth for worth in ranked[fewest:most] if worth > 0)


class Ceiling:
    """An easier game, which players can win whenever they can win the real one.

    A visited story gives away its clue and the facts on all its fates. Only the clue of the story
    being decided still costs a magnifier. What players know then depends only on where they were.
    """

    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._board = outlook.board
        self._gifts = [
            story | clue | fates
            for story, clue, fates in zip(
                outlook.story_facts, outlook.clue_facts, outlook.fate_facts, strict=True
            )
        ]
        earlier = list(accumulate(self._gifts, or_, initial=outlook.setup))
        later = list(accumulate(reversed(self._gifts), or_, initial=0))[::-1]
        # The points that a stop is sure to give when it comes last: without its clue, and with it.
        self._hopes = []
        for stop, facts in enumerate(outlook.story_facts):
            facts |= earlier[stop] | later[stop + 1]
            with_clue = facts | outlook.clue_facts[stop]
            self._hopes.append((self._hope(stop, facts), self._hope(stop, with_clue)))
        self._gains = sum(1 << i for i, points in enumerate(self._board.bonus_points) if points > 0)
        self.order = sorted(range(len(self._hopes)), key=lambda stop: -self._hopes[stop][1])
        self._sums: dict[tuple[int, int], int] = {}
        self._facts: dict[int, int] = {}
        self._bounds: dict[tuple[int, int, int, int], list[float]] = {}

    def _hope(self, stop: int, revealed: int) -> int:
        arrival = self._outlook.arrival(stop, revealed)
        return arrival.outcomes[-1 if arrival.prepared else 0].pick.points

    def without_search(self) -> int:
        """A bound from points alone. Any price put on a magnifier gives one; take the lowest."""
        board, stops = self._board, list(range(len(self._hopes)))
        magnifiers = board.case.magnifiers + sum(
            max(0, *(pick.magnifiers for pick in stop.picks)) for stop in board.stops
        )
        prices = sorted({0, 1, *(with_clue - without for without, with_clue in self._hopes)})
        return board.bonus_total(self._gains) + min(
            price * magnifiers
            + best_sum(
                board,
                stops,
                [max(without, with_clue - price) for without, with_clue in self._hopes],
                board.case.time_cards,
            )
            for price in prices[:: 1 + len(prices) // 16]
        )

    def final_bonuses(self, face_down: int, spoilt: int) -> int:
        """What the bonuses add to a game that ends here."""
        board = self._board
        if not board.bonus_points:
            return 0
        self._outlook.steps.spend(3 + len(board.bonus_points) // 4)
        for stop in bits(face_down):
            spoilt |= board.stops[stop].required_by
        return board.bonus_total((1 << len(board.bonus_points)) - 1 & ~spoilt)

    def allows(self, face_down: int, time: int, magnifiers: int, spoilt: int, need: int) -> bool:
        """Whether players can make sure of `need` more points in the easier game."""
        key = face_down, time, magnifiers, spoilt
        bounds = self._bounds.get(key) or self._first_bounds(*key)
        if bounds[0] < need <= bounds[1]:
            if self._search(*key, need):
                bounds[0] = need
            else:
                bounds[1] = need - 1
        return need <= bounds[0]

    def _first_bounds(self, face_down: int, time: int, magnifiers: int, spoilt: int) -> list[float]:
        self._outlook.steps.spend(3 + 8 * spoilt.bit_length() // BITS_PER_STEP)
        if not time or not face_down:
            bounds: list[float] = [self.final_bonuses(face_down, spoilt)] * 2
        else:
            if (face_down, time) not in self._sums:
                stops = list(bits(face_down))
                self._outlook.steps.spend(sum(len(self._board.stops[s].picks) for s in stops))
                hopes = [self._hopes[stop][1] for stop in stops]
                self._sums[face_down, time] = best_sum(self._board, stops, hopes, time)
            most = self._sums[face_down, time]
            if gains := self._gains & ~spoilt:
                self._outlook.steps.spend(gains.bit_count())
                most += self._board.bonus_total(gains)
            bounds = [float("-inf"), most]
        self._bounds[face_down, time, magnifiers, spoilt] = bounds
        return bounds

    def _search(self, face_down: int, time: int, magnifiers: int, spoilt: int, need: int) -> bool:
        outlook = self._outlook
        if face_down not in self._facts:
            gifts = (facts for stop, facts in enumerate(self._gifts) if not face_down >> stop & 1)
            self._facts[face_down] = reduce(or_, gifts, outlook.setup)
        known = self._facts[face_down]
        for stop in self.order:
            if not face_down >> stop & 1:
                continue
            outlook.steps.spend(1 + len(outlook.outcomes[stop]))
            rest = face_down ^ 1 << stop
            revealed = known | outlook.story_facts[stop]
            ways = [(outlook.arrival(stop, revealed), magnifiers)]
            if magnifiers and not ways[0][0].prepared:
                informed = outlook.arrival(stop, revealed | outlook.clue_facts[stop])
                if informed != ways[0][0]:
                    ways.append((informed, magnifiers - 1))
            for (prepared, outcomes), left in ways:
                # Players need one outcome that is enough, and the opponent one that is not.
                for pick, _, _ in reversed(outcomes) if prepared else outcomes:
                    enough = self.allows(
                        rest,
                        max(0, time - 1 + pick.time_cards),
                        max(0, left + pick.magnifiers),
                        spoilt | pick.spoils,
                        need - pick.points,
                    )
                    if enough == prepared:
                        break
                if enough:
                    return True
        return False
