import json
import re
import sys
from pathlib import Path
from random import Random

import jsonschema
import pytest

from tests.helpers.paper import HOSTILE, pdf_text, squeezed
from tests.helpers.playing import play, typing
from tests.helpers.samples import CELLAR, FROZEN_GAMES, ROOT, cellar

SCHEMA = json.loads((ROOT / "schemas" / "playtests.schema.json").read_bytes())
SWAPPED = cellar("A: Hide", "C: Hide", "C: Do", "A: Do", "1A", "1X", "1C", "1A", "1X", "1C")


@pytest.fixture(autouse=True)
def case_file(folder):
    folder({"case.yaml": CELLAR, "games/.keep": ""})


def played(run, name, typed, *options):
    assert play(run, typed, "--log", f"games/{name}.json", *options).status == 0
    return json.loads(Path(f"games/{name}.json").read_bytes())


def found(run, *logs, case="case.yaml", status=0):
    result = run("playtests", case, *(logs or ["games"]), "--format", "json")
    assert result.status == status, result.err
    document = json.loads(result.out)
    jsonschema.validate(document, SCHEMA)
    return document


def told(run, *logs):
    return " ".join(run("playtests", "case.yaml", *(logs or ["games"])).out.split())


def test_it_leads_with_what_to_change_and_the_players_own_words(run):
    for name in ("Ann", "Ben", "Cleo"):
        played(run, name, f"2, sure 3, why {name} likes air|b|1, clue 1|b", "--players", name)
    out = told(run)
    assert out.startswith("The Cellar: 3 games Change stories 1, 2 and 4 first.")
    assert "Story 2 gives itself away Unprepared players took the best option in 3 of 3" in out
    assert "2B, taken 3 times: “Open the shutter.” - Ann took 2B (certain): “Ann likes air”" in out
    assert "Prepared players missed the best option in 3 of 3 decisions (44–100%)" in out
    assert "what it needs (lamp-unsafe), or why that speaks for 1A." in out
    document = found(run)
    assert [(game["score"], game["won"]) for game in document["games"]] == [(0, False)] * 3
    assert document["skill"] == {"prepared": 20, "unprepared": 80}
    assert document["stories"]["2"]["flags"] == ["gives-itself-away"]


def test_one_game_is_too_few(run):
    played(run, "ann", "1, clue 1, a|4")
    assert "too few logs to tell" in told(run)
    assert "At stories 1 and 2 too few players chose unprepared" in told(run)
    assert found(run)["skill"] == {"prepared": 67, "unprepared": None}


def test_a_swap_keeps_a_win_and_rewrites_no_log(run, folder):
    played(run, "ann", "1a|2b")
    before = Path("games/ann.json").read_bytes()
    folder({"case.yaml": SWAPPED})
    (game,) = found(run)["games"]
    assert (game["won"], game["decisions"][0]["option"]) == (True, "C")
    assert Path("games/ann.json").read_bytes() == before


def test_what_cannot_be_followed_is_named(run, folder):
    played(run, "ann", "1a|2b")
    folder({"case.yaml": cellar("Lower the price.", "Sing to the shopkeeper.")})
    assert "ann.json: its decision 1A, since the options there have changed." in told(run)
    document = found(run)
    assert [(entry["decision"], entry["cause"]) for entry in document["left_out"]] == [
        ("1A", "options")
    ]
    assert document["games"][0]["score"] is None


def test_version_1_counts_on_its_own_case_and_follows_only_with_it(run, folder):
    log = played(run, "ann", "1a|2b")
    first = {"version": 1, **{key: log[key] for key in ("case", "players", "moves")}}
    folder({"games/ann.json": json.dumps(first), "old.yaml": CELLAR, "case.yaml": SWAPPED})
    assert found(run, case="old.yaml")["games"][0]["score"] == 3
    unsure = found(run)
    assert (unsure["games"], "--played-on" in unsure["left_out"][0]["why"]) == ([], True)
    (game,) = found(run, "games", "--played-on", "old.yaml")["games"]
    assert (game["score"], game["decisions"][0]["option"]) == (3, "C")


