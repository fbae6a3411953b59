"""Large cases get exact figures, honest bounds or none, and never overflow the stack."""

import pytest

from bench.random_cases import full_case
from tests.helpers.enumeration import replay
from tests.helpers.layouts import as_data, as_yaml
from tests.helpers.outputs import json_of, words
from undo_author.analysis import sweep
from undo_author.analysis.attentive import table
from undo_author.analysis.figures import Figures
from undo_author.analysis.scores import extent, guessing
from undo_author.analysis.ways import finder
from undo_author.game import play
from undo_author.model.cards import Fact, at_least


def test_ten_times_the_usual_size():
    figures = Figures(full_case(0, stories=130, time_cards=90, magnifiers=40, special=True))
    case, scores, sure = figures.case, figures.range, figures.guaranteed
    assert sum(figures.guessing.distribution.values()) == 1
    assert tuple(figures.guessing.distribution) == scores.scores
    assert play.score(case, replay(case, scores.best)) == scores.max
    assert sure.low <= play.score(case, replay(case, [step.turn for step in sure.plan]))
    assert 0 < sure.low <= sure.high <= scores.max


@pytest.mark.parametrize("is_knot", [False, True])
def test_a_long_chain_or_a_knot_of_facts_is_as_good_as_its_first_fact(is_knot):
    case = full_case(1)
    names = [f"link-{n}" for n in range(40 if is_knot else 1500)]
    premises = [
        at_least(1, (first, *names[n:])) if is_knot else first
        for n, first in enumerate(["clue-2", *names[:-1]])
    ]
    links = tuple(Fact(id=n, follows_from=on) for n, on in zip(names, premises, strict=True))

    def figures(needs):
        stories = (case.stories[0].replace(needs=needs), *case.stories[1:])
        found = Figures(case.replace(stories=stories, facts=case.facts + links))
        ways = found.finder.cheapest(found.finder.prepared_at(0), 3)
        return found.guaranteed.low, found.guaranteed.high, found.attentive.win, ways

    assert figures(names[-1]) == figures("clue-2")


def test_commands_say_what_is_past_a_limit(run, folder, monkeypatch):
    folder({"a.yaml": as_yaml(as_data(full_case(1), nested=False))})
    monkeypatch.setattr(extent, "RANGE_STEPS", 0)
    monkeypatch.setattr(guessing, "GUESSING_STEPS", 0)
    monkeypatch.setattr(table, "ATTENTIVE_STEPS", 0)
    monkeypatch.setattr(sweep, "SWEEP_STEPS", 0)
    monkeypatch.setattr(finder, "WAYS_STEPS", 0)
    document = json_of(run, "score", "a.yaml", "--sweep")
    assert [document[key] for key in ("range", "routes", "guessing", "attentive")] == [None] * 4
    assert document["verdict"]["kind"] == "unknown"
    assert "Range – (not available)" in words(run("score", "a.yaml", "--sweep"))
    assert "analysis-limit" in run("check", "a.yaml").out
    assert "reached its limit" in words(run("why", "a.yaml", 1))
    assert "past the analysis limit" in run("tune", "a.yaml", "--max-guessing=1").err
