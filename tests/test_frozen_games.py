"""Games that the first release saved still open on their unchanged cases."""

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
