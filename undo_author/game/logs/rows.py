"""Which of today's stories and clues a group had on its table, face up or face down.

A game of version 3 has a mark for every card. One of version 2 has marks only for the cards that
were face up. The rest is filled in from the case and from other logs, or else inferred by place.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

from undo_author.game.logs.fingerprints import cards_digest, story_text
from undo_author.game.logs.following import Trace
from undo_author.game.logs.log import Kind, Log, Seen
from undo_author.game.logs.marks import mark_of
from undo_author.game.logs.recording import face_down, marks_of
from undo_author.model.case import Case

_WHOLE_SINCE = 3  # The first version of a log that marks every card.


class Row(NamedTuple):
    """Today's numbers of the stories that a group could visit, and of the clues it could read."""

    stories: frozenset[int] = frozenset()
    clues: frozenset[int] = frozenset()
    unsure: frozenset[int] = frozenset()  # Stories that the group may or may not have had.
    is_inferred: bool = False  # Some cards are known only by their place in the row.


class Versions:
    """The marks that are known of each version of the case, by the digest of its cards."""

    def __init__(self, cases: Iterable[Case], logs: Iterable[Log]) -> None:
        self._marks: dict[str | None, dict[int, Seen]] = defaultdict(dict)
        self._marks.update({cards_digest(case): marks_of(case) for case in cases})
        self._whole = set(self._marks)
        for log in logs:
            if log.case.cards and log.case.cards not in self._whole:
                known = self._marks[log.case.cards]
                for number, cards in log.had.items():
                    known[number] = known.get(number, Seen()).with_marks_of(cards)
                self._whole |= {log.case.cards} if _is_whole(log) else set()

    def completed(self, log: Log) -> Log:
        """Return a game with all that is known of the cards that stayed face down in it."""
        if log.kind is not Kind.GAME or _is_whole(log):
            return log
        version = _WHOLE_SINCE if log.case.cards in self._whole else log.version
        unseen = face_down(self._marks[log.case.cards], log.seen)
        return log.model_copy(update={"version": version, "unseen": unseen})


def _is_whole(log: Log) -> bool:
    return log.kind is Kind.GAME and log.version >= _WHOLE_SINCE


def row_of(log: Log, traces: Mapping[int, Trace], case: Case) -> Row:
    had = log.had
    followed = {then: trace.story.number for then, trace in traces.items() if trace.story}
    rest = {story.number for story in case.stories}.difference(followed.values())
    placed, unsure = (set(), set()) if _is_whole(log) else _by_place(log, followed, rest)
    # Stories that say the same cannot be told apart.
    lost = {cards.story for then, cards in had.items() if then not in followed}
    unsure |= {n for n in rest - placed if mark_of(story_text(case.story_by_number[n])) in lost}
    to_visit = had.keys() - log.first_up
    stories = placed | {now for then, now in followed.items() if then in to_visit}
    clues = {clue.number for then in to_visit if (clue := traces[then].clue)}
    unmarked = {now for then, now in followed.items() if then in to_visit and not had[then].clue}
    inferred = set() if _is_whole(log) else (placed | unmarked) & case.clue_by_number.keys()
    is_inferred = bool(placed or inferred)
    return Row(frozenset(stories), frozenset(clues | inferred), frozenset(unsure), is_inferred)


def _by_place(log: Log, followed: dict[int, int], rest: set[int]) -> tuple[set[int], set[int]]:
    """Return those of `rest` that stand where the log has no mark, and those that may."""
    had, count = log.had, log.case.stories or 0
    if len(had) == count:
        return set(), set()
    if len(had) == len(followed) and count - len(had) == len(rest):
        return rest, set()
    anchors = [(0, 0), *sorted(followed.items()), (count + 1, max(rest, default=0) + 1)]
    if max(had) > count or any(a > b for (_, a), (_, b) in pairwise(anchors[:-1])):
        return set(), rest
    placed, unsure = set(), set()
    for (first, low), (last, high) in pairwise(anchors):
        olds, news = range(first + 1, last), sorted(n for n in rest if low < n < high)
        if len(olds) == len(news):
            placed |= {new for old, new in zip(olds, news, strict=True) if old not in had}
        elif any(old not in had for old in olds):
            unsure |= set(news)
    return placed, unsure
