"""Logs that were sent more than once: which copy counts, and how the others differ from it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from undo_author.game.logs.following import Trace, picks_in
from undo_author.game.logs.inbox import Source
from undo_author.game.logs.log import Kind, Log, Remark
from undo_author.game.logs.recording import identity
from undo_author.game.progress import Step

_ALIKE_NAMES = 0.75  # Names that share this much are one name, mended.


class Copy(NamedTuple):
    source: Source
    log: Log  # As it was sent.
    traces: dict[int, Trace]


def superseded(copies: Sequence[Copy]) -> dict[int, int]:
    """Map the position of each copy that does not count to that of the copy that does."""
    games: dict[object, list[list[int]]] = defaultdict(list)  # The copy that counts comes first.
    for place in sorted(range(len(copies)), key=lambda n: -_progress(copies[n].log)):
        copy = copies[place]
        log = copy.log
        # Version 1 has no id. There, the same players with the same moves are the same game.
        keys = [identity(log), *([] if log.id else [(log.case.fingerprint, log.players)])]
        same = (game for key in keys for game in games[key] if _continues(copies[game[0]], copy))
        if game := next(same, None):
            game.insert(0 if _is_later(copy, copies[game[0]]) else len(game), place)
        else:
            game = [place]
            for key in keys:
                games[key].append(game)
    return {place: game[0] for alike in games.values() for game in alike for place in game[1:]}


def _progress(log: Log) -> int:
    return len(log.moves if log.kind is Kind.GAME else log.seen)


def _continues(whole: Copy, part: Copy) -> bool:
    """Whether two logs with one id are one sitting. A cold reader may change picks, but no name."""
    if whole.log.kind is Kind.COLD_READ:
        one, other = (" ".join(copy.log.players).casefold() for copy in (whole, part))
        is_mended = SequenceMatcher(None, one, other).ratio() >= _ALIKE_NAMES
        return one in other or other in one or is_mended
    start = _course(part)
    return _course(whole)[: len(start)] == start


def _course(game: Copy) -> list[object]:
    """Return a game's moves under today's names."""
    course: list[object] = []
    trace = Trace()
    for step, card in game.log.played:
        if step in (Step.VISIT, Step.CLUE):
            named = game.traces[int(card)]
            trace = named if step is Step.VISIT else trace
            course.append((step, named.number))
        elif step is Step.CHOOSE:
            course.append(trace.labels.get(card))
    return course


def _is_later(copy: Copy, kept: Copy) -> bool:
    """Whether `copy` was made after `kept`, which has got at least as far and was read first."""
    if _progress(copy.log) < _progress(kept.log):
        return False
    if not any(differences(copy, kept)):
        return bool(copy.log.case.title) > bool(kept.log.case.title)  # A file before its code.
    is_one_file = copy.source.path == kept.source.path

    def age(each: Copy) -> tuple[int, int, float, bool]:
        # A file's date may be that of its download, so more answers say more than a later date.
        answers = [*each.log.remarks, *each.log.closing.model_dump(exclude_defaults=True)]
        fullness = 0 if is_one_file else len(answers)
        return each.log.changes, fullness, each.source.sent, not each.source.is_quoted

    return age(copy) >= age(kept)


def differences(copy: Copy, kept: Copy) -> Iterator[str]:
    """Name each answer that `copy` gives otherwise than `kept`, with what `copy` says."""
    own, later = _answers(copy), _answers(kept)
    is_as_far = _progress(copy.log) == _progress(kept.log)
    for name in own | later:
        if own.get(name) != later.get(name) and (name in own or is_as_far):
            yield f"{name} (here {own.get(name, 'none')})"


def _answers(copy: Copy) -> dict[str, str]:
    log, closing = copy.log, copy.log.closing
    answers = {"the names": _said(", ".join(log.players))}
    picks = picks_in(log) if log.kind is Kind.COLD_READ else {}
    for then in sorted(log.seen):
        trace, remark = copy.traces[then], log.remarks.get(then, Remark())
        story, pick = f"story {trace.number or then}", picks.get(then, "")
        answers[f"the pick at {story}"] = trace.labels.get(pick, pick)
        answers[f"the sureness at {story}"] = str(remark.sure or "")
        answers[f"the reason at {story}"] = _said(remark.why)
    answers |= {"the theory": _said(closing.theory), "the rating": str(closing.rating or "")}
    answers["the comment"] = _said(closing.comment)
    return {name: answer for name, answer in answers.items() if answer}


def _said(text: str) -> str:
    return f"“{' '.join(text.split())}”" if text.strip() else ""
