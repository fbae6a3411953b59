"""Facts: mistakes in the annotations."""

from collections.abc import Iterator

from undo_author.facts.uses import CONDITION_KEYS, Mention
from undo_author.format.quoting import as_value
from undo_author.model.case import KeyPath
from undo_author.model.finding import Edit, Fix, Problem, Severity
from undo_author.model.ref import Ref, name_of
from undo_author.rules.context import Context
from undo_author.rules.decisions import settled_fates
from undo_author.rules.rule import Family, Requires, rule
from undo_author.rules.unknown_ids import Guess
from undo_author.support.words import capitalised, listed, quoted

_VERBS = {
    "reveals": "reveals",
    "needs": "needs",
    "follows_from": "follows from",
    "ruled_out_by": "is ruled out by",
    "tempted_by": "tempts players with",
    "refuted_by": "is refuted by",
}


def in_a_sentence(context: Context, mention: Mention) -> str:
    """Words the use of a fact as a clause, such as "story 4 needs `motive`"."""
    return f"{name_of(context.draft, mention.item)} {_VERBS[mention.key]} {quoted(mention.fact)}"


def circle_places(context: Context, circle: list[str]) -> tuple[tuple[str, KeyPath], ...]:
    return tuple(
        (f"{quoted(fact)} is in the circle", context.draft.fact_path(fact)) for fact in circle[1:]
    )


def circle_in_words(circle: list[str]) -> str:
    if len(circle) == 1:
        return f"Fact {quoted(circle[0])} follows from itself"
    return f"Facts {listed(map(quoted, circle), most=100)} follow from each other"


def _respelt(context: Context, typed: str, guess: Guess) -> Fix | None:
    if guess.respell is None:
        return None
    old, new = (typed, *guess.meant)[:: 1 if guess.respell == "uses" else -1]
    places = context.index.of(Ref("fact", old))
    heard = (place.span for place in places if not context.silences("unknown-fact", place.path))
    edits = tuple(Edit(span, as_value(new)) for span in dict.fromkeys(heard))
    places_said = f" in {len(edits)} places" * (len(edits) > 1)
    return Fix(f"Change {quoted(old)} to {quoted(new)}{places_said}", edits)


@rule(Family.FACTS, Severity.ERROR, Requires.CARDS)
def unknown_fact(context: Context) -> Iterator[Problem]:
    """An id that `facts` does not list.

    Every fact is declared once under `facts`, so that a slip cannot pass for a new fact.

    Mend: correct the id, or add the fact.

    ```diff
     stories:
       - number: 1
         death: true
         text: The cellar burns.
    -    reveals: lamp-fel
    +    reveals: lamp-fell
     facts:
       lamp-fell: The lamp fell over.
    ```
    """
    if context.draft.any_unread("facts") and not context.draft.facts:
        return
    for typed in context.uses.unknown:
        mentions, guess = context.uses.mentions[typed], context.lost_facts.guesses[typed]
        help, fix = guess.help, _respelt(context, typed, guess)
        problems = [
            Problem(
                mention.path,
                f"{capitalised(in_a_sentence(context, mention))}, which `facts` does not list",
                help,
                fix=fix,
                about=typed,
            )
            for mention in mentions
        ]
        yield from context.as_one("unknown-fact", problems, "{item} names it too")


@rule(Family.FACTS, Severity.ERROR, Requires.CARDS)
def unlearnable_fact(context: Context) -> Iterator[Problem]:
    """A fact that a condition uses and that players can never learn.

    No card reveals it, and it follows from nothing that they can learn. The finding stands at
    the cause: the fact with no source, or a circle of facts that only follow from each other.

    Mend: add the fact to the `reveals` of a card, or give it a `follows_from`.

    ```diff
     stories:
       - number: 1
         death: true
         text: The cellar burns.
    -    clue: The lamp lies on its side.
    +    clue: {text: The lamp lies on its side., reveals: lamp-fell}
     facts:
       lamp-fell: The lamp fell over.
       accident: {text: It was an accident., follows_from: lamp-fell}
    ```
    """
    for cause in context.lost_facts.causes:
        path, members = context.draft.fact_path(cause[0]), set(cause)
        inside = {context.draft.fact_path(fact) for fact in members}
        places = tuple(
            (in_a_sentence(context, mention), mention.path)
            for fact in cause
            for mention in context.uses.named_under(fact, *CONDITION_KEYS)
            if mention.item not in inside
        )
        if context.draft.fact_by_id[cause[0]].follows_from is None:
            message = f"Players can never learn {quoted(cause[0])}: no card reveals it"
            help = "Add it to the `reveals` of a card, or give it a `follows_from`."
        else:
            message = f"{circle_in_words(cause)}, and no card starts the circle"
            help = "Let a card reveal a fact of the circle, or let one follow from other facts."
        yield Problem(path, message, help, circle_places(context, cause) + places, about=min(cause))


