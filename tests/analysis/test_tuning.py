from decimal import Decimal
from fractions import Fraction
from random import Random

import pytest

from bench.random_cases import full_case
from tests.helpers import enumeration
from tests.helpers.random_cases import small_case
from undo_author.analysis.attentive.dice import Dice
from undo_author.analysis.attentive.simulation import ROUTES
from undo_author.analysis.attentive.table import Attentive
from undo_author.analysis.figures import Figures
from undo_author.analysis.steps import Steps
from undo_author.analysis.tuning import reveals
from undo_author.analysis.tuning import tuner as tuning
from undo_author.analysis.tuning.knobs import Knob, Knobs
from undo_author.analysis.variants import with_answers, with_points
from undo_author.model.cards import Target

TARGET = {"guessing": Target(min=Decimal(20), max=Decimal(35))}


def tuned(case, targets):
    tuner = tuning.Tuner(Figures(case), targets, lambda figures: tuning.Brought([], []))
    for _ in tuner.search():
        pass
    return tuner


def is_inside(case):
    shares = enumeration.random_play(case)
    win = sum(share for score, share in shares.items() if case.is_win(score))
    return Fraction(20, 100) <= win <= Fraction(35, 100)


def keeps_the_best(old, new):
    return all(old.best_labels(story) == new.best_labels(story) for story in old.stories)


def test_suggestions_hit_the_target_and_no_single_change_of_points_is_missed():
    mended = 0
    for case in (small_case(seed, most_stories=4) for seed in range(60)):
        case = with_answers(case, case.story_by_number)  # So that only guessing is judged.
        tuner = tuned(case, TARGET)
        assert tuner.goal.is_on_target == is_inside(case)
        for suggestion in tuner.suggestions:
            assert is_inside(suggestion.figures.case) != suggestion.misses_targets
            assert keeps_the_best(case, suggestion.figures.case)
        singles = [with_points(case, {f.id: f.points + d}) for f in case.fates for d in (-1, 1)]
        could = any(keeps_the_best(case, other) and is_inside(other) for other in singles)
        if could and not tuner.goal.is_on_target and Figures(case).model.unit == 1:
            assert min(suggestion.clicks for suggestion in tuner.suggestions) == 1, case.title
            mended += 1
    assert mended > 5


def test_many_edits_played_at_once_gain_what_each_does_alone():
    figures = Figures(full_case(3, special=True))
    knobs, dice = reveals.repeatable(figures), Dice(160, None)

    def mean(case, habit):
        shares = Attentive(Figures(case).gates, Steps(10**6), habit, dice).distribution
        return sum(score * share for score, share in shares.items())

    for habit in ROUTES:
        gains = reveals.gains(figures.gates, habit, knobs, Steps(10**6))
        assert max(gains) > 0.3
        for knob, gain in Random(habit).sample(list(zip(knobs, gains, strict=True)), 25):
            edited = Knobs(figures).applied(((knob, 1),))
            assert gain == pytest.approx(mean(edited, habit) - mean(figures.case, habit)), knob


def test_the_quick_verdict_is_the_verdict():
    for case in map(small_case, range(300)):
        assert Figures(case).verdict_kind is Figures(case).verdict.kind, case.title


def test_a_sampled_rate_is_the_one_that_the_edited_case_has():
    case = full_case(1, special=True)
    aim = Decimal(int(Figures(case).attentive.win.share * 100) + 3)
    tuner = tuned(case, {"attentive": Target(min=aim, max=aim + 3)})
    assert tuner.suggestions
    for suggestion in tuner.suggestions:
        assert aim <= Figures(suggestion.figures.case).attentive.win.share * 100 <= aim + 3


def test_a_border_pushes_the_endings_in_its_way():
    knobs = Knobs(Figures(full_case(1)))

    def bands(clicks):
        return [ending.bounds for ending in knobs.applied(((Knob("border", 3), clicks),)).bands]

    assert bands(+2) == ["-1 and below", "0 to 2", "3 to 6", "7 to 8", "9 to 10", "11 and up"]
    assert bands(-3) == ["-3 and below", "-2 to -1", "0 to 1", "2 to 6", "7 to 8", "9 and up"]
