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
    """Players are always prepared at these stories."""
    changed = (s.replace(needs=None) if s.number in stories else s for s in case.stories)
    return case.replace(stories=tuple(changed))


def with_blank_card(case: Case, card: Story | Clue | Fate) -> Case:
    """The card stays in the box, and reveals nothing."""
    pile = {Story: "stories", Clue: "clues", Fate: "fates"}[type(card)]
    cards = (card.replace(reveals=()) if other is card else other for other in getattr(case, pile))
    return case.replace(**{pile: tuple(cards)})


def without_facts(case: Case, lost: Collection[str]) -> Case:
    """No card reveals these facts, and they follow from nothing."""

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
