"""Which of the logs that came in can be read on a case, each game once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from undo_author.game.logs.fingerprints import cards_digest
from undo_author.game.logs.following import Trace, follow
from undo_author.game.logs.inbox import Received, Source
from undo_author.game.logs.log import BadLog, Kind, Log, damaged
from undo_author.game.logs.recording import identity, is_of, replayed, with_game
from undo_author.game.progress import Step
from undo_author.model.case import Case

_NO_MARKS = (
    "was played on another version of the case, and a game of version 1 keeps only numbers and "
    "letters, so a mended typo cannot be told from a swap. Name the case file as it was then "
    "after --played-on"
)


class Accepted(NamedTuple):
    source: Source
    log: Log
    traces: dict[int, Trace]  # Today's cards for each story that the log's moves name.


class LeftOut(NamedTuple):
    source: Source
    why: str  # It completes a sentence that starts with the source.


class Sorted(NamedTuple):
    accepted: list[Accepted]
    left_out: list[LeftOut]


def sort_logs(received: Iterable[Received], case: Case, earlier: Sequence[Case] = ()) -> Sorted:
    """Split logs into usable and left out. Those of version 1 may be of an `earlier` case."""
    accepted, left_out = [], []
    for source, log in received:
        try:
            if isinstance(log, BadLog):
                raise log
            accepted.append((log, _accepted(source, log, case, earlier)))
        except BadLog as fault:
            left_out.append(LeftOut(source, str(fault)))
    copies = _copies(accepted)
    for place, original in sorted(copies.items()):
        why = f"is the same game as {original}, and counts once"
        left_out.append(LeftOut(accepted[place][1].source, why))
    return Sorted([game for n, (_, game) in enumerate(accepted) if n not in copies], left_out)


def _accepted(source: Source, log: Log, case: Case, earlier: Sequence[Case]) -> Accepted:
    if not log.moves:
        raise BadLog("has no move yet")
    if log.kind is Kind.GAME and not log.seen:
        versions = (case, case.replace(skill=None), *earlier)  # We advise adding `skill`.
        played = next((version for version in versions if is_of(log, version)), None)
        if played is None:
            raise BadLog(_NO_MARKS)
        log = with_game(log, replayed(log, played))
    elif log.kind is Kind.GAME and log.case.cards == cards_digest(case):
        replayed(log, case)
    _require_order(log)
    traces = follow(log, case)
    if not any(trace.story for trace in traces.values()):
        raise BadLog("is of another case, or of one that has been rewritten: no story is the same")
    return Accepted(source, log, traces)


def _require_order(log: Log) -> None:
    """Raise BadLog if the order of the moves is impossible in any case at all."""
    done, story = set(), None
    for number, move in enumerate(log.played, 1):
        card = int(move.card) if move.step in (Step.VISIT, Step.CLUE) else story
        story = card if move.step is Step.VISIT else story
        if story is None or card not in log.seen or (move.step, card) in done:
            raise damaged(f"move {number} does not fit the others")
        done.add((move.step, card))


def _copies(games: list[tuple[Log, Accepted]]) -> dict[int, Source]:
    """Map the position of each duplicate log to the source of the copy that is kept."""

    def fullness(place: int) -> tuple[int, int, bool]:
        log = games[place][0]
        answers = [*log.remarks, *log.closing.model_dump(exclude_defaults=True)]
        return len(log.moves), len(answers), bool(log.case.title)  # A file rather than its code.

    kept: dict[object, list[tuple[list[object], Source]]] = defaultdict(list)
    copies = {}
    for place in sorted(range(len(games)), key=fullness, reverse=True):
        log, game = games[place]
        # Version 1 has no id. There, the same players with the same moves are the same game.
        keys = [identity(log), *([] if log.id else [(log.case.fingerprint, log.players)])]
        course = _course(game)
        twins = (s for key in keys for full, s in kept[key] if full[: len(course)] == course)
        if original := next(twins, None):
            copies[place] = original
        for key in () if original else keys:
            kept[key].append((course, game.source))
    return copies


def _course(game: Accepted) -> list[object]:
    """Return a game's moves under today's names. A cold read, whose picks can change, has none."""
    course: list[object] = []
    trace = Trace()
    for step, card in game.log.played if game.log.kind is Kind.GAME else ():
        if step in (Step.VISIT, Step.CLUE):
            named = game.traces[int(card)]
            trace = named if step is Step.VISIT else trace
            course.append((step, named.number))
        elif step is Step.CHOOSE:
            course.append(trace.labels.get(card))
    return course
