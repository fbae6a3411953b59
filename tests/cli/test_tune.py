import pytest

from tests.helpers.outputs import json_of, words
from tests.helpers.samples import CELLAR, cellar

AIMING = cellar("stories:", "targets: {attentive: {min: 60}}\nstories:")


def test_a_suggestion_gives_the_figures_that_score_then_shows(run, folder):
    folder({"a.yaml": AIMING})
    suggestions = json_of(run, "tune", "a.yaml")["suggestions"]
    flags = {"time_cards": "--time-cards=", "magnifiers": "--magnifiers="}
    tried = 0
    for suggestion in suggestions:
        edits = suggestion["edits"]
        if not any(edit["ending"] or edit["key"] == "reveals" for edit in edits):
            options = [flags.get(e["key"], f"--set={e['fate']}=") + str(e["new"]) for e in edits]
            (promised,) = [f["new"] for f in suggestion["figures"] if f["figure"] == "attentive"]
            assert json_of(run, "score", "a.yaml", *options)["attentive"]["win"] == promised >= 0.6
            tried += 1
    assert tried
    assert "Any one of these" in run("tune", "a.yaml").out


def test_an_option_replaces_the_files_target(run, folder):
    folder({"a.yaml": AIMING})
    assert "nothing to change" in run("tune", "a.yaml", "--max-attentive", "99,5 %").out


def test_it_says_so_when_there_is_no_edit_and_never_suggests_an_unwinnable_case(run, folder):
    folder({"a.yaml": CELLAR})
    result = run("tune", "a.yaml", "--max-guessing", 0)
    assert result.status == 0
    assert "No edit was found" in words(result)


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (
            CELLAR.replace("needs:", "notes:").replace("[lamp-unsafe]", "x"),
            [],
            "no story has `needs`",
        ),
        (CELLAR, ["--min-guessing=lots"], "a percentage from 0 to 100"),
        (CELLAR, ["--min-guessing=9", "--max-guessing=8"], "is above"),
        (
            AIMING.replace("needs:", "notes:").replace("[lamp-unsafe]", "x"),
            [],
            "no story has `needs`",
        ),
    ],
)
def test_a_call_with_no_usable_target(run, folder, text, options, cause):
    folder({"a.yaml": text})
    result = run("tune", "a.yaml", *options)
    assert result.status == 2
    assert cause in result.err
