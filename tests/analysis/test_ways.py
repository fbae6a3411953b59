import pytest

from tests.helpers import enumeration
from tests.helpers.random_cases import small_case
from undo_author.analysis.figures import Figures
from undo_author.analysis.why import explain
from undo_author.facts.knowledge import is_prepared
from undo_author.format.card_names import find_item
from undo_author.game import play
from undo_author.model.cards import Clue, Fact, Fate


def has_reached(case, item, state, known):
    if isinstance(item, Fact):
        return item.id in known(state)
    if isinstance(item, Fate):
        return item.id in state.fates
    if isinstance(item, Clue):
        return item.number in state.clues
    return item.death or (state.visiting == item.number and is_prepared(item, known(state)))


def cost(case, state):
    start = play.setup(case)
    return len(state.stories - start.stories), len(state.clues - start.clues)


def unbeaten(costs):
    return {c for c in costs if not any(o != c and o[0] <= c[0] and o[1] <= c[1] for o in costs)}


def walk(case, way):
    state = play.setup(case)
    for turn in way.turns:
        state = play.visit(
            case, play.end_turn(case, state) if state.visiting else state, turn.story
        )
        steps = [(play.read_clue, turn.clue), (play.choose, turn.option)]
        for step, card in steps[:: -1 if turn.story in way.late else 1]:
            state = step(case, state, card) if card else state
    return state


@pytest.mark.parametrize("first", [0, 30])
def test_the_cheapest_ways_are_legal_and_equal_enumeration(first):
    for seed in range(first, first + 30):
        case = small_case(seed)
        figures, known = Figures(case), enumeration.knower(case)
        states = enumeration.all_states(case)
        names = [*case.fact_by_id, *map(str, case.story_by_number)]
        names += [f"clue {clue.number}" for clue in case.clues[:2]]
        for name in names + [str(fate.id) for fate in case.fates[:1]]:
            thing = find_item(case, name)
            found = explain(figures, thing)
            costs = {cost(case, s) for s in states if has_reached(case, thing.item, s, known)}
            assert found.complete
            assert unbeaten({way.cost for way in found.ways}) == unbeaten(costs), (seed, name)
            assert bool(found.obstacle) != bool(costs)
            for way in found.ways:
                end = walk(case, way)
                assert has_reached(case, thing.item, end, known), (seed, name)
                assert cost(case, end) == way.cost
