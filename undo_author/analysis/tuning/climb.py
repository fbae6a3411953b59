"""From one edit to a better one, a click at a time.

Every click is first forecast from the points that it adds to an average game. Only the most
promising ones are played in full, each with every place of the border between losing and winning.
"""

from collections.abc import Callable, Generator, Iterator
from math import inf
from typing import NamedTuple

from undo_author.analysis.attentive.simulation import ROUTES, Habit
from undo_author.analysis.figures import Figures
from undo_author.analysis.steps import Steps
from undo_author.analysis.tuning import reveals
from undo_author.analysis.tuning.goal import Goal, Grade, Rates, Standing
from undo_author.analysis.tuning.knobs import REVEALING, Knob, Knobs, Setting, turned
from undo_author.analysis.tuning.rates import Copies, Copy
from undo_author.analysis.verdict import LUCK_IS_ENOUGH, Kind, difficulty

_FURTHEST_BORDER = 20  # Clicks from the nearest possible score.
_LEAST_GAIN = 0.002  # Of distance, for a click to be kept.


class Trial(NamedTuple):
    """An edit with one place of the border. Trials sort with the best first."""

    grade: Grade
    is_rough: bool  # Whether it leaves the case hard or easy, or has some `Goal.roughness`.
    order: float  # Its cost if it reaches the targets, and else its distance.
    distance: float
    setting: Setting  # Without the border.
    shift: int  # Of the border, in clicks.

    @property
    def is_final(self) -> bool:
        return self.grade is Grade.DONE and not self.is_rough


class _Place(NamedTuple):
    copy: Copy
    nearest: Trial
    best: Trial


