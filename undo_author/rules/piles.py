"""Cards: do the piles of stories, clues and fates match? `matching` decides; this words it."""

from collections.abc import Iterator

from undo_author.model.case import KeyPath
from undo_author.model.finding import Effect, Fix, Problem, Severity
from undo_author.model.ref import name_of
from undo_author.rules.context import Context
from undo_author.rules.mismatch import Mismatch
from undo_author.rules.rule import Family, Requires, rule
from undo_author.support.words import capitalised, listed, numbered, renumbered, runs

error = rule(Family.CARDS, Severity.ERROR, Requires.CARDS)
warning = rule(Family.CARDS, Severity.WARNING, Requires.CARDS)


def card_problem(context: Context, mismatch: Mismatch, message: str, help: str) -> Problem:
    """Makes the problem for a card, with the cards and facts that it strands as related places."""
    stranded = tuple((f"{name_of(context.draft, at)} has no story", at) for at in mismatch.others)
    return Problem(mismatch.at, message, help, stranded + context.lost_facts.places(mismatch))


def _retyped(context: Context, wrong: Mismatch) -> Fix:
    title, source = f"Change {wrong.card} to {wrong.meant}", context.source
    return source.lines.fix(title, source.locate(wrong.at), str(wrong.meant))


def _placeholders(context: Context, kind: str) -> Fix | None:
    """One fix that adds every missing clue, or every missing fate."""
    matching, pile = context.matching, f"{kind}s"
    cards = sorted(gone.card for gone in matching.of(f"missing-{kind}") if matching.is_heard(gone))
    if not cards:
        return None
    from undo_author.format.writing import editable, rewriting, yaml_text

    written = editable.EditableCase(context.source)
    for card in cards:
        own = {"number": card} if kind == "clue" else {"card": card, "points": 0}
        written.add_card(pile, yaml_text.OnOneLine(own, text="TODO"), sparingly=True)
    title = f"Add a placeholder for {numbered(kind, cards)}"
    return rewriting.fix_for(written, title, Effect.MORE_CARDS)


def _stray(context: Context, stray: Mismatch, reason: str, help: str) -> Problem:
    name = capitalised(name_of(context.draft, stray.at))
    if stray.meant is None:
        return card_problem(context, stray, f"{name} {reason}", help)
    if stray.at[0] == "stories":
        cards = listed(name_of(context.draft, path) for path in stray.others)
        message = f"{name} has no cards, and there is no story {stray.meant} for {cards}"
    elif stray.at[0] == "clues":
        message = f"{name} {reason}, and story {stray.meant} has no clue"
    else:
        message = f"{name} {reason}, and option {stray.meant} has no fate"
    fix = _retyped(context, stray)
    return card_problem(context, stray, message, f"{fix.title}.")._replace(fix=fix)


@error
def missing_fate(context: Context) -> Iterator[Problem]:
    """An option with no fate card.

    Players who choose it find nothing to turn up, and the game has no score.

    Mend: add the fate to `fates`, or write `fate:` inside the option.

    ```diff
     stories:
       - number: 1
         text: Ada lights the lamp.
         options: {A: Blow it out., B: Trim the wick., C: Do nothing.}
     fates:
       - {card: 1A, points: +1}
    +  - {card: 1B, points: -1}
       - {card: 1C, points: 0}
    ```
    """
    fix = _placeholders(context, "fate")
    for gone in context.matching.of("missing-fate"):
        help = (
            f"Add `- {{card: {gone.card}, points: 0}}` to `fates`, or `fate: 0` to the option, "
            "with the points that you mean."
        )
        problem = card_problem(context, gone, f"Option {gone.card} has no fate card", help)
        yield problem._replace(fix=fix)


@error
def stray_fate(context: Context) -> Iterator[Problem]:
    """A fate card that belongs to no option.

    No game can turn it up. If just one option lacks its fate, the two are reported as one typo.

    Mend: correct its `card`, or delete it.

    ```diff
     stories:
       - number: 1
         text: Ada lights the lamp.
         options: {A: Blow it out., B: Trim the wick., C: Do nothing.}
     fates:
       - {card: 1A, points: +1}
       - {card: 1B, points: -1}
    -  - {card: 1D, points: 0}
    +  - {card: 1C, points: 0}
    ```
    """
    for stray in context.matching.of("stray-fate"):
        number = stray.card if stray.at[0] == "stories" else stray.card.story
        story = context.draft.story_by_number.get(number)
        if story is None:
            help = f"There is no story {number}. Add it, or correct or delete this fate."
        elif story.has_decision and story.options:
            labels = listed(option.label for option in story.options)
            help = f"Story {number} offers {labels}. Correct this fate's `card`, or delete it."
        else:
            help = f"Story {number} has no options. Correct this fate's `card`, or delete it."
        yield _stray(context, stray, "belongs to no option", help)


