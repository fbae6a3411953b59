"""A cold read: each decision's options alone, in an order of the reader's own."""

from random import Random
from typing import NamedTuple

from undo_author.game.logs.log import Log
from undo_author.model.cards import Option, Story
from undo_author.model.case import Case
from undo_author.support.errors import UndoAuthorError


class Question(NamedTuple):
    story: Story
    options: list[Option]


def require_decisions(case: Case) -> None:
    if not case.decisions:
        raise UndoAuthorError("the case has no decision, so there is nothing for a cold read")


def open_questions(log: Log, case: Case) -> list[Question]:
    """Return the questions still to ask, shuffled by the log's id so that a resumed quiz agrees."""
    dice = Random(log.id)
    questions = [Question(s, dice.sample(s.options, len(s.options))) for s in case.decisions]
    dice.shuffle(questions)
    return [question for question in questions if question.story.number not in log.seen]
