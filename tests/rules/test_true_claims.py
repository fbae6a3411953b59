import json

from tests.helpers.samples import cellar, rules_in

# Only the first fate gives magnifiers, and the second decision takes both clues.
LATE = """\
title: The Loft
time_cards: 2
magnifiers: 0
stories:
  - number: 1
    text: Ada finds a glass.
    clue: {text: Soot., reveals: soot}
    options:
      A: {text: Keep it., fate: {points: 1, magnifiers: 2}}
      B: {text: Sell it., fate: 0}
      C: {text: Drop it., fate: -1}
  - number: 2
    text: The loft creaks.
    needs: [soot, draught]
    clue: {text: A draught., reveals: draught}
    options: {A: {text: Wait., fate: 0}, B: {text: Run., fate: 1}, C: {text: Climb., fate: -1}}
  - {number: 3, death: true, text: It burns., clue: Ash.}
  - {number: 4, decision: false, text: Rain., clue: Mud.}
facts: {soot: The flue is blocked., draught: A tile is loose.}
endings: [{max: 1, text: Ada dies.}, {min: 2, saved: true, text: Ada lives.}]
"""


def test_nothing_denies_what_a_magnifier_after_the_fate_allows(run, folder):
    folder({"case.yaml": LATE})
    assert rules_in(LATE) == []
    assert "choosing A, and after its fate clue 1" in " ".join(
        run("why", "case.yaml", "2").out.split()
    )
    verdict = json.loads(run("score", "case.yaml", "--format=json").out)["verdict"]
    assert verdict["kind"] == "unknown"
    assert "after turning up a fate" in verdict["text"]


def test_with_one_magnifier_less_both_warnings_are_true():
    found = rules_in(LATE.replace("magnifiers: 2", "magnifiers: 1"))
    assert found == ["unpreparable-decision", "needs-luck"]


def test_overlapping_endings_are_shown_and_not_called_unwinnable(run, folder):
    top = folder({"case.yaml": cellar("max: 1,", "max: 3,")})
    score, report = run("score", "case.yaml"), run("report", "case.yaml", "-o", "r.md")
    for said, result in ((score.out, score), ((top / "r.md").read_text("utf-8"), report)):
        assert "a saving and a losing ending share a score" in " ".join(said.split())
        assert "cannot be won" not in said
        assert "error[ending-overlap]" in result.err
