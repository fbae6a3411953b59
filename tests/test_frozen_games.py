"""Games that were saved in every version of the format still open."""

import json
import re
from pathlib import Path

import pytest

from tests.helpers.playing import play
from undo_author.game.logs.code import codes_in
from undo_author.game.logs.log import from_json

GAMES = Path(__file__).parent / "frozen" / "format-1" / "games"

# For each case: the finished game's score, the rest of the unfinished one, and its score.
SCORES = {
    "first-case": (5, "c|3c", 5),
    "folded": (6, "c|3a", 1),
    "osterwasser": (4, "b|2a|3c|6a|8c|9a|10b|11c", 5),
    "the-second-cup": (1, "b|2a|3c|6a|8c|9a|10b|11c", 3),
}


def score_in(out):
    return int(re.search(r"(?:Your score|Eure Punktzahl): (\S+)", out)[1])


def resumed(run, folder, case, state, typed):
    """What `play` says. The log must keep its players and moves."""
    frozen = (GAMES / f"{case}-{state}.json").read_bytes()
    log = folder({"log.json": frozen}) / "log.json"
    status, out, err = play(run, typed, "--log", log, case=GAMES / f"{case}.yaml")
    assert (status, err) == (0, "")
    assert "has changed" not in out
    before, after = json.loads(frozen), json.loads(log.read_bytes())
    assert after["players"] == before["players"]
    assert after["moves"][: len(before["moves"])] == before["moves"]
    return out


@pytest.mark.parametrize("case", SCORES)
def test_a_finished_game_shows_its_score(case, run, folder):
    assert score_in(resumed(run, folder, case, "finished", "")) == SCORES[case][0]
    assert Path("log.json").read_bytes() == (GAMES / f"{case}-finished.json").read_bytes()


@pytest.mark.parametrize("case", SCORES)
def test_an_unfinished_game_goes_on_in_the_middle_of_its_turn(case, run, folder):
    _, rest, score = SCORES[case]
    assert score_in(resumed(run, folder, case, "unfinished", rest)) == score


SECOND, THIRD = (Path(__file__).parent / "frozen" / f"games-{version}" for version in (2, 3))


def told(run, case, path):
    """All that a log of version 2 or 3 says, as `playtests` reads it."""
    document = json.loads(run("playtests", case, path, "--format", "json").out)
    (log,) = document["games"] + document["cold_reads"]
    assert document["left_out"] == []
    said = [(f"{d['story']}{d['option']}", d["sure"], d["why"]) for d in log["decisions"]]
    return [
        log["players"],
        said,
        *(log.get(key) for key in ("score", "theory", "rating", "comment")),
    ]


GAME = [
    ["Ann", "Jörg"],
    [("1B", 3, "The bell, <b>not</b> the baby."), ("4C", 1, "")],
    *(4, "She steered by ear.\nSchön 🙂", 4, "More dogs."),
]
COLD_READ = [["Cleo"], [("1C", None, ""), ("2C", None, "It is the odd one."), ("3C", None, "")]]
SAMPLES = {
    "browser-game.json": GAME,
    "browser-game.txt": GAME,
    "browser-cold-read.json": COLD_READ,
    "browser-cold-read.txt": COLD_READ,
    "play-unfinished.json": [[], [("2A", 2, "she is proud")], None],
    "play-cold-read.json": [[], [(card, None, "") for card in ("1B", "3C", "2A", "4B")]],
}


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("frozen", [SECOND, THIRD], ids=["2", "3"])
def test_a_log_opens_whole_also_after_a_typo(frozen, name, run, folder):
    text = (SECOND / "case.yaml").read_text("utf-8")
    folder({"mended.yaml": text.replace("ladder", "lader").replace("paint", "pant")})
    for case in (SECOND / "case.yaml", "mended.yaml"):
        assert told(run, case, frozen / name)[: len(SAMPLES[name])] == SAMPLES[name]


@pytest.mark.parametrize(
    ("name", "typed", "score"), [("browser-game.json", "", 4), ("play-unfinished.json", "c|6", 2)]
)
@pytest.mark.parametrize("frozen", [SECOND, THIRD], ids=["2", "3"])
def test_play_resumes_a_log(frozen, name, typed, score, run, folder):
    folder({name: (frozen / name).read_bytes()})
    assert score_in(play(run, typed, "--log", name, case=SECOND / "case.yaml").out) == score


def test_a_code_of_version_3_holds_all_that_its_file_does():
    (code,) = codes_in((THIRD / "browser-game.txt").read_text("utf-8"))
    file = from_json((THIRD / "browser-game.json").read_text("utf-8"))
    assert code == file.model_copy(update={"case": file.case.model_copy(update={"title": ""})})
    assert (code.case.revision, len(code.had), code.changes > 0) == ("Draft 3", 6, True)
