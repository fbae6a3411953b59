"""Cards: which stories have a decision, and what they offer."""

from collections.abc import Iterator

from undo_author.model.cards import Fate, FateId, Story
from undo_author.model.finding import Problem, Severity
from undo_author.model.ref import name_of
from undo_author.rules.context import Context
from undo_author.rules.matching import STANDARD_LABELS
from undo_author.rules.piles import card_problem
from undo_author.rules.rule import Family, Requires, rule
from undo_author.support.words import capitalised, listed

error = rule(Family.CARDS, Severity.ERROR, Requires.CARDS)


def settled_fates(context: Context, story: Story) -> list[Fate]:
    """The fates of a story's options, or none while any of their points is in doubt."""
    draft, doubled = context.draft, context.matching.doubled
    cards = [FateId(story.number, option.label) for option in story.options]
    is_settled = story.has_decision and all(
        card in draft.fate_by_id
        and doubled.isdisjoint((card, card.story))
        and (*draft.fate_path(card), "points") not in draft.unread
        for card in cards
    )
    return [draft.fate_by_id[card] for card in cards] if is_settled else []


@error
def missing_options(context: Context) -> Iterator[Problem]:
    """A story with a decision and no options.

    Every story asks players to decide, unless it says `death: true` or `decision: false`.

    Mend: add options A, B and C. If the card only informs, add `decision: false`.

    ```diff
     stories:
       - {number: 1, death: true, text: The cellar burns.}
       - number: 2
         text: The neighbours sift the ashes.
    +    decision: false
    ```
    """
    for bare in context.matching.of("missing-options"):
        yield Problem(
            bare.at,
            f"{capitalised(name_of(context.draft, bare.at))} has no options",
            "Add `options` with A, B and C. If the card only informs, add `decision: false`.",
        )


@error
def stray_options(context: Context) -> Iterator[Problem]:
    """Options on a card that has no decision.

    Players never choose on the death card, or on a card with `decision: false`.

    Mend: delete the options and their fates, or the key that takes the decision away.

    ```diff
     stories:
       - number: 1
         death: true
         text: The cellar burns.
    -    options: {A: Run., B: Shout., C: Hide.}
    ```
    """
    for stray in context.matching.of("stray-options"):
        name = capitalised(name_of(context.draft, stray.at))
        key = "death: true" if context.draft.stories[int(stray.at[1])].death else "decision: false"
        yield Problem(
            stray.at,
            f"{name} has options, but `{key}` says that it has no decision",
            f"Delete the options and their fates, or delete `{key}`.",
        )


@error
def nonstandard_options(context: Context) -> Iterator[Problem]:
    """A decision whose options are not exactly A, B and C.

    In a usual box that means a forgotten option or a mistyped label.

    Mend: give the story options A, B and C. For a variant box, write
    `ignore: nonstandard-options` in the story or at the top; the case stays playable.

    ```diff
     stories:
       - number: 1
         text: Ada lights the lamp.
         options:
           A: {text: Blow it out., fate: +1}
           B: {text: Trim the wick., fate: -1}
    +      C: {text: Do nothing., fate: 0}
    ```
    """
    for odd in context.matching.of("nonstandard-options"):
        labels = [option.label for option in context.draft.stories[int(odd.at[1])].options]
        absent = [label for label in STANDARD_LABELS if label not in labels]
        extra = [label for label in labels if label not in STANDARD_LABELS]
        if absent and extra:
            change = f"Change {listed(extra)} to {listed(absent)}"
        else:
            change = f"Add {listed(absent)}" if absent else f"Remove {listed(extra)}"
        name = capitalised(name_of(context.draft, odd.at))
        yield Problem(
            (*odd.at, labels.index(extra[0])) if extra else odd.at,
            f"{name} offers {listed(labels)}, not A, B and C",
            f"{change}. For a variant box, add `ignore: nonstandard-options` instead.",
            about=name,
        )


@error
def no_death_card(context: Context) -> Iterator[Problem]:
    """No story is marked as the circumstances of death.

    The game starts with that card and its clue face up, so it cannot be set up without one.

    Mend: add `death: true` to the story that tells of the death.

    ```diff
     stories:
       - number: 1
         text: The cellar burns.
    +    death: true
    ```
    """
    for absent in context.matching.of("no-death-card"):
        if len(absent.at) > 1:
            name = name_of(context.draft, absent.at)
            help = f"If {name}, which has no options, tells of the death, add `death: true` to it."
        elif absent.card:
            help = f"Story {absent.card} is missing. Add it, with `death: true`."
        else:
            help = "Add `death: true` to the story that tells of the death. It has no options."
        problem = card_problem(context, absent, "The case has no circumstances-of-death card", help)
        yield problem._replace(about="case")


@error
def extra_death_card(context: Context) -> Iterator[Problem]:
    """More than one story marked as the circumstances of death.

    Only one card starts face up.

    Mend: keep `death: true` on one story. Another card that only informs takes `decision: false`.

    ```diff
     stories:
       - {number: 1, death: true, text: The cellar burns.}
    -  - {number: 2, death: true, text: The neighbours sift the ashes.}
    +  - {number: 2, decision: false, text: The neighbours sift the ashes.}
    ```
    """
    for extra in context.matching.of("extra-death-card"):
        name, other = (name_of(context.draft, path) for path in (extra.at, extra.others[0]))
        has_options = context.draft.stories[int(extra.at[1])].options
        yield Problem(
            (*extra.at, "death"),
            f"{capitalised(name)} is a second circumstances-of-death card, beside {other}",
            "Delete this line." if has_options else "Change this line to `decision: false`.",
            ((f"{other} is marked here", (*extra.others[0], "death")),),
        )


@rule(Family.CARDS, Severity.HINT, Requires.CARDS)
def no_neutral_fate(context: Context) -> Iterator[Problem]:
    """A decision with no option worth 0 points.

    One option is usually what really happened. It changes nothing, and so scores nothing.

    Mend: give 0 points to the option that leaves things as they were.

    ```diff
     stories:
       - number: 1
         text: Ada lights the lamp.
         options:
           A: {text: Blow it out., fate: +1}
           B: {text: Trim the wick., fate: -1}
    -      C: {text: Do nothing., fate: -1}
    +      C: {text: Do nothing., fate: 0}
    ```
    """
    for index, story in enumerate(context.draft.stories):
        fates = settled_fates(context, story)
        if fates and all(fate.points for fate in fates):
            yield Problem(
                ("stories", index, "options"),
                f"Story {story.number} has no option worth 0 points",
                "Give 0 points to the option that tells what really happened.",
            )
