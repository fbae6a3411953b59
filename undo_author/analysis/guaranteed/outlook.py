"""What a set of revealed facts means for each decision. Stops are named by their index."""

from typing import NamedTuple

from undo_author.analysis.fact_gates import Cone, FactGates, as_mask
from undo_author.analysis.score_model import ScoredOption
from undo_author.analysis.steps import BITS_PER_STEP, Steps


class Outcome(NamedTuple):
    pick: ScoredOption
    reveals: int  # A mask of nodes, as every set of facts here.
    ruled_out_by: int | None


class Arrival(NamedTuple):
    prepared: bool
    outcomes: list[Outcome]  # All of them where prepared, else the open ones. Worst first.


class Visit(NamedTuple):
    """A turn of a route."""

    stop: int
    clue: int | None
    arrival: Arrival
    outcome: Outcome


class Outlook:
    def __init__(self, fact_gates: FactGates, steps: Steps) -> None:
        self.model = fact_gates.model
        self.scenes = fact_gates.scenes
        self.steps = steps
        self._weight = 1 + 4 * fact_gates.size // BITS_PER_STEP
        steps.spend(len(fact_gates.gates) * self._weight)
        self._inputs = {node: as_mask(gate.inputs) for node, gate in fact_gates.gates.items()}
        self.setup = as_mask(fact_gates.setup)
        self.story_facts = [as_mask(scene.reveals) for scene in self.scenes]
        self.clue_facts = [as_mask(scene.clue or ()) for scene in self.scenes]
        self.outcomes = [
            sorted(
                (
                    Outcome(pick, as_mask(choice.reveals), choice.ruled_out_by)
                    for pick, choice in zip(stop.picks, scene.choices, strict=True)
                ),
                key=lambda outcome: outcome.pick.points,
            )
            for stop, scene in zip(self.model.stops, self.scenes, strict=True)
        ]
        self.all_facts = [  # On the story, its clue and all its fates.
            story | clue | as_mask(node for choice in scene.choices for node in choice.reveals)
            for scene, story, clue in zip(
                self.scenes, self.story_facts, self.clue_facts, strict=True
            )
        ]
        changes = ([0, *(pick.time_cards for pick in stop.picks)] for stop in self.model.stops)
        self.time_changes = [(min(change), max(change)) for change in changes]
        self.cones: list[Cone] = []
        for scene in self.scenes:
            self.cones.append(fact_gates.cone(scene.conditions))
            steps.spend(2 * len(self.cones[-1].nodes) + self.cones[-1].cost)
        self.matters = [as_mask(cone.nodes) for cone in self.cones]
        self._arrivals: list[dict[int, Arrival]] = [{} for _ in self.scenes]

    def arrival(self, stop: int, revealed: int) -> Arrival:
        revealed &= self.matters[stop]
        if found := self._arrivals[stop].get(revealed):
            return found
        needs, outcomes = self.scenes[stop].needs, self.outcomes[stop]
        self.steps.spend(3 + len(outcomes))
        known = self._closed(self.cones[stop], revealed)
        if needs is None or known >> needs & 1:
            found = Arrival(True, outcomes)
        else:
            still_open = [
                o for o in outcomes if o.ruled_out_by is None or not known >> o.ruled_out_by & 1
            ]
            found = Arrival(False, still_open)
        self._arrivals[stop][revealed] = found
        return found

    def _closed(self, cone: Cone, known: int) -> int:
        """As `Cone.close` for a single game, which is quicker with a bit for each node."""
        gates, inputs = cone.gates, self._inputs
        while True:
            self.steps.spend(len(gates) * self._weight // 4)
            before = known
            for node, wanted, _ in gates:
                if (known & inputs[node]).bit_count() >= wanted:
                    known |= 1 << node
            if not cone.circular or known == before:
                return known
            gates = gates[::-1]