def test_the_suggested_skill_gives_the_win_rates_that_score_gives_with_it(run, folder):
    log = played(run, "ann", "1, clue 1, a|2c")
    folder({"games/ann.json": json.dumps(log | {"version": 1})})
    line = re.search(r"skill: \{.*?\}", told(run))[0]
    before = found(run)
    folder({"case.yaml": f"{line}\n{CELLAR}"})
    after, scored = found(run), json.loads(run("score", "case.yaml", "--format", "json").out)
    assert (line, after["games"]) == ("skill: {prepared: 67, unprepared: 33}", before["games"])
    assert before["with_skill"].keys() == {"attentive", "early", "late"}
    assert before["with_skill"]["attentive"]["win"] == pytest.approx(
        scored["attentive"]["win"], abs=1e-4
    )
    assert (
        after["models"]["attentive"]
        == before["with_skill"]["attentive"]
        != before["models"]["attentive"]
    )


@pytest.mark.parametrize("edit", ["swap 1A 1C", "move 1 4", "insert 1", "rename oil-spilt oil"])
def test_a_game_counts_in_full_after_an_edit(run, edit):
    played(run, "ann", "1, clue 1, a|2b")
    before = found(run)
    command, *names = edit.split()
    assert run("edit", command, "case.yaml", *names).status == 0
    after = found(run)
    assert (after["games"][0]["score"], after["left_out"]) == (3, [])
    assert (after["prepared"], after["unprepared"]) == (before["prepared"], before["unprepared"])


def test_the_frozen_games_of_version_1(run):
    document = found(run, FROZEN_GAMES, case=FROZEN_GAMES / "osterwasser.yaml")
    assert [game["score"] for game in document["games"]] == [4, None]
    assert len(document["left_out"]) == 6


