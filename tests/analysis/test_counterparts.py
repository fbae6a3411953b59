"""`diff` and translations agree on which card is which."""

from random import Random

import pytest

from tests.helpers.samples import FLAT_CASE, document
from undo_author.analysis.counterparts import find_counterparts
from undo_author.translation.matching import matched
from undo_author.translation.po import Entry
from undo_author.translation.texts import OF_A_STORY, texts_of

OLD = document(FLAT_CASE.read_text("utf-8")).draft


def swapped_and_reworded(rng, one, other):
    """Two stories change places, and most of their texts are written anew."""
    numbers = {one: other, other: one}

    def text(card):
        words = (f"word{rng.randrange(10**6)}" for _ in card.text.split())
        return " ".join(words) if rng.random() < 0.7 else card.text

    def moved(pile, key):
        cards = (
            card.replace(text=text(card), **{key: numbers[getattr(card, key)]})
            if getattr(card, key) in numbers
            else card
            for card in pile
        )
        return tuple(sorted(cards, key=lambda card: getattr(card, key)))

    piles = {"stories": "number", "clues": "number", "fates": "story"}
    return OLD.replace(**{name: moved(getattr(OLD, name), key) for name, key in piles.items()})


@pytest.mark.parametrize("seed", range(20))
def test_both_follow_a_swap_with_rewording(seed):
    rng = Random(seed)
    one, other = rng.sample([story.number for story in OLD.stories if story.options], 2)
    new = swapped_and_reworded(rng, one, other)
    assert find_counterparts(OLD, new).renaming.stories == {one: other, other: one}
    before, after = texts_of(OLD), texts_of(new)
    found = matched(after, [Entry(text.original, ("Done.",)) for text in before])
    pairs = {(before[found[at]].slot, text.slot) for at, text in enumerate(after)}
    moves = {a.number: b.number for a, b in pairs if a != b and a.kind in OF_A_STORY}
    assert moves == {one: other, other: one}
