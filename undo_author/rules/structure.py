"""Facts: hints on the shape of the fact graph."""

from collections.abc import Iterator

from undo_author.analysis.bottlenecks import decisions_lost
from undo_author.facts.circles import circles
from undo_author.facts.conditions import holds
from undo_author.model.case import Draft, KeyPath
from undo_author.model.finding import Problem, Severity
from undo_author.model.ref import name_of
from undo_author.rules.context import Context
from undo_author.rules.facts import circle_in_words, circle_places
from undo_author.rules.rule import Family, Requires, rule
from undo_author.support.words import listed, quoted

hint = rule(Family.FACTS, Severity.HINT, Requires.SOUND_FACTS)


def _shown_at_setup(draft: Draft) -> list[str]:
    deaths = [story for story in draft.stories if story.death][:1]
    clues = [draft.clue_by_number[s.number] for s in deaths if s.number in draft.clue_by_number]
    return [*(f for story in deaths for f in story.reveals), *(f for c in clues for f in c.reveals)]


def _idle_clues(context: Context) -> list[KeyPath]:
    draft = context.draft
    return [
        ("clues", index)
        for index, clue in enumerate(draft.clues)
        if clue.number in draft.story_by_number and context.uses.bearing.isdisjoint(clue.reveals)
    ]


@rule(Family.FACTS, Severity.HINT, Requires.CARDS)
def fact_cycle(context: Context) -> Iterator[Problem]:
    """Facts that players can learn, and that follow from each other.

    That is sound where either one really gives the other away. More often one `follows_from`
    points the wrong way.

    Mend: keep only the direction in which players reason.

    ```diff
     stories:
       - {number: 1, death: true, text: The cellar burns., reveals: lamp-fell}
     facts:
    -  lamp-fell: {text: The lamp fell over., follows_from: accident}
    +  lamp-fell: The lamp fell over.
       accident: {text: It was an accident., follows_from: lamp-fell}
    ```
    """
    for circle in circles(f for f in context.draft.facts if f.id in context.uses.learnable):
        yield Problem(
            context.draft.fact_path(circle[0]),
            circle_in_words(circle),
            "Keep only the direction in which players reason.",
            circle_places(context, circle),
            about=min(circle),
        )


@hint
def dead_end_fact(context: Context) -> Iterator[Problem]:
    """A revealed fact that bears on no decision.

    It prepares no story, rules out no option, tempts to none, and leads to no fact that does.
    As colour that is fine. A fact that only an idle clue reveals is reported with that clue.

    Mend: use it in a `needs` or `ruled_out_by`, or drop the annotation.

    ```diff
     stories:
       - number: 1
         text: Ada lights the lamp.
    +    needs: lamp-fell
         options: {A: Blow it out., B: Trim the wick., C: Do nothing.}
       - {number: 2, decision: false, text: They sift the ashes., reveals: lamp-fell}
     facts:
       lamp-fell: The lamp fell over.
    ```
    """
    idle = set(_idle_clues(context))
    for index, fact in enumerate(context.draft.facts):
        sources = context.uses.named_under(fact.id, "reveals")
        if fact.id not in context.uses.bearing and any(m.item not in idle for m in sources):
            yield Problem(
                ("facts", index),
                f"Players can learn {quoted(fact.id)}, but it bears on no decision",
                "Use it in a `needs` or a `ruled_out_by`. If it is only colour, it needs no id.",
                tuple((f"{name_of(context.draft, m.item)} reveals it", m.path) for m in sources),
            )


