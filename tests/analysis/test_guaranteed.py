from random import Random

import pytest

from bench.random_cases import full_case
from tests.helpers import enumeration
from tests.helpers.random_cases import small_case
from undo_author.analysis.figures import Figures
from undo_author.analysis.guaranteed import solver
from undo_author.analysis.steps import Steps
from undo_author.facts.knowledge import is_prepared, known_facts
from undo_author.game import play


def annotated(seeds):
    return [figures for seed in seeds if (figures := Figures(small_case(seed))).is_annotated]


def follow(case, plan):
    """Play the plan, checking that players know what it says they know."""
    state = play.setup(case)
    for step in plan:
        after = play.play_turn(case, state, step.turn)
        known = known_facts(case, after._replace(fates=state.fates))
        assert known.issuperset(step.learned)
        assert step.guess_among or is_prepared(case.story_by_number[step.story], known)
        state = after
        yield state
    assert play.is_over(case, state)


@pytest.mark.parametrize("first", range(0, 300, 150))
def test_score_and_plan_agree_with_enumeration(first, monkeypatch):
    for figures in annotated(range(first, first + 150)):
        case = figures.case
        value = enumeration.guaranteed_from(case)
        expected = value(play.setup(case))
        with monkeypatch.context() as patch:
            patch.setattr(
                solver, "STRATEGIES", ()
            )  # The search alone, with no quick route to help.
            searched = Figures(case)
            answers = [
                (searched.guaranteed, searched.secures(expected), searched.secures(expected + 1))
            ]
        answers.append(
            (figures.guaranteed, figures.secures(expected), figures.secures(expected + 1))
        )
        for guaranteed, secures, secures_more in answers:
            assert (guaranteed.low, guaranteed.high) == (expected, expected), case.title
            assert (secures, secures_more) == (True, False), case.title
            if guaranteed.plan:
                assert all(value(s) >= expected for s in follow(case, guaranteed.plan)), case.title


def test_bounds_stay_honest_wherever_the_steps_run_out():
    inexact = 0
    for figures in annotated(range(60)):
        exact = figures.guaranteed.low
        for limit in (0, 50, 150, 400, 1000):
            for scores in (figures.range.scores, None):
                found = solver.Solver(figures.gates, Steps(limit)).solve(scores)
                assert found.low <= exact <= found.high
                inexact += not found.exact
            assert solver.Solver(figures.gates, Steps(limit)).secures(exact) is not False
            assert not solver.Solver(figures.gates, Steps(limit)).secures(exact + 1)
    assert inexact > 50


def test_the_guesses_that_a_win_hangs_on_agree_with_enumeration():
    unlucky = [figures for figures in annotated(range(150)) if figures.needed_guesses]
    assert len(unlucky) > 10
    for figures in unlucky:
        case, (unavoidable, enough) = figures.case, figures.needed_guesses
        everywhere = {story.number for story in case.decisions}

        def is_sure(given, case=case, win=figures.lowest_win):
            return enumeration.guaranteed(case, given) >= win

        assert is_sure(enough)
        assert not any(is_sure(set(enough) - {story}) for story in enough)
        assert set(unavoidable) == {s for s in everywhere if not is_sure(everywhere - {s})}


@pytest.mark.parametrize("special", [False, True])
def test_a_full_case_is_solved_exactly(special):
    case = full_case(1, special=special)
    guaranteed = Figures(case).guaranteed
    assert guaranteed.exact
    *_, end = follow(case, guaranteed.plan)
    assert play.score(case, end) >= guaranteed.low


def short_of_magnifiers(seed):
    case, rng = small_case(seed), Random(seed)
    fates = (fate.replace(magnifiers=rng.choice([-1, 0, 1, 1, 2])) for fate in case.fates)
    return case.replace(magnifiers=rng.choice([0, 0, 1]), fates=tuple(fates))


def test_a_magnifier_after_the_fate_equals_enumeration():
    helped = 0
    for seed in range(600):
        figures = Figures(short_of_magnifiers(seed))
        if figures.is_annotated and figures.case.time_cards < 4:
            sure = enumeration.guaranteed(figures.case, late=True)
            answers = figures.secures(sure, late=True), figures.secures(sure + 1, late=True)
            assert answers == (True, False), seed
            helped += sure > figures.guaranteed.low
    assert helped >= 2
