"""The short cut for the slow parser changes no finding."""

import os
import random

from tests.helpers.samples import CELLAR, ROOT, document
from undo_author.format import diagnosis

SLIPS = [
    "nee",
    "[",
    "{",
    "]",
    '"',
    "'",
    ": ",
    "\t",
    "- ",
    " ",
    "\n",
    "\n  x\n",
    "*a",
    ",",
    "%",
    "@",
]


def test_the_same_findings_as_with_the_whole_text(monkeypatch):
    rng, texts = random.Random(1), []
    for _ in range(int(os.environ.get("EXAMPLES", 120))):
        text = rng.choice([CELLAR] * 9 + [(ROOT / "cases/first-case.yaml").read_text("utf-8")])
        for _ in range(rng.choice([1, 1, 2])):
            at = rng.randrange(len(text))
            at = rng.choice([at, text.rfind("\n", 0, at) + 1])
            text = text[:at] + rng.choice(SLIPS) + text[at + rng.choice([0, 0, 1]) :]
        texts.append(text)
    whole_parses = []
    compose = diagnosis.compose
    monkeypatch.setattr(
        diagnosis,
        "compose",
        lambda text, fast: whole_parses.append(not fast) or compose(text, fast),
    )
    short = [document(text).findings_without_search for text in texts]
    with_short_cut = sum(whole_parses)
    monkeypatch.setattr(diagnosis, "confirm", lambda *_: None)
    for text, findings in zip(texts, short, strict=True):
        assert findings == document(text).findings_without_search, text
    assert with_short_cut < (sum(whole_parses) - with_short_cut) / 3
