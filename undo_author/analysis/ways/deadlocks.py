"""Decisions that wait for each other's fates."""

from collections.abc import Iterator
from contextlib import suppress

from undo_author.analysis.score_model import bits
from undo_author.analysis.steps import OutOfSteps
from undo_author.analysis.ways.finder import Finder


def deadlocks(finder: Finder) -> Iterator[dict[int, list[int]]]:
    """Yield the smallest groups of stories of which each is prepared only by a fate of another.
    Each story comes with the others whose fates bear on it."""
    with suppress(OutOfSteps):
        waiting = _Waiting(finder)
        stuck = waiting.still_stuck(waiting.candidates, waiting.candidates)
        while stuck:
            group = stuck
            for story in bits(stuck):
                if group >> story & 1:
                    group = waiting.released(group, 1 << story) or group
            yield {story: list(bits(waiting.helpers[story] & group)) for story in bits(group)}
            stuck = waiting.released(stuck, group)


class _Waiting:
    """Finds the stories that wait for each other's fates. A set of stories is a bit mask."""

    def __init__(self, finder: Finder) -> None:
        self._finder = finder
        gates, sources = finder.gates, finder.sources
        self.helpers = [0] * len(gates.stories)
        self._helped = [0] * len(gates.stories)
        self.candidates = 0
        for story, gated in enumerate(gates.stories):
            if gated.needs is None or not any(
                gated_option.reveals for gated_option in gated.options
            ):
                continue
            for node in gates.upstream([gated.needs]).nodes:
                finder.steps.spend(1 + len(sources.of.get(node, ())) // 4)
                for cards in sources.of.get(node, ()):
                    self.helpers[story] |= sources.with_fates(cards) & ~(1 << story)
            for helper in bits(self.helpers[story]):
                self._helped[helper] |= 1 << story
            if self.helpers[story] and finder.is_possible(finder.prepared_at(story)):
                self.candidates |= 1 << story

    def released(self, stuck: int, free: int) -> int:
        """Return the stories that stay stuck once the fates of `free` may help."""
        doubtful = 0
        for story in bits(free):
            doubtful |= self._helped[story]
        return self.still_stuck(stuck & ~free, doubtful)

    def still_stuck(self, stuck: int, doubtful: int) -> int:
        while doubtful := doubtful & stuck:
            self._finder.steps.spend(3)
            story = doubtful.bit_length() - 1
            doubtful ^= 1 << story
            goal = self._finder.prepared_at(story)
            goal = goal._replace(silent=goal.silent | stuck & self.helpers[story])
            if self._finder.is_possible(goal) is not False:
                stuck ^= 1 << story
                doubtful |= self._helped[story]
        return stuck
