"""The facts and conditions of a case as numbered gates, to be judged for many games at once.

A node's value is an integer with one bit for each game, so `and` and `or` serve them all.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from undo_author.analysis.score_model import ScoredStory, ScoreModel
from undo_author.analysis.steps import Steps
from undo_author.model.cards import Condition, FateId


class Gate(NamedTuple):
    node: int
    wanted: int  # How many of its inputs must hold.
    inputs: tuple[int, ...]


class GatedOption(NamedTuple):
    """What knowledge does to one option, and what the option adds to it."""

    best: bool
    ruled_out_by: int | None  # None for a best option, which is always open.
    tempted_by: tuple[int, ...]
    reveals: tuple[int, ...]


class GatedStory(NamedTuple):
    """The facts that a story, its clue and its options reveal and need, as nodes."""

    reveals: tuple[int, ...]
    clue: tuple[int, ...] | None  # What its clue reveals. None where it has none.
    needs: int | None
    options: tuple[GatedOption, ...]  # One for each of the story's options.

    @property
    def conditions(self) -> list[int]:
        nodes = (self.needs, *(gated_option.ruled_out_by for gated_option in self.options))
        return [node for node in nodes if node is not None]


class Upstream(NamedTuple):
    """Some nodes and all that they follow from."""

    nodes: list[int]
    gates: list[Gate]  # Inputs first, as far as circles allow.
    circular: bool
    cost: int  # Operations in one pass over the gates.

    def close(self, known: dict[int, int], steps: Steps, weight: int = 1) -> None:
        """Add to `known`, which holds a mask of games for each node, all that follows."""
        gates = self.gates
        while True:
            steps.spend(self.cost * weight)
            grown = False
            for node, wanted, inputs in gates:
                value = known[inputs[0]]
                if wanted == 1:
                    for part in inputs[1:]:
                        value |= known[part]
                elif wanted == len(inputs):
                    for part in inputs[1:]:
                        value &= known[part]
                else:
                    value = _at_least(wanted, [known[part] for part in inputs])
                value |= known[node]
                grown = grown or (self.circular and value != known[node])
                known[node] = value
            if not grown:
                return
            gates = gates[::-1]  # Knowledge that runs against the order then needs one pass too.


def _at_least(wanted: int, values: Sequence[int]) -> int:
    """Return the bits that are set in at least `wanted` of the values."""
    reached = [0] * wanted
    for value in values:
        for count in range(wanted - 1, 0, -1):
            reached[count] |= reached[count - 1] & value
        reached[0] |= value
    return reached[-1]


def as_mask(nodes: Iterable[int]) -> int:
    mask = 0
    for node in nodes:
        mask |= 1 << node
    return mask


class FactGates:
    def __init__(self, model: ScoreModel) -> None:
        case = model.case
        self.model = model
        self.facts = sorted(case.fact_by_id)  # The first nodes.
        self.node = {fact: node for node, fact in enumerate(self.facts)}
        self.gates: dict[int, Gate] = {}
        self.size = len(self.facts)
        for node, fact in enumerate(self.facts):
            condition = case.fact_by_id[fact].follows_from
            if condition is not None:
                self._wire(node, condition)
        self.stories = [self._gated(story) for story in model.stories]
        death = case.death_card
        clue = case.clue_by_number.get(death.number)
        self.setup = self._nodes((*death.reveals, *(clue.reveals if clue else ())))
        tempting = {n for gated in self.stories for c in gated.options for n in c.tempted_by}
        # Each red herring, with the facts that expose it.
        self.herrings = {
            node: self._nodes(case.fact_by_id[fact].refuted_by)
            for node, fact in enumerate(self.facts)
            if node in tempting or case.fact_by_id[fact].refuted_by
        }

    def upstream(self, roots: Iterable[int]) -> Upstream:
        finished: dict[int, None] = {}
        begun: set[int] = set()
        circular = False
        stack = [(root, False) for root in roots]
        while stack:
            node, inputs_done = stack.pop()
            if inputs_done or node not in self.gates:
                finished[node] = None
            elif node not in begun:
                begun.add(node)
                stack.append((node, True))
                stack += [(part, False) for part in self.gates[node].inputs]
            elif node not in finished:
                circular = True
        gates = [self.gates[node] for node in finished if node in self.gates]
        cost = sum(1 + len(parts) * (1 if n == len(parts) else n) // 2 for _, n, parts in gates)
        return Upstream(list(finished), gates, circular, cost)

    def _nodes(self, facts: Iterable[str]) -> tuple[int, ...]:
        return tuple(self.node[fact] for fact in facts)

    def _wire(self, node: int, condition: Condition) -> None:
        if isinstance(condition, str):
            self.gates[node] = Gate(node, 1, (self.node[condition],))
        else:
            self.gates[node] = Gate(node, condition.count, tuple(map(self._add, condition.of)))

    def _add(self, condition: Condition) -> int:
        if isinstance(condition, str):
            return self.node[condition]
        node = self.size
        self.size += 1
        self._wire(node, condition)
        return node

    def _gated(self, story: ScoredStory) -> GatedStory:
        case, card = self.model.case, story.card
        highest = max(option.points for option in story.options)
        choices = []
        for option in sorted(card.options, key=lambda option: option.label):
            fate = case.fate_by_id[FateId(card.number, option.label)]
            best = fate.points == highest
            ruled_out_by = None if best else option.ruled_out_by
            node = None if ruled_out_by is None else self._add(ruled_out_by)
            choices.append(
                GatedOption(best, node, self._nodes(option.tempted_by), self._nodes(fate.reveals))
            )
        clue = case.clue_by_number.get(card.number)
        return GatedStory(
            self._nodes(card.reveals),
            None if clue is None else self._nodes(clue.reveals),
            self._add(card.needs) if card.needs is not None and choices else None,
            tuple(choices) or (GatedOption(True, None, (), ()),),
        )
