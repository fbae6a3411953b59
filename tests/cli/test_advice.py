"""What `score`, `tune` and `report` advise, and what their verdict stands on."""

import re
from fractions import Fraction

import pytest

from tests.helpers.outputs import json_of, words
from tests.helpers.playing import play
from tests.helpers.samples import CELLAR, FLAT_CASE, FROZEN_GAMES, cellar, document
from undo_author.analysis.changes import FigureChange
from undo_author.analysis.steps import Stopped, stoppable
from undo_author.analysis.tuning.knobs import NewReveal
from undo_author.analysis.tuning.tuner import Suggestion
from undo_author.assist.search import search
from undo_author.document.what_if import WhatIf
from undo_author.model.ref import Ref
from undo_author.support.errors import UndoAuthorError
from undo_author.views.advice import as_advice
from undo_author.views.changes import changes_table
from undo_author.words.catalogue import ENGLISH
from undo_author.workspace import advising

CUP = FLAT_CASE.read_text("utf-8")
TOO_EASY = CUP.replace("attentive: {min: 40, max: 80}", "attentive: {min: 30, max: 55}")
BY_ROUTE = (FROZEN_GAMES / "the-second-cup.yaml").read_text("utf-8")


def test_a_sound_case_is_told_so_and_the_verdict_is_said_last(run):
    assert json_of(run, "score", FLAT_CASE)["advice"] == []
    text, brief = run("score", FLAT_CASE).out, run("score", FLAT_CASE, "--brief").out
    verdict = text.split("\n\n")[1]
    assert verdict.startswith("Fair: ")
    assert text.rstrip().endswith(verdict)
    assert text.startswith(brief)
    assert "Nothing needs changing" in brief
    assert len(brief.splitlines()) <= 24


def test_a_case_that_is_too_easy_is_made_harder(run, folder):
    folder({"a.yaml": TOO_EASY})
    (advice,) = json_of(run, "score", "a.yaml")["advice"]
    followed, _ = advising.apply_edits(document(TOO_EASY), advice["edits"])
    folder({"a.yaml": followed.document.text})
    after = json_of(run, "score", "a.yaml")
    assert 0.3 <= after["attentive"]["win"] <= 0.55
    assert f"players who reason win {after['attentive']['win']:.1%}" in advice["text"]
    assert after["advice"] == []


def test_with_no_targets_tune_aims_at_a_fair_verdict(run, folder):
    folder({"a.yaml": re.sub(r"(?m)^targets:\n(?:  .*\n)+", "", BY_ROUTE)})
    tuned = json_of(run, "tune", "a.yaml")
    assert (tuned["targets"], [s["verdict"] for s in tuned["suggestions"]]) == ({}, ["fair"] * 3)


def test_only_tune_offers_an_edit_that_worsens_the_verdict_and_it_says_so(run, folder):
    folder({"a.yaml": CUP.replace("attentive: {min: 40, max: 80}", "attentive: {max: 3}")})
    assert not any(piece["worsens"] for piece in json_of(run, "score", "a.yaml")["advice"])
    (first, *_) = json_of(run, "tune", "a.yaml", "--min-guessing=0")["suggestions"]
    assert first["worsens"]
    assert "worsens the verdict, from “fair” to" in first["text"]


def as_if_advised(edit, reveals=()):
    case = document(CELLAR)
    after = advising.try_edits(case, [edit])
    found = Suggestion(
        [], reveals, after, WhatIf(case.settings, case.figures).brought(after), False
    )
    return as_advice(case.figures, found, ENGLISH, str)


def test_an_edit_names_the_hint_for_a_story_that_loses_its_only_zero():
    advice = as_if_advised({"key": "points", "fate": "1C", "new": 1})
    assert advice.suggestion.brought.hints == ["no-neutral-fate"]
    assert "“no-neutral-fate”" in advice.outcome


@pytest.mark.parametrize(("card", "is_early"), [(Ref("clue", 1), True), (Ref("story", 2), False)])
def test_a_fact_on_an_earlier_card_must_be_foreshadowed(card, is_early):
    edit = {"key": "reveals", "card": str(card), "fact": "oil-spilt"}
    advice = as_if_advised(edit, [NewReveal(card, "oil-spilt")])
    assert (advice.card, "foreshadowed" in advice.action) == (str(card), is_early)


