"""Conditions, lists and bonuses in a cell."""

import pytest

from undo_author.sheets.bonuses import parse_bonuses
from undo_author.sheets.conditions import condition_text, parse_condition
from undo_author.sheets.grid import BadCell
from undo_author.sheets.lists import parse_list


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("the old oak", "the old oak"),
        ("salt-and-pepper", "salt-and-pepper"),
        ("sand or order", "sand or order"),
        ("a AND b", "a and b"),
        ("a, b; c\nd,", "a and b and c and d"),
        ("a, b, and c", "a and b and c"),
        ("a und (b oder c)", "a and (b or c)"),
        ("a & ((b)or(c))", "a and (b or c)"),
        ("any of (a, b)", "a or b"),
        ("all of a, b", "a and b"),
        ("At least two of: a, b or c", "at least 2 of (a, b, c)"),
        ("2 of (a, b and c)", "at least 2 of (a, b, c)"),
        ("2 of (a, (b and c), d) and e", "at least 2 of (a, (b and c), d) and e"),
        ("[a, {any: [b, c]}]", "a and (b or c)"),
        ("{at_least: 2, of: [a, b, c]}", "at least 2 of (a, b, c)"),
        ('“salt and pepper” or "6"" nail"', '"salt and pepper" or "6"" nail"'),
    ],
)
def test_conditions_as_people_write_them(typed, meant):
    assert parse_condition(typed) == parse_condition(meant)
    assert condition_text(parse_condition(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("a and b or c", "two ways"),
        ("a, b or c", "two ways"),
        ("2 of a, b and c", "two ways"),
        ("(a or b", "never closed"),
        ("a or b)", "closes nothing"),
        ("a and", "lacks a fact"),
        ("a (b)", "lacks `and` or `or`"),
        ("3 of (a, b, B)", "asks for 3 of 2"),
        ('a or ""', "nothing in its quotes"),
        ("(" * 100_000, "nested more than 32"),
    ],
    ids=lambda value: value[:20],
)
def test_a_doubtful_condition_is_never_guessed(typed, cause):
    with pytest.raises(BadCell, match=cause):
        parse_condition(typed)


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("a, b;c\nd and e", "abcde"),
        ("[a, b]", "ab"),
        ('Jo Roe (ed.), "Doe, Jane"', ["Jo Roe (ed.)", "Doe, Jane"]),
    ],
)
def test_lists(typed, names):
    assert parse_list(typed) == tuple(names)


def test_bonuses():
    assert parse_bonuses("+1 point if 4a, 5 B unless 6C or 7A\n−2 wenn 1E5; 3") == [
        {"points": 1, "if": ((4, "A"), (5, "B")), "unless": ((6, "C"), (7, "A"))},
        {"points": -2, "if": ((1, "E5"),)},
        {"points": 3},
    ]


@pytest.mark.parametrize(
    "typed", ["+1 if 4A or 5B", "+1 unless 4A and 5B", "if 4A", "+1 if", "1 if 4A if 5B", "1 if B"]
)
def test_a_doubtful_bonus_is_never_guessed(typed):
    with pytest.raises(BadCell, match="Write"):
        parse_bonuses(typed)
