import shutil
import subprocess
from random import Random

import pytest

from bench.random_cases import full_case
from tests.helpers.layouts import as_data, as_yaml
from tests.helpers.outputs import json_of, words
from tests.helpers.samples import CELLAR, cellar

EDITED = cellar(
    *("magnifiers: 1", "magnifiers: 0", "2B, points: +1", "2B, points: +2"),
    *("Glass lies", "Glass | **shards** lie", "facts:\n", "facts:\n  new: New.\n"),
    *("  - number: 4\n    text: Nothing was stolen.\n", ""),
)


def test_cards_findings_and_figures(run, folder):
    folder({"a.yaml": CELLAR, "b.yaml": EDITED})
    document = json_of(run, "diff", "a.yaml", "b.yaml")
    assert [(card["card"], card["change"]) for card in document["cards"]] == [
        ("case", "changed"),
        ("clue 3", "changed"),
        ("clue 4", "removed"),
        ("fate 2B", "changed"),
        ("fact new", "added"),
    ]
    gained = [finding["rule"] for finding in document["findings"]["gained"]]
    assert {"missing-clue", "unpreparable-decision"} <= set(gained)
    assert {"figure": "max", "story": None, "old": 3, "new": 4} in document["figures"]
    lost = json_of(run, "diff", "b.yaml", "a.yaml")["findings"]["lost"]
    assert [finding["rule"] for finding in lost] == gained
    assert "fate 2B, points: was +1, now +2" in words(run("diff", "a.yaml", "b.yaml"))
    page = run("diff", "a.yaml", "b.yaml", "--format", "markdown").out
    assert "| highest score | 3 | 4 | +1 |" in page
    assert r"Glass \| \*\*shards\*\*" in page


def test_the_other_layout_in_another_order_is_no_difference(run, folder):
    case = full_case(2, special=True)
    flat, nested = as_data(case, nested=False), as_data(case, nested=True, rng=Random(1))
    folder({"a.yaml": as_yaml(flat), "b.yaml": as_yaml(nested)})
    assert json_of(run, "diff", "a.yaml", "b.yaml")["same"]
    assert "No difference" in run("diff", "a.yaml", "b.yaml").out


def test_the_spelling_and_order_of_fact_ids_is_no_difference(run, folder):
    other = cellar("[lamp-old, tank-cracked]", "[tank-cracked, lamp-old]", "lamp-old:", "Lamp-Old:")
    folder({"a.yaml": CELLAR, "b.yaml": other})
    assert json_of(run, "diff", "a.yaml", "b.yaml")["same"]


def test_a_finding_whose_rate_moves_is_neither_gained_nor_lost(run, folder):
    old = cellar("stories:", "targets: {guessing: {min: 90}}\nstories:")
    folder({"a.yaml": old, "b.yaml": "# Moved.\n" + old.replace("2C, points: 0", "2C, points: -1")})
    assert json_of(run, "diff", "a.yaml", "b.yaml")["findings"] == {"gained": [], "lost": []}


def test_an_ending_is_followed_when_its_bounds_move(run, folder):
    folder(
        {
            "a.yaml": CELLAR,
            "b.yaml": cellar("  - {max: 1,", "  - {max: -1, text: Worse.}\n  - {min: 0, max: 1,"),
        }
    )
    cards = json_of(run, "diff", "a.yaml", "b.yaml")["cards"]
    assert [(card["card"], card["change"]) for card in cards] == [
        ("ending for -1 and below", "added"),
        ("ending for 0 to 1", "changed"),
    ]


def test_a_broken_version(run, folder):
    undefined = cellar("  - {card: 1C, points: 0}\n", "")
    folder({"a.yaml": CELLAR, "b.yaml": undefined, "c.yaml": "stories: ["})
    text = words(run("diff", "a.yaml", "b.yaml"))
    assert "fate 1C removed" in text
    assert "The new version has no figures" in text
    assert run("diff", "a.yaml", "c.yaml").status == 1
    assert run("diff", "a.yaml", "missing.yaml").status == 2


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_a_git_revision(run, folder, monkeypatch):
    top = folder({"my cases/a.yaml": CELLAR})
    author = ["-c", "user.name=T", "-c", "user.email=t@example.org", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "First"]):
        subprocess.run(["git", *arguments], check=True, capture_output=True)
    folder({"my cases/a.yaml": EDITED})
    monkeypatch.chdir(top / "my cases")
    for name in ("HEAD:my cases/a.yaml", "HEAD:a.yaml"):
        assert len(json_of(run, "diff", name, "a.yaml")["cards"]) == 5
    result = run("diff", "HEAD~5:a.yaml", "a.yaml")
    assert result.status == 2
    assert "cannot read HEAD~5:a.yaml" in result.err
