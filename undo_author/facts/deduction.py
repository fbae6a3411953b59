"""What follows from what."""

from collections import defaultdict
from collections.abc import Iterable

from undo_author.model.cards import Condition, Fact


class Deduction:
    """Works out which facts follow from those that players know, in linear time."""

    def __init__(self, facts: Iterable[Fact]) -> None:
        # Each group of a condition is a gate. It opens when enough of its inputs have arrived,
        # and then feeds its enclosing gate or yields a fact.
        self._wanted: list[int] = []
        self._output: list[int | str] = []
        self._gates_fed_by: dict[str, list[int]] = defaultdict(list)
        for fact in facts:
            if fact.follows_from is not None:
                self._wire(fact.follows_from, self._gate(1, fact.id))

    def _gate(self, wanted: int, output: int | str) -> int:
        self._wanted.append(wanted)
        self._output.append(output)
        return len(self._wanted) - 1

    def _wire(self, condition: Condition, gate: int) -> None:
        if isinstance(condition, str):
            self._gates_fed_by[condition].append(gate)
        else:
            inner = self._gate(condition.count, gate)
            for part in condition.of:
                self._wire(part, inner)

    def known(self, revealed: Iterable[str]) -> frozenset[str]:
        """Return the revealed facts together with all that follows from them."""
        known = set(revealed)
        wanted = self._wanted.copy()
        queue = list(known)
        for fact in queue:
            for gate in self._gates_fed_by.get(fact, ()):
                target: int | str | None = gate
                while isinstance(target, int):
                    wanted[target] -= 1
                    target = self._output[target] if wanted[target] == 0 else None
                if target is not None and target not in known:
                    known.add(target)
                    queue.append(target)
        return frozenset(known)
