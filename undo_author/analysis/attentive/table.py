"""What the attentive table's games tell a designer."""

from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from undo_author.analysis.attentive.dice import Dice
from undo_author.analysis.attentive.estimate import Estimate
from undo_author.analysis.attentive.simulation import Habit, Simulation
from undo_author.analysis.fact_gates import FactGates
from undo_author.analysis.score_model import ScoreModel, case_steps
from undo_author.analysis.steps import OutOfSteps, Steps
from undo_author.analysis.variants import with_blank_clue
from undo_author.analysis.wins import win_share

ATTENTIVE_STEPS = 2_000_000
_FEW_GAMES, _FEW_STEPS = 1000, 100_000
_EXTRA_STEPS = 1_000_000  # For all the clues together, and for all the other tables.


class StoryFigures(NamedTuple):
    """How the table fares on its visits to one decision."""

    prepared: Estimate  # After the turn's magnifier.
    lacking: str | None  # The fact of its `needs` that is most often unknown at a guess.
    points_lost: Fraction  # On average, against the best option.


class Attentive:
    """One table's figures. Raises `OutOfSteps`; the lazy figures are None at the limit instead."""

    def __init__(
        self,
        gates: FactGates,
        steps: Steps,
        habit: Habit = Habit.ATTENTIVE,
        dice: Dice | None = None,
    ) -> None:
        self._gates = gates
        self._variants: dict[Habit, Attentive | None] = {}
        before = steps.left
        self.simulation = Simulation(gates, habit, steps, dice)
        self.games = self.simulation.dice.games
        self.exact = self.simulation.dice.enumerated is not None
        counts = self.simulation.scores(gates.model)
        self.cost = before - steps.left  # In steps.
        self.distribution = {score: Fraction(n, self.games) for score, n in counts.items()}
        share = win_share(gates.model.case, self.distribution)
        self.win = Estimate(share, None if self.exact else self.games)

    @property
    def guesses(self) -> Fraction:
        """The decisions of an average game for which the table is not prepared."""
        return Fraction(sum(games.bit_count() for games in self.simulation.guessed), self.games)

    def variant(self, habit: Habit) -> "Attentive | None":
        """The table that differs from the attentive one in this habit. None at the step limit."""
        if habit is not Habit.ATTENTIVE and habit not in self._variants:
            self._variants[habit] = attentive_table(self._gates, habit)
        return self._variants.get(habit, self)

    def is_ever_prepared(self, index: int) -> bool:
        """Tell whether one of the games came prepared to the story with this index."""
        return self.simulation.visited[index] != self.simulation.guessed[index]

    def visits(self, number: int) -> Fraction:
        """Return the share of games that come to a story."""
        games = self.simulation.visited[self._gates.model.index[number]]
        return Fraction(games.bit_count(), self.games)

    @cached_property
    def stories(self) -> dict[int, StoryFigures]:
        """The figures of each decision that the table visits, by the story's number."""
        simulation, figures = self.simulation, {}
        for index, story in enumerate(self._gates.model.stories):
            visits = simulation.visited[index].bit_count()
            if not visits or not story.card.has_decision:
                continue
            prepared = Fraction(visits - simulation.guessed[index].bit_count(), visits)
            lacked = {node: games.bit_count() for node, games in simulation.lacked(index).items()}
            most = max(lacked, key=lacked.__getitem__, default=None)
            best = max(option.points for option in story.options)
            chosen = zip(story.options, simulation.chosen[index], strict=True)
            figures[story.card.number] = StoryFigures(
                Estimate(prepared, None if self.exact else visits),
                self._gates.facts[most] if most is not None and lacked[most] else None,
                Fraction(sum((best - p.points) * games.bit_count() for p, games in chosen), visits),
            )
        return figures

    @cached_property
    def herrings(self) -> dict[str, Fraction]:
        """For each red herring, the share of games in which it leads to a worse option."""
        misled = dict.fromkeys(self._gates.herrings, 0)
        for (herring, story, slot), games in self.simulation.tempted.items():
            if not self._gates.stories[story].options[slot].best:
                misled[herring] |= games & self.simulation.chosen[story][slot]
        facts = self._gates.facts
        return {facts[n]: Fraction(games.bit_count(), self.games) for n, games in misled.items()}

    @cached_property
    def clues(self) -> dict[int, Fraction] | None:
        """For each clue's number, how far the win rate falls if it reveals nothing.

        Only the curious table reads the clue of a face-down story with no decision.
        """
        case = self._gates.model.case
        if (self.cost + case_steps(case)) * len(case.clues) > _EXTRA_STEPS:
            return None
        steps = Steps(2 * _EXTRA_STEPS)
        blanks = ((n, FactGates(ScoreModel(with_blank_clue(case, n)))) for n in case.clue_by_number)
        with suppress(OutOfSteps):
            worth = {}
            for number, gates in blanks:
                habit = Habit.CURIOUS if case.is_aside(number) else Habit.ATTENTIVE
                if (reader := self.variant(habit)) is None:
                    return None
                worth[number] = reader.win.share - Attentive(gates, steps, habit).win.share
            return worth
        return None

    @cached_property
    def other_tables(self) -> dict[Habit, Estimate]:
        """The win rates of the tables with other habits, as far as the steps reach."""
        steps, rates = Steps(_EXTRA_STEPS), {}
        with suppress(OutOfSteps):
            for habit in (Habit.UNLUCKY, Habit.IN_ORDER, Habit.BACKWARDS, Habit.EAGER):
                rates[habit] = Attentive(self._gates, steps, habit).win
        for habit in (Habit.EARLY, Habit.LATE, Habit.CURIOUS):
            rates |= {habit: table.win} if (table := self.variant(habit)) else {}
        return rates


def attentive_table(
    gates: FactGates, habit: Habit = Habit.ATTENTIVE, few: bool = False
) -> Attentive | None:
    """Play one table's games, or only a `few`. Return None if that takes too many steps."""
    steps, dice = (_FEW_STEPS, Dice(_FEW_GAMES, None)) if few else (ATTENTIVE_STEPS, None)
    try:
        return Attentive(gates, Steps(steps), habit, dice)
    except OutOfSteps:
        return None
