"""What a set of revealed facts means for each decision. Stories are named by their index."""

from typing import NamedTuple

from undo_author.analysis.fact_gates import FactGates, Upstream, as_mask
from undo_author.analysis.score_model import ScoredOption
from undo_author.analysis.steps import BITS_PER_STEP, Steps


class Outcome(NamedTuple):
    option: ScoredOption
    reveals: int  # A mask of nodes, as every set of facts here.
    ruled_out_by: int | None


class Arrival(NamedTuple):
    prepared: bool
    outcomes: list[Outcome]  # All of them where prepared, else the open ones. Worst first.


class Visit(NamedTuple):
    """A turn of a route."""

    story: int
    clue: int | None
    arrival: Arrival
    outcome: Outcome


class Outlook:
    def __init__(self, gates: FactGates, steps: Steps) -> None:
        self.model = gates.model
        self.stories = gates.stories
        self.steps = steps
        self._weight = 1 + 4 * gates.size // BITS_PER_STEP
        steps.spend(len(gates.gates) * self._weight)
        self._inputs = {node: as_mask(gate.inputs) for node, gate in gates.gates.items()}
        self.setup = as_mask(gates.setup)
        self.story_facts = [as_mask(gated.reveals) for gated in self.stories]
        self.clue_facts = [as_mask(gated.clue or ()) for gated in self.stories]
        self.outcomes = [
            sorted(
                (
                    Outcome(option, as_mask(gated_option.reveals), gated_option.ruled_out_by)
                    for option, gated_option in zip(story.options, gated.options, strict=True)
                ),
                key=lambda outcome: outcome.option.points,
            )
            for story, gated in zip(self.model.stories, self.stories, strict=True)
        ]
        self.all_facts = [  # On the story, its clue and all its fates.
            card
            | clue
            | as_mask(node for gated_option in gated.options for node in gated_option.reveals)
            for gated, card, clue in zip(
                self.stories, self.story_facts, self.clue_facts, strict=True
            )
        ]
        changes = ([0, *(o.time_cards for o in story.options)] for story in self.model.stories)
        self.time_changes = [(min(change), max(change)) for change in changes]
        self.upstreams: list[Upstream] = []
        for gated in self.stories:
            self.upstreams.append(gates.upstream(gated.conditions))
            steps.spend(2 * len(self.upstreams[-1].nodes) + self.upstreams[-1].cost)
        self.matters = [as_mask(upstream.nodes) for upstream in self.upstreams]
        self._arrivals: list[dict[int, Arrival]] = [{} for _ in self.stories]

    def arrival(self, story: int, revealed: int) -> Arrival:
        revealed &= self.matters[story]
        if found := self._arrivals[story].get(revealed):
            return found
        needs, outcomes = self.stories[story].needs, self.outcomes[story]
        self.steps.spend(3 + len(outcomes))
        known = self._closed(self.upstreams[story], revealed)
        if needs is None or known >> needs & 1:
            found = Arrival(True, outcomes)
        else:
            still_open = [
                o for o in outcomes if o.ruled_out_by is None or not known >> o.ruled_out_by & 1
            ]
            found = Arrival(False, still_open)
        self._arrivals[story][revealed] = found
        return found

    def _closed(self, upstream: Upstream, known: int) -> int:
        """Add all that follows to the known facts of one game, which are one bit each."""
        gates, inputs = upstream.gates, self._inputs
        while True:
            self.steps.spend(len(gates) * self._weight // 4)
            before = known
            for node, wanted, _ in gates:
                if (known & inputs[node]).bit_count() >= wanted:
                    known |= 1 << node
            if not upstream.circular or known == before:
                return known
            gates = gates[::-1]
