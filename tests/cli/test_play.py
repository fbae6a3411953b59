import json
import os
import re
import sys
from pathlib import Path
from random import Random

import pytest
from rich.cells import cell_len

from tests.helpers.playing import play, typing
from tests.helpers.process import PROGRAM, spawn
from tests.helpers.samples import CELLAR, FATE, NESTED_CASE, SCENE, cellar
from tests.helpers.sheets import draft_of
from undo_author.words.card_markup import plain
from undo_author.words.catalogue import Words

SOLUTION = "solutions:\n  - text: The lamp did it.\n"


@pytest.fixture(autouse=True)
def case_file(folder):
    folder({"case.yaml": CELLAR + SOLUTION})


@pytest.mark.parametrize(
    "typed",
    [
        "1|clue 1|A|2|B|",
        "visit 1|magnifier|choose a||story 2.|b)|",
        "1, CLUE1, 1a; 2 B",
        "\ufeff1\r|help|table|rules|read|read 1|?!|clue 9|D|clue|a|1|2|b",
    ],
)
def test_a_whole_game_however_it_is_typed(run, typed):
    result = play(run, typed, "--designer")
    assert (result.status, result.err) == (0, "")
    assert "Your score: 3 1A +2, 2B +1 Ending: the death is prevented Ada lives." in result.out
    assert "prepared at 1 of 2 decisions" in result.out
    assert "1 A +2 prepared 2 B +1 not prepared" in result.out
    # One game in 27 visits both decisions and picks the best option twice.
    assert "below 3 in 96.3% of their games, exactly 3 in 3.7% and above it in 0%" in result.out


@pytest.mark.parametrize("typed", ["1|a|clue 1|2|b", "2|b|1|a|clue 1"])
def test_a_late_magnifier_is_allowed_and_prepares_nothing_before_it(run, typed):
    out = play(run, typed, "--designer").out
    assert "The tank is cracked." in out
    assert "1 A +2 not prepared" in out


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("clue 1", "only during a turn"),
        ("1|clue 2", "Story 2 is face down"),
        ("1|2", "Story 1 needs a decision"),
        ("1|clue 1|a|2|clue 2", "No magnifier is left"),
        ("3", "already face up"),
        ("9", "There is no story 9"),
        ("1|d", "Type A, B or C"),
        ("1|read clue 1", "Clue 1 is not face up"),
        ("1|b|read 1a", "Fate 1A is not face up"),
        ("solution", "stays face down"),
    ],
)
def test_a_refusal_says_why(run, typed, said):
    assert said in play(run, typed).out


@pytest.mark.parametrize(
    ("last", "shown"),
    [
        ("done|yes", True),
        ("clue, yes", True),
        ("solution", True),
        ("no|yes", True),
        ("clue 4, yes", True),
        ("|no", False),
        ("", False),
    ],
)
def test_the_solution_comes_on_request(run, last, shown):
    out = play(run, f"1a|2b|{last}").out
    assert ("The lamp did it." in out, "For the designer" in out) == (shown, False)


def test_the_last_decision_ends_the_game_although_a_magnifier_is_left(run):
    out = play(run, "1a|2b|yes", "--log", "log.json").out
    assert out.index("Your score: 3") < out.index("> yes") < out.index("The lamp did it.")
    assert "done" not in out
    assert json.loads(Path("log.json").read_bytes())["moves"][-1] == "end"


def test_the_instructions_come_first_and_the_usual_rules_where_there_are_none(run, folder):
    out = play(run, "").out
    assert out.index("You have 2 time cards and 1 magnifier.") < out.index("The cellar burns.")
    folder({"case.yaml": CELLAR + "instructions:\n  - text: Dim the lights.\n"})
    out = play(run, "").out
    assert out.index("Dim the lights.") < out.index("The cellar burns.")
    assert "You have 2 time cards" not in out


def test_the_score_so_far_follows_each_fate_and_the_row(run):
    assert re.findall(r"Score so far: (\S+)", play(run, "1b|table").out) == ["-1", "-1"]


