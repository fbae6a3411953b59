"""Deletes, doubles and renumbers each card of a full case. Each change is one finding."""

import re
from typing import NamedTuple

import pytest

from tests.helpers.samples import FLAT_CASE, NESTED_CASE, document

FLAT = FLAT_CASE.read_text("utf-8").split("\n")
NESTED = NESTED_CASE.read_text("utf-8").split("\n")


class Block(NamedTuple):
    name: str
    start: int
    end: int


def blocks(rows, pile, pattern):
    """Each line of the pile that matches, with the lines indented below it."""
    first = rows.index(f"{pile}:")
    last = next(i for i in range(first + 1, len(rows)) if re.match(r"\w", rows[i]))
    for start in range(first, last):
        if match := re.match(pattern, rows[start]):
            indent = len(rows[start]) - len(rows[start].lstrip())
            end = start + 1
            while rows[end].startswith(" " * (indent + 1)) or not rows[end]:
                end += 1
            yield Block(match[1], start, end)


STORIES = {block.name: block for block in blocks(FLAT, "stories", r"  - number: (\d+)")}
CLUES = {block.name: block for block in blocks(FLAT, "clues", r"  - number: (\d+)")}
FATES = {block.name: block for block in blocks(FLAT, "fates", r"  - \{?card: (\w+)")}
CARDS = [
    pytest.param(kind, block, id=f"{kind}-{name}")
    for kind, pile in (("story", STORIES), ("clue", CLUES), ("fate", FATES))
    for name, block in pile.items()
]


def only(rows):
    """The rule, and the index of the row."""
    findings = document("\n".join(rows)).findings
    assert len(findings) == 1, [(finding.rule, finding.message) for finding in findings]
    return findings[0].rule, findings[0].line - 1


def without(rows, block):
    return rows[: block.start] + rows[block.end :]


def renamed(rows, block, name):
    row = rows[block.start].replace(block.name, name, 1)
    return [*rows[: block.start], row, *rows[block.start + 1 :]]


def test_the_case_is_full():
    assert (len(STORIES), len(CLUES), len(FATES)) == (13, 13, 33)


@pytest.mark.parametrize(("kind", "block"), CARDS)
def test_deleted(kind, block):
    if kind == "fate":
        story = STORIES[block.name[:-1]]
        label = f"      {block.name[-1]}:"
        expected = (
            "missing-fate",
            next(i for i in range(story.start, story.end) if FLAT[i].startswith(label)),
        )
    elif kind == "clue":
        expected = "missing-clue", STORIES[block.name].start
    elif block.name == "12":
        expected = "no-death-card", FLAT.index("stories:")
    else:
        expected = "stray-clue", CLUES[block.name].start - (block.end - block.start)
    assert only(without(FLAT, block)) == expected


@pytest.mark.parametrize(("kind", "block"), CARDS)
def test_doubled(kind, block):
    assert only(FLAT[: block.end] + FLAT[block.start :]) == ("duplicate-card", block.end)


@pytest.mark.parametrize(("kind", "block"), CARDS)
def test_renumbered_to_nothing(kind, block):
    names = [block.name[:-1] + "D", "31" + block.name[-1]] if kind == "fate" else ["14", "31"]
    for name in names:
        rule = "stray-fate" if kind == "fate" else "stray-clue"
        assert only(renamed(FLAT, block, name)) == (rule, block.start)


@pytest.mark.parametrize(("kind", "block"), CARDS)
def test_renumbered_to_another_card(kind, block):
    names = list({"story": STORIES, "clue": CLUES, "fate": FATES}[kind])
    position = names.index(block.name)
    for other in (position - 1, position + 1, position + 5):
        rows = renamed(FLAT, block, names[other % len(names)])
        assert only(rows) == ("duplicate-card", block.start)


@pytest.mark.parametrize("block", list(blocks(NESTED, "stories", r" +(clue|fate):")))
def test_deleted_inside_a_story(block):
    owner = r"  - number" if block.name == "clue" else r"      [ABC]:"
    row = max(i for i in range(block.start) if re.match(owner, NESTED[i]))
    assert only(without(NESTED, block)) == (f"missing-{block.name}", row)


@pytest.mark.parametrize("block", list(blocks(NESTED, "stories", r"  - number: (\d+)")))
def test_a_story_doubled_or_renumbered_with_its_cards_inside(block):
    assert only(NESTED[: block.end] + NESTED[block.start :]) == ("duplicate-card", block.end)
    other = str(int(block.name) % 13 + 1)
    assert only(renamed(NESTED, block, other)) == ("duplicate-card", block.start)
