import pytest

from tests.helpers.outputs import json_of, words
from tests.helpers.samples import CELLAR, cellar

AIMING = cellar("stories:", "targets: {attentive: {min: 60}}\nstories:")


def test_a_suggestion_gives_the_figures_that_score_then_shows(run, folder):
    folder({"a.yaml": AIMING})
    suggestions = json_of(run, "tune", "a.yaml")["suggestions"]
    assert suggestions
    for number, suggestion in enumerate(suggestions, 1):
        assert run("tune", "a.yaml", "--apply", number).status == 0
        after = json_of(run, "score", "a.yaml")
        promised = {move["figure"]: move["new"] for move in suggestion["figures"]}
        assert after["attentive"]["win"] == promised["attentive"] >= 0.6
        assert after["guaranteed"]["low"] == promised["guaranteed"]["low"]
        assert after["verdict"]["kind"] == suggestion["verdict"]
        folder({"a.yaml": AIMING})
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
