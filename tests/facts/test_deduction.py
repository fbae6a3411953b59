from random import Random

import pytest

from undo_author.facts.circles import circles, deduction_depth
from undo_author.facts.conditions import facts_in, holds
from undo_author.facts.deduction import Deduction
from undo_author.model.cards import Fact, at_least

NAMES = "abcdefg"


def condition(rng, depth):
    if depth == 0 or rng.random() < 0.4:
        return rng.choice(NAMES)
    parts = tuple(dict.fromkeys(condition(rng, depth - 1) for _ in range(rng.randint(2, 3))))
    return at_least(rng.randint(1, len(parts)), parts)


def random_facts(rng):
    return [
        Fact(id=n, follows_from=condition(rng, 2) if rng.random() < 0.6 else None) for n in NAMES
    ]


def test_deduction_equals_trying_every_fact_until_nothing_changes():
    for seed in range(300):
        rng = Random(seed)
        facts, revealed = random_facts(rng), rng.sample(NAMES, rng.randint(0, 3))
        known = set(revealed)
        for _ in NAMES:
            known |= {f.id for f in facts if f.follows_from and holds(f.follows_from, known)}
        assert Deduction(facts).known(revealed) == known, seed


def test_circles_equal_following_every_premise():
    for seed in range(300):
        facts = random_facts(Random(seed))
        behind = {fact.id: set(facts_in(fact.follows_from)) for fact in facts}
        for _ in NAMES:
            behind = {name: seen.union(*map(behind.get, seen)) for name, seen in behind.items()}
        expected = {frozenset(b for b in behind[a] if a in behind[b]) for a in NAMES} - {
            frozenset()
        }
        assert set(map(frozenset, circles(facts))) == expected, seed


@pytest.mark.parametrize(("links", "depth"), [("", 0), ("ab bc", 2), ("ab ba", 0), ("da ab ba", 1)])
def test_depth(links, depth):
    assert (
        deduction_depth([Fact(id=link[0], follows_from=link[1]) for link in links.split()]) == depth
    )
