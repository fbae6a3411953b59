"""Which decisions hang on which single facts."""

from collections import defaultdict
from collections.abc import Collection

from undo_author.analysis.fact_gates import FactGates
from undo_author.analysis.score_model import bits
from undo_author.analysis.steps import BITS_PER_STEP, OutOfSteps, Steps

BOTTLENECK_STEPS = 2_000_000


def decisions_lost(
    gates: FactGates, revealed: Collection[str], facts: list[str]
) -> dict[str, list[int]]:
    """Return, for each fact, the stories that nobody could be prepared for without it.

    Each fact has one bit, for the world without it. The bit above those is the world as it is.
    """
    as_it_is = 1 << len(facts)
    everywhere = 2 * as_it_is - 1
    known = defaultdict(int, {gates.node[fact]: everywhere for fact in revealed})
    for bit, fact in enumerate(facts):
        known[gates.node[fact]] &= ~(1 << bit)
    stories = zip(gates.model.stories, gates.stories, strict=True)
    needs = {story.card.number: gated.needs for story, gated in stories if gated.needs is not None}
    try:
        weight = 1 + len(facts) // BITS_PER_STEP
        gates.upstream(needs.values()).close(known, Steps(BOTTLENECK_STEPS), weight)
    except OutOfSteps:
        return {}
    lost = defaultdict(list)
    for number, node in needs.items():
        for bit in bits(everywhere ^ known[node]) if known[node] & as_it_is else ():
            lost[facts[bit]].append(number)
    return lost
