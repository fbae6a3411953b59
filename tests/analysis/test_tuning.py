from decimal import Decimal
from fractions import Fraction

from bench.random_cases import full_case
from tests.helpers import enumeration
from tests.helpers.random_cases import small_case
from undo_author.analysis.figures import Figures
from undo_author.analysis.tuning import tuner as tuning
from undo_author.analysis.tuning.knobs import Knob, Knobs
from undo_author.analysis.variants import with_points
from undo_author.model.cards import Target

TARGET = {"guessing": Target(min=Decimal(20), max=Decimal(35))}


def tuned(case, targets):
    tuner = tuning.Tuner(Figures(case), targets, lambda figures: [])
    for _ in tuner.search():
        pass
    return tuner


def is_inside(case):
    shares = enumeration.random_play(case)
    win = sum(share for score, share in shares.items() if case.is_win(score))
    return Fraction(20, 100) <= win <= Fraction(35, 100)


def keeps_the_best(old, new):
    return all(old.best_labels(story) == new.best_labels(story) for story in old.stories)


def test_suggestions_hit_the_target_and_no_single_edit_is_missed(monkeypatch):
    monkeypatch.setattr(tuning, "_TRIES_A_ROUND", (300, 50))
    mended = 0
    for case in (small_case(seed, most_stories=4) for seed in range(40)):
        tuner = tuned(case, TARGET)
        assert tuner.is_on_target == is_inside(case)
        for suggestion in tuner.suggestions:
            assert is_inside(suggestion.figures.case)
            assert keeps_the_best(case, suggestion.figures.case)
        singles = [with_points(case, {f.id: f.points + d}) for f in case.fates for d in (-1, 1)]
        singles += [case.replace(time_cards=max(0, case.time_cards + d)) for d in (-1, 1)]
        could = any(keeps_the_best(case, other) and is_inside(other) for other in singles)
        if could and not tuner.is_on_target and Figures(case).model.unit == 1:
            assert tuner.suggestions[0].clicks == 1, case.title
            mended += 1
    assert mended > 5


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
