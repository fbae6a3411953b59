"""A good route, found without search: the lower bound, and the quick proof of a sure win.

The route is fixed in advance and counts on nothing that a guess might fail to bring.
"""

from functools import reduce
from operator import and_, itemgetter, or_
from typing import NamedTuple

from undo_author.analysis.guaranteed.outlook import Outcome, Outlook, Visit


class Route(NamedTuple):
    score: int  # It scores at least this, however the guesses fall.
    moves: list[Visit]


class Strategy(NamedTuple):
    """How a route weighs things against points. The unit is the best points of an average story."""

    clue_price: float
    patience: float  # The share of the points that a guess might lose that it counts against it.
    reads_ahead: bool  # Whether it spends a magnifier on a turn that needs none.


STRATEGIES = (
    Strategy(0.4, 1.0, False),
    Strategy(0.1, 1.0, True),
    Strategy(0.9, 0.3, False),
    Strategy(2.0, 2.0, False),
)
# With more unread clues than this, only the latest ones are weighed.
_CLUES_IN_MIND = 12


class _Offer(NamedTuple):
    worth: float
    move: Visit
    basis: tuple[int, ...]  # The offer stands as long as this stays the same.


class Walk:
    def __init__(self, outlook: Outlook, strategy: Strategy) -> None:
        self._outlook = outlook
        self._strategy = strategy
        self._model = model = outlook.model
        tops = [abs(outcomes[-1].option.points) for outcomes in outlook.outcomes]
        self._unit = sum(tops) / len(tops) if any(tops) else 1
        self._face_down = list(range(len(model.stories)))
        self._unread: list[int] = []
        self._offers: dict[int, _Offer] = {}
        self._revealed = outlook.setup
        self._magnifiers = model.case.magnifiers
        self._written_off = 0  # Gains that may be spoilt, and losses that surely are.

    def route(self) -> Route:
        moves: list[Visit] = []
        finals = []
        worst_by_time = {self._model.case.time_cards: 0}
        while True:
            if over := [s for time, s in worst_by_time.items() if not time or not self._face_down]:
                finals.append(min(over) + self._sure_bonuses())
            worst_by_time.pop(0, None)
            if not worst_by_time or not self._face_down:
                return Route(min(finals), moves)
            move = self._best_move()
            outcomes = [move.outcome] if move.arrival.prepared else move.arrival.outcomes
            self._outlook.steps.spend(len(worst_by_time) * len(outcomes))
            before, worst_by_time = worst_by_time, {}
            for time, score in before.items():
                for option, _, _ in outcomes:
                    left, total = max(0, time - 1 + option.time_cards), score + option.points
                    worst_by_time[left] = min(total, worst_by_time.get(left, total))
            self._play(move, outcomes)
            moves.append(move)

    def _sure_bonuses(self) -> int:
        model = self._model
        lost = reduce(
            or_, (model.stories[i].required_by for i in self._face_down), self._written_off
        )
        return self._bonus_total((model.gains | model.losses) & ~lost)

    def _bonus_total(self, bonuses: int) -> int:
        self._outlook.steps.spend(bonuses.bit_count())
        return self._model.bonus_total(bonuses)

    def _best_move(self) -> Visit:
        outlook = self._outlook
        may_read = self._magnifiers > 0
        in_mind = self._unread[-_CLUES_IN_MIND:] if may_read else []
        on_offer = reduce(or_, (outlook.clue_facts[clue] for clue in in_mind), 0)
        outlook.steps.spend(2 * len(self._face_down))
        for story in self._face_down:
            matters, named = outlook.matters[story], self._model.stories[story].named_by
            basis = (
                self._revealed & matters,
                on_offer & matters,
                self._written_off & named,
                may_read,
            )
            known = self._offers.get(story)
            if not known or known.basis != basis or known.move.clue not in (None, story, *in_mind):
                self._offers[story] = self._offer(story, in_mind, basis)
        move = max((self._offers[story] for story in self._face_down), key=itemgetter(0)).move
        if move.clue is None and may_read and self._strategy.reads_ahead:
            return move._replace(clue=self._most_wanted([move.story, *in_mind], move.story))
        return move

    def _offer(self, story: int, in_mind: list[int], basis: tuple[int, ...]) -> _Offer:
        """Return the best way to visit the story now."""
        outlook = self._outlook
        revealed = self._revealed | outlook.story_facts[story]
        clues: list[int | None] = [None]
        if self._magnifiers and not outlook.arrival(story, revealed).prepared:
            missing = outlook.matters[story] & ~revealed
            clues += [clue for clue in (story, *in_mind) if outlook.clue_facts[clue] & missing]
        offers = []
        for clue in clues:
            outlook.steps.spend(5 + len(outlook.outcomes[story]))
            facts = revealed if clue is None else revealed | outlook.clue_facts[clue]
            arrival = outlook.arrival(story, facts)
            worths = [self._worth(story, outcome) for outcome in arrival.outcomes]
            worth = max(worths) if arrival.prepared else min(worths)
            move = Visit(story, clue, arrival, arrival.outcomes[worths.index(worth)])
            worth -= self._strategy.patience * (max(worths) - worth)
            worth -= 0 if clue is None else self._strategy.clue_price * self._unit
            offers.append(_Offer(worth, move, basis))
        return max(offers, key=itemgetter(0))

    def _worth(self, story: int, outcome: Outcome) -> float:
        option = outcome.option
        worth = option.points + self._unit * (0.6 * option.time_cards + 0.3 * option.magnifiers)
        if named := self._model.stories[story].named_by & ~self._written_off:
            worth += 0.5 * self._bonus_total(named & ~option.spoils)
        return worth

    def _most_wanted(self, clues: list[int], visited: int) -> int | None:
        """The clue that bears on the most decisions for which players are not yet prepared."""
        outlook = self._outlook
        revealed = self._revealed | outlook.story_facts[visited]
        wanted = [
            outlook.matters[story] & ~revealed
            for story in self._face_down
            if story != visited and not outlook.arrival(story, revealed).prepared
        ]
        outlook.steps.spend(len(self._face_down) + len(wanted) * len(clues) // 4)
        counts = [sum(1 for facts in wanted if facts & outlook.clue_facts[c]) for c in clues]
        return clues[counts.index(max(counts))] if any(counts) else None

    def _play(self, move: Visit, outcomes: list[Outcome]) -> None:
        outlook = self._outlook
        self._face_down.remove(move.story)
        self._revealed |= outlook.story_facts[move.story]
        self._revealed |= reduce(and_, (outcome.reveals for outcome in outcomes))
        if outlook.clue_facts[move.story]:
            self._unread.append(move.story)
        if move.clue is not None:
            self._unread.remove(move.clue)
            self._revealed |= outlook.clue_facts[move.clue]
            self._magnifiers -= 1
        self._magnifiers = max(0, self._magnifiers + min(o.option.magnifiers for o in outcomes))
        spoils = [outcome.option.spoils for outcome in outcomes]
        self._written_off |= reduce(or_, spoils) & self._model.gains | reduce(and_, spoils)