def test_a_german_case_is_played_in_german(run, folder):
    folder({"case.yaml": "language: de\n" + CELLAR + SOLUTION})
    out = play(run, "hilfe|9|1|x|hinweis 1|a|tisch|lies 1|2b|ja", "--players", 2).out
    for said in ("keine Geschichte 9", "Tippt A, B oder C", "Spieler 2", "Eure Punktzahl: 3"):
        assert said in out
    assert "The lamp did it." in out
    assert not re.search(r"\b(Story|Turn|Type|clue|magnifier|score|Fate|Solution)\b", out)


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_command_that_the_help_names_is_understood(run, folder, language):
    folder({"case.yaml": f"language: {language}\n" + CELLAR})
    for line in Words(language)("play.help").splitlines():
        out = play(run, f"1|{line.partition(':')[0]}").out
        assert not re.search("is no move|geht hier nicht", out), line


def test_players_may_say_why_and_how_sure_before_they_choose(run):
    out = play(
        run, "1, sure 4|sure 2, why it is old, and cheap|a|why late", "--log", "log.json"
    ).out
    assert ("`sure 1` for a guess" in out, "before you choose, while" in out) == (True, True)
    remarks = json.loads(Path("log.json").read_bytes())["remarks"]
    assert remarks == {"1": {"sure": 2, "why": "it is old, and cheap"}}


def test_wide_characters_stay_inside_a_narrow_terminal(run, folder, monkeypatch):
    wide = "灯油がこぼれた。" * 9
    swaps = (SCENE, f"text: a **{wide}** 🔥🔥 b", "Monday", wide, "A: Hide her", f"甲: {wide}")
    folder({"case.yaml": cellar(*swaps, "1A", "1甲")})
    monkeypatch.setenv("COLUMNS", "30")
    with typing("1|甲"):
        out = run("play", "case.yaml").out
    assert max(map(cell_len, out.splitlines())) == 30
    assert "".join(out.split()).count(wide) == 4


def test_the_row_shows_the_backs_and_the_stocks(run):
    before, _, after = play(run, "2|b").out.partition("Fate 2B")
    assert "[ ] 1 Monday (clue) [ ] 2 (clue) [x] 3 (the death; clue read)" in before
    assert "[ ] 1 Monday (clue) [ ] 4 (clue) Turn 2. 1 time card and 1 magnifier left." in after


def test_players_take_turns(run):
    assert re.findall(r"Turn (\d): (\w+)", play(run, "1|a|", "--players", "Ann, Bo").out) == [
        *[("1", "Ann")] * 2,
        ("2", "Bo"),
    ]
    assert "Turn 2: Player 2" in play(run, "1a", "--players", 3).out
    assert play(run, "", "--players", 0).status == 2


def test_special_rules_are_shown_and_applied(run, folder):
    rules = "time_cards: +1, bonuses: {points: 2, if: 2C}, special_rule: Sing."
    folder({"case.yaml": cellar(FATE, rules)})
    out = play(run, "1a|4|2c").out
    assert "Take 1 extra time card." in out
    assert "score: 4 1A +2, 2C 0, bonus of 1A +2 The special rule of 1A is not counted" in out


def test_a_label_is_never_taken_for_a_command(run, folder):
    text = cellar(
        "A: Hide", "Quit: Hide", "1A", "1quit", "B: Lower", "'a,b': Lower", "1B", "'1a,b'"
    )
    folder({"case.yaml": text})
    assert "Fate 1QUIT" in play(run, "1|quit").out
    assert "Fate 1A,B" in play(run, "1|a,b").out


def test_card_text_stays_text(run, folder):
    folder({"case.yaml": cellar(SCENE, r'text: "[bold] :skull: %s {0} **a** \e[31m"')})
    assert r"[bold] :skull: %s {0} a \x1b[31m" in play(run, "1").out


