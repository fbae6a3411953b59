import json
from fractions import Fraction

import pytest

from tests.helpers.enumeration import replay
from tests.helpers.outputs import json_of, words
from tests.helpers.process import spawn
from tests.helpers.samples import CELLAR, NESTED_CASE, cellar
from undo_author import load
from undo_author.game import play

UNFAIR = cellar("max: 1", "max: 2", "min: 2", "min: 3")


def test_json_has_routes_that_replay_and_tables_that_add_up(run):
    document, case = json_of(run, "score", NESTED_CASE, "--sweep"), load(NESTED_CASE)
    for route, end in (("best", "max"), ("worst", "min")):
        state = replay(case, [play.Turn(**turn) for turn in document["routes"][route]])
        assert play.score(case, state) == document["range"][end]
    assert sum(map(Fraction, document["guessing"]["distribution"].values())) == 1
    saving = [Fraction(ending["guessing"]) for ending in document["endings"] if ending["saved"]]
    assert sum(saving) == Fraction(document["guessing"]["win_exact"])
    assert document["guaranteed"]["low"] == document["guaranteed"]["high"]
    assert 0 < document["attentive"]["margin"] < 0.01
    stocks = case.time_cards, case.magnifiers
    (own,) = [c for c in document["sweep"] if (c["time_cards"], c["magnifiers"]) == stocks]
    assert own["attentive"] == document["attentive"]["win"]
    assert document["uncounted"] == [str(fate.id) for fate in case.unmodelled_fates]


def test_trying_a_change_equals_making_it(run, folder):
    edited = cellar("time_cards: 2", "time_cards: 3", "magnifiers: 1", "magnifiers: 0", "-2", "+4")
    folder({"a.yaml": CELLAR, "b.yaml": edited})
    changes = ["--time-cards", 3, "--magnifiers", 0, "--set", "2a=+4"]
    assert json_of(run, "score", "a.yaml", *changes) == json_of(run, "score", "b.yaml")
    assert "fate 2A at +4. The file is unchanged" in words(run("score", "a.yaml", *changes))


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--set=1D=1", "story 1 has 1A, 1B and 1C"),
        ("--set=3A=1", "story 3 has no decision"),
        ("--set=1A", "as in --set 4B=+2"),
        ("--set=1A=1001", "-1,000 to +1,000"),
        ("--time-cards=-1", "from 0 to 1,000"),
        ("--magnifiers=1001", "from 0 to 1,000"),
    ],
)
def test_a_wrong_option_names_its_cause(run, folder, option, cause):
    folder({"a.yaml": CELLAR})
    result = run("score", "a.yaml", option)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


def test_an_unfair_case_gets_its_guesses_named(run, folder):
    folder({"a.yaml": UNFAIR, "b.yaml": UNFAIR.replace("magnifiers: 1", "magnifiers: 0")})
    assert "has a guess somewhere. Players could make sure of 3 if" in words(run("score", "a.yaml"))
    text = words(run("score", "b.yaml"))
    assert "Not fair yet: a win takes a score of 3" in text
    assert "avoids a guess at story 1. Players are never prepared there: that takes clue 1" in text
    luck = json_of(run, "score", "b.yaml")["guaranteed"]["luck"]
    assert luck == {"unavoidable": [1, 2], "enough": [1, 2]}


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (cellar("    needs: [lamp-unsafe]\n", "", "    needs: oil-spilt\n", ""), "add “needs”"),
        (cellar("needs: oil-spilt", "needs: oil-split"), "the errors in the facts are mended"),
    ],
)
def test_without_sound_needs_two_figures_are_absent(run, folder, text, advice):
    folder({"a.yaml": text})
    document = json_of(run, "score", "a.yaml", "--sweep")
    assert (document["guaranteed"], document["attentive"]) == (None, None)
    assert document["range"] == {"min": -3, "max": 3}
    assert advice in words(run("score", "a.yaml", "--sweep"))


def test_an_undefined_game_shows_its_errors(run, folder):
    folder({"a.yaml": cellar("  - {card: 1C, points: 0}\n", "")})
    result = run("score", "a.yaml")
    assert (result.status, result.out) == (1, "")
    assert "missing-fate" in result.err


def test_a_game_with_no_turn_and_no_ending(run, folder):
    folder({"a.yaml": cellar("{max: 1,", "{max: -1,")})
    assert json_of(run, "score", "a.yaml", "--time-cards=0")["routes"] == {"best": [], "worst": []}
    assert "No ending. 100%" in words(run("score", "a.yaml", "--time-cards=0", "--sweep"))


def test_it_fits_a_narrow_ascii_terminal_and_card_text_stays_text(folder):
    folder({"a.yaml": cellar("Monday", json.dumps("[bold] \x1b ä"))})
    result = spawn("score", "a.yaml", "--sweep", COLUMNS="40", PYTHONIOENCODING="ascii")
    text = result.stdout.decode("ascii")
    assert result.returncode == 0
    assert "[bold] \\x1b \\xe4" in " ".join(text.split())
    assert max(len(line) for line in text.splitlines() if "\\" not in line) <= 40


def test_check_and_score_give_a_score_to_the_first_ending_that_holds_it(run, folder):
    folder({"a.yaml": cellar("{max: 1,", "{max: 3,")})
    assert [ending["guessing"] for ending in json_of(run, "score", "a.yaml")["endings"]] == [
        "1/1",
        "0/1",
    ]
    text = words(run("check", "a.yaml"))
    assert "reaches 1 of 2 lost 3 and below never 2 and up" in text
    assert "ending-overlap" in text
    assert "unreachable-ending" not in text
