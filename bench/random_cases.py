"""Seeded cases shaped like a real box, whose decisions lean on cards all over it."""

from random import Random
from typing import Any

from undo_author.model.cards import Bonus, Clue, Fact, Fate, FateId, Option, Story, at_least
from undo_author.model.case import Case


def full_case(
    seed: int, stories: int = 13, time_cards: int = 9, magnifiers: int = 4, special: bool = False
) -> Case:
    """With `special`, each 13 stories have 6 revealing fates, 3 bonuses and 2 changes of stock."""
    rng = Random(seed)
    numbers = range(1, stories + 1)
    cards = [FateId(number, label) for number in numbers[:-2] for label in "ABC"]
    boxes = stories // 13 if special else 0
    revealing = rng.sample(cards, 6 * boxes)
    given = [f"{pile}-{number}" for pile in ("story", "clue") for number in numbers]
    given += [f"fate-{card}" for card in revealing]
    deduced = {
        f"deduced-{number}": at_least(rng.choice([1, 2, 2]), tuple(rng.sample(given, 2)))
        for number in numbers
    }
    facts = [*given, *deduced]
    scenes = [_decision(rng, number, facts) for number in numbers[:-2]]
    scenes += [Story(number=stories - 1, death=True), Story(number=stories, decision=False)]
    fates = _fates(rng, cards, revealing, boxes)
    refuters = {facts[0]: (rng.choice(given[1:]),)}
    return Case(
        title=f"Full case {seed}",
        time_cards=time_cards,
        magnifiers=magnifiers,
        stories=tuple(s.replace(text="A scene.", reveals=(f"story-{s.number}",)) for s in scenes),
        clues=tuple(Clue(number=n, text="A clue.", reveals=(f"clue-{n}",)) for n in numbers),
        fates=fates,
        facts=tuple(
            Fact(id=f, text="A fact.", follows_from=deduced.get(f), refuted_by=refuters.get(f, ()))
            for f in facts
        ),
    )


def _decision(rng: Random, number: int, facts: list[str]) -> Story:
    drawn = [rng.choice([f"clue-{number}", rng.choice(facts)]), *rng.sample(facts, 2)]
    parts = tuple(dict.fromkeys(drawn[: rng.choice([1, 2, 2, 3])]))
    options = tuple(
        Option(
            label=label,
            text="A change.",
            ruled_out_by=rng.choice(facts) if rng.random() < 0.3 else None,
            tempted_by=(facts[0],) if rng.random() < 0.05 else (),
        )
        for label in "ABC"
    )
    needs = at_least(rng.randint(max(1, len(parts) - 1), len(parts)), parts)
    return Story(number=number, needs=needs, options=options)


def _fates(
    rng: Random, cards: list[FateId], revealing: list[FateId], boxes: int
) -> tuple[Fate, ...]:
    keys: dict[FateId, dict[str, Any]] = {}
    for first in range(0, len(cards), 3):
        points = rng.sample([rng.choice([1, 2]), 0, rng.choice([-1, -1, -2])], 3)
        keys |= {
            card: {"points": p} for card, p in zip(cards[first : first + 3], points, strict=True)
        }
    for card in revealing:
        keys[card]["reveals"] = (f"fate-{card}",)
    for _ in range(3 * boxes):
        own, other = rng.sample(cards, 2)
        terms = {rng.choice(["if_up", "if_up", "unless_up"]): (other,)}
        keys[own]["bonuses"] = (Bonus(points=rng.choice([-1, 1, 2]), **terms),)
    for stock in ["time_cards", "magnifiers"] * boxes:
        keys[rng.choice(cards)][stock] = rng.choice([-1, 1])
    return tuple(Fate(story=card.story, label=card.label, **keys[card]) for card in cards)
