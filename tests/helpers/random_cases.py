"""Seeded random cases that mix everything, and are small enough to enumerate."""

from random import Random

from undo_author.facts.deduction import Deduction
from undo_author.model.cards import (
    Bonus,
    Clue,
    Ending,
    Fact,
    Fate,
    FateId,
    Option,
    Story,
    at_least,
)
from undo_author.model.case import Case


def condition(rng, facts, depth=2):
    if depth == 0 or len(facts) < 2 or rng.random() < 0.45:
        return rng.choice(facts)
    parts = tuple(dict.fromkeys(condition(rng, facts, depth - 1) for _ in range(rng.randint(2, 3))))
    return at_least(rng.randint(1, len(parts)), parts)


def small_case(seed, most_stories=5):
    """Small enough to enumerate, with every kind of condition, special rule and odd corner."""
    rng = Random(seed)
    ids = [f"f{index}" for index in range(rng.randint(2, 8))]

    def maybe(chance, make, otherwise=None):
        return make() if rng.random() < chance else otherwise

    def some(chance, items=ids):
        count = min(len(items), rng.choice([1, 1, 1, 2]))
        return maybe(chance, lambda: tuple(rng.sample(items, count)), ())

    def option(label):
        ruled_out_by = maybe(0.3, lambda: condition(rng, ids, 1))
        return Option(label=label, ruled_out_by=ruled_out_by, tempted_by=some(0.15))

    count = rng.choice([1, 2, 3, *[most_stories - 1, most_stories] * 6])
    death = rng.randint(1, count)
    stories = []
    for number in range(1, count + 1):
        if number == death or rng.random() < 0.15:
            card = {"death": True} if number == death else {"decision": False}
            stories.append(Story(number=number, reveals=some(0.3), **card))
        else:
            options = tuple(map(option, rng.choice(["ABC"] * 6 + ["AB", "AB", "A", "CAB"])))
            needs = maybe(0.85, lambda: condition(rng, ids))
            stories.append(Story(number=number, reveals=some(0.35), needs=needs, options=options))
    cards = [FateId(story.number, option.label) for story in stories for option in story.options]
    named = [*cards, FateId(99, "A")]
    special = rng.choice([0, 0.15, 0.3, 0.5])

    def bonus():
        points = rng.choice([-3, -1, 0, 1, 2, 3])
        return Bonus(points=points, if_up=some(0.7, named), unless_up=some(0.5, named))

    fates = [
        Fate(
            story=card.story,
            label=card.label,
            points=rng.randint(-2, 2),
            reveals=some(0.25),
            time_cards=maybe(special, lambda: rng.choice([-3, -1, -1, 1, 1, 2]), 0),
            magnifiers=maybe(special, lambda: rng.choice([-2, -1, 1, 1, 2]), 0),
            bonuses=tuple(bonus() for _ in range(2) if rng.random() < special / 2),
        )
        for card in sorted(cards)
    ]
    facts = [
        Fact(id=id, follows_from=maybe(0.35, lambda: condition(rng, ids)), refuted_by=some(0.15))
        for id in ids
    ]
    clues = [Clue(number=s.number, reveals=some(0.3 if s.death else 0.9)) for s in stories]
    win = rng.randint(0, 4)
    endings = rng.choice(
        [(Ending(max=win - 1), Ending(min=win, saved=True))] * 4
        + [(Ending(max=win - 2), Ending(min=win, max=win + 1, saved=True), Ending(min=win + 2)), ()]
    )
    return Case(
        title=f"Small case {seed}",
        time_cards=rng.choice([0, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 5]),
        magnifiers=rng.choice([0, 1, 1, 2, 2, 3]),
        stories=tuple(stories),
        clues=tuple(clue for clue in clues if rng.random() < 0.9),
        fates=tuple(fates),
        facts=tuple(facts),
        endings=endings,
    )


def sound_case(seed):
    """A small case that a file can hold with no error in its facts or bonuses."""
    case, rng = small_case(seed), Random(seed)
    cards = [*case.stories, *case.clues * 3, *case.fates]
    for fact in case.facts:
        revealed = [fact for card in cards for fact in card.reveals]
        if fact.id not in Deduction(case.facts).known(revealed):
            old = rng.choice(cards)
            new = old.replace(reveals=(*old.reveals, fact.id))
            cards = [new if card is old else card for card in cards]

    def pile(kind):
        return tuple(dict.fromkeys(card for card in cards if isinstance(card, kind)))

    def real(fate):
        bonuses = (b for b in fate.bonuses if FateId(99, "A") not in (*b.if_up, *b.unless_up))
        return fate.replace(bonuses=tuple(bonuses))

    return case.replace(stories=pile(Story), clues=pile(Clue), fates=tuple(map(real, pile(Fate))))
