"""The logs that the workbench keeps with a case, and what it shows of them."""

import json
from pathlib import Path
from random import Random

import pytest

from bench.players import cold_read, log_of, simulated_game
from tests.helpers.page import CASE, apply, ask, set_value
from tests.helpers.samples import ROOT
from undo_author import load
from undo_author.game.logs.code import to_code
from undo_author.game.logs.log import Remark, to_file

FOLDER = Path("case-playtests")


@pytest.fixture(autouse=True)
def case(folder):
    folder({CASE: (ROOT / "cases/first-case.yaml").read_text("utf-8")})
    return load(CASE)


def game(case, seed=1, why=""):
    played = simulated_game(case, Random(seed), prepared=0.6)._replace(players=("Ann",))
    remarks = {fate.story: Remark(why=why) for fate in played.state.fates if why}
    return log_of(played).model_copy(update={"remarks": remarks})


def bring(files={}, pasted=""):  # noqa: B006
    for name, content in files.items():
        Path("brought", name).parent.mkdir(parents=True, exist_ok=True)
        Path("brought", name).write_bytes(content)
    answer = apply("keep_logs", attached=[f"brought/{name}" for name in files], pasted=pasted)
    return [remark["text"] for remark in answer["remarks"]]


def test_only_files_with_a_log_are_kept_and_each_only_once(case):
    log = to_file(game(case))
    cut = to_code(game(case, 2))[:-9].encode()
    said = bring({"ann.json": log, "copy.json": log, "cat.png": b"\x89PNG", "cut.txt": cut})
    assert [(path.name, path.read_bytes()) for path in FOLDER.iterdir()] == [("ann.json", log)]
    assert said[1] == "copy.json is here already."
    assert all(text.endswith("It was not kept.") for text in said[2:])
    assert bring(pasted="Thanks!")[0].startswith("The pasted text holds no saved game")


def test_no_file_replaces_another_and_none_is_hidden_or_unfit_for_windows(case):
    names = ["a/Game.json", "b/game.json", "Re: your game?.txt", ".txt"]
    bring({name: to_file(game(case, seed)) for seed, name in enumerate(names)})
    for seed in (7, 8):
        bring(pasted=to_code(game(case, seed)))
    kept = "Game.json, Re_ your game_.txt, _txt, game-2.json, pasted-2.txt, pasted.txt"
    assert ", ".join(sorted(path.name for path in FOLDER.iterdir())) == kept
    assert ask("playtests")["counted"] == "6 games"


def test_logs_are_kept_while_the_cards_make_no_game(case):
    apply("remove", path=["fates", 0])
    assert bring(pasted=to_code(game(case))) == [
        "The pasted text is kept with the case, as pasted.txt."
    ]


def test_a_scene_gets_its_flag_and_the_players_words_as_they_typed_them(case):
    story = case.decisions[0]
    picks = {story.number: case.best_labels(story)[0]}
    reads = [cold_read(case, lambda each: picks.get(each.number)) for _ in range(4)]
    why = "It was `needs`, or " + next(iter(case.fact_by_id))
    bring(pasted="\n".join(map(to_code, [*reads, game(case, why=why)])))
    stories = {each["number"]: each for each in ask("playtests")["stories"]}
    assert stories[story.number]["advice"][0]["lead"] == f"Story {story.number} gives itself away."
    quoted = {number for number, each in stories.items() if each["quotes"]}
    assert quoted == set(game(case, why=why).remarks)
    assert all(why in stories[number]["quotes"][0]["text"] for number in quoted)


def test_the_offered_skill_is_the_command_lines_and_needs_no_yaml(case, run):
    bring({f"{seed}.json": to_file(game(case, seed)) for seed in range(6)})
    offer = ask("playtests")["skill"]
    line = ", ".join(f"{key}: {value}" for key, value in offer["suggested"].items())
    assert f"skill: {{{line}}}" in run("playtests", CASE, str(FOLDER)).out
    assert "skill: {" not in json.dumps(ask("playtest_figures"))
    assert not offer["is_taken"]
    for key, value in offer["suggested"].items():
        set_value(["skill", key], value)
    assert ask("playtests")["skill"]["is_taken"]


def test_the_verdict_and_the_advice_lead_with_the_playtests_as_score_does(case, run):
    on_paper = ask("odds")["headline"]
    bring(pasted=to_code(game(case)))
    assert ask("odds")["standing"]["verdict"].startswith("Nothing stands out yet")
    assert ask("odds")["headline"] == on_paper
    reads = [cold_read(case, lambda story: case.best_labels(story)[0]) for _ in range(3)]
    bring(pasted="\n".join(map(to_code, reads)))
    odds, said = ask("odds"), " ".join(run("score", CASE, "--playtests", FOLDER).out.split())
    assert (odds["headline"], odds["tone"]) == ("Not fair yet: the case gives itself away", "bad")
    assert odds["standing"]["verdict"] in said
    assert ask("odds_details")["advice"][0]["action"] in said


def test_what_testers_should_not_get_leads_to_its_place():
    set_value(["clues", 1, "text"], "TODO")
    warned = [each["path"] for each in ask("share")["notices"] if each["level"] == "warning"]
    assert ["stories", 0, "image"] in warned  # The pictures were not copied here.
    assert warned[-1] == ["clues", 1, "text"]