@pytest.mark.parametrize(
    "edit",
    [
        {"key": "points", "fate": "1A", "old": 1, "new": 3},
        {"key": "points", "fate": "9A", "new": 3},
        {"key": "min", "ending": 3, "new": 3},
        {"key": "reveals", "card": "clue:9", "fact": "oil-spilt"},
        {"key": "reveals", "card": "clue:2", "fact": "oil-spilt"},
        {"key": "reveals", "card": "clue:1", "fact": "gone"},
    ],
)
def test_advice_for_an_earlier_version_is_refused(edit):
    with pytest.raises(UndoAuthorError, match="earlier version"):
        advising.apply_edits(document(CELLAR), [edit])


def test_the_search_can_be_stopped():
    case = document(TOO_EASY)
    assert case.figures.verdict
    with pytest.raises(Stopped), stoppable(lambda: True):
        list(advising.more_advice(case))


def test_the_verdict_counts_only_evidence_that_its_card_holds(run, folder):
    quotes = "[lamp-old]", "{lamp-old: buys a lamp}", "[tank-cracked]", "{tank-cracked: TODO}"
    folder({"a.yaml": cellar(*quotes)})
    assert "on paper: there is evidence for 1 of 3 revealed facts, and no cold read" in words(
        run("score", "a.yaml")
    )


@pytest.fixture
def given_away(run, folder):
    """Three groups take the best option at story 2 without knowing why."""
    top = folder({"case.yaml": cellar("stories:", "targets: {attentive: {min: 60}}\nstories:")})
    (top / "games").mkdir()
    for name in "abc":
        assert play(run, "2|b|1, clue 1|a", "--log", f"games/{name}.json").status == 0
    return top


def test_what_players_did_overrules_the_model(run, given_away):
    assert json_of(run, "score", "case.yaml")["advice"][0]["edits"]
    score = json_of(run, "score", "case.yaml", "--playtests", "games")
    assert score["verdict"]["kind"] == "gives_itself_away"
    assert score["verdict"]["basis"].startswith("This counts 3 games")
    assert [(piece["card"], piece["edits"]) for piece in score["advice"]] == [("story:2", [])]
    assert "Fair" not in run("score", "case.yaml", "--playtests", "games").out


def test_a_report_opens_with_what_players_did(run, given_away):
    assert run("report", "case.yaml", "--playtests", "games", "-o", "r.md").status == 0
    text = (given_away / "r.md").read_text("utf-8")
    assert "Not fair yet: the case gives itself away" in text[:200]
    assert text.index("Story 2 gives itself away") < text.index("Score report")
    assert not re.search("Fair|also reveal", text)


@pytest.mark.parametrize("options", [[], ["--manuscript"]])
def test_every_link_of_the_contents_leads_somewhere(run, folder, options):
    top = folder({"a.yaml": CELLAR, "b.yaml": CELLAR})
    assert run("report", ".", "-o", "r.html", *options).status == 0
    page = (top / "r.html").read_text("utf-8")
    links = re.findall('<a href="#(.*?)"', page)
    assert len(links) > 10
    assert all(page.count(f' id="{link}"') == 1 for link in links)


def test_the_editor_shows_the_advice_of_score():
    (advice,) = advising.advice(document(TOO_EASY))
    (caption,) = [c for c in search(document(TOO_EASY)).captions if c.text.startswith("Most worth")]
    assert caption.detail.replace("\u2212", "-") == advice["text"]


def test_diff_lists_only_the_figures_that_have_changed(run, folder):
    folder(
        {
            "a.yaml": CELLAR,
            "b.yaml": cellar("1B, points: -1", "1B, points: -2"),
            "c.yaml": cellar("a lamp", "an old lamp"),
        }
    )
    changed = run("diff", "a.yaml", "b.yaml").out
    assert ("lowest score" in changed, "highest score" in changed) == (True, False)
    assert "No figure has changed." in run("diff", "a.yaml", "c.yaml").out


@pytest.mark.parametrize("name", ["guesses", "attentive"])
def test_a_change_too_small_to_show_is_no_minus_zero(name):
    edge = Fraction(1005, 1000) if name == "guesses" else Fraction(5005, 10000)
    move = FigureChange(name, None, edge + Fraction(1, 10**6), edge - Fraction(1, 10**6))
    assert changes_table([move], "Old", "New").rows[0][-1].text == ""