class Climber:
    def __init__(self, figures: Figures, goal: Goal, knobs: Knobs, steps: Steps) -> None:
        self._figures, self._goal, self._knobs, self._steps = figures, goal, knobs, steps
        self._copies = Copies(figures, goal.start.rates, knobs.lowest_win, steps)
        self._gains: dict[object, dict[Knob, Rates]] = {}
        self._cost_of_gains = 0  # In steps.
        self.moves_border = knobs.border is not None
        self.trials: list[Trial] = []  # The best place of the border for each edit tried.

    def climb(
        self, may_turn: Callable[[Knob], bool], clicks: int, breadth: int
    ) -> Generator[None, None, None]:
        """Add at most `clicks` clicks, each the best of `breadth` tried. Yield after each try."""
        start = self._try(())
        assert start
        here = start
        knobs = list(filter(may_turn, self._knobs.all))
        for _ in range(clicks if knobs else 0):
            if here.best.is_final:
                return
            tried: list[_Place] = []
            for setting in self._promising(here, knobs, breadth):
                tried += filter(None, [self._try(setting)])
                yield
            nearer = [p for p in tried if p.nearest.distance < here.nearest.distance - _LEAST_GAIN]
            if not nearer or any(place.best.is_final for place in tried):
                return
            here = max(nearer, key=lambda place: self._worth(here, place))

    def _worth(self, here: _Place, there: _Place) -> float:
        costs = [self._knobs.cost(place.nearest.setting) for place in (here, there)]
        return (here.nearest.distance - there.nearest.distance) / (costs[1] - costs[0])

    def _try(self, setting: Setting) -> _Place | None:
        """Play the edited case's games, and judge it with each place of the border."""
        if (case := self._knobs.applied(setting)) is None:
            return None
        copy = self._copies.of(case)
        sure = self._inherited_bound(setting)
        trials = self._judged(setting, copy, inf)
        leaders = (min(trials), min(trials, key=_by_distance))
        if any(self._border(trial.shift, copy) > sure for trial in leaders):
            trials = self._judged(setting, copy, max(sure, self._sure_of(copy)))
            leaders = (min(trials), min(trials, key=_by_distance))
        self.trials.append(leaders[0])
        return _Place(copy, leaders[1], leaders[0])

    def _inherited_bound(self, setting: Setting) -> float:
        """Return a score that the edited case secures, going by the one that the case does."""
        sure = self._figures.guaranteed
        if sure is None or any(
            knob.kind == "time_cards" or (knob.kind == "magnifiers" and clicks < 0)
            for knob, clicks in setting
        ):
            return -inf
        lowered = sum(min(0, clicks) for knob, clicks in setting if knob.kind == "points")
        return sure.low + lowered * self._knobs.click

    def _sure_of(self, copy: Copy) -> float:
        """Without `needs`, it is enough that some game wins."""
        if self._figures.is_annotated:
            return copy.sure_of
        return max((score for wins in copy.wins.values() for score in wins.scores), default=-inf)

    def _border(self, shift: int, copy: Copy) -> float:
        """Return the lowest score that wins, with the border moved by so many clicks."""
        if self._knobs.lowest_win is None:
            return min((w.scores[0] for w in copy.wins.values() if w.scores), default=0)
        return self._knobs.lowest_win + shift * self._knobs.click

    def _judged(self, setting: Setting, copy: Copy, sure: float) -> list[Trial]:
        trials, goal, cost = [], self._goal, self._knobs.cost(setting)
        for shift in self._shifts(copy):
            self._steps.spend(25)
            border = self._border(shift, copy)
            rates = {table: wins.at(border) for table, wins in copy.wins.items()}
            unsure = min(max(0, border - sure) / self._knobs.click, _FURTHEST_BORDER)
            kind = self._kind(rates, unsure)
            grade = goal.grade(Standing(kind, rates, unsure))
            is_rough = kind in (Kind.HARD, Kind.EASY) or goal.roughness(rates) > 0
            distance = goal.distance(rates, unsure) + goal.roughness(rates)
            is_inside = grade in (Grade.DONE, Grade.WORSE_VERDICT)
            order = cost + abs(shift) / 4 if is_inside else distance + cost / 100
            trials.append(Trial(grade, is_rough, order, distance, setting, shift))
        return trials

    def _shifts(self, copy: Copy) -> list[int]:
        scores = [score for wins in copy.wins.values() for score in wins.scores]
        if not (self.moves_border and scores):
            return [0]
        border, click = self._knobs.lowest_win or 0, self._knobs.click
        low, high = (min(scores) - border) // click + 1, (max(scores) - border) // click
        middle = min(max(0, low), high)
        near = range(max(low, middle - _FURTHEST_BORDER), min(high, middle + _FURTHEST_BORDER) + 1)
        return sorted({0, *near}, key=abs)

    def _kind(self, rates: Rates, unsure: float) -> Kind:
        """Estimate the verdict. A suggestion gets the real one before it is given."""
        if not any(rates.values()) or (unsure and not self._figures.is_annotated):
            return Kind.UNWINNABLE
        if unsure:
            return Kind.NEEDS_LUCK
        if rates.get("guessing", 0) >= float(LUCK_IS_ENOUGH):
            return Kind.LUCK_WINS
        routes = [rates[route] for route in ROUTES] if self._figures.routes else []
        return difficulty(rates.get("guessing"), rates.get("attentive"), routes)

    def _promising(self, here: _Place, knobs: list[Knob], breadth: int) -> list[Setting]:
        """List the next clicks to try: all that have no forecast, and the best of the others."""
        setting, shift = here.nearest.setting, here.nearest.shift
        shifts = (shift - 1, shift, shift + 1) if self.moves_border else (0,)
        borders = [self._border(shift, here.copy) for shift in shifts]
        now = self._forecast(here.copy, {}, borders[len(borders) // 2 :][:1])
        is_unsure = here.nearest.distance > now + _LEAST_GAIN
        cost, certain, ranked = self._knobs.cost(setting), [], []
        for child, gain in self._clicks(here, knobs):
            if gain is None:
                certain.append(child)
                continue
            self._steps.spend(10 + 8 * len(borders))
            worth = now - self._forecast(here.copy, gain, borders)
            # Where no route is sure of a win, whatever adds points may also mend that.
            worth += (
                is_unsure * gain.get("attentive", gain.get("guessing", 0)) / self._knobs.click / 5
            )
            ranked.append((-worth / (self._knobs.cost(child) - cost), child))
        return certain + [child for _, child in sorted(ranked)[:breadth]]

    def _forecast(self, copy: Copy, gain: Rates, borders: list[float]) -> float:
        each = (
            {t: w.at(border, gain.get(t, 0)) for t, w in copy.wins.items()} for border in borders
        )
        return min(self._goal.distance(rates, 0) + self._goal.roughness(rates) for rates in each)

    def _clicks(self, here: _Place, knobs: list[Knob]) -> Iterator[tuple[Setting, Rates | None]]:
        """Yield each edit that is one click further, with the points it would add by table."""
        setting, copy = here.nearest.setting, here.copy
        has_reveals = any(knob.kind in REVEALING for knob in knobs)
        by_reveal = self._reveal_gains(setting, copy) if has_reveals else {}
        for knob in knobs:
            for click in (1,) if knob.kind in REVEALING else (-1, 1):
                if (child := turned(setting, knob, click)) is None:
                    continue
                if knob.kind in REVEALING:
                    yield from [(child, by_reveal[knob])] if knob in by_reveal else ()
                elif knob.kind != "points":
                    yield child, None
                elif self._knobs.keeps_best(child, knob.number):
                    yield child, _point_gains(copy, knob, click * self._knobs.click)

    def _reveal_gains(self, setting: Setting, copy: Copy) -> dict[Knob, Rates]:
        """Estimate the points that each new fact would add, leaving out those that add few."""
        key = tuple(entry for entry in setting if entry[0].kind not in ("points", "border"))
        is_dear = 3 * self._cost_of_gains > self._steps.left
        if key and key not in self._gains and () in self._gains and is_dear:
            used = {knob.label for knob, _ in key}
            return {knob: gain for knob, gain in self._gains[()].items() if knob.label not in used}
        if key not in self._gains:
            before = self._steps.left
            knobs = [knob for knob in self._knobs.all if knob.kind in REVEALING]
            by_table = {
                t: reveals.gains(copy.gates, Habit(t), knobs, self._steps) for t in copy.games
            }
            self._gains[key] = {
                knob: dict(zip(by_table, own, strict=True))
                for knob, *own in zip(knobs, *by_table.values(), strict=True)
                if max(own) > self._knobs.click / 20
            }
            self._cost_of_gains = before - self._steps.left
        return self._gains[key]


def _point_gains(copy: Copy, knob: Knob, points: int) -> Rates:
    model = copy.model
    story = model.index[knob.number]
    labels = [option.label for option in model.stories[story].options]
    gains = {
        table: points * games.chosen[story][labels.index(knob.label)].bit_count() / games.dice.games
        for table, games in copy.games.items()
    }
    visited = min(1, model.case.time_cards / len(model.stories))
    return gains | {"guessing": points * visited / len(labels)}


def _by_distance(trial: Trial) -> tuple[float, int]:
    return trial.distance, abs(trial.shift)