@error
def missing_clue(context: Context) -> Iterator[Problem]:
    """A story with no clue card.

    Every story has a clue with its number, the death card too. Players would spend a magnifier
    and find nothing.

    Mend: add the clue to `clues`, or write `clue:` inside the story.

    ```diff
     stories:
       - number: 1
         death: true
         text: The cellar burns.
    +    clue: The lamp lies on its side.
    ```
    """
    fix = _placeholders(context, "clue")
    for gone in context.matching.of("missing-clue"):
        help = f"Add a clue with `number: {gone.card}` to `clues`, or `clue:` to the story."
        problem = card_problem(context, gone, f"Story {gone.card} has no clue card", help)
        yield problem._replace(fix=fix)


@error
def stray_clue(context: Context) -> Iterator[Problem]:
    """A clue card whose number no story has.

    No game can turn it up. If just one story lacks its clue, the two are reported as one typo.
    If a whole story is gone or misnumbered, its fates are related places of this finding.

    Mend: correct the number, add the story, or delete the clue.

    ```diff
     stories:
       - {number: 1, death: true, text: The cellar burns.}
     clues:
    -  - {number: 11, text: The lamp lies on its side.}
    +  - {number: 1, text: The lamp lies on its side.}
    ```
    """
    for stray in context.matching.of("stray-clue"):
        spare = "its clue and fates" if stray.others else "this clue"
        help = f"Add story {stray.card}, or renumber or delete {spare}."
        yield _stray(context, stray, "belongs to no story", help)


def _renumbering(context: Context) -> Fix | None:
    if context.matching.insertion is None:
        return None
    from undo_author.rules.insertion import renumbering

    return renumbering(context.draft, context.source, context.matching.insertion)


def _inserted(context: Context, problem: Problem, number: int) -> Problem:
    insertion, stories = context.matching.insertion, context.draft.stories
    assert insertion is not None
    index = int(problem.at[1])
    later = {
        stories[i].number: new for i, new in insertion.numbers.items() if stories[i].number > number
    }
    steps = [
        f"this {number} becomes {insertion.numbers[index]}",
        *renumbered(later, ("becomes", "become")),
    ]
    help = f"Renumber the later stories: {listed(steps)}."
    if not insertion.cards_are_ahead:
        whose = "this" if insertion.heirs[number] == index else "the other"
        help += f" Clues, fates and bonuses go along; those that say {number} go with {whose} one."
    return problem._replace(message=f"{problem.message}, as if one was inserted", help=help)


@error
def duplicate_card(context: Context) -> Iterator[Problem]:
    """Two stories, clues or fates with one number.

    Players could not tell which one to turn up. A card that is written both inside its story and
    in `clues` or `fates` counts twice.

    Mend: delete one of them, or give it its own number. Where a story was written in between two
    others, `check --fix --unsafe-fixes` renumbers the later ones with their clues, fates and
    bonuses.

    ```diff
     clues:
       - {number: 1, text: The wick is wet.}
    -  - {number: 1, text: The lamp lies on its side.}
    +  - {number: 2, text: The lamp lies on its side.}
    ```
    """
    source, renumbering = context.source, _renumbering(context)
    for double in context.matching.of("duplicate-card"):
        name, other = name_of(context.draft, double.at), double.others[0]
        related = ((f"the other {name}", other),)
        message, help = f"{capitalised(name)} is there twice", "Delete one, or renumber it."
        problem = Problem(double.at, message, help, related)
        place = source.place(double.at)
        if place and source.locate(double.at) == source.locate(other):
            # An alias or a merge key has copied the number, and that is the text to edit.
            yield problem._replace(
                span=source.lines.first_line(place.value.alias or place.value.span)
            )
        elif context.matching.insertion and double.at[0] == "stories":
            yield _inserted(context, problem, double.card)._replace(fix=renumbering)
        elif double.meant is None:
            yield problem
        else:
            yield problem._replace(
                message=f"{message}, and there is no {name.split()[0]} {double.meant}",
                help=f"Change this {double.card} to {double.meant}.",
                fix=_retyped(context, double),
            )


@warning
def story_gap(context: Context) -> Iterator[Problem]:
    """Story numbers that skip.

    Players lay the stories out in a row by number, and will look for the card that is not there.

    Mend: number the stories from 1 without a gap, and their clues and fates with them.

    ```diff
     stories:
       - {number: 1, decision: false, text: Ada lights the lamp.}
    -  - {number: 3, death: true, text: The cellar burns.}
    +  - {number: 2, death: true, text: The cellar burns.}
    ```
    """
    matching, draft = context.matching, context.draft
    numbers = sorted(draft.story_by_number)
    explained = matching.in_doubt.union(matching.orphans)
    skipped = [gap for gap in matching.gaps if gap not in explained and gap < numbers[-1]]
    if not skipped:
        return
    after = next(number for number in numbers if number > skipped[0])
    is_typo = len(skipped) == 1 and len(numbers) + 1 < numbers[-1]
    path: KeyPath = draft.story_path(numbers[-1] if is_typo else after)
    help = f"Add the missing story, or number the {len(numbers)} stories from 1 to {len(numbers)}."
    yield Problem(
        path,
        f"The story numbers skip {listed(runs(skipped))}",
        f"Change {numbers[-1]} to {skipped[0]}, with its clue and fates." if is_typo else help,
        about="case",
    )
