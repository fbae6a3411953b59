"""What the rules that need a search tell the designer."""

import pytest

from tests.helpers.samples import cellar, document, rules_in

OWN_FATE = ("needs: oil-spilt", "needs: x", "2B, points: +1", "2B, points: +1, reveals: x")
FACTS = ("facts:\n", "facts:\n  x: X.\n  y: Y.\n")
BONUS = "text: She buys candles."


def message(rule, text):
    (finding,) = [found for found in document(text, hints=True).findings if found.rule == rule]
    return finding.message


@pytest.mark.parametrize(
    ("swaps", "evidence"),
    [
        (
            (
                "needs: oil-spilt",
                "needs: [tank-cracked, x]",
                "slick.\n    reveals: [",
                "slick.\n    reveals: [x, ",
            ),
            "that takes clues 1 and 2, and there is only 1 magnifier",
        ),
        (
            (
                "needs: oil-spilt",
                "needs: [lamp-old, x]",
                "ashes.\n    reveals: [",
                "ashes.\n    reveals: [x, ",
            ),
            "that takes a visit to stories 1, 2 and 4, and there are only 2 time cards",
        ),
        (OWN_FATE, "that takes its own fate"),
        (
            (
                "needs: oil-spilt",
                "needs: [x, y]",
                "1B,",
                "1B, reveals: x,",
                "1C,",
                "1C, reveals: y,",
            ),
            "that takes two fates of one story",
        ),
        (
            ("needs: oil-spilt", "needs: x", "1B,", "1B, reveals: x, time_cards: -1,"),
            "in every order the time cards or magnifiers run out",
        ),
    ],
)
def test_an_unpreparable_decision_names_its_cause(swaps, evidence):
    assert evidence in message("unpreparable-decision", cellar(*swaps, *FACTS))


def test_a_deadlock_is_one_finding_and_an_own_fate_is_none():
    circle = cellar(
        *("needs: [lamp-unsafe]", "needs: x", "needs: oil-spilt", "needs: y", *FACTS),
        *("1A,", "1A, reveals: y,", "2B,", "2B, reveals: x,"),
    )
    assert "1 waits for a fate of 2 and 2 waits for a fate of 1" in message(
        "decision-deadlock", circle
    )
    assert "unpreparable-decision" not in rules_in(circle)
    assert "decision-deadlock" not in rules_in(cellar(*OWN_FATE, *FACTS))


@pytest.mark.parametrize(
    ("swaps", "evidence"),
    [
        ((BONUS, "bonuses: {points: 1, if: 1B}"), "players see only one fate of story 1"),
        ((BONUS, "bonuses: {points: 1, if: 2B, unless: 2B}"), "2B would have to be both up"),
        ((BONUS, "bonuses: {points: 1, if: 2B}", "time_cards: 2", "time_cards: 1"), "too soon"),
        (
            (BONUS, "bonuses: {points: 1, unless: [2A, 2B, 2C]}", "time_cards: 2", "time_cards: 3"),
            "too much time to stay away",
        ),
    ],
)
def test_an_impossible_bonus_names_its_cause(swaps, evidence):
    assert evidence in message("impossible-bonus", cellar(*swaps))


def test_needs_luck_gives_both_scores():
    text = cellar("max: 1", "max: 2", "min: 2", "min: 3")
    assert "a score of 3, and no route is sure of more than 2" in message("needs-luck", text)


def test_a_case_with_no_saving_ending_is_unwinnable():
    assert "no ending has `saved: true`" in message("unwinnable", cellar("saved: true, ", ""))
