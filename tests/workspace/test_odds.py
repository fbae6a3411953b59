"""The jobs behind the workbench's page Odds."""

import json
import random

import pytest

from tests.helpers.page import CASE, apply, ask, saved, set_value
from tests.helpers.samples import CELLAR, FLAT_CASE, cellar, document
from undo_author.analysis import figures
from undo_author.workspace.bridge import figures as bridged

EDITS = [
    (["stories", 0, "text"], "Other words."),
    (["stories", 1, "options", 1, "text"], "Open the shutter very wide, and wait for the day."),
    (["facts", 0, "text"], "The lamp is new."),
    (["fates", 0, "points"], 1),
    (["fates", 4, "time_cards"], 1),
    (["stories", 1, "needs"], "tank-cracked"),
    (["stories", 0, "options", 1, "ruled_out_by"], "lamp-old"),
    (["stories", 3, "reveals"], None),
    (["facts", 2, "follows_from"], "lamp-old"),
    (["magnifiers"], 2),
    (["skill", "prepared"], 80),
    (["endings", 1, "saved"], None),
]


def test_reused_searches_give_the_odds_of_fresh_ones(folder):
    folder({CASE: CELLAR})
    ask("odds")
    for path, value in random.Random(1).sample(EDITS, len(EDITS)):
        set_value(path, value)
        reused = ask("odds")
        bridged._last.clear()
        assert reused == ask("odds")


def test_rewording_starts_no_search(folder, monkeypatch):
    folder({CASE: CELLAR})
    before = ask("odds")
    set_value(["clues", 0, "text"], "The tank has a crack.")
    monkeypatch.delattr(figures, "attentive_table")
    assert ask("odds")["standing"] == before["standing"]


def test_an_unwritten_case_is_not_shown_as_fair(folder):
    folder({})
    apply("new", path=CASE, title="New", stories=6)
    odds = ask("odds")
    assert (odds["headline"], odds["tone"]) == ("Unfinished. So far: fair", "")


def test_a_tried_edit_keeps_nothing_and_gives_the_figures_of_the_applied_one(folder):
    folder({CASE: CELLAR})
    edits = [{"key": "magnifiers", "new": 0}]
    before, tried = ask("odds")["standing"]["tiles"], ask("try_edits", edits=edits)["tiles"]
    assert saved() == CELLAR
    apply("apply_edits", edits=edits)
    assert saved() == cellar("magnifiers: 1", "magnifiers: 0")
    assert before != tried == ask("odds")["standing"]["tiles"]


@pytest.mark.parametrize("job", ["odds_details", "tune"])
def test_advice_is_the_command_lines_and_names_no_id(folder, run, job):
    text = FLAT_CASE.read_text("utf-8").replace("min: 40, max: 80", "min: 40, max: 50")
    folder({CASE: text})
    answer = ask(job)
    command, key = ("tune", "suggestions") if job == "tune" else ("score", "advice")
    native = json.loads(run(command, "--format", "json", CASE).out)[key]
    assert answer["advice"][0]["edits"] == native[0]["edits"] != []
    said = json.dumps(
        [answer.get("blocks"), [a["action"] + a["outcome"] for a in answer["advice"]]]
    )
    assert [f.id for f in document(text).draft.facts if "-" in f.id and f.id in said] == []
    assert "`" not in said
