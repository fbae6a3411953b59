"""Balance: what decides a game although it should not."""

from collections.abc import Iterator

from undo_author.model.finding import Problem, Severity
from undo_author.rules import figure_words
from undo_author.rules.context import Context
from undo_author.rules.rule import Family, Requires, rule
from undo_author.support.words import capitalised
from undo_author.words.catalogue import ENGLISH


@rule(Family.BALANCE, Severity.HINT, Requires.GAME_AND_SOUND_FACTS)
def route_bias(context: Context) -> Iterator[Problem]:
    """A case that is won or lost by the end of the row at which players start.

    Groups that start with the early stories, with the late ones or anywhere win at rates more than
    30 points apart. They cannot know which is right. To get a warning, set `targets.every_route`.

    Mend: reveal the fact that the finding names on a card that those players reach in time.
    `undo-author tune --min-route 40` tries such edits.

    ```diff
     time_cards: 1
     stories:
       - number: 1
         text: Ada lights the lamp.
         needs: oil-leaks
    +    clue: {text: The lamp stands in a puddle., reveals: oil-leaks}
         options: &lamp
           A: {text: Blow it out., fate: +1}
           B: {text: Trim the wick., fate: -1}
           C: {text: Do nothing., fate: 0}
       - {number: 2, text: She lights it again., needs: oil-leaks, options: *lamp}
       - {number: 3, text: And again., options: *lamp}
       - {number: 4, text: It drips., reveals: oil-leaks, options: *lamp}
       - {number: 5, text: It drips on., options: *lamp}
       - {number: 6, death: true, text: The cellar burns.}
     facts:
       oil-leaks: The lamp leaks.
     endings:
       - {max: 0, text: Ada dies.}
       - {min: 1, saved: true, text: Ada lives.}
    ```
    """
    routes = context.figures.routes
    if routes is None or not routes.decide:
        return
    case, weak = context.case, routes.weakest
    lack, skill = routes.shortfall(weak), figure_words.skill_in_words(case, ENGLISH)
    needs = {n: (*context.draft.story_path(n), "needs") for n in (lack.stories if lack else ())}
    help = (
        figure_words.route_cause(routes, weak, ENGLISH),
        figure_words.route_mend(case, routes, weak, ENGLISH),
    )
    yield Problem(
        needs[lack.story] if lack else ("stories",),
        figure_words.route_gap(routes, ENGLISH) + (f", with {skill}" if skill else ""),
        " ".join(help).strip(),
        tuple((f"they reach story {number} unprepared", at) for number, at in needs.items()),
        about="case",
    )


@rule(Family.BALANCE, Severity.HINT, Requires.GAME)
def wording_bias(context: Context) -> Iterator[Problem]:
    """Options whose form tells which is best.

    Players soon notice that the best option is the longest or the shortest, or repeats words of
    the story or the clue's title, or that a first word, a last word or a second sentence marks
    options that are never best, or always. They then win without the story.

    The rule sees only form. It cannot see that an option sounds wise, or odd. A cold read does:
    `undo-author play --cold-read`. By chance alone it fires on at most one case in ten.

    Mend: rewrite some of the options that the finding points at, or give their neighbours the same
    form.

    ```diff
     stories:
       - number: 1
         text: A scene.
         options:
    -      A: {text: Blow the lamp out before she sees it., fate: +1}
    +      A: {text: Blow it out., fate: +1}
           B: {text: Trim the wick now., fate: -1}
           C: {text: Do nothing., fate: 0}
       - number: 2
         text: A scene.
         options:
    -      A: {text: Wedge the cellar door with a broom., fate: +1}
    +      A: {text: Wedge the door., fate: +1}
           B: {text: Shut the door., fate: -1}
           C: {text: Wait on the stairs., fate: 0}
       - number: 3
         text: A scene.
         options:
           A: {text: Hide her purse behind the flour., fate: +1}
           B: {text: Lower the price., fate: -1}
           C: {text: Walk on., fate: 0}
       - number: 4
         text: A scene.
         options:
           A: {text: Call the neighbour to the window., fate: +1}
           B: {text: Keep quiet., fate: -1}
           C: {text: Ring the church bell., fate: 0}
       - number: 5
         text: A scene.
         options:
           A: {text: Open the shutter in the scullery., fate: +1}
           B: {text: Bar the gate., fate: -1}
           C: {text: Let her sleep., fate: 0}
       - {number: 6, death: true, text: The cellar burns.}
    ```
    """
    draft = context.draft
    for bias in context.figures.wording:
        message = capitalised(figure_words.bias_evidence(context.figures, bias, ENGLISH))
        help, about = figure_words.bias_mend(bias, ENGLISH), f"{bias.kind} {bias.word}"
        paths = [(*draft.option_path(card), "text") for card in bias.options]
        problems = [Problem(path, message, help, about=about) for path in paths]
        yield from context.as_one("wording-bias", problems, "{item} has this form too")
