import json

import pytest

from tests.helpers.samples import ROOT, cellar, document, rules_in

CUP = (ROOT / "tests/frozen/format-1/games/the-second-cup.yaml").read_text("utf-8")
AIMED = CUP.replace("targets:\n", "targets:\n  every_route: {min: 45}\n")


@pytest.fixture
def score(run, folder):
    def of(text, *options):
        folder({"case.yaml": text})
        return json.loads(run("score", "case.yaml", "--format=json", *options).out)

    return of


def test_the_verdict_and_the_hint_name_the_cause(score):
    (hint,) = (f for f in document(CUP, hints=True).findings if f.rule == "route-bias")
    verdict = score(CUP)["verdict"]
    assert (verdict["kind"], hint.severity) == ("route_decides", "hint")
    for text in (verdict["text"], hint.help):
        assert "early stories reach stories 3, 4 and 7 unprepared" in text
        assert "`secret-is-deadly`" in text


def test_only_the_target_makes_it_a_warning():
    assert rules_in(CUP) == []
    (finding,) = document(AIMED).findings
    assert (finding.rule, finding.severity) == ("off-target", "warning")
    assert "start with the early stories win 23.0%" in finding.message
    assert rules_in(AIMED.replace("min: 45", "min: 15, max: 90")) == []


def test_a_report_free_of_spoilers_names_neither_route_nor_fact(run, folder):
    top = folder({"case.yaml": CUP})
    run("report", "case.yaml", "--spoiler-free", "-o", "r.md")
    page = (top / "r.md").read_text("utf-8")
    assert "23.0% to 80.6%" in page
    assert "deadly" not in page
    assert "early stories" not in page


def test_the_clue_of_a_story_with_no_decision_has_its_worth(score):
    assert score(CUP)["attentive"]["clues"]["13"] > 0.1


def test_skill_in_the_file_and_on_the_command_line_agree(score):
    plain, flagged = score(CUP), score(CUP, "--skill", "85,45")
    assert score(CUP + "skill: {prepared: 85, unprepared: 45%}\n") == flagged
    assert flagged["skill"] == {"prepared": 85, "unprepared": 45}
    assert "85% when prepared and 45% when not" in flagged["verdict"]["text"]
    assert flagged["attentive"]["win"] != plain["attentive"]["win"]
    assert all(flagged[key] == plain[key] for key in ("range", "guessing", "guaranteed"))
    assert score(CUP, "--skill", "100,")["attentive"] == plain["attentive"]


def test_a_finding_says_that_it_follows_the_skill():
    (finding,) = document(CUP + "skill: {prepared: 50}\n").findings
    assert "with a skill of 50% when prepared, and the target" in finding.message


@pytest.mark.parametrize("typed", ["85", "85,45,1", "high,low", "101,3", ",", "0.85,0.45"])
def test_a_bad_skill_is_refused(run, folder, typed):
    folder({"case.yaml": cellar()})
    status, _, err = run("score", "case.yaml", "--skill", typed)
    assert (status, "as in 85,45" in err) == (2, True)


@pytest.mark.parametrize(
    ("skill", "helps"),
    [
        ("{prepared: 0.85, unprepared: 0.4}", ["Write 85.", "Write 40."]),
        ("{prepared: 85, unprepared: 0.4}", []),
        ("{}", []),
    ],
)
def test_a_skill_in_fractions_is_not_taken_for_under_one_percent(skill, helps):
    findings = document(f"{cellar()}skill: {skill}\n").findings
    assert [f.help for f in findings if f.rule == "bad-value"] == helps


def test_tune_mends_the_route_and_keeps_every_other_line(run, folder, score):
    top = folder({"case.yaml": AIMED})
    keep = "--keep", "time-cards,magnifiers,endings,points"
    (first, *_) = json.loads(run("tune", "case.yaml", *keep, "--format=json").out)["suggestions"]
    assert [edit["key"] for edit in first["edits"]] == ["reveals"]
    assert "+    reveals:" in run("tune", "case.yaml", *keep, "--apply=1", "--diff").out
    assert (top / "case.yaml").read_text("utf-8") == AIMED
    assert run("tune", "case.yaml", *keep, "--apply=1").status == 0
    tuned = (top / "case.yaml").read_text("utf-8")
    assert len(set(AIMED.splitlines()) - set(tuned.splitlines())) <= 1
    after = score(tuned)
    assert (after["verdict"]["kind"], rules_in(tuned)) == ("fair", ["lost-evidence"])
    promised = {entry["figure"]: entry["new"] for entry in first["other_tables"]}
    assert promised == {name: after["attentive"]["other_tables"][name]["win"] for name in promised}


@pytest.mark.parametrize("has_endings", [True, False])
def test_tune_moves_the_endings_and_leaves_none_too_narrow(run, folder, has_endings):
    start, end = CUP.index("\nendings:"), CUP.index("\nsolutions:")
    top = folder({"case.yaml": CUP if has_endings else CUP[:start] + CUP[end:]})
    options = "--max-guessing=0.6", "--min-attentive=1", "--keep=time-cards,magnifiers,points"
    assert "a win takes 10, not" in run("tune", "case.yaml", *options).out
    assert run("tune", "case.yaml", *options, "--apply=1").status == 0
    tuned = document((top / "case.yaml").read_bytes())
    assert (tuned.figures.lowest_win, tuned.obstacles) == (10, [])
    assert all(e.text and (e.min is None or e.min != e.max) for e in tuned.case.endings)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--apply=4"], "no suggestion 4"),
        (["--diff"], "--apply N"),
        (["--keep=time"], "time-cards"),
    ],
)
def test_what_tune_refuses(run, folder, options, said):
    top = folder({"case.yaml": CUP})
    status, _, err = run("tune", "case.yaml", *options)
    assert (status, said in err, (top / "case.yaml").read_text("utf-8")) == (2, True, CUP)
