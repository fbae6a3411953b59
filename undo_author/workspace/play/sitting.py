"""Sets up one game or cold read: its language, its players and its log."""

from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path

from undo_author.analysis.review import review
from undo_author.document.document import Document
from undo_author.game.logs.log import Kind
from undo_author.game.logs.recording import replayed
from undo_author.game.saved_game import SavedGame, begin
from undo_author.output.play.ending import designers_view
from undo_author.output.terminal import Line
from undo_author.words.catalogue import Words
from undo_author.workspace.answer import Answer, warnings
from undo_author.workspace.play.dealer import Dealer
from undo_author.workspace.play.recorder import Recorder
from undo_author.workspace.readiness import require_game
from undo_author.workspace.translating import InLanguage


class Sitting:
    recorder: Recorder  # There once the game has begun.

    def __init__(self, source: Document, language: str | None, warn: Callable[[str], None]) -> None:
        """`warn` is told of each move that could not be saved."""
        self._figures, self._warn = require_game(source), warn
        self._shown = InLanguage(source, language)
        self.case = require_game(self._shown.document).case
        self.words = Words.of(self.case)

    def begin(
        self, cold_read: bool, players: tuple[str, ...] | int, log: Path | None, accept: bool
    ) -> Answer:
        """Starts anew or resumes the `log`, with `accept` even where the case has changed."""
        yield from self._shown.gaps(lambda pair: pair.is_played(True))
        if isinstance(players, int):
            players = tuple(self.words("play.player", n=n + 1) for n in range(players))
        file, kind = SavedGame(log) if log else None, Kind.COLD_READ if cold_read else Kind.GAME
        begun, cautions = begin(self._figures.case, kind, players, file, accept, self.case.language)
        self.recorder = Recorder(begun, self._figures.case, file, self.words, self._warn)
        yield from warnings(cautions)

    @cached_property
    def dealer(self) -> Dealer:
        return Dealer(replayed(self.recorder.log, self.case), self.recorder, self.words)

    def review(self) -> Iterable[Line]:
        """Where the players were prepared, once the game is over."""
        game = self.dealer.game
        return designers_view(game, review(game, self._figures)) if game.is_over else ()
