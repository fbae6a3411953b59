"""After one slip in a clean case, checked as a folder, there is a finding or nothing is lost."""

import os
import re
from collections import Counter
from random import Random

import pytest

from tests.helpers.samples import CELLAR, ROOT, document
from undo_author.document.settings import Settings
from undo_author.format.keys import ALL_KEYS
from undo_author.model.ref import address
from undo_author.project.discovery import CaseFile

SLIPS = int(os.environ.get("EXAMPLES", 400))
CASES = {
    "flat": CELLAR + "solutions:\n  - text: >-\n      It leaked.\n  - text: >-\n      She knew.\n",
    "nested": (ROOT / "tests/frozen/format-1/games/first-case.yaml").read_text("utf-8"),
}
KEY = re.compile(rf"\b(?:{'|'.join(sorted(ALL_KEYS))})(?=:)")


def slipped(text, rng):
    rows = text.split("\n")
    at = rng.choice([i for i, row in enumerate(rows) if row.strip() and row.strip()[0] != "#"])
    row, kind = rows[at], rng.choice(["indent", "sign", "lost sign", "key"])
    if kind == "indent":
        indent = len(row) - len(row.lstrip()) + rng.choice([-4, -2, -1, 1, 2, 4, 6])
        rows[at] = " " * indent + row.lstrip()
    elif kind == "sign":
        # A `#` before a key switches it off on purpose, as a `# ` starts a comment.
        starts = [word.start() for word in re.finditer(r"(?<!\S)\S|$", row)]
        place = rng.choice(starts)
        is_key = not row[:place].strip(" -") and ":" in row
        rows[at] = (
            row[:place]
            + rng.choice(":,-&*!>|'\"[]{}?" + "#" * (not is_key and row[place:][:1].isalnum()))
            + row[place:]
        )
    elif kind == "lost sign" and (signs := list(re.finditer(r"[:,\"'\[\]{}>-]|(?<=[:-]) ", row))):
        sign = rng.choice(signs)
        rows[at] = row[: sign.start()] + rng.choice(["", "", ";"]) + row[sign.end() :]
    elif keys := [k for k in KEY.finditer(row) if row[: k.start()].strip()[-1:] in "-{,"]:
        place = rng.randrange(*rng.choice(keys).span())
        rows[at] = row[:place] + rng.choice(["", "x", row[place] * 2]) + row[place + 1 :]
    return "\n".join(rows), rows[at]


def words_by_card(draft):
    cards = [((), draft), *draft.items()]
    return Counter(
        (address(draft, path), letter)
        for path, card in cards
        for key in ("title", "when", "where", "text", "special_rule")
        for letter in getattr(card, key, "")
        if letter.isalnum()
    )


@pytest.mark.parametrize("name", CASES)
def test_no_slip_passes_in_silence(name):
    clean, rng = document(CASES[name]), Random(name)
    assert clean.findings == []
    before, found = words_by_card(clean.draft), 0
    for _ in range(SLIPS):
        text, row = slipped(CASES[name], rng)
        after = CaseFile("case.yaml", Settings(), sift=True, piped=text.encode()).open()
        assert after is not None, row
        if after.findings_without_search or after.findings:
            found += 1
        else:
            lost = before - words_by_card(after.draft)
            assert not lost, row
    assert SLIPS / 2 < found < SLIPS


@pytest.mark.parametrize(
    "slip", ["stories", "storys:", "story:", " stories:", "stories;", "- stories:", "#stories:", ""]
)
@pytest.mark.parametrize("options", [["."], ["--only-cases", "case.yaml"]])
def test_a_slip_on_the_stories_line_fails_the_run(run, folder, slip, options):
    folder({"case.yaml": CASES["nested"].replace("\nstories:", f"\n{slip}")})
    assert run("check", *options).status == 1


@pytest.mark.parametrize(
    "other",
    [
        "name: CI\non: push\njobs:\n  a:\n    run: |\n      - {number: 1, text: x, death: true}\n",
        "title: Quiz\nquestions:\n  - {number: 1, text: Why, clue: Think, options: [a, b]}\n",
        "{{- if .Values.text }}\nnumber: [\n",
    ],
)
def test_the_yaml_of_other_tools_is_passed_over(run, folder, other):
    folder({"case.yaml": CELLAR, "other.yaml": other})
    status, out, _ = run("check", ".")
    assert (status, "Passed over 1 YAML file" in out) == (0, True)
