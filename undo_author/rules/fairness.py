"""Facts: what players can get to know in a legal game."""

from collections.abc import Iterator

from undo_author.analysis.figures import Figures
from undo_author.analysis.score_model import ScoreModel
from undo_author.analysis.variants import without_facts
from undo_author.analysis.ways.deadlocks import deadlocks
from undo_author.analysis.ways.finder import Goal
from undo_author.analysis.ways.obstacles import Cause, Obstacle, obstacle
from undo_author.model.case import KeyPath
from undo_author.model.finding import Problem, Severity
from undo_author.rules.context import Context
from undo_author.rules.rule import Family, Requires, rule
from undo_author.support.words import counted, listed, numbered, quoted

warning = rule(Family.FACTS, Severity.WARNING, Requires.GAME_AND_SOUND_FACTS)

_MENDS = {
    Cause.MAGNIFIERS: "Reveal one of the facts on a story card too, or add a magnifier.",
    Cause.TIME: "Gather the facts on fewer cards, or add a time card.",
    Cause.ORDER: "Gather the facts on fewer cards, or let the fates on the way cost less.",
    Cause.OWN_FATE: "Reveal the fact on the story's clue, or on another card.",
    Cause.RIVAL_FATES: "Reveal one of the facts on another card too.",
    Cause.NO_CARD: "Add the fact to the `reveals` of a story or a clue.",
    Cause.UNKNOWN: "Gather the facts on fewer cards.",
}
_REASONS = {
    Cause.OWN_FATE: "that takes its own fate, which is seen too late",
    Cause.RIVAL_FATES: "that takes two fates of one story, and players see one",
    Cause.NO_CARD: "no card leads there",
    Cause.UNKNOWN: "no route turns up the cards that it takes",
}


def obstacle_in_words(found: Obstacle, model: ScoreModel) -> str:
    """A clause, such as "that takes clues 2 and 5, and there is only 1 magnifier"."""
    (cause, needed), case = found, model.case
    if needed is None:
        return _REASONS[cause]
    stories, clues = numbered("story", needed.stories), numbered("clue", needed.clues)
    if cause is Cause.MAGNIFIERS:
        stock = _stock(case.magnifiers, model.most_magnifiers, "magnifier")
        return f"that takes {clues}, and {stock}"
    if cause is Cause.TIME:
        stock = _stock(case.time_cards, model.most_turns, "time card")
        return f"that takes a visit to {stories}, and {stock}"
    cards = f"{stories}, with {clues}" if needed.clues else stories
    return f"that takes {cards}, and in every order the time cards or magnifiers run out"


def _stock(at_setup: int, most: int, noun: str) -> str:
    verb = "is" if most == 1 else "are"
    if most > at_setup:
        return f"there {verb} {counted(most, noun)} at most, with those that fates give"
    return f"there {verb} only {counted(most, noun)}" if most else f"there are no {noun}s"


def _needs_path(context: Context, story: int) -> KeyPath:
    return (*context.draft.story_path(context.figures.model.stories[story].card.number), "needs")


@warning
def unpreparable_decision(context: Context) -> Iterator[Problem]:
    """A story at which no legal game arrives prepared.

    Each fact that it needs is somewhere in the box, but the time cards and magnifiers never bring
    them together before the decision. Whatever players do, they must guess here.

    Mend: reveal the facts on fewer cards, ask for less with `any`, or raise the short stock.

    ```diff
    -magnifiers: 0
    +magnifiers: 1
     stories:
       - number: 1
         text: Ada lights the lamp.
         needs: oil-leaks
         clue: {text: The lamp stands in a puddle., reveals: oil-leaks}
         options:
           A: {text: Blow it out., fate: +1}
           B: {text: Trim the wick., fate: -1}
           C: {text: Do nothing., fate: 0}
       - {number: 2, death: true, text: The cellar burns.}
     facts:
       oil-leaks: The lamp leaks.
    ```
    """
    figures = context.figures
    for index, story in enumerate(figures.model.stories):
        if figures.first_games and figures.first_games.is_ever_prepared(index):
            continue
        finder = figures.finder
        goal = finder.prepared_at(index)
        if goal.nodes and finder.is_possible(goal) is False:
            found = obstacle(finder, goal)
            yield Problem(
                _needs_path(context, index),
                f"Players can never be prepared for story {story.card.number}: "
                f"{obstacle_in_words(found, context.figures.model)}",
                _MENDS[found.cause],
            )


