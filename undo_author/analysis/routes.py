"""Whether it matters at which end of the row players start, and why."""

from fractions import Fraction
from typing import NamedTuple

from undo_author.analysis.attentive.estimate import Estimate
from undo_author.analysis.attentive.simulation import ROUTES, Habit
from undo_author.analysis.attentive.table import Attentive

MOST_SPAN = Fraction(3, 10)
_MOST_STORIES = 3


class Shortfall(NamedTuple):
    """Where the players of one route lose their points for lack of a fact."""

    stories: list[int]  # By number.
    fact: str  # The one whose lack costs most.
    story: int  # Where it costs most.


class Routes:
    """The attentive table, and those that start early and late."""

    def __init__(self, tables: dict[Habit, Attentive]) -> None:
        self.tables = tables
        self.wins: dict[Habit, Estimate] = {habit: table.win for habit, table in tables.items()}
        ranked = sorted(tables, key=lambda habit: tables[habit].win.share)
        self.weakest, self.strongest = ranked[0], ranked[-1]
        self.low, self.high = self.wins[self.weakest].share, self.wins[self.strongest].share
        self.decide = self.high - self.low > MOST_SPAN

    def shortfall(self, route: Habit) -> Shortfall | None:
        """Find where a route falls behind the strongest, or None if it lacks no fact."""
        table, other = self.tables[route], self.tables[self.strongest].stories
        costs = {}
        for number, (prepared, lacking, lost) in table.stories.items():
            is_worse = route is self.strongest or number not in other
            if lacking and (is_worse or prepared.share < other[number].prepared.share):
                costs[number] = table.visits(number) * lost
        worst = [n for n in sorted(costs, key=lambda n: -costs[n])[:_MOST_STORIES] if costs[n]]
        if not worst:
            return None
        lacks = {number: str(table.stories[number].lacking) for number in worst}
        story = max(worst, key=lambda at: sum(costs[n] for n in worst if lacks[n] == lacks[at]))
        return Shortfall(sorted(worst), lacks[story], story)


def routes_of(attentive: Attentive) -> Routes | None:
    """Play the early and the late table too. Return None at the step limit."""
    tables = {habit: table for habit in ROUTES if (table := attentive.variant(habit))}
    return Routes(tables) if len(tables) == len(ROUTES) else None
