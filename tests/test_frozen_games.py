"""Games that were saved in every version of the format still open."""

import json
import re
from pathlib import Path

import pytest

from tests.helpers.playing import play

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


SECOND = Path(__file__).parent / "frozen" / "games-2"


def told(run, case, name):
    """All that a log of version 2 says, as `playtests` reads it."""
    document = json.loads(run("playtests", case, SECOND / name, "--format", "json").out)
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
def test_version_2_opens_whole_also_after_a_typo(name, run, folder):
    text = (SECOND / "case.yaml").read_text("utf-8")
    folder({"mended.yaml": text.replace("ladder", "lader").replace("paint", "pant")})
    for case in (SECOND / "case.yaml", "mended.yaml"):
        assert told(run, case, name)[: len(SAMPLES[name])] == SAMPLES[name]


@pytest.mark.parametrize(
    ("name", "typed", "score"), [("browser-game.json", "", 4), ("play-unfinished.json", "c|6", 2)]
)
def test_play_resumes_version_2(name, typed, score, run, folder):
    folder({name: (SECOND / name).read_bytes()})
    assert score_in(play(run, typed, "--log", name, case=SECOND / "case.yaml").out) == score
