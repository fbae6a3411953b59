"""Which of the logs that came in can be read on a case, each game once."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from undo_author.game.logs.copies import Copy, differences, superseded
from undo_author.game.logs.fingerprints import cards_digest
from undo_author.game.logs.following import Trace, follow
from undo_author.game.logs.inbox import PassedOver, Received, Source
from undo_author.game.logs.log import BadLog, Kind, Log, damaged
from undo_author.game.logs.recording import is_of, replayed, with_game
from undo_author.game.logs.rows import Row, Versions, row_of
from undo_author.game.progress import Step
from undo_author.model.case import Case
from undo_author.support.actions import how
from undo_author.support.words import listed

_NO_MARKS = (
    "was played on another version of the case, and a game of version 1 keeps only numbers and "
    "letters, so a mended typo cannot be told from a swap. "
)


class Accepted(NamedTuple):
    source: Source
    log: Log
    traces: dict[int, Trace]  # Today's cards for each story that the log has marks of.
    row: Row  # It is empty for a cold read.


class LeftOut(NamedTuple):
    source: Source
    why: str  # It completes a sentence that starts with the source.
    log: Log | None = None  # It is kept for the players' words, unless a copy of it counts.


class Sorted(NamedTuple):
    accepted: list[Accepted]
    left_out: list[LeftOut]
    passed_over: list[tuple[Source, PassedOver]]


def sort_logs(received: Iterable[Received], case: Case, earlier: Sequence[Case] = ()) -> Sorted:
    """Split logs into usable and left out. `earlier` are versions that they may be played on."""
    received = list(received)
    versions = Versions([case, *earlier], (log for _, log in received if isinstance(log, Log)))
    accepted, copies, left_out, passed_over = [], [], [], []
    for source, log in received:
        if isinstance(log, PassedOver):
            passed_over.append((source, log))
        elif isinstance(log, BadLog):
            left_out.append(LeftOut(source, str(log)))
        else:
            try:
                game = _accepted(source, versions.completed(_marked(log, case, earlier)), case)
            except BadLog as fault:
                left_out.append(LeftOut(source, str(fault), log))
            else:
                accepted.append(game)
                copies.append(Copy(source, log, game.traces))
    older = superseded(copies)
    left_out += [_as_copy(copies[place], copies[kept]) for place, kept in sorted(older.items())]
    return Sorted([g for n, g in enumerate(accepted) if n not in older], left_out, passed_over)


def _as_copy(copy: Copy, kept: Copy) -> LeftOut:
    why = f"is the same game as {kept.source}, and counts once"
    if changed := listed(differences(copy, kept), most=None):
        why += f". The later copy counts; this one differs in {changed}"
    return LeftOut(copy.source, why)


def _marked(log: Log, case: Case, earlier: Sequence[Case]) -> Log:
    """Return the log with marks, which version 1 lacks. Raises BadLog if it cannot be replayed."""
    if not log.moves:
        raise BadLog("has no move yet")
    if log.kind is Kind.GAME and not log.seen:
        versions = (case, case.replace(skill=None), *earlier)  # We advise adding `skill`.
        played = next((version for version in versions if is_of(log, version)), None)
        if played is None:
            raise BadLog(_NO_MARKS + how("name the earlier case"))
        return with_game(log, replayed(log, played))
    if log.kind is Kind.GAME and log.case.cards == cards_digest(case):
        replayed(log, case)
    return log


def _accepted(source: Source, log: Log, case: Case) -> Accepted:
    _require_order(log)
    traces = follow(log, case)
    if not any(traces[number].story for number in log.seen):
        raise BadLog("is of another case, or of one that has been rewritten: no story is the same")
    row = row_of(log, traces, case) if log.kind is Kind.GAME else Row()
    return Accepted(source, log, traces, row)


def _require_order(log: Log) -> None:
    """Raise BadLog if the order of the moves is impossible in any case at all."""
    done, story = set(), None
    for number, move in enumerate(log.played, 1):
        card = int(move.card) if move.step in (Step.VISIT, Step.CLUE) else story
        story = card if move.step is Step.VISIT else story
        if story is None or card not in log.seen or (move.step, card) in done:
            raise damaged(f"move {number} does not fit the others")
        done.add((move.step, card))
