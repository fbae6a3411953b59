"""The quick reader gives the C parser's nodes, or none."""

import random

import pytest

from tests.helpers.samples import CELLAR, ROOT
from tests.helpers.styles import styled_case
from undo_author.edit.skeleton import skeleton_text
from undo_author.format import compose
from undo_author.format.common_yaml import common_root
from undo_author.format.encoding import decode
from undo_author.format.lines import Lines
from undo_author.format.nodes import Collection

pytestmark = pytest.mark.skipif(not compose.CParser, reason="there is none to compare with")

CASES = [path.read_text("utf-8") for path in sorted((ROOT / "cases").glob("*.yaml"))]
PIECES = [
    *"-:,?#[]{}'\"|>&*!%@`\\ \n\t\xa0ä😀",
    *("- ", ": ", ":\n", " #", ", ", "\n  ", "\n\n", "\n    ", "''", "\\n", "---", "...", ">-\n"),
    *("|\n  ", "a", "a: ", "b c", "-1", "\n- ", "\n  - ", "[a]", "{a: b}", '"q"', "'q'", "\n# c\n"),
]


def shape(node):
    if isinstance(node, Collection):
        return type(node), node.span, node.flow, [shape(child) for child in node.children]
    return vars(node)


def agrees(text):
    """Fails where the readers differ. Returns whether the quick one read the text."""
    root = common_root(text)
    if root:
        assert [shape(root)] == [shape(each) for each in compose.compose(text, fast=True)], text
    return root is not None


@pytest.mark.parametrize("text", [*CASES, CELLAR, skeleton_text("New", 13, "en", False)], ids=len)
def test_it_reads_our_cases(text):
    assert agrees(Lines(text).text)


def test_it_agrees_in_every_style():
    texts = [Lines(decode(styled_case(seed)).text).text for seed in range(60)]
    assert sum(map(agrees, texts)) > 5


def slipped(rng):
    """Some lines of a case with a few slips, or else a jumble of signs."""
    if rng.random() < 0.4:
        return rng.choice(["", "k: ", "k:\n  ", "- ", "k: ["]) + "".join(
            rng.choices(PIECES, k=rng.randint(1, 6))
        )
    rows = rng.choice([*CASES, CELLAR]).split("\n")
    first = rng.randrange(len(rows))
    text = "\n".join(rows[first : first + rng.randint(1, 8)])
    for _ in range(rng.randint(0, 2)):
        at = rng.choice([rng.randint(0, len(text)), text.find("\n") + 1, text.find(":") + 1])
        text = text[:at] + rng.choice([*PIECES, ""]) + text[at + rng.choice([0, 0, 1, 2]) :]
    return text


def test_it_agrees_or_gives_up_after_any_slip():
    rng = random.Random(1)
    texts = [slipped(rng) for _ in range(8000)]
    assert sum(agrees(Lines(text).text) for text in texts) > 1500
    assert sum(map(agrees, texts[:1000])) > 100  # With their trailing spaces.


@pytest.mark.parametrize(
    "text", ["[" * 40 + "]" * 40, "- " * 40 + "a", "[" + "a," * 200_001 + "]"], ids=len
)
def test_it_leaves_the_limits_to_the_parser(text):
    assert common_root(text) is None
