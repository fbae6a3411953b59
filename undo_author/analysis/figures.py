"""Every figure of one case, each worked out when it is first asked for."""

from functools import cached_property

from undo_author.analysis.board import Board
from undo_author.analysis.scores.extent import Range, score_range
from undo_author.analysis.scores.guessing import Guessing, guessing_table
from undo_author.model.case import Case


class Figures:
    def __init__(self, case: Case) -> None:
        self.case = case

    @cached_property
    def board(self) -> Board:
        return Board(self.case)

    @cached_property
    def range(self) -> Range | None:
        """None at the step limit."""
        return score_range(self.board)

    @cached_property
    def guessing(self) -> Guessing | None:
        """None at the step limit."""
        return guessing_table(self.board)
