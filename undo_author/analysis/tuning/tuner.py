"""The search: all edits of one click, then of two, and so on.

From the second round on there can be too many. Those whose single clicks promise most are then
tried; the rates of each are still worked out in full.
"""

from collections.abc import Callable, Collection, Generator, Iterator
from contextlib import suppress
from typing import NamedTuple

from undo_author.analysis.figures import Figures
from undo_author.analysis.routes import MOST_SPAN
from undo_author.analysis.steps import OutOfSteps, Steps
from undo_author.analysis.tuning.knobs import (
    REVEALING,
    Knob,
    KnobKind,
    Knobs,
    NewReveal,
    NumberChange,
    Setting,
    numbers_changed,
    reveals_of,
    turned,
)
from undo_author.analysis.tuning.rates import Rates
from undo_author.analysis.wins import miss, share_bounds
from undo_author.model.cards import Target
from undo_author.model.case import Case

TUNE_STEPS = 3_000_000
_TRIES_A_ROUND = (300, 300, 150, *[100] * 7)
MOST_TRIES = sum(_TRIES_A_ROUND)
_PARENTS = 60
_SUGGESTIONS = 3
_MOST_REVIEWS = 16

# The rules that an edited case would newly break. None if one of them is an error.
Review = Callable[[Figures], list[str] | None]


class Suggestion(NamedTuple):
    numbers: list[NumberChange]
    reveals: list[NewReveal]
    clicks: int
    figures: Figures  # Of the edited case.
    warnings: list[str]  # The rules that it would newly break.


