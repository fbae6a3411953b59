"""A game in a file: version 1 of the format that docs/playing.md describes."""

import hashlib
import json
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, StrictFloat, ValidationError

from undo_author.format.encoding import decode
from undo_author.format.paragraphs import LaidOut
from undo_author.format.refusal import Refusal
from undo_author.format.writing.outline import outline_of
from undo_author.game.play import IllegalMove
from undo_author.game.progress import Game, Move, Step
from undo_author.model.cards import AtLeast
from undo_author.model.case import Case
from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import read_at_most, write_whole

VERSION = 1
MOST_BYTES = 1024 * 1024
MOST_PLAYERS = 100

_START_ANEW = "To start a new game, name another file after --log."
_FAULTS = {
    "version": "it has no `version` number",
    "case": "it has no `case` with a `fingerprint`",
    "players": f"`players` is not a list of at most {MOST_PLAYERS} names",
    "moves": "`moves` is not a list of moves",
}


class _Versioned(BaseModel):
    version: StrictFloat


class _SavedFrom(BaseModel):
    fingerprint: str


class _Stored(BaseModel):
    case: _SavedFrom
    # A constraint also refuses half a surrogate pair, which JSON can hold and is no text.
    players: tuple[Annotated[str, Field(min_length=0)], ...] = Field((), max_length=MOST_PLAYERS)
    moves: list[
        Annotated[str, Field(pattern=r"(?s)^((visit|clue) [0-9]{1,9}|choose .{1,32}|end)$")]
    ]


def fingerprint(case: Case) -> str:
    """Of what the case says under the format's keys, so comments and layout do not count."""
    text = json.dumps(_as_folded(outline_of(case)), sort_keys=True, default=_as_json)
    return hashlib.sha256(text.encode()).hexdigest()


def _as_folded(value: object) -> object:
    if isinstance(value, dict):
        return {key: _as_folded(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_folded(item) for item in value]
    return value.folded if isinstance(value, LaidOut) else value


def _as_json(value: object) -> object:
    return {"at_least": value.count, "of": value.of} if isinstance(value, AtLeast) else str(value)


class SavedGame:
    def __init__(self, path: Path, case: Case) -> None:
        self.path, self._case, self._fingerprint = path, case, fingerprint(case)

    def save(self, game: Game) -> None:
        document = {
            "version": VERSION,
            "case": {"title": self._case.title, "fingerprint": self._fingerprint},
            "players": game.players,
            "moves": [str(move) for move in game.moves],
        }
        write_whole(self.path, (json.dumps(document, indent=2, ensure_ascii=False) + "\n").encode())

    def load(self, accept_changes: bool) -> Game:
        """The saved game, or a new one where the file is missing or empty."""
        data = read_at_most(self.path, MOST_BYTES + 1) if self.path.exists() else b""
        if len(data) > MOST_BYTES:
            raise UndoAuthorError(f"{self.path} is too large for a saved game: the limit is 1 MiB")
        if not data.strip():
            return Game.start(self._case)
        stored = self._stored(data)
        has_changed = stored.case.fingerprint != self._fingerprint
        if has_changed and not accept_changes:
            raise UndoAuthorError(
                f"the case has changed since {self.path} was saved, or is another case. "
                f"To play on with the case as it is now, add --accept-changes. {_START_ANEW}"
            )
        game = Game.start(self._case, stored.players)
        for number, move in enumerate(stored.moves, 1):
            step, _, card = move.partition(" ")
            try:
                game = game.after(Move(Step(step), card))
            except IllegalMove as error:
                fault = "does not fit the changed case" if has_changed else "is against the rules"
                raise UndoAuthorError(
                    f"move {number} in {self.path}, `{move}`, {fault}. {error} {_START_ANEW}"
                ) from None
        return game

    def _stored(self, data: bytes) -> _Stored:
        try:
            content = json.loads(decode(data).text)
            version = _Versioned.model_validate(content).version
            if version == VERSION:
                return _Stored.model_validate(content)
        except json.JSONDecodeError as error:
            raise self._damaged(f"it stops being JSON in line {error.lineno}") from None
        except ValidationError as error:
            key, *inside = error.errors()[0]["loc"] or ("version",)
            cause = _FAULTS[str(key)]
            if key == "moves" and inside:
                cause = f"move {int(inside[0]) + 1} is not visit, clue, choose or end"
            raise self._damaged(cause) from None
        except (Refusal, ValueError, RecursionError):
            raise self._damaged("it is not the JSON of a game") from None
        raise UndoAuthorError(
            f"{self.path} has version {version:g}, and this program reads saved games of "
            f"version {VERSION}; upgrade undo-author to resume it"
        )

    def _damaged(self, cause: str) -> UndoAuthorError:
        return UndoAuthorError(
            f"{self.path} is damaged or is not a saved game: {cause}. {_START_ANEW}"
        )
