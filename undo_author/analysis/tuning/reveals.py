"""Which card could tell one more fact, and what hundreds of such edits would each be worth."""

from collections import Counter
from collections.abc import Iterable, Sequence

from undo_author.analysis.attentive.dice import Dice
from undo_author.analysis.attentive.simulation import Habit, Simulation
from undo_author.analysis.fact_gates import FactGates
from undo_author.analysis.figures import Figures
from undo_author.analysis.steps import Steps
from undo_author.analysis.tuning.knobs import Knob
from undo_author.model.case import Case
from undo_author.support.groups import grouped

_BYTES = 20  # Each edit gets the same 160 games, one bit a game.
_COPIES = 640  # Of those games. The last copy has no edit.


def first_told(case: Case) -> dict[str, int]:
    """Return, for each fact that a card reveals, the earliest story with such a card."""
    cards = [(story.number, story) for story in case.stories]
    told = [(number, fact) for number, card in cards for fact in card.reveals]
    told += [(clue.number, fact) for clue in case.clues for fact in clue.reveals]
    told += [(fate.story, fact) for fate in case.fates for fact in fate.reveals]
    return {fact: number for number, fact in sorted(told, reverse=True)}


def repeatable(figures: Figures) -> list[Knob]:
    """List the ways to repeat a true fact on a story or a clue, the most missed facts first.

    A fact that players can only deduce is never given away.
    """
    case, gates, told = figures.case, figures.gates, first_told(figures.case)
    missed: Counter[str] = Counter()
    for number, story in figures.attentive.stories.items() if figures.attentive else ():
        for node in gates.upstream(gates.stories[figures.model.index[number]].conditions).nodes:
            if node < len(gates.facts) and node not in gates.herrings:
                missed[gates.facts[node]] += round(100 * story.points_lost)
    # Players who reason do not read the clue of a story with no decision.
    cards = [("story", story.number, story.reveals) for story in case.stories]
    cards += [("clue", c.number, c.reveals) for c in case.clues if not case.is_aside(c.number)]
    knobs = (
        Knob("story" if kind == "story" else "clue", number, fact)
        for fact, _ in missed.most_common(_COPIES)
        for kind, number, reveals in cards
        if fact in told and fact not in reveals
    )
    return [knob for knob, _ in zip(knobs, range(_COPIES - 1), strict=False)]


def gains(gates: FactGates, habit: Habit, knobs: Sequence[Knob], steps: Steps) -> list[float]:
    """Estimate how many points an average game gains by each of these edits alone."""
    steps.spend(10 * len(knobs))
    totals = _Copies(gates, habit, knobs, steps).tally(gates.model).totals(_BYTES, _COPIES)
    return [(total - totals[-1]) / (8 * _BYTES) for total in totals[: len(knobs)]]


class _Copies(Simulation):
    """Plays the same few games many times at once, each copy with another edit."""

    def __init__(self, gates: FactGates, habit: Habit, knobs: Sequence[Knob], steps: Steps) -> None:
        by_card = grouped(((kind, number), copy) for copy, (kind, number, _) in enumerate(knobs))
        by_fact = grouped((gates.node[fact], copy) for copy, (_, _, fact) in enumerate(knobs))
        self._by_card = {card: _games_of(copies) for card, copies in by_card.items()}
        self._by_fact = {node: _games_of(copies) for node, copies in by_fact.items()}
        super().__init__(gates, habit, steps, Dice(8 * _BYTES * _COPIES, None, _COPIES))

    def _deduce(self) -> None:
        self._steps.spend((len(self._by_card) + len(self._by_fact)) * self._weight)
        seen = 0  # The games in which the edited card is face up.
        for (kind, number), games in self._by_card.items():
            story = self._model.index.get(number)  # None for the death card, which starts face up.
            up = self.visited if kind == "story" else self._read
            seen |= games if story is None else games & up[story]
        for node, games in self._by_fact.items():
            self.known[node] |= games & seen
        super()._deduce()


def _games_of(copies: Iterable[int]) -> int:
    mask = bytearray(_BYTES * _COPIES)
    for copy in copies:
        mask[copy * _BYTES : (copy + 1) * _BYTES] = b"\xff" * _BYTES
    return int.from_bytes(mask, "little")
