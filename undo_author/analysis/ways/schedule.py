"""The fewest turns that bring some cards face up, within the time cards and magnifiers.

A wanted clue is best read as soon as a magnifier allows, since one that is spent cannot be lost.
That may be after the fate that gives it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from undo_author.analysis.score_model import ScoredOption, ScoreModel
from undo_author.analysis.steps import Steps
from undo_author.analysis.ways.supports import Support
from undo_author.game.play import Turn

Change = tuple[int, int]  # To the time cards and the magnifiers.


class _Kind(NamedTuple):
    """Stories that have the same effect on the stocks, so that any can stand for another."""

    wanted: bool
    clue_wanted: bool
    changes: tuple[Change, ...]


class _Stock(NamedTuple):
    time_cards: int
    magnifiers: int
    unread: int  # Wanted clues of face-up stories.

    def after(self, clue_wanted: bool, change: Change) -> "_Stock":
        unread = self.unread + clue_wanted
        reads = bool(unread and (self.magnifiers or change[1] > 0))
        time_cards = max(0, self.time_cards - 1 + change[0])
        return _Stock(time_cards, max(0, self.magnifiers - reads + change[1]), unread - reads)


class Scheduler:
    def __init__(self, model: ScoreModel, steps: Steps) -> None:
        self._model = model
        self._steps = steps
        self._start = _Stock(model.case.time_cards, model.case.magnifiers, 0)
        self._free_options = [_undominated(story.options) for story in model.stories]

    def turns(self, support: Support, last: int | None) -> tuple[Turn, ...] | None:
        """Find turns that bring these cards up, before the decision of story `last` if given."""
        stories = [story for story in support.stories if story != last]
        options = {s: support.options.get(s) or self._free_options[s][0] for s in stories}
        clues = set(support.clues)
        stories.sort(key=lambda story: (-options[story].time_cards, -options[story].magnifiers))
        self._steps.spend(3 + 3 * len(stories))
        direct = self._played([(story, options[story]) for story in stories], clues, last)
        if direct is not None:
            return direct
        visits = self._search(support, last)
        return None if visits is None else self._played(visits, clues, last)

    def _played(
        self, visits: list[tuple[int, ScoredOption]], clues: set[int], last: int | None
    ) -> tuple[Turn, ...] | None:
        stock, turns, unread = self._start, [], []
        if last is not None:
            visits = [*visits, (last, ScoredOption(self._model.stories[last].card.number))]
        for story, option in visits:
            if not stock.time_cards:
                return None
            unread += [option.story] if story in clues else []
            stock = stock.after(story in clues, _change(option))
            clue = unread.pop() if len(unread) > stock.unread else None
            turns.append(Turn(option.story, clue, option.label))
        return None if unread else tuple(turns)

    def _search(self, support: Support, last: int | None) -> list[tuple[int, ScoredOption]] | None:
        """Search breadth first, over how many stories of each kind have been visited."""
        self._steps.spend(3 * len(self._free_options))
        wanted, clues = set(support.stories), set(support.clues)
        members: dict[_Kind, list[tuple[int, list[ScoredOption]]]] = {}
        for story, options in enumerate(self._free_options):
            options = [support.options[story]] if story in support.options else options
            if story != last:
                kind = _Kind(story in wanted, story in clues, tuple(map(_change, options)))
                members.setdefault(kind, []).append((story, options))
        kinds = list(members)
        start = tuple(len(members[kind]) for kind in kinds), self._start
        queue, came_from = [start], {start: (start, 0, 0)}
        for state in queue:
            left, stock = state
            self._steps.spend(2 * len(kinds))
            is_ready = not any(n for n, kind in zip(left, kinds, strict=True) if kind.wanted)
            end = stock if last is None else stock.after(last in clues, (0, 0))
            if is_ready and not end.unread and (last is None or stock.time_cards):
                visits = []
                while state != start:
                    state, kind_index, option_index = came_from[state]
                    story, options = members[kinds[kind_index]][-state[0][kind_index]]
                    visits.append((story, options[option_index]))
                return visits[::-1]
            for kind_index, option_index, after in _next_turns(kinds, left, stock):
                self._steps.spend(2 + len(kinds) // 8)
                rest = (*left[:kind_index], left[kind_index] - 1, *left[kind_index + 1 :])
                if (rest, after) not in came_from:
                    came_from[rest, after] = state, kind_index, option_index
                    queue.append((rest, after))
        return None


def _next_turns(
    kinds: list[_Kind], left: tuple[int, ...], stock: _Stock
) -> Iterator[tuple[int, int, _Stock]]:
    for kind_index, kind in enumerate(kinds):
        for option_index, change in enumerate(kind.changes):
            helps = change[0] > 1 or change[1] > 0 or (stock.unread and stock.magnifiers)
            if stock.time_cards and left[kind_index] and (kind.wanted or helps):
                yield kind_index, option_index, stock.after(kind.clue_wanted, change)


def _change(option: ScoredOption) -> Change:
    return option.time_cards, option.magnifiers


def _undominated(options: tuple[ScoredOption, ...]) -> list[ScoredOption]:
    """The options that no other beats in both stocks. Of equal ones, that with the most points."""
    kept: list[ScoredOption] = []
    for option in sorted(
        options, key=lambda option: (-option.time_cards, -option.magnifiers, -option.points)
    ):
        if not kept or option.magnifiers > kept[-1].magnifiers:
            kept.append(option)
    return kept
