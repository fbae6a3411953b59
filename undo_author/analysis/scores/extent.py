"""The range: every score that some legal game reaches, and a game for each end of it."""

from functools import cached_property

from undo_author.analysis.score_model import ScoreModel
from undo_author.analysis.scores.games import Games
from undo_author.analysis.scores.lengths import in_playable_order
from undo_author.analysis.scores.sums import Extreme, Reached
from undo_author.analysis.steps import OutOfSteps, Steps
from undo_author.game.play import Turn

RANGE_STEPS = 4_000_000


class Range:
    def __init__(self, model: ScoreModel, scores: tuple[int, ...]) -> None:
        self._model = model
        self.scores = scores
        self.min = scores[0]
        self.max = scores[-1]

    @cached_property
    def best(self) -> tuple[Turn, ...]:
        return self._route(Extreme(+1))

    @cached_property
    def worst(self) -> tuple[Turn, ...]:
        return self._route(Extreme(-1))

    def _route(self, how: Extreme) -> tuple[Turn, ...]:
        # This takes no more steps than finding the scores did.
        game = Games(self._model, self._model.stories, Steps(RANGE_STEPS)).total(how)
        assert game is not None
        options = in_playable_order(how.options(game))
        return tuple(Turn(option.story, None, option.label) for option in options)


def score_range(model: ScoreModel) -> Range | None:
    """Find every possible score, with a best and a worst game, or None at the step limit."""
    steps = Steps(RANGE_STEPS)
    how = Reached(steps)
    try:
        games = Games(model, model.stories, steps)
        reached = games.total(how)
        assert reached is not None
        return Range(model, tuple(score * games.unit for score in how.scores(reached)))
    except OutOfSteps:
        return None
