"""Decisions that wait for each other's fates."""

from collections.abc import Iterator
from contextlib import suppress

from undo_author.analysis.score_model import bits
from undo_author.analysis.steps import OutOfSteps
from undo_author.analysis.ways.finder import Finder


def deadlocks(finder: Finder) -> Iterator[dict[int, list[int]]]:
    """Smallest groups of stops at each of which some game is prepared, but none without a fate of
    the group. Each stop comes with the others whose fates bear on it."""
    with suppress(OutOfSteps):
        waiting = _Waiting(finder)
        stuck = waiting.still_stuck(waiting.candidates, waiting.candidates)
        while stuck:
            group = stuck
            for stop in bits(stuck):
                if group >> stop & 1:
                    group = waiting.released(group, 1 << stop) or group
            yield {stop: list(bits(waiting.helpers[stop] & group)) for stop in bits(group)}
            stuck = waiting.released(stuck, group)


class _Waiting:
    """Sets of stops are masks."""

    def __init__(self, finder: Finder) -> None:
        self._finder = finder
        fact_gates, sources = finder.fact_gates, finder.sources
        self.helpers = [0] * len(fact_gates.scenes)
        self._helped = [0] * len(fact_gates.scenes)
        self.candidates = 0
        for stop, scene in enumerate(fact_gates.scenes):
            if scene.needs is None or not any(choice.reveals for choice in scene.choices):
                continue
            for node in fact_gates.cone([scene.needs]).nodes:
                finder.steps.spend(1 + len(sources.of.get(node, ())) // 4)
                for cards in sources.of.get(node, ()):
                    self.helpers[stop] |= sources.with_fates(cards) & ~(1 << stop)
            for helper in bits(self.helpers[stop]):
                self._helped[helper] |= 1 << stop
            if self.helpers[stop] and finder.is_possible(finder.prepared_at(stop)):
                self.candidates |= 1 << stop

    def released(self, stuck: int, free: int) -> int:
        """What stays stuck once the fates of `free` may help."""
        doubtful = 0
        for stop in bits(free):
            doubtful |= self._helped[stop]
        return self.still_stuck(stuck & ~free, doubtful)

    def still_stuck(self, stuck: int, doubtful: int) -> int:
        while doubtful := doubtful & stuck:
            self._finder.steps.spend(3)
            stop = doubtful.bit_length() - 1
            doubtful ^= 1 << stop
            goal = self._finder.prepared_at(stop)
            goal = goal._replace(silent=goal.silent | stuck & self.helpers[stop])
            if self._finder.is_possible(goal) is not False:
                stuck ^= 1 << stop
                doubtful |= self._helped[stop]
        return stuck