def test_without_a_log_the_moves_are_handed_back(run):
    line = play(run, "1|a|clue 1|2|quit").out.rpartition("type: ")[2]
    assert line == "1, A, clue 1, 2"
    assert "Your score: 3" in play(run, f"{line}|b").out


def test_an_undefined_game_is_not_played(run, folder):
    folder({"case.yaml": cellar("  - {card: 2C, points: 0}\n", "")})
    result = play(run, "1")
    assert (result.status, result.out, "missing-fate" in result.err) == (1, "", True)


def test_an_endless_pipe_ends(run):
    result = play(run, "y|" * 2000)
    assert (result.status, "no move in 1,000 lines" in result.err) == (2, True)


@pytest.mark.parametrize("seed", range(3))
def test_nothing_face_down_ever_shows(run, seed):
    rng, case = Random(seed), draft_of(NESTED_CASE)
    forms = ["{0}", "{1}", "{1}", "clue {0}", "read {0}", "read clue {0}", "read {0}{1}", "table"]
    lines = [rng.choice(forms).format(rng.randint(1, 13), rng.choice("abc")) for _ in range(70)]
    out = play(run, "|".join([*lines, "read"]), "--log", "log.json", case=NESTED_CASE).out
    with open("log.json", encoding="utf-8") as log:
        moves = json.load(log)["moves"]
    up, story = {"visit 12", "clue 12", *moves}, None
    for step, _, card in (move.partition(" ") for move in moves):
        story = card if step == "visit" else story
        up.add(f"{story}{card}" if step == "choose" else step)
    faces = {f"visit {s.number}": s.text for s in case.stories}
    faces |= {f"clue {clue.number}": clue.text for clue in case.clues}
    faces |= {str(fate.id): fate.text for fate in case.fates if fate.text}
    faces |= {f"solution {n}": card.text for n, card in enumerate(case.solutions)}
    faces |= {f"fact {fact.id}": fact.text for fact in case.facts}
    shown = {name for name, text in faces.items() if " ".join(plain(text).split()) in out}
    assert len(shown) > 6
    assert shown == up & faces.keys()


def test_bytes_that_are_no_text_on_an_ascii_terminal():
    done = spawn("play", "case.yaml", stdin=b"\xff\xfe\0\n1a\n2b\n", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr, b"Your score: 3" in done.stdout) == (0, b"", True)


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_in_a_terminal_with_ctrl_c_and_ctrl_d_in_between():
    import pexpect

    def sit_down(*exchanges):
        arguments = [*PROGRAM[1:], "play", "case.yaml", "--log", "log.json"]
        child = pexpect.spawn(sys.executable, arguments, timeout=60, dimensions=(24, 40))
        for expected, typed in exchanges:
            child.expect(f"(?s){expected}.*> ")
            child.send({"^C": "\x03", "^D": "\x04"}.get(typed, f"{typed}\n"))
        rest = child.read().decode()
        child.close()
        assert "Traceback" not in rest
        return child.exitstatus, rest

    status, rest = sit_down(("Which story", "1"), ("Hide her purse", "clue"), ("cracked", "^C"))
    assert (status, "is saved" in rest) == (130, True)
    assert sit_down(("cracked", "a"), ("candles", "^D"))[0] == 0
    status, rest = sit_down(("Turn 2", "2"), ("shutter", "b"), ("Ada lives", "y"))
    assert (status, "The lamp did it." in rest) == (0, True)


def test_the_case_as_its_own_log_is_refused_without_naming_another_option(run, folder):
    folder({"c.yaml": "title: Mini\nstories: [{number: 1, death: true, text: She dies.}]\n"})
    result = run("play", "c.yaml", "--log", "c.yaml")
    assert result.status == 2
    assert "also the input" in result.err
    assert " -o" not in result.err


def test_the_review_names_the_best_option_and_the_facts_that_were_missing(run):
    out = play(run, "1|b|2|b|done|no", "--designer").out
    assert "not prepared: they lacked lamp-unsafe; the best was A, with +2 2 B +1" in out
