"""The numbers that tuning may change, and what turning them does to a case."""

from math import inf
from typing import Literal, NamedTuple

from undo_author.analysis.score_model import ScoreModel
from undo_author.analysis.variants import with_points
from undo_author.model import limits
from undo_author.model.cards import Ending, FateId
from undo_author.model.case import Case


class Knob(NamedTuple):
    kind: Literal["time_cards", "magnifiers", "border", "points"]
    number: int = 0  # A story, or for a border the place of the ending above it.
    label: str = ""


# Each knob that is turned, with its number of clicks. Sorted.
Setting = tuple[tuple[Knob, int], ...]


class Edit(NamedTuple):
    """One value to change in the file."""

    key: Literal["time_cards", "magnifiers", "points", "min", "max"]
    old: int | None
    new: int | None
    fate: FateId | None = None
    ending: Ending | None = None  # As it is before the edit.


def turned(setting: Setting, knob: Knob, click: int) -> Setting | None:
    """One click further. None where that would take an earlier click back."""
    clicks = dict(setting)
    if clicks.get(knob, 0) * click < 0:
        return None
    return tuple(sorted((clicks | {knob: clicks.get(knob, 0) + click}).items()))


class Knobs:
    def __init__(self, model: ScoreModel) -> None:
        self._case = case = model.case
        largest = max((abs(fate.points) for fate in case.fates), default=0)
        # One click, in points. A case that counts in hundreds is not mended point by point.
        self._click = model.unit * max(1, largest // model.unit // 4)
        lows = [-inf if ending.min is None else ending.min for ending in case.bands]
        self._by_score = sorted(range(len(lows)), key=lows.__getitem__)
        ladder = [case.bands[index] for index in self._by_score]
        self.broad = [Knob("time_cards"), Knob("magnifiers")] + [
            Knob("border", place)
            for place in range(1, len(ladder))
            if ladder[place].saved != ladder[place - 1].saved and ladder[place].min is not None
        ]
        self.all = self.broad + [Knob("points", *fate.id) for fate in case.fates]

    def applied(self, setting: Setting) -> Case | None:
        """None where a value would leave its limits, or a story's best options would change."""
        case = self._case
        stocks = {"time_cards": case.time_cards, "magnifiers": case.magnifiers}
        points: dict[FateId, int] = {}
        bands = list(case.bands)
        for (kind, number, label), clicks in setting:
            if kind == "points":
                card = FateId(number, label)
                points[card] = case.fate_by_id[card].points + clicks * self._click
            elif kind == "border":
                self._move_border(bands, number, clicks * self._click)
            else:
                stocks[kind] += clicks
        if not all(0 <= stock <= limits.STOCK for stock in stocks.values()):
            return None
        if any(abs(value) > limits.POINTS for value in points.values()):
            return None
        endings = case.endings if tuple(bands) == case.bands else tuple(bands)
        changed = with_points(case.replace(endings=endings, **stocks), points)
        stories = (case.story_by_number[card.story] for card in points)
        keeps_best = all(changed.best_labels(s) == case.best_labels(s) for s in stories)
        return changed if keeps_best else None

    def _move_border(self, bands: list[Ending], place: int, distance: int) -> None:
        """An ending that would be left with no score is pushed along."""
        start = (bands[self._by_score[place]].min or 0) + distance
        while 0 < place < len(bands):
            below, above = self._by_score[place - 1], self._by_score[place]
            bands[below] = bands[below].replace(max=start - 1)
            bands[above] = bands[above].replace(min=start)
            if not bands[below].holds(start - 1):
                place, start = place - 1, start - 1
                bands[below] = bands[below].replace(min=start)
            elif not bands[above].holds(start):
                bands[above] = bands[above].replace(max=start)
                place, start = place + 1, start + 1
            else:
                return


def edits_between(old: Case, new: Case) -> list[Edit]:
    edits = [
        Edit("time_cards", old.time_cards, new.time_cards),
        Edit("magnifiers", old.magnifiers, new.magnifiers),
    ]
    for was, now in zip(old.bands, new.bands, strict=True):
        edits += [
            Edit("min", was.min, now.min, ending=was),
            Edit("max", was.max, now.max, ending=was),
        ]
    for before, after in zip(old.fates, new.fates, strict=True):
        edits.append(Edit("points", before.points, after.points, fate=before.id))
    return [edit for edit in edits if edit.old != edit.new]
