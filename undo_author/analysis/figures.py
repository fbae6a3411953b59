"""Every figure of one case, each worked out when it is first asked for."""

from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import chain

from undo_author.analysis.attentive.estimate import Estimate
from undo_author.analysis.attentive.simulation import ROUTES, Habit
from undo_author.analysis.attentive.table import Attentive, attentive_table
from undo_author.analysis.fact_gates import FactGates
from undo_author.analysis.guaranteed.guesses import NeededGuesses, guesses_needed
from undo_author.analysis.guaranteed.solver import GUARANTEED_STEPS, Guaranteed, Solver
from undo_author.analysis.routes import Routes, routes_of
from undo_author.analysis.score_model import ScoreModel
from undo_author.analysis.scores.extent import Range, score_range
from undo_author.analysis.scores.guessing import Guessing, guessing_table
from undo_author.analysis.steps import OutOfSteps, Steps
from undo_author.analysis.sweep import Sweep, sweep_stocks
from undo_author.analysis.verdict import Kind, Verdict, judge
from undo_author.analysis.ways.finder import Finder
from undo_author.analysis.wins import share_bounds, winning_scores
from undo_author.analysis.wording import Bias, wording_biases
from undo_author.format.prose import what_is_played
from undo_author.model.cards import Target
from undo_author.model.case import Case

# These read no word of a card.
_SEARCHES = "range guessing guaranteed needs_luck attentive first_games routes sharp".split()  # noqa: SIM905