def test_the_same_game_counts_once_and_two_alike_count_twice(run, folder):
    half = played(run, "a-half", "1a")
    folder({"games/b-whole.json": json.dumps(half), "games/c-other.json": json.dumps(half)})
    whole = played(run, "b-whole", "2b")
    played(run, "c-other", "4")
    played(run, "d-alike", "1a|2b")
    folder({"games/more/again.json": json.dumps(whole, indent=1).encode("utf-16")})
    document = found(run, "games", "games/d-alike.json")
    assert [Path(game["path"]).stem[0] for game in document["games"]] == ["b", "c", "d"]
    assert [entry["why"] for entry in document["left_out"]] == [
        f"{name} is the same game as b-whole.json, and counts once."
        for name in ("a-half.json", "again.json")
    ]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("", "holds no saved game"),
        ("See you on Monday", "holds no saved game"),
        ("{", "stops being JSON"),
        ('{"a":' * 100_000, "not the JSON of a game"),
        (b"%PDF-1.7", "not text"),
        ("x" * (1024 * 1024 + 1), "limit is 1 MiB"),
        ("UNDOGAME-abc", "cut off"),
        ({"version": 9}, "upgrade"),
        ({"moves": []}, "no move yet"),
        ({"moves": ["visit 1", "visit 2"]}, "against the rules"),
        ({"case": {}, "moves": ["choose A"]}, "move 1 does not fit"),
        ({"case": {}, "moves": ["visit 1", "choose A", "choose B"]}, "move 3 does not fit"),
        ({"case": {}, "seen": {"1": {"story": "0" * 10}, "2": {}}}, "another case"),
        ({"closing": {"rating": 6}}, "`closing.rating`"),
        ({"closing": {"theory": "\ud800"}}, "`closing.theory`"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_one_bad_log_hides_no_other(run, folder, content, said):
    log = played(run, "good", "1a|2b")
    folder({"games/bad.json": json.dumps(log | content) if isinstance(content, dict) else content})
    document = found(run)
    (entry,) = document["left_out"]
    assert (len(document["games"]), entry["path"]) == (1, "games/bad.json")
    assert said in entry["why"]


def test_what_is_missing_fails_and_the_rest_is_still_read(run, folder):
    assert "no saved game" in run("playtests", "case.yaml", "games").err
    played(run, "ann", "1a|2b")
    assert len(found(run, "games", "gone.json", status=2)["games"]) == 1
    assert found(run, "case.yaml", status=2)["games"] == []
    assert run("playtests", "-", "-").status == 2


def test_a_cold_read_at_the_terminal_tells_nothing_and_comes_back_as_a_code(run, monkeypatch):
    # The reader's random id goes into the code, where `UNDOGAME-2…` would pass for points.
    monkeypatch.setattr("os.urandom", Random(0).randbytes)
    out = play(run, "why the first|1|x|2", "--cold-read").out
    assert not re.search(r"Ada|candles|[+-][12]|\b[12][ABC]\b", out)
    shown = re.findall(r"1\) (.*?) 2\) (.*?) 3\)", out)
    cards = {"Hide": "1A", "Lowe": "1B", "Do n": "1C", "Lock": "2A", "Open": "2B", "Stay": "2C"}
    with typing(f"> {out.split()[-1]}"):
        (read,) = found(run, "-")["cold_reads"]
    picks = [(f"{d['story']}{d['option']}", d["why"]) for d in read["decisions"]]
    assert picks == [(cards[shown[0][0][:4]], "the first"), (cards[shown[1][1][:4]], "")]


def test_a_cold_read_resumes_in_the_same_order_and_differs_between_readers(run):
    options = ("--cold-read", "--log", "games/cleo.json")
    first = play(run, "1", *options).out.partition("Decision 2 of 2")[2]
    assert play(run, "", *options).out.partition("Decision 2 of 2")[2] == first != ""
    assert "add --cold-read" in play(run, "", *options[1:]).err
    assert len({play(run, "", "--cold-read").out for _ in range(12)}) > 2


def test_a_case_with_no_needs_says_what_it_lacks(run, folder):
    folder({"case.yaml": re.sub(r" +needs:.*\n", "", CELLAR)})
    played(run, "ann", "1a|2b")
    assert "give the stories “needs”" in told(run)
    document = found(run)
    assert (document["prepared"]["decisions"], document["stories"]["1"]["taken"]) == (0, {"A": 1})


def test_players_words_stay_text_everywhere(run, folder):
    words = " ".join(HOSTILE)
    log = played(run, "ann", "1a|2b") | {"players": ["\x1b[31m<i>"], "closing": {"theory": words}}
    folder({"games/ann.json": json.dumps(log)})
    out = told(run)
    assert (words in out, "\x1b" in out) == (True, False)
    for name in ("r.html", "r.md", "r.pdf"):
        assert run("report", "case.yaml", "--playtests", "games", "-o", name).status == 0
    page = Path("r.html").read_text("utf-8")
    assert ("&lt;script&gt;alert" in page, "<script>alert" in page) == (True, False)
    assert "<script>" not in Path("r.md").read_text("utf-8")
    assert squeezed(words) in squeezed(pdf_text("r.pdf"))


@pytest.mark.parametrize("more", ["--spoiler-free", "other.yaml"])
def test_a_report_of_games_is_of_one_case_and_no_secret(run, folder, more):
    folder({"other.yaml": CELLAR})
    played(run, "ann", "1a|2b")
    result = run("report", "case.yaml", more, "--playtests", "games", "-o", "r.md")
    assert (result.status, "--playtests" in result.err, Path("r.md").exists()) == (2, True, False)


def test_a_folder_is_searched_whole_and_what_holds_nothing_is_named(run, folder):
    code = play(run, "1|1", "--cold-read").out.split()[-1]
    played(run, "ann", "1a|2b")
    run("share", "case.yaml", "-o", "games/page.html")
    folder({"games/form.csv": f"Cleo,{code}", "games/shot.png": b"\x89PNG", "games/hi.txt": "Hi"})
    document = found(run)
    assert [Path(read["path"]).name for read in document["cold_reads"]] == ["form.csv"]
    assert document["passed_over"] == [
        {"path": f"games/{name}", "attachment": None} for name in ("page.html", "shot.png")
    ]
    passed_over = "Passed over, since no game and no code can be read there: page.html and shot.png"
    result = run("report", "case.yaml", "--playtests", "games", "-o", "r.md")
    for text in (told(run), " ".join(result.err.split()), Path("r.md").read_text("utf-8")):
        assert (passed_over in text, "hi.txt holds no saved game" in text) == (True, True)


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_links_that_are_not_followed_are_named(run, folder):
    played(run, "ann", "1a|2b")
    folder({"elsewhere/hi.txt": "Hi"})
    Path("games/more").symlink_to("../elsewhere")
    Path("games/ben.json").symlink_to("gone.json")
    text = told(run)
    assert ("more is a link to a folder" in text, "ben.json cannot be read" in text) == (True, True)


def test_a_folder_of_pictures_alone_is_an_error(run, folder):
    folder({"games/shot.png": b"\x89PNG"})
    assert run("playtests", "case.yaml", "games") == (
        2,
        "",
        "error: there is no saved game and no text with a code in games\n",
    )


def test_no_word_is_dropped_when_the_case_changes(run, folder):
    log = played(run, "ann", "1, sure 2, why candles|a|2, why air|b", "--players", "Ann")
    played(run, "ben", "2, why still thinking")
    played(run, "cleo", "why no idea|skip|1", "--cold-read")
    folder({"games/ann.json": json.dumps(log | {"closing": {"rating": 4, "comment": "Fun."}})})
    folder({"case.yaml": cellar("Hide her purse.", "Sing to the shopkeeper.")})
    run("edit", "move", "case.yaml", "1", "2")
    out = told(run)
    assert (
        "- ann.json (Ann): not comparable; 3 at the time; rated it 4 of 5 For the author: “Fun.” "
        "On 1A as it was then, now at story 2 (fairly sure): “candles” On 1B: “air” "
        "- ben.json: unfinished On story 1, with no option taken: “still thinking” "
        "- cleo.json: a cold read On story "
    ) in out
    assert "with no option taken: “no idea”" in out
    assert found(run)["games"][0]["reasons"] == [
        {"played": "1A", "story": 2, "option": None, "counted": False, "sure": 2, "why": "candles"},
        {"played": "2B", "story": 1, "option": "B", "counted": True, "sure": None, "why": "air"},
    ]


def test_a_log_that_is_left_out_keeps_its_words(run, folder):
    log = played(run, "ann", "1, why candles|a", "--players", "Ann")
    closing = {"theory": "Oil.", "rating": 2, "comment": "Hm."}
    other = {"case": {}, "seen": {"1": {"story": "0" * 10}}, "closing": closing}
    folder({"games/ann.json": json.dumps(log | other)})
    assert "For the author: “Hm.” On 1A as it was then: “candles”" in told(run)
    reason = {"played": "1A", "story": None, "option": None, "counted": False, "sure": None}
    assert found(run)["left_out"][0]["said"] == closing | {
        "players": ["Ann"],
        "reasons": [reason | {"why": "candles"}],
    }


def test_a_game_that_may_not_have_had_a_story_is_named(run, folder):
    log = played(run, "ann", "1a") | {"version": 2, "unseen": {}}
    folder({"games/ann.json": json.dumps(log)})
    run("edit", "insert", "case.yaml", "2")
    out, document = told(run), found(run)
    assert "Left out, and named at the end: part of 1 game." in out
    assert "ann.json: the visits to stories 2 and 3 and to their clues, since the game" in out
    assert "One game was saved in an older form" in out
    assert [(e["cause"], e["story"]) for e in document["left_out"]] == [("row", 2), ("row", 3)]
    assert [story["visited"]["of"] for story in document["stories"].values()] == [1, 0, 0, 1]


def test_those_who_were_sure_unprepared_are_shown_with_their_cards(run):
    played(run, "ann", "4|1, sure 2, why she is poor|a", "--players", "Ann")
    played(run, "guess", "1, sure 1|a")
    played(run, "wrong", "1, sure 3|b")
    played(run, "ready", "1, clue 1, sure 3|a")
    assert re.search("than readers do. (.*?)(?: At stor| The scores)", told(run))[1] == (
        "- Story 1 Ann took 1A (fairly sure): “she is poor” "
        "They had seen stories 1, 3 and 4; clue 3. They lacked lamp-unsafe."
    )
    (decision,) = found(run)["games"][0]["decisions"]
    assert decision["seen"] == {"stories": ["1", "3", "4"], "clues": ["3"], "fates": []}
    assert decision["missing"] == ["lamp-unsafe"]


def test_enough_games_that_show_nothing_are_called_calm(run):
    for number in range(8):
        played(run, f"{number}", "1, clue 1, a|4" if number % 2 else "2a|4")
        assert ("No decision stands out" in told(run)) == (number == 7)