@hint
def idle_clue(context: Context) -> Iterator[Problem]:
    """A clue that bears on no decision.

    Magnifiers are scarce, and players who spend one here get nothing for it. The rule keeps quiet
    in a case that has no `facts` yet, and about the death card's clue, which costs nothing.

    Mend: let the clue reveal a fact that some decision uses.

    ```diff
     stories:
       - number: 1
         text: Ada lights the lamp.
    +    needs: wick-wet
         clue: {text: The wick drips., reveals: wick-wet}
         options: {A: Blow it out., B: Trim the wick., C: Do nothing.}
     facts:
       wick-wet: The wick is wet.
    ```
    """
    for path in _idle_clues(context) if context.draft.facts else []:
        clue = context.draft.clues[int(path[1])]
        if context.draft.story_by_number[clue.number].death:
            context.ignores.silence("idle-clue", path)  # So that an `ignore` there counts as used.
            continue
        reveals = f"only {listed(map(quoted, clue.reveals))}" if clue.reveals else "no fact"
        yield Problem(
            path,
            f"Clue {clue.number} bears on no decision: it reveals {reveals}",
            "Let it reveal a fact that a `needs` or a `ruled_out_by` uses.",
        )


@hint
def self_answering_story(context: Context) -> Iterator[Problem]:
    """A `needs` that holds at setup, or once the story's own card is read.

    Players always arrive prepared, so the decision asks for no deduction across cards.

    Mend: move a fact to another card or a clue. If the story is meant to be easy, drop `needs`.

    ```diff
     stories:
       - number: 1
         text: Ada lights the lamp.
         needs: wick-wet
    -    reveals: wick-wet
    +    clue: {text: The wick drips., reveals: wick-wet}
         options: {A: Blow it out., B: Trim the wick., C: Do nothing.}
     facts:
       wick-wet: The wick is wet.
    ```
    """
    deduction, shown = context.uses.deduction, _shown_at_setup(context.draft)
    at_setup = deduction.known(shown)
    for index, story in enumerate(context.draft.stories):
        if story.needs is None or not story.has_decision:
            continue
        if holds(story.needs, at_setup):
            reason = "players know what it needs at setup"
        elif story.reveals and holds(story.needs, deduction.known([*shown, *story.reveals])):
            reason = "its own card tells players what it needs"
        else:
            continue
        yield Problem(
            ("stories", index, "needs"),
            f"Story {story.number} answers itself: {reason}",
            "Move one of these facts to another card. If it is meant to be easy, drop `needs`.",
        )


@rule(Family.FACTS, Severity.HINT, Requires.GAME_AND_SOUND_FACTS)
def single_source_fact(context: Context) -> Iterator[Problem]:
    """A fact that several decisions cannot do without, and that one card alone gives.

    Players who miss that card must guess at all of them. The two cards that start face up do not
    count, since nobody misses those.

    Mend: reveal the fact on a second card, or let it follow from other facts.

    ```diff
     stories:
       - number: 1
         text: Ada buys oil.
         needs: leak
         clue: {text: The lamp drips., reveals: leak}
         options: {A: {text: Warn her., fate: +1}, B: {text: Wait., fate: 0}}
       - number: 2
         text: Ada fills the lamp.
         needs: leak
    +    clue: {text: The shelf is oily., reveals: leak}
         options: {A: {text: Wait., fate: 0}, B: {text: Take the matches., fate: +1}}
       - {number: 3, death: true, text: The cellar burns.}
     facts:
       leak: The lamp leaks.
    ```
    """
    draft, uses = context.draft, context.uses
    at_setup = uses.deduction.known(_shown_at_setup(draft))
    revealed = uses.revealed_in_play
    sources = {fact: uses.named_under(fact, "reveals") for fact in revealed}
    single = [
        fact
        for fact, cards in sources.items()
        if len(cards) == 1 and fact in uses.bearing and fact not in at_setup
    ]
    for fact, stories in decisions_lost(context.figures.gates, revealed, single).items():
        if len(stories) > 1:
            source = sources[fact][0]
            card = name_of(draft, source.item)
            yield Problem(
                draft.fact_path(fact),
                f"Stories {listed(stories)} need {quoted(fact)}, and only {card} gives it",
                "Reveal it on a second card too, or let it follow from other facts.",
                ((f"{card} reveals it", source.path),),
            )
