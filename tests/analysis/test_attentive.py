from decimal import Decimal
from random import Random

import pytest

from bench.random_cases import full_case
from tests.helpers.enumeration import Table
from tests.helpers.random_cases import small_case
from tests.helpers.samples import ROOT
from undo_author import load
from undo_author.analysis.attentive import dice
from undo_author.analysis.attentive.simulation import Habit
from undo_author.analysis.figures import Figures
from undo_author.analysis.variants import with_blank_clue
from undo_author.model.cards import Skill


@pytest.mark.parametrize("first", range(0, 300, 100))
def test_every_figure_equals_enumeration(first):
    for seed in range(first, first + 100):
        case = small_case(seed)
        found = Figures(case).attentive
        if found is None:
            assert all(story.needs is None for story in case.stories)
            continue
        table = Table(case)
        assert found.exact
        assert found.distribution == table.scores, seed
        assert (found.win.share, found.win.margin) == (table.win, 0), seed
        assert found.guesses == table.guesses.total(), seed
        assert {h: share for h, share in found.herrings.items() if share} == table.misled, seed
        assert found.stories.keys() == table.visits.keys(), seed
        for number, (prepared, lacking, lost) in found.stories.items():
            assert prepared.share == 1 - table.guesses[number] / table.visits[number], seed
            assert lost == table.lost[number] / table.visits[number], seed
            lacked = [share for (story, _), share in table.lacked.items() if story == number]
            assert table.lacked[number, lacking] == max(lacked, default=0), seed


def test_other_tables_and_the_worth_of_clues_equal_enumeration():
    for seed in range(200):
        case = small_case(seed, most_stories=4 + seed % 2)
        if found := Figures(case).attentive:
            assert set(found.other_tables) == set(Habit) - {Habit.ATTENTIVE, Habit.SHARP}
            for habit, win in found.other_tables.items():
                assert abs(win.share - Table(case, habit).win) <= 2 * win.margin, (seed, habit)
            for clue in case.clues[:1]:
                habit = "curious" if case.is_aside(clue.number) else "attentive"
                without = Table(with_blank_clue(case, clue.number), habit).win
                assert found.clues[clue.number] == Table(case, habit).win - without, seed


@pytest.mark.parametrize("first", [0, 120])
def test_with_skill_every_table_agrees_with_enumeration(first):
    exact = sampled = 0
    for seed in range(first, first + 120):
        rng = Random(seed)
        shares = [None, *map(Decimal, ("0", "25", "50", "75", "85", "33.3", "100"))]
        skill = Skill(prepared=rng.choice(shares), unprepared=rng.choice(shares))
        case = small_case(seed, most_stories=6 if seed % 6 == 0 else 4).replace(skill=skill)
        found = Figures(case).attentive
        for habit in rng.sample(list(Habit), 3) if found else ():
            table, truth = found.variant(habit), Table(case, habit)
            assert abs(table.win.share - truth.win) <= 2 * table.win.margin, (seed, habit)
            if table.exact:
                assert table.distribution == truth.scores, (seed, habit)
                assert {h: s for h, s in table.herrings.items() if s} == truth.misled, (seed, habit)
            exact, sampled = exact + table.exact, sampled + (not table.exact)
    assert min(exact, sampled) > 30


def test_the_routes_of_a_full_case():
    figures = Figures(load(ROOT / "tests/frozen/format-1/games/the-second-cup.yaml"))
    wins = figures.attentive.other_tables
    for habit, expected in ((Habit.EARLY, 0.22), (Habit.LATE, 0.80), (Habit.CURIOUS, 0.64)):
        assert wins[habit].share == pytest.approx(expected, abs=0.015)
    assert figures.verdict.kind == "route_decides"


def test_a_sample_holds_the_truth_in_its_interval(monkeypatch):
    exact = [f for seed in range(200) if (f := Figures(small_case(seed))).attentive]
    monkeypatch.setattr(dice, "_MOST_EXACT_GAMES", 0)
    misses = []
    for figures in exact:
        sampled = Figures(figures.case).attentive.win
        assert sampled.margin < 0.01
        if 0 < sampled.share < 1:
            misses.append(abs(sampled.share - figures.attentive.win.share) / sampled.margin)
    assert len(misses) > 50
    assert max(misses) < 2
    assert sum(miss > 1 for miss in misses) < len(misses) / 8


def test_the_sample_does_not_depend_on_the_order_of_facts_or_options():
    case, rng = full_case(2, special=True), Random(0)

    def mixed(items):
        return tuple(rng.sample(items, len(items)))

    stories = tuple(story.replace(options=mixed(story.options)) for story in case.stories)
    one, other = Figures(case), Figures(case.replace(stories=stories, facts=mixed(case.facts)))
    assert not one.attentive.exact
    assert one.attentive.distribution == other.attentive.distribution
    assert one.attentive.stories == other.attentive.stories
    assert one.guaranteed.plan == other.guaranteed.plan
