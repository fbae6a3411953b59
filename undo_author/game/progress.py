"""One group's game: the moves made so far, and the state that they lead to."""

from enum import StrEnum
from typing import NamedTuple

from undo_author.game import play
from undo_author.game.play import State
from undo_author.model.case import Case


class Step(StrEnum):
    """A kind of move. The values are stored in saved games, so they must not change."""

    VISIT = "visit"
    CLUE = "clue"
    CHOOSE = "choose"
    END = "end"


class Move(NamedTuple):
    step: Step
    card: str = ""  # A story's number, or an option's label.

    def __str__(self) -> str:
        return f"{self.step} {self.card}".rstrip()


class Game(NamedTuple):
    case: Case
    players: tuple[str, ...]
    moves: tuple[Move, ...]
    state: State

    @classmethod
    def start(cls, case: Case, players: tuple[str, ...] = ()) -> "Game":
        return cls(case, players, (), play.setup(case))

    def after(self, move: Move) -> "Game":
        """Return the game after one more move. Raises IllegalMove."""
        case, state = self.case, self.state
        match move.step:
            case Step.VISIT:
                state = play.visit(case, state, int(move.card))
            case Step.CLUE:
                state = play.read_clue(case, state, int(move.card))
            case Step.CHOOSE:
                state = play.choose(case, state, move.card)
            case Step.END:
                state = play.end_turn(case, state)
        return self._replace(moves=(*self.moves, move), state=state)

    @property
    def choices(self) -> list[str]:
        return play.choices(self.case, self.state)

    @property
    def readable_clues(self) -> list[int]:
        return play.readable_clues(self.case, self.state)

    @property
    def is_over(self) -> bool:
        return play.is_over(self.case, self.state)

    @property
    def with_turn_ended(self) -> "Game":
        """The game with the current turn ended. A turn stays open until then, for its magnifier."""
        return self if self.state.visiting is None else self.after(Move(Step.END))

    @property
    def is_decided(self) -> bool:
        """Whether the game is over, or will be as soon as the last magnifier is spent or waived."""
        return not self.choices and self.with_turn_ended.is_over

    def after_visit(self, story: int) -> "Game":
        """Return the game after ending the current turn and visiting `story`."""
        return self.with_turn_ended.after(Move(Step.VISIT, str(story)))

    @property
    def with_magnifier_waived(self) -> "Game":
        """The game with its last turn ended, if only a magnifier could still be spent."""
        return self.with_turn_ended if self.is_decided else self

    @property
    def settled(self) -> "Game":
        """The game with its last turn ended, if players have nothing left to do in it."""
        return self if self.readable_clues else self.with_magnifier_waived

    @property
    def score(self) -> int:
        """The points of the fates that are face up so far, with their bonuses."""
        return play.score(self.case, self.state)

    @property
    def visits(self) -> int:
        return sum(move.step is Step.VISIT for move in self.moves)

    def player(self, turn: int) -> str | None:
        """Return the name of the player who has the last word in a turn, counted from 1."""
        return self.players[(turn - 1) % len(self.players)] if self.players else None
