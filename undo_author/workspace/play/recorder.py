"""Keeps the log, and saves each change of it where there is a file."""

from collections.abc import Callable

from undo_author.game.logs.log import LONGEST_REASON, SURENESS, Log
from undo_author.game.logs.recording import with_game, with_pick, with_remark
from undo_author.game.play import IllegalMove
from undo_author.game.progress import Game
from undo_author.game.saved_game import SavedGame
from undo_author.model.case import Case
from undo_author.support.errors import UndoAuthorError
from undo_author.words.catalogue import Words


class Recorder:
    def __init__(
        self,
        log: Log,
        source: Case,
        file: SavedGame | None,
        words: Words,
        warn: Callable[[str], None],
    ) -> None:
        """A log is of the `source`, whatever translation players read."""
        self.log, self._source, self.file, self._words = log, source, file, words
        self.is_saved, self._warn = file is not None, warn

    @property
    def exit_status(self) -> int:
        return 2 if self.file and not self.is_saved else 0

    def note(self, log: Log) -> None:
        log = log.model_copy(update={"changes": self.log.changes + 1})
        self.log, self.is_saved = log, False
        if self.file:
            try:
                self.file.save(log)
                self.is_saved = True
            except UndoAuthorError as error:
                self._warn(f"{error}. {self._words('play.move_unsaved')}")

    def note_game(self, game: Game, before: Game) -> None:
        self.note(with_game(self.log, game._replace(case=self._source), noted=before.state))

    def note_pick(self, story: int, label: str | None) -> None:
        self.note(with_pick(self.log, self._source, self._source.story_by_number[story], label))

    def note_reason(self, story: int, why: str) -> None:
        if len(why) > LONGEST_REASON:
            raise IllegalMove("long_reason", most=LONGEST_REASON)
        self.note(with_remark(self.log, story, why=why))

    def note_sureness(self, story: int, sure: int | None) -> None:
        if sure is None or not 1 <= sure <= SURENESS:
            raise IllegalMove("sureness")
        self.note(with_remark(self.log, story, sure=sure))
