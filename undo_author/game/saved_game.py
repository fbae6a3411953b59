"""The file that `play` keeps up to date, move by move."""

from pathlib import Path

from undo_author.game.cold_read import open_questions, require_decisions
from undo_author.game.logs.following import renamed
from undo_author.game.logs.log import (
    LONGEST_LANGUAGE,
    MOST_BYTES,
    BadLog,
    Kind,
    Log,
    from_json,
    text_of,
    to_file,
)
from undo_author.game.logs.recording import is_of, new_log, replayed, stamped, with_game
from undo_author.model.case import Case
from undo_author.support.actions import how
from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import locked, read_at_most, write_whole


class SavedGame:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._content = self._read()  # The file's bytes when this run last read or wrote it.

    def _read(self) -> bytes:
        return read_at_most(self.path, MOST_BYTES + 1) if self.path.exists() else b""

    def load(self) -> Log | None:
        """Return the saved log, or None if the file is missing or empty. Raises BadLog."""
        return from_json(text_of(self._content)) if self._content.strip() else None

    def save(self, log: Log | None) -> None:
        """Save the log, unless another run has changed the file. None only tests for access."""
        content = to_file(log) if log else self._content
        with locked(self.path):
            if self.path.is_file() and self._read() != self._content:
                raise UndoAuthorError(
                    f"{self.path} was changed by something else, perhaps a second `play`, "
                    "and is left as it is"
                )
            write_whole(self.path, content)
        self._content = content


def begin(
    case: Case,
    kind: Kind,
    players: tuple[str, ...],
    file: SavedGame | None,
    accept_changes: bool,
    language: str,
) -> tuple[Log, list[str]]:
    """Return a new or resumed log, in today's numbers and letters, and any warnings.

    A file that cannot be written fails here, before the first move. A finished one is not touched.
    """
    if kind is Kind.COLD_READ:
        require_decisions(case)
    anew = f"To start a new game, {how('start another game')}."
    try:
        stored = file.load() if file else None
        if stored and stored.kind is not kind:
            cold_read = f"holds a cold read; {how('resume a cold read')}"
            raise BadLog(cold_read if kind is Kind.GAME else "holds a game, not a cold read")
        has_changed = stored is not None and not is_of(stored, case)
        if file and has_changed and not accept_changes:
            raise UndoAuthorError(
                f"the case has changed since {file.path} was saved, or is another case. "
                f"To play on with the case as it is now, {how('accept changes')}. {anew}"
            )
        log, is_finished = _resumed(stored or new_log(case, kind), case, has_changed)
    except BadLog as fault:
        raise UndoAuthorError(f"{file and file.path} {fault}. {anew}") from None
    log = log.model_copy(
        update={"players": players or log.players, "language": language[:LONGEST_LANGUAGE]}
    )
    if file and not (stored and is_finished):
        is_as_stored = stored and not has_changed and log.players == stored.players
        file.save(None if is_as_stored else log)
    is_blind = has_changed and stored and stored.moves and not stored.seen
    return log, [_BY_NUMBERS] if is_blind else []


_BY_NUMBERS = (
    "this game was saved by numbers and letters alone. If stories were renumbered or options "
    "swapped since, it now shows other cards than were played"
)


def _resumed(log: Log, case: Case, has_changed: bool) -> tuple[Log, bool]:
    """Return a stored log made ready to continue, and whether its game is already finished."""
    log = renamed(log, case) if has_changed else log
    if log.kind is Kind.COLD_READ:
        return stamped(log, case), not open_questions(log, case)
    game = replayed(log, case)
    return with_game(log, game, noted=game.state if has_changed else None), game.is_over
