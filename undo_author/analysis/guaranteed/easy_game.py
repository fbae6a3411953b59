"""An easier game, which players can win whenever they can win the real one.

A visited story gives away its clue and the facts on all its fates. Only the clue of the story
being decided still costs a magnifier. What players know then depends only on where they have been,
so one integer answers for every set of visited stories and every stock of magnifiers at once: it
has a lane for each stock, and in the lane a bit for each set.
"""

from functools import cache, partial
from typing import NamedTuple

from undo_author.analysis.guaranteed.ceiling import Ceiling
from undo_author.analysis.guaranteed.outlook import Outlook
from undo_author.analysis.guaranteed.subsets import Subsets
from undo_author.analysis.score_model import ScoredOption, bits
from undo_author.analysis.steps import BITS_PER_STEP

# To keep positions few, larger points are rounded up and further bonuses are taken as won.
_FINEST_POINTS = 6
_MOST_BONUSES = 4
_BITS_KEPT_PER_STEP = 512  # Every answer is kept, so this bounds memory.


class _Sight(NamedTuple):
    """Where a story's conditions hold, by the set of visited stories that includes it."""

    prepared: int
    guessing: int
    ruled_out: list[int]  # For each outcome.


class EasyGame:
    def __init__(self, outlook: Outlook, ceiling: Ceiling) -> None:
        self._outlook = outlook
        self._model = model = outlook.model
        count = len(model.stories)
        self._sets = Subsets(range(count))
        self._top = min(model.most_magnifiers, count)
        self._length = (self._top + 1) * self._sets.size
        self._weight = 1 + self._length // (8 * BITS_PER_STEP)
        by_size = sorted(enumerate(model.bonus_points), key=lambda pair: -abs(pair[1]))
        self._followed = sum(1 << bonus for bonus, _ in by_size[:_MOST_BONUSES])
        largest = max(
            (abs(option.points) for story in model.stories for option in story.options), default=0
        )
        self._unit = model.unit * max(1, -(-largest // model.unit // _FINEST_POINTS))
        self._options = [[self._eased(o.option) for o in outcomes] for outcomes in outlook.outcomes]
        # Some of the stories are visited already, so a game may be shorter than `best_sum` thinks.
        hopes = {story: max(0, self._rounded(hope)) for story, hope in enumerate(ceiling.hopes)}
        self._most = cache(partial(ceiling.best_sum, hopes))
        self._sights = [self._story_sights(story) for story in range(count)]
        sizes = [self._sets.at_most(n) ^ self._sets.at_most(n - 1) for n in range(count + 1)]
        self._after_turns = [self._in_all_lanes(sets) for sets in sizes]
        self._wins: dict[tuple[int, int, int, int], int] = {}
        self._bytes: dict[tuple[int, int, int, int], bytes] = {}  # Quicker to read one bit from.

    def allows(self, face_down: int, time: int, magnifiers: int, spoilt: int, need: int) -> bool:
        """Tell whether players can make sure of `need` more points."""
        visited = self._sets.size - 1 ^ face_down
        if unfollowed := self._model.gains & ~(self._followed | spoilt):
            self._outlook.steps.spend(unfollowed.bit_count() // 2)
            need -= self._model.bonus_total(unfollowed)
        key = visited.bit_count(), time, spoilt & self._followed, -(-need // self._unit)
        if key not in self._bytes:
            self._bytes[key] = self._won(*key).to_bytes(self._length // 8 + 1, "little")
        bit = min(magnifiers, self._top) * self._sets.size + visited
        return bool(self._bytes[key][bit >> 3] >> (bit & 7) & 1)

    def _rounded(self, points: int) -> int:
        return -(-points // self._unit)

    def _in_all_lanes(self, sets: int) -> int:
        return sum(sets << lane * self._sets.size for lane in range(self._top + 1))

    def _eased(self, option: ScoredOption) -> ScoredOption:
        # The top lane may stand for a larger stock, which a loss need not bring down.
        keeps = self._top < self._model.most_magnifiers and option.magnifiers < 0
        return ScoredOption(
            0,
            None,
            self._rounded(option.points),
            option.time_cards,
            0 if keeps else option.magnifiers,
            option.spoils & self._followed,
        )

    def _story_sights(self, story: int) -> list[_Sight]:
        """Return what holds at a story without its clue, and with it if that differs."""
        outlook, sets = self._outlook, self._sets
        upstream, needs = outlook.upstreams[story], outlook.stories[story].needs
        free = outlook.setup | outlook.story_facts[story]
        sights = []
        for revealed in (free, free | outlook.clue_facts[story]):
            outlook.steps.spend(
                (len(upstream.nodes) + 8 * len(self._options[story])) * self._weight
            )
            known = {node: sets.every if revealed >> node & 1 else 0 for node in upstream.nodes}
            for other, facts in enumerate(outlook.all_facts):
                for node in bits(facts & outlook.matters[story]) if other != story else ():
                    known[node] |= sets.having[other]
            upstream.close(known, outlook.steps, self._weight)
            here = sets.having[story]
            prepared = here if needs is None else here & known[needs]
            nodes = [outcome.ruled_out_by for outcome in outlook.outcomes[story]]
            ruled_out = [0 if node is None else self._in_all_lanes(known[node]) for node in nodes]
            guessing = self._in_all_lanes(here ^ prepared)
            sights.append(_Sight(self._in_all_lanes(prepared), guessing, ruled_out))
        return sights[:1] if sights[0] == sights[1] else sights

    def _won(self, turns: int, time: int, spoilt: int, need: int) -> int:
        key = turns, time, spoilt, need
        if key not in self._wins:
            self._outlook.steps.spend(8 + self._length // _BITS_KEPT_PER_STEP)
            if not time or turns == len(self._options):
                wins = self._at_the_end(spoilt, need)
            else:
                wins = self._with_a_turn(*key)
            self._wins[key] = wins & self._after_turns[turns]
        return self._wins[key]

    def _at_the_end(self, spoilt: int, need: int) -> int:
        by_total = {0: self._sets.every}
        for bonus in bits(self._followed & ~spoilt):
            earned = self._sets.every
            for index, story in enumerate(self._model.stories):
                earned &= self._sets.having[index] if story.required_by >> bonus & 1 else earned
            points = self._rounded(self._model.bonus_points[bonus])
            before, by_total = by_total, {total: s ^ s & earned for total, s in by_total.items()}
            for total, sets in before.items():
                by_total[total + points] = by_total.get(total + points, 0) | sets & earned
        return self._in_all_lanes(sum(sets for total, sets in by_total.items() if total >= need))

    def _with_a_turn(self, turns: int, time: int, spoilt: int, need: int) -> int:
        gains = bits(self._model.gains & self._followed & ~spoilt)
        if need > self._most(time) + sum(self._rounded(self._model.bonus_points[b]) for b in gains):
            return 0
        after: dict[ScoredOption, int] = {}
        wins = 0
        for story, options in enumerate(self._options):
            self._outlook.steps.spend(3 * len(options) * self._weight)
            any_option = 0
            for option in options:
                if option not in after:
                    left = max(0, time - 1 + option.time_cards)
                    won = self._won(turns + 1, left, spoilt | option.spoils, need - option.points)
                    after[option] = self._before_change(won, option.magnifiers)
                any_option |= after[option]
            for spent, (prepared, guessing, ruled_out) in enumerate(self._sights[story]):
                guessing &= any_option
                for option, closed in zip(options, ruled_out, strict=True):
                    guessing &= after[option] | closed if closed else after[option]
                if good := guessing | prepared & any_option:
                    wins |= good >> self._sets.shift[story] << spent * self._sets.size
        return wins

    def _before_change(self, wins: int, magnifiers: int) -> int:
        if not magnifiers or not wins:
            return wins
        size, top = self._sets.size, self._top
        self._outlook.steps.spend(2 * top * self._weight)
        lanes = (min(top, max(0, lane + magnifiers)) for lane in range(top + 1))
        return sum((wins >> at * size & self._sets.every) << n * size for n, at in enumerate(lanes))
