"""The adviser: it follows one idea after another, and keeps the edits that have been seen to work.

`score`, reports and editors take its first suggestion from a short search. `tune` searches further.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from undo_author.analysis.figures import Figures
from undo_author.analysis.steps import OutOfSteps, Steps
from undo_author.analysis.tuning.climb import Climber, Trial
from undo_author.analysis.tuning.goal import Goal, Grade, Standing, misses, rates_of
from undo_author.analysis.tuning.knobs import (
    REVEALING,
    STOCKS,
    Knob,
    KnobKind,
    Knobs,
    NewReveal,
    NumberChange,
    Setting,
    numbers_changed,
    reveals_of,
)
from undo_author.analysis.tuning.reveals import first_told, repeatable
from undo_author.analysis.verdict import Kind
from undo_author.model.cards import Target
from undo_author.support.groups import grouped


class Effort(NamedTuple):
    suggestions: int
    clicks: int  # For one idea, besides those of the border.
    reviews: int  # The edits whose real figures and findings are worked out.
    solves: int  # Those of them that may take a search for the guaranteed score.
    games: int  # It may take as many steps as playing one table's games so often,
    steps: tuple[int, int]  # but within these bounds.


SHORT = Effort(1, clicks=4, reviews=3, solves=1, games=60, steps=(100_000, 600_000))
LONG = Effort(3, clicks=6, reviews=16, solves=6, games=1000, steps=(2_000_000, 5_000_000))
MOST_TRIES = 300  # About as many as a long search makes.

# What each idea may turn, in the order of trying. `early` is a fact on a card that comes before any
# that tells it now. An idea that stands twice takes other facts the second time.
_IDEAS: tuple[tuple[str, ...], ...] = (
    (),
    ("points", "border"),
    ("reveal",),
    ("reveal",),
    ("reveal", "points"),
    ("reveal", "early"),
    ("reveal", "early", "points"),
    ("reveal", "early", "points"),
    ("time_cards",),
    ("magnifiers",),
    ("time_cards", "points"),
    ("magnifiers", "points"),
    ("reveal", "early", "points", "border", *STOCKS),
)


class Brought(NamedTuple):
    """The rules that would find more in the edited case."""

    warnings: list[str]
    hints: list[str]


Review = Callable[[Figures], Brought | None]  # None if the edit would bring an error.


class Suggestion(NamedTuple):
    numbers: list[NumberChange]
    reveals: list[NewReveal]
    figures: Figures  # Of the edited case.
    brought: Brought
    misses_targets: bool
    clicks: int = 0
    grade: Grade = Grade.USELESS


class Tuner:
    """Exhaust `search()`, then read `suggestions` and `nearest`."""

    def __init__(
        self,
        figures: Figures,
        targets: Mapping[str, Target],
        review: Review,
        keep: Collection[KnobKind] = (),
        effort: Effort = LONG,
    ) -> None:
        """`targets` is by the keys of `Targets`. The kinds of edit in `keep` are not tried."""
        self.figures, self.targets = figures, targets
        self._review, self._keep, self._effort = review, keep, effort
        self._knobs = Knobs(figures, keep)
        self.goal = Goal(self._standing(figures), targets)
        self.suggestions: list[Suggestion] = []
        self.nearest: Suggestion | None = None  # A step on the way, where there is no suggestion.
        self.tried = self._solved = 0
        cost, (fewest, most) = figures.attentive.cost if figures.attentive else 0, effort.steps
        self._steps = Steps(min(max(fewest, effort.games * cost), most))
        self._breadth = min(max(2, self._steps.left // (30 * cost + 1)), 6)  # Tries for each click.
        self._reviewed: dict[Setting, Suggestion | None] = {}
        self._found: list[tuple[Trial, Suggestion]] = []
        self._told = first_told(figures.case)

    @property
    def is_needless(self) -> bool:
        return self.goal.is_on_target and self.goal.is_fair

    @property
    def reached_limit(self) -> bool:
        return self._steps.left < 0

    def search(self) -> Iterator[None]:
        """Yield after each edit that is tried."""
        if self.is_needless or not self.goal.start.rates:
            return
        if self.figures.attentive and "clue" not in self._keep:
            self._knobs.all += repeatable(self.figures)
        climber = Climber(self.figures, self.goal, self._knobs, self._steps)
        followed = set()
        for idea in _IDEAS:
            if self.reached_limit or self._has_enough(idea):
                break
            if (attempt := (idea, self._used_facts())) in followed:
                continue
            followed.add(attempt)
            before = len(climber.trials)
            with suppress(OutOfSteps):
                # A single change of points is so small an edit that a long search tries them all.
                if idea == _IDEAS[1] and self._effort is LONG:
                    yield from climber.climb(self._may_turn(idea), 1, MOST_TRIES // 2)
                if not any(trial.is_final for trial in climber.trials[before:]):
                    yield from climber.climb(
                        self._may_turn(idea), self._effort.clicks, self._breadth
                    )
            own = climber.trials[before:]
            self._accept([trial for trial in own if trial.grade is Grade.DONE], most=2)
            if not idea and any(trial.is_final for trial in own):
                climber.moves_border = False  # Or every other idea would end as this one.
        self.tried = len({trial.setting for trial in climber.trials})
        self._choose(climber.trials)

    def _has_enough(self, idea: tuple[str, ...]) -> bool:
        """Tell whether the ideas from this one on could no longer improve the suggestions."""
        good = [
            trial for trial, found in self._found if trial.is_final and not found.brought.warnings
        ]
        if idea == _IDEAS[2]:  # One fact is a smaller edit than several changes of points.
            good = [trial for trial in good if len(trial.setting) < 2]
        return len(good) >= self._effort.suggestions

    def _used_facts(self) -> frozenset[str]:
        return frozenset(fact for _, found in self._found for _, fact in found.reveals)

    def _may_turn(self, idea: tuple[str, ...]) -> Callable[[Knob], bool]:
        used = self._used_facts()

        def may_turn(knob: Knob) -> bool:
            if knob.kind not in REVEALING:
                return knob.kind in idea
            return (
                knob.label not in used and ("early" if self._is_early(knob) else "reveal") in idea
            )

        return may_turn

    def _is_early(self, knob: Knob) -> bool:
        return knob.kind in REVEALING and knob.number < self._told[knob.label]

    def _accept(self, trials: list[Trial], most: int) -> None:
        """Work out the real figures of the best trials, until one holds and brings no warning."""
        fresh = (trial for trial in sorted(trials) if self._edit(trial) not in self._reviewed)
        for trial, _ in zip(fresh, range(most), strict=False):
            reviews = self._effort.reviews + (trial.grade is not Grade.DONE)
            if len(self._reviewed) >= reviews or (
                self._found and self._solved >= self._effort.solves
            ):
                return
            found = self._reviewed[self._edit(trial)] = self._suggestion(self._edit(trial))
            if found and found.grade is not Grade.USELESS:
                self._found.append((trial._replace(grade=found.grade), found))
                if found.grade <= trial.grade and not found.brought.warnings:
                    return

    def _edit(self, trial: Trial) -> Setting:
        border = [(self._knobs.border, trial.shift)] if trial.shift and self._knobs.border else []
        return tuple(sorted([*trial.setting, *border]))

    def _suggestion(self, setting: Setting) -> Suggestion | None:
        if not setting or (case := self._knobs.applied(setting)) is None:
            return None
        figures = Figures(case)
        if all(knob.kind == "border" for knob, _ in setting):
            figures.guaranteed = self.figures.guaranteed  # No ending has a part in it.
        standing, clicks = self._standing(figures), sum(abs(clicks) for _, clicks in setting)
        if vars(figures).get("guaranteed") not in (None, self.figures.guaranteed):
            self._solved += 1
        if (brought := self._review(figures)) is None:
            return None
        is_complete = standing.rates.keys() >= self.goal.start.rates.keys()
        grade = self.goal.grade(standing) if is_complete else Grade.USELESS
        numbers = numbers_changed(self.figures.case, case)
        is_off = misses(figures, self.targets)
        return Suggestion(numbers, reveals_of(setting), figures, brought, is_off, clicks, grade)

    def _standing(self, figures: Figures) -> Standing:
        kind, win = figures.verdict_kind, figures.lowest_win or self._knobs.lowest_win or 0
        unsure = 0
        if kind in (Kind.NEEDS_LUCK, Kind.UNKNOWN, Kind.UNWINNABLE) and figures.guaranteed:
            unsure = max(0, win - figures.guaranteed.high)
        elif kind is Kind.UNWINNABLE and figures.range:
            unsure = max(0, win - figures.range.max)
        # A win that is sure only if a magnifier follows a fate is mended as one that needs luck.
        kind = Kind.NEEDS_LUCK if kind is Kind.UNKNOWN and unsure and figures.lowest_win else kind
        return Standing(kind, rates_of(figures), unsure / self._knobs.click)

    def _choose(self, trials: list[Trial]) -> None:
        """Keep the edits of the best grade, and after them any that cost the verdict."""
        is_long = self._effort is LONG
        for grade in (
            Grade.ON_TARGET,
            Grade.FAIRER,
            *[Grade.WORSE_VERDICT] * is_long,
            Grade.NEARER,
        ):
            best = min((found.grade for _, found in self._found), default=Grade.USELESS)
            if best >= grade or (grade is Grade.WORSE_VERDICT and best is not Grade.DONE):
                graded = sorted(trial for trial in trials if trial.grade is grade)
                by_idea = grouped((self._idea(trial), trial) for trial in graded)
                ideas = sorted(by_idea.values(), key=lambda own: self._lateness(own[0]))
                for own in ideas[: self._effort.suggestions]:
                    self._accept(own, most=1)
        found = [
            pair for pair in self._found if is_long or pair[1].grade is not Grade.WORSE_VERDICT
        ]
        best = min((each.grade for _, each in found), default=Grade.USELESS)
        grades = {best} if best is Grade.DONE else {best, Grade.WORSE_VERDICT}
        found = [pair for pair in found if pair[1].grade in grades]
        # An edit with a flaw is offered only if none without it does as well.
        flaws: tuple[Callable[[Trial, Suggestion], bool], ...] = (
            lambda _, each: bool(each.brought.warnings),
            lambda trial, _: trial.is_rough,
        )
        for has_flaw in flaws:
            if any(each.grade is best and not has_flaw(trial, each) for trial, each in found):
                found = [pair for pair in found if not has_flaw(*pair)]
        chosen: list[Trial] = []
        for trial, each in sorted(found, key=lambda pair: self._place(*pair)):
            if len(chosen) < self._effort.suggestions and all(
                self._differs(trial, other) for other in chosen
            ):
                chosen.append(trial)
                self.suggestions.append(each)
        if best is Grade.NEARER and not self.goal.is_on_target and self.goal.is_fair:
            self.nearest, self.suggestions = self.suggestions[0], []

    def _differs(self, trial: Trial, other: Trial) -> bool:
        """Tell whether an edit is another idea, and not the other edit with more added to it."""
        clicks = dict(self._edit(trial))
        is_part = all(clicks.get(knob, 0) / wanted >= 1 for knob, wanted in self._edit(other))
        return not is_part and self._idea(trial).isdisjoint(self._idea(other))

    def _idea(self, trial: Trial) -> frozenset[str]:
        """Return what an edit is about: its facts, or else its stocks, its points or the border."""
        kinds = {knob.kind for knob, _ in trial.setting}
        facts = {f"fact {knob.label}" for knob, _ in trial.setting if knob.kind in REVEALING}
        return frozenset(facts or kinds.intersection(STOCKS) or kinds or {"border"})

    def _lateness(self, trial: Trial) -> tuple[bool, bool]:
        """The stocks of a box are changed last, and before them comes what needs foreshadowing."""
        knobs = [knob for knob, _ in trial.setting]
        return any(knob.kind in STOCKS for knob in knobs), any(map(self._is_early, knobs))

    def _place(self, trial: Trial, found: Suggestion) -> tuple[object, ...]:
        size = trial.order + len(found.brought.hints) * (found.grade is Grade.DONE)
        return found.grade, self._lateness(trial), size
