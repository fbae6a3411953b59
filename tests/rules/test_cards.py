import pytest

from tests.helpers.samples import CELLAR, cellar, document, line_of, marked, only_finding, rules_in

OPTIONS = (
    "    options:\n      A: Hide her purse.\n      B: Lower the price.\n      C: Do nothing.\n"
)
CLUE_1 = "  - number: 1\n    text: The tank is cracked.\n    reveals: [tank-cracked]\n"
LAST_FATE = "  - {card: 2C, points: 0}\n"


@pytest.mark.parametrize(
    ("old", "new", "rule", "mark", "is_defined"),
    [
        (OPTIONS, "", "missing-options", "1", False),
        ("      C: Do nothing.\n", "", "nonstandard-options", "options", True),
        ("      C: Do nothing.", "      D: Do nothing.", "nonstandard-options", "D", False),
        ("C: Do nothing.", "C: Do nothing.\n      D: Run.", "nonstandard-options", "D", False),
        ("    death: true\n", f"    death: true\n{OPTIONS}", "stray-options", "options", True),
        ("    death: true\n", "", "no-death-card", "3", False),
        ("death: true", "decision: false", "no-death-card", "stories", False),
        ("decision: false", "death: true", "extra-death-card", "true", False),
        ("when: Monday", "death: yes", "extra-death-card", "yes", False),
        ("    decision: false\n", "", "missing-options", "4", False),
        (LAST_FATE, LAST_FATE + "  - {card: 3A, points: 5}\n", "stray-fate", "3A", True),
        (LAST_FATE, LAST_FATE + "  - {card: 9A, points: 5}\n", "stray-fate", "9A", True),
        (CLUE_1, CLUE_1 + "  - {number: 9, text: x}\n", "stray-clue", "9", True),
        (CLUE_1, "", "missing-clue", "1", True),
        ("A: Hide her purse.", "A: {text: x, fate: 2}", "duplicate-card", "1A", False),
        ("when: Monday", "clue: Another.", "duplicate-card", "1", False),
        (
            "points: -1}",
            "points: -1, bonuses: {points: 1, unless: [2A, 2d]}}",
            "unknown-card",
            "2d",
            False,
        ),
        ("time_cards: 2", "time_cards: 3", "ample-time", "3", True),
        ("max: 1", "max: 0", "ending-gap", "0", True),
        ("{max: 1", "{min: -1, max: 1", "ending-gap", "-1", True),
        ("min: 2", "min: 1", "ending-overlap", "1", True),
    ],
)
def test_one_mistake_is_one_finding(old, new, rule, mark, is_defined):
    text = cellar(old, new)
    finding = only_finding(text)
    assert (finding.rule, marked(text, finding)) == (rule, mark)
    assert (document(text).case is not None) == is_defined


def test_a_stray_fate_counts_for_nothing():
    assert (
        document(cellar(LAST_FATE, LAST_FATE + "  - {card: 3A, points: 5}\n")).figures.range.max
        == 3
    )


def test_a_typo_says_what_was_meant():
    finding = only_finding(cellar("card: 2C", "card: 2D"))
    assert finding.message == "Fate 2D belongs to no option, and option 2C has no fate"
    assert finding.help == "Change 2D to 2C."


def test_two_typos_in_two_stories_are_two_findings():
    assert rules_in(cellar("card: 2C", "card: 2D", "card: 1B", "card: 1E")) == ["stray-fate"] * 2


def test_two_missing_fates_and_one_stray_are_no_typo():
    text = cellar("card: 2C", "card: 7C", "  - {card: 1B, points: -1}\n", "")
    assert rules_in(text) == ["missing-fate", "missing-fate", "stray-fate"]


@pytest.mark.parametrize("new", ["", CLUE_1.replace("1", "11")])
def test_facts_of_a_missing_or_stray_card_are_related_places(new):
    text = cellar(CLUE_1, new)
    assert [marked(text, place) for place in only_finding(text).related] == ["tank-cracked"]
    assert document(text).figures.guaranteed is None


def test_a_variant_box_stays_playable_and_its_fates_are_still_checked():
    variant = cellar(
        "C: Do nothing.", "Flee: Do nothing.", "when: Monday", "ignore: nonstandard-options"
    )
    assert rules_in(variant) == ["stray-fate"]
    assert rules_in(variant.replace("card: 1C", "card: 1 flee")) == []
    assert document(variant.replace("card: 1C", "card: 1 flee")).figures.range.max == 3


def test_an_ignored_finding_stands_in_for_no_other():
    assert rules_in("ignore: stray-fate\n" + cellar("card: 2C", "card: 2D")) == ["missing-fate"]
    assert rules_in("ignore: missing-clue\n" + cellar(CLUE_1, "")) == ["unlearnable-fact"]


def test_a_gap_in_the_numbers():
    text = CELLAR.replace("number: 4", "number: 6")
    finding = only_finding(text)
    assert (finding.message, finding.line) == (
        "The story numbers skip 4",
        line_of(text, "number: 6"),
    )


def test_a_gap_between_endings_that_no_game_reaches_is_no_fault():
    assert rules_in(cellar("{min: 2,", "{min: 2, max: 3,", "{max: 1", "{min: -3, max: 1")) == []


def test_one_ending_across_several_is_one_finding():
    bands = "{max: -1, text: a}\n  - {min: 0, max: 0, text: b}\n  - {min: 1, max: 1, text: c}"
    text = cellar("{max: 1, text: Ada dies.}", bands.replace("max: -1", "max: 5"))
    finding = only_finding(text)
    assert (finding.rule, marked(text, finding), len(finding.related)) == ("ending-overlap", "5", 3)
