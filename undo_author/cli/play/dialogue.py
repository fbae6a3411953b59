"""Ask, obey, show; until the game ends or the players stop."""

import io
import sys

from undo_author.analysis.figures import Figures
from undo_author.analysis.review import review
from undo_author.cli.play.dealer import Dealer
from undo_author.cli.play.requests import SOLUTION, Wish, as_typed, pieces, request
from undo_author.game.play import IllegalMove
from undo_author.output.play import cards, ending, table
from undo_author.output.terminal import one_line, show, write
from undo_author.output.text import heading, paragraph
from undo_author.support.errors import UndoAuthorError

_MOST_IDLE_LINES = 1000  # From a pipe, in a row and with no move. An endless one must end.
_LONGEST_LINE = 20_000  # Characters: enough for all the moves of the longest game.
_YES = ("y", "yes", "j", "ja")


class _Quit(Exception):
    pass


class Keyboard:
    """Lines from a terminal or a pipe."""

    def __init__(self) -> None:
        self.is_piped = not (sys.stdin and sys.stdin.isatty())
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace", newline=None)

    def line(self) -> str:
        """Raises EOFError."""
        write("> ")
        raw = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
        if not raw:
            raise EOFError
        # Windows starts a pipe with a byte-order mark, which its own code page shows as 3 letters.
        line = raw.removeprefix("\ufeff").removeprefix("\xef\xbb\xbf").rstrip("\r\n")
        if self.is_piped:
            write(f"{one_line(line[:200])}\n")  # A terminal would have shown it.
        return line


class Dialogue:
    def __init__(self, dealer: Dealer, figures: Figures) -> None:
        self._dealer, self._figures = dealer, figures
        self._keyboard = Keyboard()
        self._wants_solution: bool | None = None

    def run(self) -> int:
        """The exit status."""
        try:
            self._open()
            self._play()
            self._end()
        except _Quit:
            self._farewell()
        except KeyboardInterrupt:
            write("\n")
            self._farewell()
            return 130
        return 2 if self._dealer.log and not self._dealer.is_saved else 0

    def _open(self) -> None:
        game = self._dealer.game
        show(table.opening(game))
        if not game.moves:
            show(table.face_up_cards(game, game.case.death_card.number))
        if not game.is_over:
            show(table.row_of_stories(game))
        if game.state.visiting is not None:
            show(table.face_up_cards(game, game.state.visiting))

    def _play(self) -> None:
        dealer, idle = self._dealer, 0
        dealer.end_game_if_nothing_is_left()
        while not dealer.game.is_over:
            before = dealer.game
            show(table.question(before))
            self._obey(self._next_line())
            game = dealer.game
            has_turned = (game.visits, game.state.fates) != (before.visits, before.state.fates)
            if has_turned and not game.choices and not game.is_decided:
                show(table.face_down_row(game))
            idle = idle + 1 if game is before and self._keyboard.is_piped else 0
            if idle == _MOST_IDLE_LINES:
                self._farewell()
                raise UndoAuthorError(f"the input holds no move in {_MOST_IDLE_LINES:,} lines")

    def _next_line(self) -> str:
        try:
            return self._keyboard.line()
        except EOFError:
            write("\n")
            if not self._dealer.game.is_decided:
                raise _Quit from None
            self._wants_solution = False
            return "done"

    def _obey(self, line: str) -> None:
        dealer = self._dealer
        for piece in pieces(line, dealer.game):
            word = piece.strip().lower()
            if dealer.game.is_decided and word in SOLUTION:
                piece, self._wants_solution = "done", True
            if dealer.game.is_over:
                self._wants_solution = word in (*_YES, *SOLUTION)  # Answered ahead of the question.
            elif (asked := request(piece, dealer.game)).wish is Wish.QUIT:
                raise _Quit
            else:
                try:
                    show(dealer.obey(asked))
                except IllegalMove as refusal:
                    show([[], *paragraph(str(refusal), "yellow")])
                    return  # What follows on the line was meant for another situation.

    def _end(self) -> None:
        game = self._dealer.game
        show(ending.outcome(game))
        if game.case.solutions and self._asks_for_solution():
            show(cards.text_cards("Solution", game.case.solutions))
        show(ending.designers_view(game, review(game, self._figures)))

    def _asks_for_solution(self) -> bool:
        if self._wants_solution is not None:
            return self._wants_solution
        show(heading("Do you want to read the solution? Type `yes` or `no`."))
        try:
            answer = self._keyboard.line().strip().lower()
            # A script cannot know whether the last turn will wait for its `done`.
            if answer == "done":
                answer = self._keyboard.line().strip().lower()
        except EOFError:
            write("\n")
            return False
        return answer in (*_YES, *SOLUTION)

    def _farewell(self) -> None:
        game, log = self._dealer.game, self._dealer.log
        if log and self._dealer.is_saved:
            show(heading(f"The game is saved in {log.path}. The same command resumes it."))
        elif game.moves:
            show(heading("The game is not saved. To come back here, play again and type:"))
            write(f"{one_line(as_typed(game))}\n")
