"""Passes each request on to the game, and shows the cards that it turns up."""

from collections.abc import Iterator

from undo_author.game.play import IllegalMove
from undo_author.game.progress import Game, Move, Step
from undo_author.model.cards import FateId
from undo_author.output.play import cards, table
from undo_author.output.terminal import Line
from undo_author.output.text import paragraph
from undo_author.support.words import quoted
from undo_author.words.catalogue import Words
from undo_author.workspace.play.recorder import Recorder
from undo_author.workspace.play.requests import Action, Request


class Dealer:
    def __init__(self, game: Game, recorder: Recorder, words: Words) -> None:
        self.game, self.recorder, self.words = game, recorder, words

    def obey(self, asked: Request) -> list[Line]:
        """What to show. Raises IllegalMove."""
        lines = list(self._answer(asked))
        self._move_to(self.game.settled)
        return lines

    def end_game(self) -> None:
        self._move_to(self.game.with_magnifier_waived)

    def _answer(self, asked: Request) -> Iterator[Line]:
        game, words = self.game, self.words
        match asked.action:
            case Action.VISIT if asked.number is not None:
                yield from self._visit(asked.number, asked.text)
            case Action.CLUE:
                yield from self._clue(game.state.visiting if asked.number is None else asked.number)
            case Action.CHOOSE:
                yield from self._choose(asked.text)
            case Action.READ | Action.READ_CLUE:
                yield from _read_again(game, asked, words)
            case Action.WHY | Action.SURE:
                yield from self._remark(asked)
            case Action.DONE:
                pass  # The next visit ends a turn.
            case Action.TABLE:
                yield from table.row_of_stories(game, words)
            case Action.RULES:
                yield from table.instructions(game, words)
            case Action.HELP:
                yield from table.help_page(words)
            case Action.SOLUTION:
                raise IllegalMove("solution")
            case _:
                reason = "no_option_typed" if game.choices else "no_story_typed"
                raise IllegalMove(reason, game.choices, typed=quoted(asked.text))

    def _visit(self, number: int, label: str) -> Iterator[Line]:
        game = self.game
        if number not in game.state.stories:
            self._move_to(game.after_visit(number))
            yield from cards.story_card(game.case.story_by_number[number], self.words)
            if not self.game.choices:
                yield from [[], *paragraph(self.words("table.no_decision"), lead="  ")]
        elif not (label and number == game.state.visiting):
            raise IllegalMove("story_up_read", story=number)
        if label:
            yield from self._choose(label)

    def _choose(self, label: str) -> Iterator[Line]:
        before = self.game
        self._move_to(before.after(Move(Step.CHOOSE, label)))
        (fate,) = self.game.state.fates - before.state.fates
        yield from cards.fate_card(before.case.fate_by_id[fate], self.words)
        yield from () if self.game.is_decided else table.score_so_far(self.game, self.words)

    def _clue(self, number: int | None) -> Iterator[Line]:
        if number is None:
            raise IllegalMove("visit_first")
        if number not in self.game.state.clues:
            self._move_to(self.game.after(Move(Step.CLUE, str(number))))
        return cards.clue_card(self.game.case.clue_by_number[number], self.words)

    def _remark(self, asked: Request) -> Iterator[Line]:
        story = self.game.state.visiting
        if story is None or not self.game.choices:
            raise IllegalMove("remark_too_late")
        if asked.action is Action.WHY:
            self.recorder.note_reason(story, asked.text)
        else:
            self.recorder.note_sureness(story, asked.number)
        return paragraph(
            self.words("play.noted" if self.recorder.file else "play.not_noted"), "dim"
        )

    def _move_to(self, game: Game) -> None:
        before, self.game = self.game, game
        if game is not before and self.recorder.file:
            self.recorder.note_game(game, before)


def _read_again(game: Game, asked: Request, words: Words) -> Iterator[Line]:
    case, state, number = game.case, game.state, asked.number
    if number is None:
        for story in sorted(state.stories):
            yield from table.face_up_cards(game, story, words)
    elif number not in case.story_by_number:
        raise IllegalMove("no_story", story=number)
    elif number not in state.stories:
        raise IllegalMove("story_down", story=number)
    elif asked.action is Action.READ_CLUE and number not in state.clues:
        raise IllegalMove("clue_down", clue=number)
    elif asked.text and FateId(number, asked.text) not in state.fates:
        raise IllegalMove("fate_down", fate=FateId(number, asked.text))
    else:
        yield from table.face_up_cards(game, number, words)