class Tuner:
    """Exhaust `search()`, then read the attributes. `targets` is by the keys of `Targets`."""

    def __init__(
        self,
        figures: Figures,
        targets: dict[str, Target],
        review: Review,
        keep: Collection[KnobKind] = (),
    ) -> None:
        self.figures = figures
        self.targets = targets
        aims = [
            (table, win.share, target)
            for name, target in targets.items()
            for table, win in figures.wins_aimed_at(name).items()
        ]
        self._tables, now, self._aims = map(list, zip(*aims, strict=True))
        self.is_on_target = not any(map(miss, now, self._aims))
        self._mends_routes = "every_route" in targets
        self.suggestions: list[Suggestion] = []
        self.nearest: Suggestion | None = None  # Where nothing reaches the targets.
        self._review = review
        self._reviews_left = _MOST_REVIEWS
        self._knobs = Knobs(figures, keep if self._mends_routes else (*keep, "story", "clue"))
        self._steps = Steps(TUNE_STEPS * (1 + self._mends_routes))
        self._rates = Rates(figures.case, self._steps)
        self._bounds = [tuple(map(float, share_bounds(target))) for target in self._aims]
        self._tried: dict[Setting, list[float]] = {(): [float(rate) for rate in now]}
        self._hits: dict[Setting, Case] = {}

    @property
    def reached_limit(self) -> bool:
        return self._steps.left < 0

    @property
    def tried(self) -> int:
        return len(self._tried) - 1

    def search(self) -> Iterator[None]:
        """Yields after each edit that it tries, at most `MOST_TRIES` times."""
        if self.is_on_target:
            return
        with suppress(OutOfSteps):
            parents: list[Setting] = [()]
            for clicks in range(1, len(_TRIES_A_ROUND) + 1):
                had_some = bool(self.suggestions)
                try:
                    parents = yield from self._round(parents, clicks)
                finally:
                    self._suggest(clicks)
                is_clean = [not suggestion.warnings for suggestion in self.suggestions]
                if not parents or sum(is_clean) >= _SUGGESTIONS or (had_some and any(is_clean)):
                    break
        self.suggestions.sort(key=lambda suggestion: (bool(suggestion.warnings), suggestion.clicks))
        self.suggestions = sorted(self.suggestions[:_SUGGESTIONS], key=lambda found: found.clicks)
        if not self.suggestions:
            misses = (setting for setting in self._tried if setting not in self._hits)
            best = min(misses, key=lambda setting: self._distance(self._tried[setting]))
            case = self._knobs.applied(best) if best else None
            self.nearest = self._reviewed(best, case) if case else None

    def _round(self, parents: list[Setting], clicks: int) -> Generator[None, None, list[Setting]]:
        """The edits of this round that miss the targets, best first."""
        promise: dict[Setting, float] = {}
        broad = [setting for setting in parents[_PARENTS:] if _is_broad(setting)]
        for parent in parents[:_PARENTS] + broad:
            self._steps.spend(8 * len(self._knobs.all))
            for knob in self._knobs.all:
                for click in (-1, 1):
                    if (child := turned(parent, knob, click)) and child not in promise:
                        promise[child] = self._distance(self._forecast(parent, knob, click))
        # Stocks and endings move the rates most, so a third of the tries is kept for them.
        tries = _TRIES_A_ROUND[clicks - 1] // (3 if self._mends_routes and clicks > 1 else 1)
        ranked = sorted(promise, key=promise.__getitem__)
        misses = []
        for setting in dict.fromkeys([*filter(_is_broad, ranked)][: tries // 3] + ranked):
            if any(_includes(setting, hit) for hit in self._hits if _size(hit) < clicks):
                continue
            if not tries:
                break
            self._steps.spend(20 + len(self._knobs.all))
            if case := self._knobs.applied(setting):
                tries -= 1
                self._try(setting, case)
                misses += [] if setting in self._hits else [setting]
                yield
        return sorted(misses, key=lambda setting: self._distance(self._tried[setting]))

    def _try(self, setting: Setting, case: Case) -> None:
        rates = self._rates.of(case, self._tables)
        self._tried[setting] = [float(rate) for rate in rates]
        if not any(map(miss, rates, self._aims)):
            self._hits[setting] = case

    def _forecast(self, parent: Setting, knob: Knob, click: int) -> list[float]:
        """Only to rank: the parent's rates, moved as this click moves those of the case itself."""
        start = self._tried[()]
        alone = self._tried.get(((knob, click),), start)
        return [
            now + one - was for now, one, was in zip(self._tried[parent], alone, start, strict=True)
        ]

    def _distance(self, rates: list[float]) -> float:
        """Below 0 inside the targets: the lower, the more room to their bounds."""
        gaps = [
            max(low - rate if low else -1, rate - high if high < 1 else -1)
            for rate, (low, high) in zip(rates, self._bounds, strict=True)
        ]
        # A lower bar for a win would meet a target without bringing the routes together.
        routes = [
            rate for rate, table in zip(rates, self._tables, strict=True) if table != "guessing"
        ]
        excess = max(0, max(routes) - min(routes) - MOST_SPAN) if self._mends_routes else 0
        return (sum(gap for gap in gaps if gap > 0) or max(gaps)) + excess

    def _suggest(self, clicks: int) -> None:
        """Review this round's hits: the best of each kind of edit first, for a real choice."""
        hits = [setting for setting in self._hits if _size(setting) == clicks]
        hits.sort(key=lambda setting: (len(setting), self._distance(self._tried[setting])))
        firsts = {frozenset(knob.kind for knob, _ in hit): hit for hit in reversed(hits)}
        for setting in sorted(hits, key=lambda setting: setting not in firsts.values()):
            clean = sum(not suggestion.warnings for suggestion in self.suggestions)
            if clean == _SUGGESTIONS or not self._reviews_left:
                return
            self._reviews_left -= 1
            if suggestion := self._reviewed(setting, self._hits[setting]):
                self.suggestions.append(suggestion)

    def _reviewed(self, setting: Setting, case: Case) -> Suggestion | None:
        figures = Figures(case)
        warnings = self._review(figures)
        changes = numbers_changed(self.figures.case, case), reveals_of(setting)
        return None if warnings is None else Suggestion(*changes, _size(setting), figures, warnings)


def _size(setting: Setting) -> int:
    return sum(abs(clicks) for _, clicks in setting)


def _is_broad(setting: Setting) -> bool:
    return all(knob.kind not in ("points", *REVEALING) for knob, _ in setting)


def _includes(setting: Setting, part: Setting) -> bool:
    clicks = dict(setting)
    return all(clicks.get(knob, 0) / wanted >= 1 for knob, wanted in part)
