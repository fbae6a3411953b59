"""The smallest sets of cards from which a condition holds. Each set is one integer."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from undo_author.analysis.fact_gates import FactGates, Gate, Upstream
from undo_author.analysis.score_model import ScoredOption, bits
from undo_author.analysis.steps import BITS_PER_STEP, Steps
from undo_author.model.cards import FateId


class Support(NamedTuple):
    """Cards that must be face up, by the index of their story."""

    stories: tuple[int, ...]
    clues: tuple[int, ...]
    options: dict[int, ScoredOption]


class Sources:
    """The cards that reveal each fact. A set of cards has four fields: its stories, its clues, the
    stories of its fates, and its fates."""

    def __init__(self, gates: FactGates) -> None:
        self.count = count = len(gates.stories)
        self._field = (1 << count) - 1
        self._fates: list[tuple[int, ScoredOption]] = []
        self.of: defaultdict[int, list[int]] = defaultdict(list)
        self._add(gates.setup, 0)
        for story, gated in enumerate(gates.stories):
            self._add(gated.reveals, self.story(story))
            self._add(gated.clue or (), self.clue(story))
            for option, gated_option in zip(
                gates.model.stories[story].options, gated.options, strict=True
            ):
                if gated_option.reveals:
                    self._add(gated_option.reveals, self._fate(story, len(self._fates)))
                self._fates.append((story, option))
        self.weight = 1 + 2 * (3 * count + len(self._fates)) // BITS_PER_STEP

    def _add(self, nodes: Iterable[int], cards: int) -> None:
        for node in nodes:
            self.of[node].append(cards)

    def story(self, story: int) -> int:
        return 1 << story

    def clue(self, story: int) -> int:
        return 1 << self.count + story | 1 << story

    def fate(self, card: FateId) -> int:
        place = [(option.story, option.label) for _, option in self._fates].index(card)
        return self._fate(self._fates[place][0], place)

    def _fate(self, story: int, place: int) -> int:
        return 1 << 3 * self.count + place | 1 << 2 * self.count + story | 1 << story

    def with_fates(self, cards: int) -> int:
        """Return the stories at which the set asks for a certain fate, one bit each."""
        return cards >> 2 * self.count & self._field

    def cost(self, cards: int) -> tuple[int, int, int]:
        """Count the stories, the clues and the fates in a set of cards."""
        stories, clues = cards & self._field, cards >> self.count & self._field
        return stories.bit_count(), clues.bit_count(), (cards >> 3 * self.count).bit_count()

    def unpacked(self, cards: int) -> Support:
        stories, clues = cards & self._field, cards >> self.count & self._field
        options = dict(self._fates[fate] for fate in bits(cards >> 3 * self.count))
        return Support(tuple(bits(stories)), tuple(bits(clues)), options)


class Terms(NamedTuple):
    keep: int  # How many sets to keep for each node.
    most_stories: int
    most_clues: int
    given: int = 0  # Cards that are up in any case.
    silent: int = 0  # The stories whose fates count for nothing, one bit each.


class Supports:
    """The sets of cards that let players know each node, cheapest first."""

    def __init__(self, sources: Sources, upstream: Upstream, terms: Terms, steps: Steps) -> None:
        self._sources = sources
        self._terms = terms
        self._steps = steps
        self.is_complete = True
        steps.spend(len(upstream.nodes))
        self.of: dict[int, list[int]] = {node: [] for node in upstream.nodes}
        for node in self.of.keys() & sources.of.keys():
            heard = (c for c in sources.of[node] if not sources.with_fates(c) & terms.silent)
            self.of[node] = self._smallest([cards | terms.given for cards in heard])
        gates, grown = upstream.gates, True
        while grown:
            grown = False
            for gate in gates:
                found = self._smallest(self.of[gate.node] + self._through(gate))
                grown = grown or (upstream.circular and found != self.of[gate.node])
                self.of[gate.node] = found
            gates = gates[::-1]

    def _through(self, gate: Gate) -> list[int]:
        if gate.wanted == 1:
            return [cards for part in gate.inputs for cards in self.of[part]]
        holding: defaultdict[int, list[int]] = defaultdict(list, {0: [self._terms.given]})
        for seen, part in enumerate(gate.inputs, 1):
            # Counts too low to reach the wanted one with the inputs that are left are dropped.
            lowest = max(1, gate.wanted - (len(gate.inputs) - seen))
            for count in range(min(seen, gate.wanted), lowest - 1, -1):
                self._steps.spend(
                    len(holding[count - 1]) * len(self.of[part]) * self._sources.weight
                )
                joined = [one | other for one in holding[count - 1] for other in self.of[part]]
                holding[count] = self._smallest(holding[count] + joined)
        return holding[gate.wanted]

    def _smallest(self, sets: list[int]) -> list[int]:
        sources, terms = self._sources, self._terms
        self._steps.spend((1 + 2 * len(sets)) * sources.weight)
        kept: list[int] = []
        cheaper = 0  # How many of the kept sets cost less, and so may be subsets.
        last_cost = None
        for cost, cards in sorted([(sources.cost(cards), cards) for cards in set(sets)]):
            stories, clues, fates = cost
            if stories > terms.most_stories or clues > terms.most_clues:
                continue
            if fates > 1 and fates > sources.with_fates(cards).bit_count():
                continue  # Two fates of one story.
            if cost != last_cost:
                cheaper, last_cost = len(kept), cost
            if cheaper:
                self._steps.spend(cheaper * sources.weight // 8)
                if any(other & cards == other for other in kept[:cheaper]):
                    continue
            if len(kept) == terms.keep:
                self.is_complete = False
                break
            kept.append(cards)
        return kept
