"""Cards: what the score is made of, and what it leads to."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate, groupby
from math import inf

from undo_author.model.cards import FateId
from undo_author.model.finding import Problem, Severity
from undo_author.rules.context import Context
from undo_author.rules.rule import Family, Requires, rule
from undo_author.support.words import counted, listed, runs


@rule(Family.CARDS, Severity.ERROR, Requires.CARDS)
def unknown_card(context: Context) -> Iterator[Problem]:
    """A bonus that names a fate card which does not exist.

    Nobody can tell when the bonus should count, so the case has no score.

    Mend: write the story's number and the option's label of a fate that exists.

    ```diff
     fates:
       - {card: 1A, points: 0}
    -  - {card: 2B, points: +1, bonuses: {points: +1, if: 7A}}
    +  - {card: 2B, points: +1, bonuses: {points: +1, if: 1A}}
    ```
    """
    draft, matching = context.draft, context.matching
    if draft.any_unread("fates") or draft.any_unread("fates", "card"):
        return
    # A fate that an option lacks is reported there, not again at each bonus.
    known = draft.offered.union(draft.fate_by_id)
    for index, fate in enumerate(draft.fates):
        for position, bonus in enumerate(fate.bonuses):
            for key, cards in (("if", bonus.if_up), ("unless", bonus.unless_up)):
                for card in cards:
                    if card not in known and not matching.doubts(card):
                        yield Problem(
                            ("fates", index, "bonuses", position, key, str(card)),
                            f"A bonus of fate {fate.id} names {card}, and there is no such fate",
                            _cards_on_offer(context, card),
                        )


def _cards_on_offer(context: Context, card: FateId) -> str:
    story = context.draft.story_by_number.get(card.story)
    if story and story.has_decision and story.options:
        fates = listed((f"{card.story}{option.label}" for option in story.options), "or")
        return f"Did you mean {fates}? Several fates are written in brackets: [4B, 7A]."
    reason = "has no options" if story else "does not exist"
    return f"Story {card.story} {reason}. Name a fate of another story."


@rule(Family.CARDS, Severity.ERROR, Requires.GAME)
def ending_gap(context: Context) -> Iterator[Problem]:
    """A score that a game can reach, and that has no ending.

    Players with that score would finish the evening with nothing to read.

    Mend: widen an ending, or add one. Leave out `min` on the lowest and `max` on the highest.

    ```diff
     stories:
       - number: 1
         text: Ada lights the lamp.
         options:
           A: {text: Blow it out., fate: +1}
           B: {text: Trim the wick., fate: -1}
           C: {text: Do nothing., fate: 0}
       - {number: 2, death: true, text: The cellar burns.}
     endings:
    -  - {max: -1, text: Ada dies.}
    +  - {max: 0, text: Ada dies.}
       - {min: 1, saved: true, text: Ada lives.}
    ```
    """
    endings, score_range = context.case.endings, context.figures.range
    if not endings or score_range is None:
        return
    by_top = sorted(range(len(endings)), key=lambda index: endings[index].high)
    tops = [endings[index].high for index in by_top]
    # For each place in that order, the lowest score that any ending from there on holds.
    floors = [*accumulate((endings[i].low for i in reversed(by_top)), min, initial=inf)][::-1]
    for place, scores in groupby(score_range.scores, lambda score: bisect_left(tops, score)):
        if gap := [score for score in scores if score < floors[place]]:
            index, key = (by_top[place - 1], "max") if place else (by_top[0], "min")
            change = f"Raise this `max` to {gap[-1]}" if place else f"Lower this `min` to {gap[0]}"
            yield Problem(
                ("endings", index, key),
                f"A game can score {listed(runs(gap), 'or')}, and no ending covers that",
                f"{change}, or add an ending.",
            )


@rule(Family.CARDS, Severity.ERROR, Requires.CARDS)
def ending_overlap(context: Context) -> Iterator[Problem]:
    """A score that has two endings.

    Players could not tell which one to read. Both `min` and `max` belong to the ending.

    Mend: let each ending start one point above the `max` of the one before.

    ```diff
     endings:
       - {max: 2, text: Ada dies.}
    -  - {min: 2, saved: true, text: Ada lives.}
    +  - {min: 3, saved: true, text: Ada lives.}
    ```
    """
    endings, unread = context.draft.endings, context.draft.unread
    readable = [
        index
        for index in range(len(endings))
        if unread.isdisjoint([("endings", index, "min"), ("endings", index, "max")])
    ]
    covered: dict[int, list[int]] = {}
    widest: int | None = None
    for index in sorted(readable, key=lambda index: endings[index].low):
        if widest is not None and endings[index].low <= endings[widest].high:
            covered.setdefault(widest, []).append(index)
        if widest is None or endings[index].high > endings[widest].high:
            widest = index
    for wide, others in covered.items():
        blamed, partners = (others[0], [wide]) if len(others) == 1 else (wide, others)
        bands = listed(endings[index].bounds for index in partners)
        yield Problem(
            ("endings", blamed, "max" if blamed == wide else "min"),
            f"The ending for {endings[blamed].bounds} shares scores with the ending for {bands}",
            "Let each ending start one point above the `max` of the one before.",
            tuple((f"covers {endings[i].bounds}", ("endings", i)) for i in partners),
        )


@rule(Family.CARDS, Severity.WARNING, Requires.GAME)
def ample_time(context: Context) -> Iterator[Problem]:
    """Enough time cards at setup to visit every story.

    Choosing which moments to leave unseen is half of the game. A usual box has 9 time cards for
    12 face-down stories.

    Mend: lower `time_cards`, or add stories.

    ```diff
    -time_cards: 2
    +time_cards: 1
     stories:
       - {number: 1, decision: false, text: Ada buys a lamp.}
       - {number: 2, death: true, text: The cellar burns.}
       - {number: 3, decision: false, text: The neighbours sift the ashes.}
    ```
    """
    time_cards, face_down = context.case.time_cards, len(context.case.stories) - 1
    if time_cards >= face_down:
        fewer = f"Set `time_cards` to {face_down - 1} or fewer, or add" if face_down > 1 else "Add"
        yield Problem(
            ("time_cards",),
            f"With {counted(time_cards, 'time card')} for {counted(face_down, 'face-down story')}, "
            "players can visit them all",
            f"{fewer} stories, so that players must choose where to go.",
        )