class Figures:
    def __init__(self, case: Case) -> None:
        self.case = case

    def take_over(self, earlier: "Figures") -> None:
        """Keep the searches of another version of the case, if the two differ only in words."""
        if what_is_played(earlier.case) == what_is_played(self.case):
            vars(self).update({n: done for n, done in vars(earlier).items() if n in _SEARCHES})

    @cached_property
    def model(self) -> ScoreModel:
        return ScoreModel(self.case)

    @cached_property
    def gates(self) -> FactGates:
        """The facts as gates. Ask only if the case's facts are sound."""
        return FactGates(self.model)

    @cached_property
    def finder(self) -> Finder:
        """The search for games that reach a goal. Ask only if the case's facts are sound."""
        return Finder(self.gates)

    @property
    def is_annotated(self) -> bool:
        """Whether the case has what the guaranteed score and the attentive table measure."""
        case = self.case
        return case.facts_are_sound and any(story.needs is not None for story in case.decisions)

    @cached_property
    def range(self) -> Range | None:
        """The possible scores, or None at the step limit."""
        return score_range(self.model)

    @cached_property
    def lowest_win(self) -> int | None:
        """The lowest possible score that prevents the death. None if there is none, or no range."""
        return min(winning_scores(self.case, self.range.scores if self.range else ()), default=None)

    @cached_property
    def guessing(self) -> Guessing | None:
        """The exact odds of players who guess, or None at the step limit."""
        return guessing_table(self.model)

    @cached_property
    def guaranteed(self) -> Guaranteed | None:
        """Bounds on the guaranteed score, or None unless the case `is_annotated`."""
        if not self.is_annotated:
            return None
        scores = self.range.scores if self.range else None
        return Solver(self.gates, Steps(GUARANTEED_STEPS)).solve(scores)

    def secures(self, score: int, late: bool = False) -> bool | None:
        """Tell whether some route is sure of `score`: quicker than `guaranteed`. None at the limit.

        With `late`, a magnifier may also follow the fate.
        """
        sure = vars(self).get("guaranteed")
        if sure and (sure.low >= score or (sure.high < score and not late)):
            return bool(sure.low >= score)
        return Solver(self.gates, Steps(GUARANTEED_STEPS), late).secures(score)

    @cached_property
    def needs_luck(self) -> bool:
        """Whether it is proven that a win is possible and no route is sure of it, even if a
        magnifier follows a fate."""
        win = self.lowest_win
        if win is None or not self.is_annotated:
            return False
        # A plain fate changes nothing that could make another clue the better one to read.
        has_effect = any(
            f.reveals or f.time_cards or f.magnifiers or f.bonuses for f in self.case.fates
        )
        return all(self.secures(win, late) is False for late in sorted({False, has_effect}))

    @cached_property
    def needed_guesses(self) -> NeededGuesses | None:
        """The guesses that a win hangs on. None unless the case `needs_luck`."""
        if self.lowest_win is None or self.verdict.kind is not Kind.NEEDS_LUCK:
            return None
        return guesses_needed(self.case, self.lowest_win)

    @cached_property
    def attentive(self) -> Attentive | None:
        """The odds of players who reason. None without `needs`, and at the step limit."""
        return attentive_table(self.gates) if self.is_annotated else None

    @cached_property
    def first_games(self) -> Attentive | None:
        """A small sample of the attentive table's games, which settles the easy questions."""
        return attentive_table(self.gates, few=True) if self.is_annotated else None

    def is_clearly_on_target(self, name: str, target: Target) -> bool:
        """Tell whether a small sample already shows beyond doubt that a target holds."""
        if name == "guessing" or "attentive" in vars(self) or not self.first_games:
            return False
        others = ROUTES[1:] if name == "every_route" else ()
        tables = (attentive_table(self.gates, habit, few=True) for habit in others)
        return all(
            table and table.win.is_far_inside(*share_bounds(target))
            for table in chain([self.first_games], tables)
        )

    @cached_property
    def routes(self) -> Routes | None:
        """Their odds by where they start. None without `needs`, and at the step limit."""
        return routes_of(self.attentive) if self.attentive else None

    @property
    def sharp(self) -> Attentive | None:
        """The odds of readers who find a best option two times in three while unprepared."""
        return self.attentive.variant(Habit.SHARP) if self.attentive else None

    @cached_property
    def wording(self) -> list[Bias]:
        return wording_biases(self.case)

    @property
    def wins(self) -> dict[str, Estimate]:
        """The win rate, by table, for the tables that the case has."""
        return self.wins_aimed_at("guessing") | self.wins_aimed_at("attentive")

    def wins_aimed_at(self, target: str) -> dict[str, Estimate]:
        """Return the win rates that a key of `targets` is held against, by table."""
        if target == "every_route":
            return {str(h): win for h, win in self.routes.wins.items()} if self.routes else {}
        if target == "guessing":
            return {target: Estimate(self.guessing.win)} if self.guessing else {}
        return {target: self.attentive.win} if self.attentive else {}

    @property
    def distributions(self) -> dict[str, Mapping[int, Fraction]]:
        """The share of each score, by table, for the tables that the case has."""
        tables = {"guessing": self.guessing, "attentive": self.attentive}
        return {name: table.distribution for name, table in tables.items() if table}

    @cached_property
    def sweep(self) -> Sweep:
        return sweep_stocks(self.case, with_attentive=self.attentive is not None)

    @cached_property
    def verdict(self) -> Verdict:
        return self._judged(
            (self.guaranteed.low, self.guaranteed.high) if self.guaranteed else None
        )

    @cached_property
    def verdict_kind(self) -> Kind:
        """The verdict's kind. It spares the search for the guaranteed score where it can."""
        if self.is_annotated and self.range and "guaranteed" not in vars(self):
            with suppress(OutOfSteps):
                low = Solver(self.gates, Steps(GUARANTEED_STEPS // 2)).quick_bound()
                kind = self._judged((low, self.range.max)).kind
                if kind is not Kind.UNKNOWN and (self.lowest_win is None or low >= self.lowest_win):
                    return kind
        return self.verdict.kind

    def _judged(self, bounds: tuple[int, int] | None) -> Verdict:
        return judge(
            self.case,
            self.range.scores if self.range else None,
            bounds,
            self.guessing.win if self.guessing else None,
            self.attentive.win.share if self.attentive else None,
            [win.share for win in self.routes.wins.values()] if self.routes else [],
            lambda: self.needs_luck,
        )