@rule(Family.FACTS, Severity.WARNING, Requires.CARDS)
def best_option_ruled_out(context: Context) -> Iterator[Problem]:
    """A `ruled_out_by` on every option with a story's highest points.

    The cards would talk attentive players out of the right answer. The figures treat such an
    option as open all the same.

    Mend: move the `ruled_out_by` to a worse option, or correct the points. A false lead that
    draws players away is a red herring: use `tempted_by`.

    ```diff
     stories:
       - number: 1
         text: Ada lights the lamp.
         reveals: wick-wet
         options:
    -      A: {text: Blow it out., fate: +1, ruled_out_by: wick-wet}
    -      B: {text: Trim the wick., fate: -1}
    +      A: {text: Blow it out., fate: +1}
    +      B: {text: Trim the wick., fate: -1, ruled_out_by: wick-wet}
           C: {text: Do nothing., fate: 0}
     facts:
       wick-wet: The wick is wet.
    ```
    """
    for index, story in enumerate(context.draft.stories):
        fates = settled_fates(context, story)
        highest = max((fate.points for fate in fates), default=0)
        best = [position for position, fate in enumerate(fates) if fate.points == highest]
        if best and all(story.options[position].ruled_out_by for position in best):
            paths = [("stories", index, "options", position, "ruled_out_by") for position in best]
            cards = listed(fates[position].id for position in best)
            named = f"option {cards} is" if len(best) == 1 else f"options {cards} are"
            yield Problem(
                paths[0],
                f"The best {named} ruled out, so story {story.number} misleads attentive players",
                "Move this `ruled_out_by` to a worse option, or correct the points.",
                tuple(("also ruled out", path) for path in paths[1:]),
            )


@rule(Family.FACTS, Severity.WARNING, Requires.CARDS)
def self_refuting_fact(context: Context) -> Iterator[Problem]:
    """A red herring that is named in its own `refuted_by`.

    It is exposed the moment that players learn it, so it never tempts anyone.

    Mend: name the fact that shows it to be false.

    ```diff
     facts:
       ada-sober: Ada drank nothing.
    -  ada-drunk: {text: Ada was drunk., refuted_by: ada-drunk}
    +  ada-drunk: {text: Ada was drunk., refuted_by: ada-sober}
    ```
    """
    for index, fact in enumerate(context.draft.facts):
        if fact.id in fact.refuted_by:
            yield Problem(
                ("facts", index, "refuted_by", fact.id),
                f"Fact {quoted(fact.id)} is refuted by itself, so nobody ever believes it",
                "Name another fact here: one that shows this one to be false.",
            )


@rule(Family.FACTS, Severity.WARNING, Requires.CARDS)
def unused_fact(context: Context) -> Iterator[Problem]:
    """A fact that no card reveals and nothing uses.

    It is a leftover, or a card still lacks its `reveals`.

    Mend: use the fact, or delete it.

    ```diff
     stories:
       - number: 1
         death: true
         text: The cellar burns.
         clue: {text: The lamp lies on its side., reveals: lamp-fell}
     facts:
       lamp-fell: The lamp fell over.
    -  cat-fled: The cat ran off.
    ```
    """
    uses, lost = context.uses, context.lost_facts
    if uses.is_partly_unread or lost.gone_card:
        return
    meant = {fact for guess in lost.guesses.values() for fact in guess.meant or [None]}
    for index, fact in enumerate(context.draft.facts):
        # An id that is nothing like any fact may have taken the place of a conclusion.
        may_be_meant = fact.id in meant or (None in meant and fact.follows_from is not None)
        if fact.id not in uses.mentions and not may_be_meant:
            yield Problem(
                ("facts", index),
                f"No card reveals {quoted(fact.id)}, and nothing uses it",
                "Name it in a `reveals` or a `needs`, or delete it.",
            )
