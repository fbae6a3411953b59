from decimal import Decimal

import pytest

from tests.helpers.samples import (
    CELLAR,
    FATE,
    SCENE,
    cellar,
    document,
    marked,
    only_finding,
    rules_in,
)
from undo_author.model.cards import AtLeast


def draft_of(text):
    result = document(text)
    assert result.reading.faults == []
    return result.draft


def test_the_sample_is_clean():
    assert rules_in(CELLAR) == []


@pytest.mark.parametrize(
    "typed", ["No", "1961-05-03", "2024-02-30", "23:59", "0900", "1.10", "null", "~", "1e3", "0x10"]
)
def test_text_stays_as_typed(typed):
    assert draft_of(cellar("Monday", typed)).stories[0].when == typed


@pytest.mark.parametrize("name", ["null", "on", "1e3", "Tür zu", "鍵"])
def test_any_text_is_a_fact_id(name):
    assert draft_of(CELLAR.replace("oil-spilt", name)).stories[1].needs == name


@pytest.mark.parametrize(
    ("typed", "number"),
    [("+1", 1), ('"2"', 2), ("08", 8), ("010", 10), ("1.0", 1), ("−1", -1), ("–1", -1), ("-0", 0)],
)
def test_whole_numbers(typed, number):
    assert draft_of(cellar("points: +2", f"points: {typed}")).fates[0].points == number


@pytest.mark.parametrize(
    "typed", ["1.5", "true", "0x10", "", "null", "1e1", "1_0", "1.000", "[1]", "٣"]
)
def test_what_is_no_whole_number_leaves_the_game_undefined(typed):
    text = cellar("points: +2", f"points: {typed}")
    finding = only_finding(text)
    assert (finding.rule, marked(text, finding)) == ("bad-value", typed or "points")
    assert finding.message.startswith("Fate 1A")
    assert document(text).case is None


@pytest.mark.parametrize("typed", ["12.5", "12.5%", "12.5 %", "12,5 %"])
def test_percentages(typed):
    draft = draft_of(f"{CELLAR}targets:\n  guessing:\n    min: {typed}\n")
    assert draft.targets.guessing.min == Decimal("12.5")


@pytest.mark.parametrize("typed", ["yes", "ON", "True", '"true"'])
def test_yes_and_no(typed):
    assert draft_of(cellar("death: true", f"death: {typed}")).stories[2].death


@pytest.mark.parametrize(
    "swap",
    [
        ("card: 1A, points", "Card: 1a, POINTS"),
        ("card: 1A", 'card: " 01 a "'),
        ("      A: Hide", "      a: Hide"),
        ("needs: [lamp-unsafe]", "needs: lamp-unsafe"),
        ("needs: [lamp-unsafe]", "needs: [lamp-unsafe, ' LAMP-unsafe']"),
        ("needs: [lamp-unsafe]", "needs: {any: lamp-unsafe}"),
        (
            "    death: true",
            "    death: true\n    needs: []\n    options:\n    clue:\n    title: ''",
        ),
        ("{max: 1,", "{min: null, max: 1,"),
        ("magnifiers: 1", "magnifiers: 1  # One is enough.\nformat: 1"),
        (SCENE, "text: >\n      Ada buys\n      a lamp."),
        (SCENE, "text: !!str Ada buys a lamp."),
        (SCENE, "text:\tAda buys a lamp."),
    ],
)
def test_other_spellings_give_the_same_cards(swap):
    assert draft_of(cellar(*swap)) == draft_of(CELLAR)


def test_composed_and_decomposed_ids_are_the_declared_fact():
    text = CELLAR.replace("oil-spilt:", "Öl-weiß:").replace("oil-spilt", "o\u0308l-WEISS")
    assert draft_of(text).stories[1].needs == "Öl-weiß"
    assert rules_in(text) == []


def test_conditions_nest():
    typed = "[lamp-old, {any: [oil-spilt, {at_least: 2, of: [lamp-old, oil-spilt, lamp-unsafe]}]}]"
    two = AtLeast(count=2, of=("lamp-old", "oil-spilt", "lamp-unsafe"))
    expected = AtLeast(count=2, of=("lamp-old", AtLeast(count=1, of=("oil-spilt", two))))
    assert draft_of(cellar("[lamp-unsafe]", typed)).stories[0].needs == expected


@pytest.mark.parametrize(
    ("typed", "rule"),
    [
        ("[lamp-unsafe, []]", "bad-value"),
        ("{any: []}", "bad-value"),
        ("{}", "bad-value"),
        ("{at_least: 0, of: [lamp-unsafe]}", "bad-value"),
        ("{at_least: 2, of: [lamp-unsafe, Lamp-Unsafe]}", "bad-value"),
        ("{any: [lamp-unsafe], at_least: 1}", "bad-value"),
        ("{at_least: 1}", "missing-key"),
        ("{all: [lamp-unsafe]}", "unknown-key"),
        ("{atleast: 1, of: lamp-unsafe}", "unknown-key"),
    ],
)
def test_a_broken_condition_takes_away_only_the_figures_on_facts(typed, rule):
    text = cellar("[lamp-unsafe]", typed)
    assert only_finding(text).rule == rule
    figures = document(text).figures
    assert (figures.range.max, figures.guaranteed, figures.attentive) == (3, None, None)