@warning
def decision_deadlock(context: Context) -> Iterator[Problem]:
    """A circle of decisions, each prepared only by a fate of the next.

    Whichever of them players visit first is a guess.

    Mend: reveal what one of them needs on a story or a clue as well.

    ```diff
     stories:
       - number: 1
         text: Ada lights the lamp.
         needs: oil-leaks
    +    clue: {text: The lamp stands in a puddle., reveals: oil-leaks}
         options:
           A: {text: Blow it out., fate: {points: +1, reveals: door-sticks}}
           B: {text: Trim the wick., fate: -1}
           C: {text: Do nothing., fate: 0}
       - number: 2
         text: Ada goes down to the cellar.
         needs: door-sticks
         options:
           A: {text: Wedge the door., fate: {points: +1, reveals: oil-leaks}}
           B: {text: Shut the door., fate: -1}
           C: {text: Do nothing., fate: 0}
       - {number: 3, death: true, text: The cellar burns.}
     facts:
       oil-leaks: The lamp leaks.
       door-sticks: The cellar door sticks.
    ```
    """
    numbers = [story.card.number for story in context.figures.model.stories]
    for group in deadlocks(context.figures.finder):
        waits = [
            f"{numbers[story]} waits for a fate of {listed((numbers[h] for h in helpers), 'or', 4)}"
            for story, helpers in group.items()
        ]
        stories = numbered("story", tuple(numbers[story] for story in group))
        message = f"The first of {stories} is always a guess: {listed(waits, most=5)}"
        help = "Reveal what one of them needs on a story or a clue as well."
        about = str(sorted(numbers[story] for story in group))
        problems = [Problem(_needs_path(context, s), message, help, about=about) for s in group]
        yield from context.as_one("decision-deadlock", problems, "is part of the circle")


@warning
def unrefuted_herring(context: Context) -> Iterator[Problem]:
    """A red herring that no game exposes.

    A false trail is fair only if players can find out that it is false. A fact counts as a red
    herring when it has `refuted_by`, or when an option is `tempted_by` it.

    Mend: name a fact under `refuted_by`, and reveal that fact where players can reach it.

    ```diff
     stories:
       - number: 1
         text: Ada lights the lamp, and her hand shakes.
         reveals: ada-drunk
         clue: {text: Her glass holds water., reveals: ada-sober}
         options:
           A: {text: Blow it out., fate: +1}
           B: {text: Hide the bottle., fate: -1, tempted_by: ada-drunk}
           C: {text: Do nothing., fate: 0}
       - {number: 2, death: true, text: The cellar burns.}
     facts:
       ada-sober: Ada drank nothing.
       ada-drunk:
         text: Ada was drunk.
    +    refuted_by: ada-sober
    ```
    """
    gates, finder, seen = context.figures.gates, context.figures.finder, context.figures.first_games
    for node, refuters in gates.herrings.items():
        herring = context.case.fact_by_id[gates.facts[node]]
        path = context.draft.fact_path(herring.id)
        if not refuters:
            yield Problem(
                path,
                f"Nothing exposes the red herring {quoted(herring.id)}, which tempts players",
                "Add `refuted_by` with a fact that shows it to be false.",
            )
        elif seen and any(seen.simulation.known[refuter] for refuter in refuters):
            continue
        elif finder.is_possible(Goal(refuters)) is False:
            found = obstacle(finder, Goal(refuters))
            facts = listed(map(quoted, herring.refuted_by), "or")
            yield Problem(
                (*path, "refuted_by"),
                f"No game exposes the red herring {quoted(herring.id)}, since players never learn "
                f"{facts}: {obstacle_in_words(found, context.figures.model)}",
                _MENDS[found.cause],
            )


@warning
def herring_needed(context: Context) -> Iterator[Problem]:
    """A `needs` that holds only with a red herring.

    Players would find the best option only by reasoning from something false.

    Mend: let `needs` name true facts, such as the one that exposes the herring. To lure players
    with the herring, put it under an option's `tempted_by`.

    ```diff
     stories:
       - number: 1
         text: Ada lights the lamp, and her hand shakes.
         reveals: ada-drunk
    -    needs: ada-drunk
    +    needs: ada-sober
         clue: {text: Her glass holds water., reveals: ada-sober}
         options:
           A: {text: Blow it out., fate: +1}
           B: {text: Hide the bottle., fate: -1}
           C: {text: Do nothing., fate: 0}
       - {number: 2, death: true, text: The cellar burns.}
     facts:
       ada-sober: Ada drank nothing.
       ada-drunk: {text: Ada was drunk., refuted_by: ada-sober}
    ```
    """
    gates, finder = context.figures.gates, context.figures.finder
    needs = {story: s.needs for story, s in enumerate(gates.stories) if s.needs is not None}
    used = gates.herrings.keys() & gates.upstream(needs.values()).nodes
    if not used:
        return
    truthful = Figures(without_facts(context.case, {gates.facts[node] for node in used})).finder
    for story, node in needs.items():
        is_lost = truthful.is_possible(truthful.prepared_at(story)) is False
        if is_lost and finder.is_possible(finder.prepared_at(story)):
            number = gates.model.stories[story].card.number
            herrings = [
                gates.facts[n] for n in sorted(used.intersection(gates.upstream([node]).nodes))
            ]
            yield Problem(
                _needs_path(context, story),
                f"Players can be prepared for story {number} only "
                f"by the red herring {listed(map(quoted, herrings), 'or')}",
                "Let `needs` rest on true facts. To lure players, use `tempted_by` on an option.",
                tuple(("is a red herring", context.draft.fact_path(h)) for h in herrings[:5]),
            )
