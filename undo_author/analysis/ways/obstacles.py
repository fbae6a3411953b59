"""Why no game reaches a goal."""

from enum import StrEnum
from typing import NamedTuple

from undo_author.analysis.score_model import ScoreModel
from undo_author.analysis.steps import OutOfSteps
from undo_author.analysis.ways.finder import Finder, Goal, Needed


class Cause(StrEnum):
    NO_CARD = "no_card"
    OWN_FATE = "own_fate"
    RIVAL_FATES = "rival_fates"
    MAGNIFIERS = "magnifiers"
    TIME = "time"
    ORDER = "order"
    UNKNOWN = "unknown"  # Proven all the same, but the steps ran out on the way to an example.


class Obstacle(NamedTuple):
    cause: Cause
    needed: Needed | None = None  # For MAGNIFIERS, TIME and ORDER: the cards of the nearest way.


def obstacle(finder: Finder, goal: Goal) -> Obstacle:
    """Find out why no legal game reaches the goal."""
    try:
        if needed := finder.nearest(goal):
            return Obstacle(_shortage(finder.gates.model, needed), needed)
        if goal.silent and finder.nearest(goal._replace(silent=0)):
            return Obstacle(Cause.OWN_FATE)
        upstream = finder.gates.upstream(goal.nodes or ())
        known = {node: int(node in finder.sources.of) for node in upstream.nodes}
        upstream.close(known, finder.steps)
    except OutOfSteps:
        return Obstacle(Cause.UNKNOWN)
    is_on_cards = any(known[node] for node in goal.nodes or ())
    return Obstacle(Cause.RIVAL_FATES if is_on_cards else Cause.NO_CARD)


def _shortage(model: ScoreModel, needed: Needed) -> Cause:
    if len(needed.clues) > model.most_magnifiers:
        return Cause.MAGNIFIERS
    return Cause.TIME if len(needed.stories) > model.most_turns else Cause.ORDER
