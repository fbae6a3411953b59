"""Why no game reaches a goal."""

from enum import StrEnum
from typing import NamedTuple

from undo_author.analysis.steps import OutOfSteps
from undo_author.analysis.ways.finder import Finder, Goal, Needed
from undo_author.support.words import counted, listed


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
    evidence: (
        str  # A clause in English, such as "that takes clues 2 and 5, and there is 1 magnifier".
    )


def obstacle(finder: Finder, goal: Goal) -> Obstacle:
    """For a goal that is not possible."""
    try:
        if needed := finder.nearest(goal):
            return _shortage(finder, needed)
        if goal.silent and finder.nearest(goal._replace(silent=0)):
            return Obstacle(Cause.OWN_FATE, "that takes its own fate, which is seen too late")
        cone = finder.fact_gates.cone(goal.nodes or ())
        known = {node: int(node in finder.sources.of) for node in cone.nodes}
        cone.close(known, finder.steps)
    except OutOfSteps:
        return Obstacle(Cause.UNKNOWN, "no route turns up the cards that it takes")
    if any(known[node] for node in goal.nodes or ()):
        return Obstacle(Cause.RIVAL_FATES, "that takes two fates of one story, and players see one")
    return Obstacle(Cause.NO_CARD, "no card leads there")


def _shortage(finder: Finder, needed: Needed) -> Obstacle:
    model = finder.fact_gates.model
    stories, clues = numbered("story", needed.stories), numbered("clue", needed.clues)
    if len(needed.clues) > model.most_magnifiers:
        stock = _stock(model.case.magnifiers, model.most_magnifiers, "magnifier")
        return Obstacle(Cause.MAGNIFIERS, f"that takes {clues}, and {stock}")
    if len(needed.stories) > model.most_turns:
        stock = _stock(model.case.time_cards, model.most_turns, "time card")
        return Obstacle(Cause.TIME, f"that takes a visit to {stories}, and {stock}")
    cards = f"{stories}, with {clues}" if needed.clues else stories
    return Obstacle(
        Cause.ORDER, f"that takes {cards}, and in every order the time cards or magnifiers run out"
    )


def numbered(card: str, numbers: tuple[object, ...]) -> str:
    """`clue 2`, `stories 2, 5 and 7`."""
    return f"{counted(len(numbers), card).split(' ', 1)[1]} {listed(numbers)}"


def _stock(at_setup: int, most: int, noun: str) -> str:
    verb = "is" if most == 1 else "are"
    if most > at_setup:
        return f"there {verb} {counted(most, noun)} at most, with those that fates give"
    return f"there {verb} only {counted(most, noun)}" if most else f"there are no {noun}s"