@pytest.mark.parametrize(
    ("old", "new", "meant"),
    [
        ("points: +2", "pionts: +2", "points"),
        ("points: +2", "pts: +2", "points"),
        ("title:", "name:", "title"),
        ("stories:", "storys:", "stories"),
        ("fates:", "fate:", "fates"),
        ("facts:", "fatcs:", "facts"),
        ("options:", "option:", "options"),
        ("death:", "deth:", "death"),
        ("reveals: [tank", "reveal: [tank", "reveals"),
        ("follows_from", "follows from", "follows_from"),
        ("time_cards", "time-cards", "time_cards"),
    ],
)
def test_a_misspelt_key_is_one_finding(old, new, meant):
    finding = only_finding(cellar(old, new))
    assert (finding.rule, finding.help) == ("unknown-key", f"Did you mean `{meant}`?")


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ("points: -1", "points:-1", "unknown-key"),
        ("points: -1", "points -1", "unknown-key"),
        ("      C: Do nothing.", "    C: Do nothing.", "unknown-key"),
        (f"    {SCENE}\n", "", "missing-key"),
        ("card: 1B, ", "", "missing-key"),
        ("  - number: 2\n    text: Ada", "  - text: Ada", "missing-key"),
        ("  - number: 2\n    text: The", "  - number: two\n    text: The", "bad-value"),
        ("  - number: 1", "  - number: 0", "bad-value"),
        ("card: 1B", "card: B1", "bad-value"),
        ("{card: 1B, points: -1}", "1B", "bad-value"),
        ("      A: Hide her purse.", "      A:", "bad-value"),
        ("      A: Hide", "      1: Hide", "bad-value"),
        (
            "A: Hide her purse.\n      B: Lower the price.\n      C:",
            "- a\n      - b\n      -",
            "bad-value",
        ),
        ("death: true", "death: maybe", "bad-value"),
        ("time_cards: 2", "time_cards: -1", "bad-value"),
        ("{min: 2,", "{min: 2, max: 0,", "bad-value"),
        (SCENE, "text: [sighs]", "bad-value"),
        ("      C: Do nothing.", "      b: Do nothing.", "duplicate-key"),
        ("  - number: 2\n", "    number: 2\n", "duplicate-key"),
        ("  - {card: 2A", "Fates:\n  - {card: 2A", "duplicate-key"),
    ],
)
def test_a_fault_in_reading_causes_no_second_finding(old, new, rule):
    assert only_finding(cellar(old, new)).rule == rule


def test_independent_mistakes_all_show():
    text = cellar(
        *("when:", "colour:", "points: -2", "points: x", "needs: oil-spilt", "needs: zebra"),
        *("  - number: 4\n    text: Nothing was stolen.\n", "", "min: 2", "min: 1"),
    )
    assert rules_in(text) == [
        "unknown-key",
        "unknown-fact",
        "missing-clue",
        "bad-value",
        "ending-overlap",
    ]


def test_a_repeated_key_names_both_places():
    text = cellar("    when: Monday", "    when: Monday\n    When: Tuesday")
    finding = only_finding(text)
    assert [marked(text, place) for place in (finding, *finding.related)] == ["When", "when"]
    assert document(text).case is None


def test_a_newer_format_asks_for_an_upgrade_and_nothing_else():
    finding = only_finding(f"format: 2\nnovelty: 1\n{CELLAR}")
    assert (finding.rule, finding.help) == ("bad-value", "Upgrade undo-author to read it.")


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        (SCENE, "text: Room #4 is locked", "#4 is locked"),
        (SCENE, "text: #1 fan", "#1 fan"),
        ("A: Hide her purse.", "A: Try door #2 # a remark", "#2"),
        (FATE, "text: Yes, he does", "he does"),
        (FATE, "text: no, no, no", "no, no"),
        (FATE, "text: It costs 1,000 marks", "000 marks"),
        (FATE, "text: Yes, he says: run", "he says: run"),
    ],
)
def test_cut_prose_shows_what_is_lost(old, new, lost):
    text = cellar(old, new)
    finding = only_finding(text)
    assert (finding.rule, marked(text, finding)) == ("cut-text", lost)
    assert f"`{lost}`" in finding.message


@pytest.mark.parametrize("new", ["text: Room 4 # a remark", 'text: "Room" #4', "text: Room#4"])
def test_a_comment_is_no_cut(new):
    assert rules_in(cellar(SCENE, new)) == []


def test_merge_keys_and_aliases():
    text = cellar(
        *("{card: 1C, points: 0}", "&zero {card: 1C, points: 0}"),
        *("{card: 2C, points: 0}", "{<<: *zero, Card: 2C}"),
        *("reveals: [oil-spilt]", "reveals: &oil [oil-spilt]"),
        *("slick.\n    reveals: [oil-spilt]", "slick.\n    reveals: *oil"),
    )
    assert draft_of(text) == draft_of(CELLAR)


@pytest.mark.parametrize(
    ("shared", "rule", "mark"),
    [
        ("points: many", "bad-value", "many"),
        ("points: 0, txet: x", "unknown-key", "txet"),
        ("points: 0, reveals: zebra", "unknown-fact", "zebra"),
        ("points: 0, bonuses: {points: 1, if: 9A}", "unknown-card", "9A"),
        ("points: 0, ignore: nonsense", "unknown-rule", "nonsense"),
        ("points: 0, text: Yes, indeed", "cut-text", "indeed"),
    ],
)
def test_a_fault_under_an_anchor_is_reported_once_at_the_anchor(shared, rule, mark):
    text = cellar("{card: 1C, points: 0}", f"&zero {{card: 1C, {shared}}}")
    text = text.replace("{card: 2C, points: 0}", "{<<: *zero, card: 2C}")
    finding = only_finding(text)
    assert (finding.rule, marked(text, finding)) == (rule, mark)


def test_a_card_doubled_by_an_alias_is_marked_at_the_alias():
    text = cellar("{card: 2C, points: 0}", "&last {card: 2C, points: 0}\n  - *last")
    assert marked(text, only_finding(text)) == "*last"
