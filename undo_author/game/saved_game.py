"""A game in a file: version 1 of the format that docs/playing.md describes."""

import hashlib
import json
import re
from pathlib import Path
from typing import Any

from undo_author.format.encoding import decode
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

_MOVE = re.compile(r"(visit|clue) ([0-9]{1,9})|(choose) (.{1,32})|(end)()", re.DOTALL)
_START_ANEW = "To start a new game, name another file after --log."


def fingerprint(case: Case) -> str:
    """Of what the case says under the format's keys, so comments and layout do not count."""
    text = json.dumps(outline_of(case), sort_keys=True, default=_as_json)
    return hashlib.sha256(text.encode()).hexdigest()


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
        saved_from, players, moves = self._parts(self._document(data))
        has_changed = saved_from != self._fingerprint
        if has_changed and not accept_changes:
            raise UndoAuthorError(
                f"the case has changed since {self.path} was saved, or is another case. "
                f"To play on with the case as it is now, add --accept-changes. {_START_ANEW}"
            )
        game = Game.start(self._case, players)
        for number, move in enumerate(moves, 1):
            try:
                game = game.after(move)
            except IllegalMove as error:
                fault = "does not fit the changed case" if has_changed else "is against the rules"
                raise UndoAuthorError(
                    f"move {number} in {self.path}, `{move}`, {fault}. {error} {_START_ANEW}"
                ) from None
        return game

    def _document(self, data: bytes) -> dict[str, Any]:
        try:
            document = json.loads(decode(data).text)
        except json.JSONDecodeError as error:
            raise self._damaged(f"it stops being JSON in line {error.lineno}") from None
        except (Refusal, ValueError, RecursionError):
            raise self._damaged("it is not the JSON of a game") from None
        version = document.get("version") if isinstance(document, dict) else None
        if not isinstance(version, int | float) or isinstance(version, bool):
            raise self._damaged("it has no `version` number")
        if version != VERSION:
            raise UndoAuthorError(
                f"{self.path} has version {version}, and this program reads saved games of "
                f"version {VERSION}; upgrade undo-author to resume it"
            )
        return dict(document)

    def _parts(self, document: dict[str, Any]) -> tuple[str, tuple[str, ...], list[Move]]:
        case, players = document.get("case"), document.get("players", [])
        if not isinstance(case, dict) or not isinstance(case.get("fingerprint"), str):
            raise self._damaged("it has no `case` with a `fingerprint`")
        if not _is_list_of_text(players) or len(players) > MOST_PLAYERS:
            raise self._damaged(f"`players` is not a list of at most {MOST_PLAYERS} names")
        if not _is_list_of_text(document.get("moves")):
            raise self._damaged("`moves` is not a list of moves")
        moves = []
        for number, text in enumerate(document["moves"], 1):
            if not (match := _MOVE.fullmatch(text)):
                raise self._damaged(f"move {number} is not visit, clue, choose or end")
            step, card = (group for group in match.groups() if group is not None)
            moves.append(Move(Step(step), card))
        return case["fingerprint"], tuple(players), moves

    def _damaged(self, cause: str) -> UndoAuthorError:
        return UndoAuthorError(
            f"{self.path} is damaged or is not a saved game: {cause}. {_START_ANEW}"
        )


def _is_list_of_text(value: object) -> bool:
    """JSON can also hold half a surrogate pair, which is no text."""
    return isinstance(value, list) and all(
        isinstance(item, str) and not re.search("[\ud800-\udfff]", item) for item in value
    )
