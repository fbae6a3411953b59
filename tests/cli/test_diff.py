import shutil
import subprocess
from pathlib import Path
from random import Random

import pytest

from bench.random_cases import full_case
from tests.helpers.layouts import as_data, as_yaml
from tests.helpers.outputs import json_of, words
from tests.helpers.samples import CELLAR, ROOT, cellar
from tests.helpers.styles import styled_case
from undo_author.analysis.diff import matched_changes
from undo_author.document.document import Document
from undo_author.edit.restructure import insert_story, move_story, rename_fact, swap
from undo_author.model.cards import FateId
from undo_author.views.changed_words import changed_words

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
    assert r"\| \*\*shards\*\*" in page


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


CUP = (ROOT / "cases/the-second-cup.yaml").read_text("utf-8")


@pytest.fixture
def edited(run, folder):
    def make(*edits, text=CUP):
        folder({"a.yaml": CUP, "b.yaml": text})
        for verb, *arguments in map(str.split, edits):
            assert run("edit", verb, "b.yaml", *arguments).status == 0
        return words(run("diff", "a.yaml", "b.yaml")), json_of(run, "diff", "a.yaml", "b.yaml")

    return make


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        ("move 7 3", "story 7 is now 3; 3–6 are now 4–7"),
        ("swap 2 9", "stories 2 and 9 swapped"),
        ("swap 4A 4C", "4A and 4C swapped"),
        ("rename no-smell anosmia", "fact renamed: `no-smell` is now `anosmia`"),
    ],
)
def test_a_move_is_one_line_and_no_change_of_a_card(edited, edit, said):
    text, document = edited(edit)
    assert said in text
    assert "Changes to" not in text
    assert document["by_content"]["cards"] == []
    assert document["cards"]
    assert not document["same"]


def test_each_story_is_compared_with_itself(edited):
    text, document = edited("insert 5", text=CUP.replace("bottles hold water", "bottles hold gin"))
    assert "story 5 inserted; 5–13 are now 6–14" in text
    assert text.index("Changes to play") < text.index("bottles hold [-water-] {+gin+}. It will...")
    assert {"kind": "story", "old": None, "new": "5"} in document["moves"]
    by_name, by_content = (
        {figure["story"]: figure["old"] for figure in part["figures"] if figure["story"]}
        for part in (document, document["by_content"])
    )
    assert (by_content[4], by_content[5], by_content[6]) == (by_name[4], None, by_name[5])
    changed = [card for card in document["by_content"]["cards"] if card["change"] != "added"]
    assert [card["card"] for card in changed] == ["clue 4"]


def test_a_finding_moves_with_its_card(run, folder):
    folder({"a.yaml": CELLAR.replace("text: Nothing was stolen.", "text: TODO")})
    folder({"b.yaml": Path("a.yaml").read_text("utf-8")})
    run("edit", "move", "b.yaml", 4, 1)
    document = json_of(run, "diff", "a.yaml", "b.yaml")
    assert document["findings"]["gained"]
    assert document["by_content"]["findings"] == {"gained": [], "lost": []}


@pytest.mark.parametrize("seed", range(40))
def test_any_run_of_edits_is_seen_for_what_it_is(seed):
    old, rng = Document("", styled_case(seed)), Random(seed)
    count = len(old.draft.stories)
    new = move_story(old, rng.randint(1, count), rng.randint(1, count)).document
    for story in [story for story in new.draft.stories if len(story.options) > 1][:1]:
        new = swap(new, *(FateId(story.number, o.label) for o in story.options[:2])).document
    new = rename_fact(new, "f0", "other").document
    new = insert_story(new, number := rng.randint(1, count + 1)).document
    _, changes = matched_changes(old.draft, new.draft)
    assert {(c.change, c.card.split()[1].rstrip("ABC")) for c in changes} == {
        ("added", str(number))
    }


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        ("a b c d e f g h i", "a b c d x f g h i", ["...b c d [-e-] {+x+} f g h..."]),
        ("One. Two three.", "One.\nTwo three.", ["One. {+¶+} Two three."]),
        ("他打开了门。", "他关上了门。", ["他[-打开-] {+关上+}了门。"]),
        ("All is new here", "Nothing stays the same", None),
    ],
)
def test_changed_words(old, new, shown):
    assert [" ".join(line.split()) for line in changed_words(old, new) or ()] == (shown or [])
