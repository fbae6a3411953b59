"""A game in the terminal: read a request, carry it out and show the result, until it ends."""

from contextlib import suppress

from undo_author.cli.play.keyboard import Keyboard
from undo_author.game.play import IllegalMove
from undo_author.output.play import cards, ending, table
from undo_author.output.terminal import one_line, show, write
from undo_author.output.text import heading, paragraph
from undo_author.support.errors import UndoAuthorError
from undo_author.workspace.play.dealer import Dealer
from undo_author.workspace.play.requests import SOLUTION, Action, Request, as_typed, pieces, request

_YES = ("y", "yes", "j", "ja", *SOLUTION)
_STILL_POSSIBLE = (
    Action.CLUE,
    Action.READ,
    Action.READ_CLUE,
    Action.TABLE,
    Action.RULES,
    Action.HELP,
)


class Dialogue:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer, self._words = dealer, dealer.words
        self._keyboard = Keyboard()
        self._typed: list[str] = []  # What is left of the last line.

    def run(self) -> int:
        """The exit status."""
        try:
            self._open()
            self._play()
            self._end()
        except EOFError:
            self._farewell()
        except KeyboardInterrupt:
            write("\n")
            self._farewell()
            return 130
        except UndoAuthorError:
            self._farewell()
            raise
        return self._dealer.recorder.exit_status

    def _open(self) -> None:
        game = self._dealer.game
        show(table.opening(game, self._words))
        if not game.is_decided:
            show(table.row_of_stories(game, self._words))
        if game.state.visiting is not None:
            show(table.face_up_cards(game, game.state.visiting, self._words))

    def _play(self) -> None:
        dealer = self._dealer
        while not (before := dealer.game).is_decided:
            show(table.question(before, self._words))
            self._read_line()
            while self._typed and not dealer.game.is_decided:
                if (asked := request(self._typed.pop(0), dealer.game)).action is Action.QUIT:
                    raise EOFError
                if not self._obey(asked):
                    self._typed.clear()  # What follows on the line was meant for another situation.
            game = dealer.game
            has_turned = (game.visits, game.state.fates) != (before.visits, before.state.fates)
            if has_turned and not game.choices and not game.is_decided:
                show(table.face_down_row(game, self._words))

    def _read_line(self) -> None:
        game = self._dealer.game
        self._typed = pieces(self._keyboard.line(len(game.moves)), game)

    def _obey(self, asked: Request) -> bool:
        """Whether the rules allowed it."""
        try:
            show(self._dealer.obey(asked))
        except IllegalMove as refusal:
            show([[], *paragraph(refusal.in_words(self._words), "yellow")])
            return False
        return True

    def _end(self) -> None:
        """The score is settled, so nobody has to end the last turn. Its magnifier stays usable."""
        game = self._dealer.game
        show(ending.outcome(game, self._words))
        with suppress(EOFError):
            if self._wants_solution():
                show(cards.text_cards("solution", game.case.solutions, self._words))
        self._dealer.end_game()

    def _wants_solution(self) -> bool:
        dealer, is_piped = self._dealer, self._keyboard.is_piped
        while True:
            # A script may still spend the last magnifier, or end the turn before it answers.
            script_goes_on = is_piped and not dealer.game.is_over
            if not self._typed:
                if dealer.game.case.solutions:
                    show(heading(self._words("play.ask_solution")))
                elif not script_goes_on:
                    return False
                self._read_line()
            typed = self._typed.pop(0).strip().lower()
            asked = request(typed, dealer.game)
            if typed in _YES:
                return True
            if asked.action in _STILL_POSSIBLE:
                self._obey(asked)
            elif typed == "done" or (script_goes_on and asked.action is Action.DONE):
                dealer.end_game()
            elif not self._typed:
                return False

    def _farewell(self) -> None:
        game, recorder = self._dealer.game, self._dealer.recorder
        if recorder.file and recorder.is_saved:
            show(heading(self._words("play.saved", path=recorder.file.path)))
        elif game.moves:
            show(heading(self._words("play.unsaved")))
            write(f"{one_line(as_typed(game))}\n")
