"""The file that `share` writes, read as a file."""

import json
import re
from pathlib import Path

import pytest

from tests.helpers.paper import case_with, saved
from tests.helpers.samples import (
    CELLAR,
    FATE,
    FLAT_CASE,
    NESTED_CASE,
    ROOT,
    SCENE,
    cellar,
    document,
)
from undo_author.player.cautions import cautions
from undo_author.player.content import cold_read_content, game_content
from undo_author.words.catalogue import phrases


@pytest.mark.parametrize("case", [FLAT_CASE, NESTED_CASE])
def test_a_full_case_is_small_and_needs_nothing_else(run, tmp_path, case):
    result = run("share", case, "-o", tmp_path / "game.html")
    assert (result.status, "warning" in result.err) == (0, False)
    page = (tmp_path / "game.html").read_bytes()
    assert len(page) < 300_000
    assert set(re.findall(rb"https?://[\w./]+", page)) == {b"http://www.w3.org/2000/svg"}


@pytest.mark.parametrize("options", [[], ["--cold-read"]])
def test_only_the_title_is_legible(run, tmp_path, options):
    case = saved(tmp_path, case_with(lambda name: f"secret-{name}"))
    run("share", case, "-o", tmp_path / "game.html", *options)
    page = (tmp_path / "game.html").read_text("utf-8")
    assert set(re.findall(r"secret-[\w-]+", page)) == {"secret-title"}


def test_facts_needs_notes_and_comments_change_no_byte(run, folder):
    bare = re.sub(r"(?m)^ +(reveals|needs):.*\n|(?s:^facts:.*?\n\n)", "", CELLAR)
    folder({"bare.yaml": bare, "full.yaml": f"# The lamp!\nnotes: The lamp!\n{CELLAR}"})
    for name in ("bare", "full"):
        assert run("share", f"{name}.yaml", "-o", f"{name}.html").status == 0
    assert "lamp-old" not in bare
    assert Path("bare.html").read_bytes() == Path("full.html").read_bytes()


def test_a_cold_read_holds_the_options_and_no_answer():
    case = document(json.dumps(case_with(lambda name: f"secret-{name}"))).case
    content = cold_read_content(case, case)
    told = set(re.findall(r"secret-([\w-]+)", json.dumps(content)))
    assert told == {"title", "author", "optionA", "optionB", "optionC"}
    assert "points" not in json.dumps(content["decisions"])


def test_a_translation_is_logged_as_its_source():
    source = document(CELLAR).case
    german = document("language: de\n" + cellar("Hide her purse", "Versteckt die Börse")).case
    shown, original = game_content(german, source), game_content(source, source)
    marks = [re.findall(r'"mark": "\w+"', json.dumps(content)) for content in (shown, original)]
    assert (shown["language"], shown["played"], marks[0]) == ("de", original["played"], marks[1])
    assert "Versteckt" in json.dumps(shown)


def test_the_scripts_and_the_catalogue_name_the_same_phrases():
    source = "".join(
        p.read_text("utf-8") for p in (ROOT / "undo_author/player").rglob("*.[jp][sy]")
    )
    named = set(re.findall(r'"((?:player|cold|table|card|deck|count)\.(?!js|css)\w+)"', source))
    assert named <= phrases("en").keys()
    assert {key for key in phrases("en") if key.startswith(("player.", "cold."))} <= named


@pytest.mark.parametrize(
    ("output", "said"),
    [("case.yaml", "input"), ("other.yaml", "case"), ("x.txt", ".html"), ("no/x.html", "folder")],
)
def test_no_case_is_replaced_by_a_page(run, folder, output, said):
    folder({"case.yaml": CELLAR, "other.yaml": CELLAR})
    result = run("share", "case.yaml", "-o", output)
    assert (result.status, said in result.err) == (2, True)
    assert [Path(name).read_text() for name in ("case.yaml", "other.yaml")] == [CELLAR] * 2


def test_share_names_what_is_unwritten_and_the_rules_that_it_cannot_apply(run, folder):
    text = cellar(FATE, "special_rule: Swap two fates.", "Do nothing.", "TODO write")
    folder({"case.yaml": text.replace(SCENE, "text: TODO")})
    game = " ".join(run("share", "case.yaml", "-o", "game.html").err.split())
    assert "TODO is still shown on story 1 and option 1C" in game
    assert "the page shows the special rule of 1A, but cannot carry it out" in game
    quiz = run("share", "case.yaml", "-o", "quiz.html", "--cold-read").err
    assert ("shown on option 1C\n" in quiz, "special rule" in quiz) == (True, False)


@pytest.mark.parametrize("name", ["first-case", "the-second-cup", "osterwasser"])
def test_the_page_can_carry_out_all_of_our_cases(name):
    case = document((ROOT / "cases" / f"{name}.yaml").read_bytes()).case
    assert list(cautions(case, cold_read=False)) == []
