import json
from pathlib import Path

import pytest

from tests.helpers.playing import play
from tests.helpers.samples import CELLAR, ROOT, SCENE, cellar
from undo_author.game import saved_game
from undo_author.game.saved_game import SavedGame
from undo_author.support.errors import UndoAuthorError

FROZEN = ROOT / "tests" / "frozen" / "format-1"
LOG = ("--log", "log.json")


@pytest.fixture(autouse=True)
def case_file(folder):
    folder({"case.yaml": CELLAR})


def saved():
    return json.loads(Path("log.json").read_bytes())


def test_a_game_resumes_after_every_single_move(run):
    Path("log.json").touch()
    play(run, "", *LOG, "--players", "Ann,Bo")
    for typed in ("1", "a", "clue 1", "2"):
        assert play(run, typed, *LOG).status == 0
    assert saved()["moves"] == ["visit 1", "choose A", "clue 1", "end", "visit 2"]
    last = play(run, "b", *LOG).out
    assert ("Bo has the last word" in last, "Your score: 3" in last) == (True, True)
    assert "Your score: 3" in play(run, "", *LOG).out


def test_the_frozen_game_opens_whole(run, folder):
    frozen = (FROZEN / "every-key-game.json").read_bytes()
    folder({"log.json": frozen})
    out = play(run, "", *LOG, case=FROZEN / "every-key.yaml").out
    assert "Turn 2: Jörg has the last word. 0 time cards and 1 magnifier left. Choose GO" in out
    assert saved() == json.loads(frozen)


def test_comments_and_the_order_of_cards_are_no_change(run, folder):
    play(run, "1", *LOG)
    first = "  - {card: 1B, points: -1}\n"
    folder({"case.yaml": "# Hello\n" + cellar(first, "", "fates:\n", f"fates:\n{first}")})
    assert play(run, "a", *LOG).status == 0


def test_a_changed_case_is_noticed(run, folder):
    play(run, "1|a", *LOG)
    before = saved()
    folder({"case.yaml": cellar("A: Hide her purse", "D: Sing", "1A", "1D")})
    assert (
        "`choose A`, does not fit the changed case" in play(run, "", *LOG, "--accept-changes").err
    )
    folder({"case.yaml": cellar(SCENE, "text: Ada steals a lamp.")})
    result = play(run, "2", *LOG)
    assert (result.status, "the case has changed" in result.err, saved()) == (2, True, before)
    assert "steals" in play(run, "", *LOG, "--accept-changes").out
    assert play(run, "", *LOG).status == 0


SWAPPED = cellar("A: Hide", "C: Hide", "C: Do", "A: Do", "1A", "1X", "1C", "1A", "1X", "1C")


def test_a_resumed_game_follows_its_cards_through_a_swap(run, folder):
    play(run, "1a", *LOG)
    folder({"case.yaml": SWAPPED})
    assert "Your score: 3 1C +2" in play(run, "2b", *LOG, "--accept-changes").out
    assert saved()["moves"][:2] == ["visit 1", "choose C"]


def test_a_finished_log_is_never_rewritten(run, folder):
    play(run, "1a|2b", *LOG)
    before = Path("log.json").stat()
    play(run, "clue 1|read", *LOG, "--players", "Eve")
    folder({"case.yaml": SWAPPED})
    assert "Your score: 3" in play(run, "", *LOG, "--accept-changes").out
    after = Path("log.json").stat()
    assert (after.st_ino, after.st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


def test_version_1_says_that_it_cannot_follow_a_change(run, folder):
    play(run, "1a", *LOG)
    folder({"log.json": json.dumps(saved() | {"version": 1}), "case.yaml": SWAPPED})
    assert "numbers and letters alone" in play(run, "2b", *LOG, "--accept-changes").err
    assert (saved()["seen"]["1"], len(saved()["seen"]["2"]["options"])) == ({}, 3)


def test_two_runs_on_one_log_do_not_overwrite_each_other(run):
    play(run, "1", *LOG)
    slower = SavedGame(Path("log.json"))
    stale = slower.load()
    play(run, "a", *LOG)
    with pytest.raises(UndoAuthorError, match="perhaps a second `play`"):
        slower.save(stale)
    assert saved()["moves"] == ["visit 1", "choose A"]
    assert sorted(path.name for path in Path().iterdir()) == ["case.yaml", "log.json"]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("Dear diary", "not a saved game"),
        ('{"version": 1,\n"moves": [', "line 2"),
        ("[" * 100_000, "not a saved game"),
        ("9" * 5000, "not a saved game"),
        ("x" * (1024 * 1024 + 1), "limit is 1 MiB"),
        ({"version": 4}, "upgrade"),
        ({"case": None}, "no `case`"),
        ({"players": ["\ud800"]}, "`players`"),
        ({"remarks": {"1": {"why": "x" * 501}}}, "`remarks.1.why` has more than 500 characters"),
        ({"seen": {"1": {"story": "x"}}}, "`seen.1.story`"),
        ({"kind": "cold-read"}, "add --cold-read"),
        ({"moves": [1]}, "move 1 is not"),
        ({"moves": ["visit one"]}, "move 1 is not"),
        ({"moves": ["visit 1", "visit 2"]}, "move 2, `visit 2`, is against the rules"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_log_is_refused_and_left_as_it_is(run, folder, change, said):
    play(run, "1", *LOG)
    content = change if isinstance(change, str) else json.dumps(saved() | change)
    folder({"log.json": content})
    result = play(run, "a", *LOG)
    assert (result.status, said in result.err) == (2, True)
    assert Path("log.json").read_bytes() == content.encode()


def test_a_log_that_cannot_be_written_fails_before_the_first_move(run):
    result = play(run, "1", "--log", "nowhere/log.json")
    assert (result.status, result.out) == (2, "")


def test_a_full_disk_in_mid_game_loses_no_move(run, monkeypatch):
    def write_only_once(path, data):
        if path.exists():
            raise UndoAuthorError("cannot write log.json: no space left on device")
        path.write_bytes(data)

    monkeypatch.setattr(saved_game, "write_whole", write_only_once)
    result = play(run, "1|a", *LOG)
    assert (result.status, "not saved" in result.err) == (2, True)
    assert result.out.endswith("type: 1, A")
