import pytest

from tests.helpers.samples import CELLAR, SCENE, cellar, document, rules_in

CLUE_4 = "  - number: 4\n    text: Nothing was stolen.\n"


@pytest.mark.parametrize(
    ("old", "new", "rules"),
    [
        ("time_cards: 2", "time_cards: 2\nignore: [Missing-Clue]", []),
        ("decision: false", "decision: false\n    ignore: missing-clue", []),
        ("when: Monday", "ignore: missing-clue", ["unused-ignore", "missing-clue"]),
        ("when: Monday", "ignore: missing-clues", ["unknown-rule", "missing-clue"]),
    ],
)
def test_an_ignore_covers_its_item_or_the_file(old, new, rules):
    assert rules_in(cellar(CLUE_4, "", old, new)) == rules


def test_an_ignored_error_still_leaves_the_game_undefined():
    result = document("ignore: missing-fate\n" + cellar("  - {card: 1B, points: -1}\n", ""))
    assert (result.findings, result.case) == ([], None)
    assert [finding.rule for finding in result.obstacles] == ["missing-fate"]


def test_a_story_covers_its_clue_in_either_layout():
    ignore = "decision: false\n    ignore: idle-clue"
    for text in (
        cellar("decision: false", ignore),
        cellar(CLUE_4, "", "decision: false", f"{ignore}\n    clue: x"),
    ):
        assert rules_in(text, hints=True) == []
        assert rules_in(text.replace("ignore: idle-clue", ""), hints=True) == ["idle-clue"]


def test_the_death_cards_clue_is_never_idle_and_may_still_be_ignored():
    quiet = cellar("decision: false", "decision: false\n    ignore: idle-clue")
    for place in ("death: true", "text: Glass lies everywhere."):
        text = quiet.replace(place, f"{place}\n    ignore: idle-clue")
        assert rules_in(text) == rules_in(text, hints=True) == []
    useful = cellar("Nothing was stolen.", "Oil.\n    reveals: oil-spilt")
    assert rules_in(f"ignore: idle-clue\n{useful}") == []


def test_an_ignored_hint_is_judged_without_hints_too():
    assert rules_in("ignore: idle-clue\n" + CELLAR) == []
    assert rules_in("ignore: fact-cycle\n" + CELLAR) == ["unused-ignore"]


def test_a_rule_that_did_not_run_has_no_unused_ignore():
    assert rules_in("ignore: ample-time\n" + CELLAR, ignore=frozenset({"ample-time"})) == []
    assert rules_in("ignore: ample-time\n" + cellar("card: 2C", "card: 2D")) == ["stray-fate"]


def test_a_finding_of_the_reader_can_be_ignored_on_its_card():
    assert rules_in(cellar(SCENE, "text: Room #4\n    ignore: cut-text")) == []


def test_placeholders_are_one_finding_a_story():
    text = cellar(
        *(SCENE, "text: TODO", "Lower the price.", "TODO soon", "The tank is cracked.", "TODO"),
        *("She buys candles.", "TODO", "Ada lives.", "TODO", "Stay away.", "Her TODO list"),
    )
    first, second = document(text).findings
    assert (first.message, len(first.related)) == ("Story 1 has 4 texts still to write", 3)
    assert second.message == "Ending 2 has 1 text still to write"


def test_balance_findings_are_hints_beside_a_special_rule():
    hopeless = cellar("saved: true, ", "")
    assert rules_in(hopeless) == ["unwinnable"]
    special = hopeless.replace("points: -1", "points: -1, special_rule: Roll a die.")
    assert rules_in(special) == []
    assert ("unwinnable", "hint") in [
        (f.rule, f.severity) for f in document(special, hints=True).findings
    ]
