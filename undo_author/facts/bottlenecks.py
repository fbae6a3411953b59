"""Which decisions hang on which single facts."""

from collections.abc import Iterable

from undo_author.facts.conditions import facts_in, holds
from undo_author.facts.deduction import Deduction
from undo_author.model.cards import Story
from undo_author.model.case import Deck

_MOST_STEPS = 3_000_000  # Only a case near every limit gets here. It hears of fewer facts.


def decisions_lost(deck: Deck, revealed: list[str], facts: Iterable[str]) -> dict[str, list[Story]]:
    """For each fact, the decisions that nobody could prepare if no card revealed it."""
    deduction = Deduction(deck.facts)
    everything = deduction.known(revealed)
    needs = [(s, s.needs) for s in deck.decisions if s.needs and holds(s.needs, everything)]
    conditions = [*(need for _, need in needs), *(fact.follows_from for fact in deck.facts)]
    steps_each = len(revealed) + sum(len(facts_in(condition)) for condition in conditions)
    lost = {}
    for _, fact in zip(range(_MOST_STEPS // (steps_each + 1)), facts, strict=False):
        known = deduction.known(other for other in revealed if other != fact)
        lost[fact] = [story for story, need in needs if not holds(need, known)]
    return lost
