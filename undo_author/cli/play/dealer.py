"""Passes each request on to the game, shows the cards that it turns up, and saves every move."""

from collections.abc import Iterator

from undo_author.cli.play.requests import Request, Wish
from undo_author.game.play import IllegalMove
from undo_author.game.progress import Game, Move, Step
from undo_author.game.saved_game import SavedGame
from undo_author.model.cards import FateId
from undo_author.output.play import cards, table
from undo_author.output.terminal import Line, show_error
from undo_author.output.text import paragraph
from undo_author.support.errors import UndoAuthorError
from undo_author.support.words import listed, quoted


class Dealer:
    def __init__(self, game: Game, log: SavedGame | None) -> None:
        self.game, self.log = game, log
        self.is_saved = log is not None

    def obey(self, asked: Request) -> list[Line]:
        """What to show. Raises IllegalMove."""
        lines = list(self._answer(asked))
        self.end_game_if_nothing_is_left()
        return lines

    def end_game_if_nothing_is_left(self) -> None:
        self._move_to(self.game.settled)

    def _answer(self, asked: Request) -> Iterator[Line]:
        game = self.game
        match asked.wish:
            case Wish.VISIT if asked.number is not None:
                yield from self._visit(asked.number, asked.text)
            case Wish.CLUE:
                yield from self._clue(game.state.visiting if asked.number is None else asked.number)
            case Wish.CHOOSE:
                yield from self._choose(asked.text)
            case Wish.READ | Wish.READ_CLUE:
                yield from _read_again(game, asked)
            case Wish.DONE:
                self._move_to(game.with_magnifier_waived)
            case Wish.TABLE:
                yield from table.row_of_stories(game)
            case Wish.RULES:
                yield from table.instructions(game)
            case Wish.HELP:
                yield from table.help_page()
            case Wish.SOLUTION:
                raise IllegalMove("The solution stays face down until the game is over.")
            case _:
                other = "`done`" if game.is_decided else "a story's number"
                wanted = listed(game.choices, "or") or other
                raise IllegalMove(
                    f"{quoted(asked.text)} is no move here. Type {wanted}, or `help`."
                )

    def _visit(self, number: int, label: str) -> Iterator[Line]:
        game = self.game
        if number not in game.state.stories:
            self._move_to(game.after_visit(number))
            yield from cards.story_card(game.case.story_by_number[number])
            if not self.game.choices:
                yield from [[], *paragraph("There is nothing to decide here.", lead="  ")]
        elif not (label and number == game.state.visiting):
            raise IllegalMove(f"Story {number} is already face up. `read {number}` shows it again.")
        if label:
            yield from self._choose(label)

    def _choose(self, label: str) -> Iterator[Line]:
        before = self.game
        self._move_to(before.after(Move(Step.CHOOSE, label)))
        (fate,) = self.game.state.fates - before.state.fates
        return cards.fate_card(before.case, before.case.fate_by_id[fate])

    def _clue(self, number: int | None) -> Iterator[Line]:
        if number is None:
            raise IllegalMove("Visit a story first.")
        if number not in self.game.state.clues:
            self._move_to(self.game.after(Move(Step.CLUE, str(number))))
        return cards.clue_card(self.game.case.clue_by_number[number])

    def _move_to(self, game: Game) -> None:
        if game is self.game:
            return
        self.game, self.is_saved = game, False
        if self.log:
            try:
                self.log.save(game)
                self.is_saved = True
            except UndoAuthorError as error:
                show_error(f"{error}. The game goes on, but this move is not saved.")


def _read_again(game: Game, asked: Request) -> Iterator[Line]:
    case, state, number = game.case, game.state, asked.number
    if number is None:
        for story in sorted(state.stories):
            yield from table.face_up_cards(game, story)
    elif number not in case.story_by_number:
        raise IllegalMove(f"There is no story {number}.")
    elif number not in state.stories:
        raise IllegalMove(f"Story {number} is face down. To visit it, type `{number}`.")
    elif asked.wish is Wish.READ_CLUE and number not in state.clues:
        raise IllegalMove(
            f"Clue {number} is not face up. `clue {number}` spends a magnifier on it."
        )
    elif asked.text and FateId(number, asked.text) not in state.fates:
        raise IllegalMove(f"Fate {number}{asked.text} is not face up.")
    else:
        yield from table.face_up_cards(game, number)
