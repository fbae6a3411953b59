"""A case with one thing changed, to see what the change would do."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from undo_author.model.cards import Clue, Fate, FateId, Story
from undo_author.model.case import Case

Card = TypeVar("Card", Story, Clue, Fate)


def with_points(case: Case, points: Mapping[FateId, int]) -> Case:
    fates = (f.replace(points=points[f.id]) if f.id in points else f for f in case.fates)
    return case.replace(fates=tuple(fates))


def with_answers(case: Case, stories: Collection[int]) -> Case:
    """Return the case in which players are always prepared at these stories."""
    changed = (s.replace(needs=None) if s.number in stories else s for s in case.stories)
    return case.replace(stories=tuple(changed))


def with_blank_clue(case: Case, number: int) -> Case:
    """Return the case in which this clue stays in the box but reveals nothing."""
    clues = (clue.replace(reveals=()) if clue.number == number else clue for clue in case.clues)
    return case.replace(clues=tuple(clues))


def without_story(case: Case, number: int) -> Case:
    """Remove a story with its clue and fates. The death card only turns blank."""
    blank = case.death_card.replace(reveals=())
    kept = (s for s in case.stories if s.death or s.number != number)
    return case.replace(
        stories=tuple(blank if story.number == number else story for story in kept),
        clues=tuple(clue for clue in case.clues if clue.number != number),
        fates=tuple(fate for fate in case.fates if fate.story != number),
    )


def without_fate(case: Case, card: FateId) -> Case:
    """Remove a fate with its option, and the decision too if that was the only option."""
    story = case.story_by_number[card.story]
    options = tuple(option for option in story.options if option.label != card.label)
    shorter = story.replace(options=options, decision=bool(options))
    return case.replace(
        stories=tuple(shorter if other is story else other for other in case.stories),
        fates=tuple(fate for fate in case.fates if fate.id != card),
    )


def without_facts(case: Case, lost: Collection[str]) -> Case:
    """Return the case in which no card reveals these facts and they follow from nothing."""

    def silenced(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        kept = ([fact for fact in card.reveals if fact not in lost] for card in cards)
        return tuple(
            card if len(facts) == len(card.reveals) else card.replace(reveals=tuple(facts))
            for card, facts in zip(cards, kept, strict=True)
        )

    return case.replace(
        stories=silenced(case.stories),
        clues=silenced(case.clues),
        fates=silenced(case.fates),
        facts=tuple(f.replace(follows_from=None) if f.id in lost else f for f in case.facts),
    )
