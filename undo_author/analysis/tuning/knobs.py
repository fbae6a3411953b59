"""What tuning may change, and what turning each knob does to a case."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from undo_author.analysis.figures import Figures
from undo_author.analysis.variants import with_points
from undo_author.facts.conditions import facts_in
from undo_author.model import limits
from undo_author.model.cards import Ending, FateId
from undo_author.model.case import Case
from undo_author.model.ref import Ref

# `story` and `clue` let that card reveal one more fact.
KnobKind = Literal["time_cards", "magnifiers", "border", "points", "story", "clue"]
REVEALING = ("story", "clue")
STOCKS = ("time_cards", "magnifiers")
_NARROWEST_ENDING = 2  # Clicks. An ending that is narrower already keeps its width.


class Knob(NamedTuple):
    kind: KnobKind
    number: int = 0  # A story, or for a border the place of the ending above it.
    label: str = ""  # An option, or the fact to reveal.


# Each knob that is turned, with its number of clicks. Sorted.
Setting = tuple[tuple[Knob, int], ...]


class NumberChange(NamedTuple):
    key: Literal["time_cards", "magnifiers", "points", "min", "max"]
    old: int | None
    new: int | None
    fate: FateId | None = None
    ending: Ending | None = None  # As it is before the change.


class NewReveal(NamedTuple):
    card: Ref
    fact: str


def turned(setting: Setting, knob: Knob, click: int) -> Setting | None:
    """Turn a knob one click further, or return None if that would take a click back."""
    clicks = dict(setting)
    if clicks.get(knob, 0) * click < 0 or (
        knob.kind in REVEALING and (knob in clicks or click < 0)
    ):
        return None
    return tuple(sorted((clicks | {knob: clicks.get(knob, 0) + click}).items()))


class Knobs:
    def __init__(self, figures: Figures, keep: Collection[KnobKind] = ()) -> None:
        self._case, case, model = figures.case, figures.case, figures.model
        self._largest = largest = max((abs(fate.points) for fate in case.fates), default=0)
        # One click, in points. A case that counts in hundreds is not mended point by point.
        self.click = model.unit * max(1, largest // model.unit // 4)
        self._by_score = sorted(range(len(case.bands)), key=lambda index: case.bands[index].low)
        ladder = [case.bands[index] for index in self._by_score]
        borders = [
            Knob("border", place)
            for place in range(1, len(ladder))
            if ladder[place].saved != ladder[place - 1].saved and ladder[place].min is not None
        ]
        # The border above which players first win is tried in every place, with every edit.
        first = next((knob for knob in borders[:1] if ladder[knob.number].saved), None)
        self.lowest_win = ladder[first.number].min if first else None
        self.border = None if "border" in keep else first
        knobs = [Knob("time_cards"), Knob("magnifiers"), *(b for b in borders if b != first)]
        knobs += [Knob("points", *fate.id) for fate in case.fates]
        self.all = [knob for knob in knobs if knob.kind not in keep]

    def cost(self, setting: Setting) -> float:
        """Weigh an edit: 1 a click, and more for one that a writer would rather not make."""
        return sum(self._cost(knob, clicks) for knob, clicks in setting)

    def _cost(self, knob: Knob, clicks: int) -> float:
        case = self._case
        if knob.kind == "points":
            old = case.fate_by_id[FateId(knob.number, knob.label)].points
            beyond = max(0, abs(old + clicks * self.click) - self._largest) / self.click
            return abs(clicks) + beyond + (old == 0) / 2
        if knob.kind in REVEALING:
            story = case.story_by_number[knob.number]
            answers_itself = knob.kind == "story" and knob.label in facts_in(story.needs)
            return 1 + answers_itself + 1.5 * story.death
        return abs(clicks) * (3 if knob.kind in STOCKS else 1)

    def keeps_best(self, setting: Setting, number: int) -> bool:
        """Tell whether the best options of a story stay the best."""
        story, clicks = self._case.story_by_number[number], dict(setting)
        points = {
            fate.label: fate.points + clicks.get(Knob("points", *fate.id), 0) * self.click
            for fate in self._case.fates_of(story)
        }
        best = {label for label in points if points[label] == max(points.values())}
        return best == set(self._case.best_labels(story))

    def applied(self, setting: Setting) -> Case | None:
        """Return the edited case, or None where a value would leave its limits."""
        case = self._case
        stocks = {"time_cards": case.time_cards, "magnifiers": case.magnifiers}
        points: dict[FateId, int] = {}
        bands = list(case.bands)
        for (kind, number, label), clicks in setting:
            if kind == "points":
                card = FateId(number, label)
                points[card] = case.fate_by_id[card].points + clicks * self.click
            elif kind == "border":
                self._move_border(bands, number, clicks * self.click)
            elif kind in REVEALING:
                case = _revealing(case, kind, number, label)
            else:
                stocks[kind] += clicks
        if not all(0 <= stock <= limits.STOCK for stock in stocks.values()):
            return None
        if any(abs(value) > limits.POINTS for value in points.values()):
            return None
        endings = case.endings if tuple(bands) == case.bands else tuple(bands)
        return with_points(case.replace(endings=endings, **stocks), points)

    def _move_border(self, bands: list[Ending], place: int, distance: int) -> None:
        """Move a border, and push along any ending that would become too narrow."""
        start = (bands[self._by_score[place]].min or 0) + distance
        while 0 < place < len(bands):
            below, above = self._by_score[place - 1], self._by_score[place]
            squeezed = bands[above if distance > 0 else below]
            bands[below] = bands[below].replace(max=start - 1)
            bands[above] = bands[above].replace(min=start)
            if squeezed.min is None or squeezed.max is None:
                return
            width = min(squeezed.max - squeezed.min + 1, _NARROWEST_ENDING * self.click)
            if distance > 0 and start + width - 1 > squeezed.max:
                place, start = place + 1, start + width
                bands[above] = bands[above].replace(max=start - 1)
            elif distance < 0 and start - width < squeezed.min:
                place, start = place - 1, start - width
                bands[below] = bands[below].replace(min=start)
            else:
                return


def _revealing(case: Case, kind: str, number: int, fact: str) -> Case:
    pile = "clues" if kind == "clue" else "stories"
    cards = getattr(case, pile)
    changed = (c.replace(reveals=(*c.reveals, fact)) if c.number == number else c for c in cards)
    return case.replace(**{pile: tuple(changed)})


def numbers_changed(old: Case, new: Case) -> list[NumberChange]:
    changes = [
        NumberChange("time_cards", old.time_cards, new.time_cards),
        NumberChange("magnifiers", old.magnifiers, new.magnifiers),
    ]
    for was, now in zip(old.bands, new.bands, strict=True):
        changes.append(NumberChange("min", was.min, now.min, ending=was))
        changes.append(NumberChange("max", was.max, now.max, ending=was))
    for before, after in zip(old.fates, new.fates, strict=True):
        changes.append(NumberChange("points", before.points, after.points, fate=before.id))
    return [change for change in changes if change.old != change.new]


def reveals_of(setting: Setting) -> list[NewReveal]:
    knobs = (knob for knob, _ in setting if knob.kind in REVEALING)
    return [NewReveal(Ref(kind, number), fact) for kind, number, fact in knobs]
