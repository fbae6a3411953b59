import pytest

from tests.helpers.outputs import json_of, words
from tests.helpers.samples import CELLAR, cellar


@pytest.fixture(autouse=True)
def case(folder):
    folder({"a.yaml": CELLAR})


def test_a_fact_has_one_way_for_each_stock(run):
    document = json_of(run, "why", "a.yaml", "OIL-SPILT")
    assert [(way["time_cards"], way["magnifiers"]) for way in document["ways"]] == [(1, 0), (1, 1)]
    assert document["lost"]["decisions"] == document["dependents"]["decisions"] == [2]
    assert "revealed by story 4 and clue 2" in words(run("why", "a.yaml", "oil-spilt"))


def test_what_breaks_without_a_clue(run):
    text = words(run("why", "a.yaml", "clue", 1))
    assert "No game would learn `tank-cracked` or `lamp-unsafe`" in text
    assert "No game would arrive prepared at story 1" in text
    assert "guaranteed score 2 1 -1" in text


def test_a_story_that_cannot_be_prepared_says_why(run, folder):
    folder({"a.yaml": cellar("magnifiers: 1", "magnifiers: 0")})
    assert "that takes clue 1, and there are no magnifiers" in words(run("why", "a.yaml", 1))


def test_a_fate_lists_the_bonuses_that_name_it(run, folder):
    folder({"a.yaml": cellar("2B,", "2B, bonuses: {points: 1, if: 1A},")})
    document = json_of(run, "why", "a.yaml", "1A")
    assert document["dependents"]["bonuses"] == ["2B"]
    assert {"figure": "max", "story": None, "old": 4, "new": 1} in document["figures"]


@pytest.mark.parametrize(
    ("typed", "thing"),
    [
        ("2", "story:2"),
        ("Story 03", "story:3"),
        ("clue:3", "clue:3"),
        ("clue4", "clue:4"),
        ("2 b", "fate:2B"),
        ("option:2B", "fate:2B"),
        ("fact:lamp-old", "fact:lamp-old"),
    ],
)
def test_spellings(run, typed, thing):
    assert json_of(run, "why", "a.yaml", typed)["thing"] == thing
    assert "The cheapest ways" in run("why", "a.yaml", typed).out


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("9", "the case has 1 to 4"),
        ("1D", "story 1 has 1A"),
        ("lamp-odl", "did you mean `lamp-old`"),
    ],
)
def test_an_unknown_thing(run, typed, cause):
    result = run("why", "a.yaml", typed)
    assert result.status == 2
    assert cause in result.err


def test_an_error_in_the_facts_prevents_an_answer(run, folder):
    folder({"a.yaml": cellar("needs: oil-spilt", "needs: oil-split")})
    result = run("why", "a.yaml", 1)
    assert result.status == 1
    assert "unknown-fact" in result.err
