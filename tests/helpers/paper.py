"""Cases for the commands that draw and typeset, and ways to read what they make."""

import json
import shutil
from contextlib import contextmanager

import pymupdf
import pytest
from playwright.sync_api import sync_playwright

HOSTILE = [
    "<script>alert(1)</script>",
    "</svg>",
    '"',
    "\\",
    "\\N",
    "|",
    "#set page(width: 1pt)",
    "$x$",
    "$$y$$",
    "[a](b)",
    "{{x}}",
    "{0}",
    "-->",
    "end",
    "&amp;",
    "`z`",
    "%%",
    "direction TB",
    "Größe Zażółć Ελλάδα Привет",
]


def case_with(text):
    """A sound case with every kind of text. `text` makes each one from its name."""

    def item(name, **more):
        return {"text": text(name), "notes": text(f"{name}-notes"), **more}

    seen, truth, herring = text("seen"), text("truth"), text("herring")
    return {
        "title": text("title"),
        "authors": [text("author")],
        "notes": text("case-notes"),
        "time_cards": 1,
        "magnifiers": 1,
        "stories": [
            item(
                "story1",
                number=1,
                title=text("heading1"),
                when=text("when1"),
                where=text("where1"),
                reveals=[seen, herring],
                needs=truth,
                clue=item("clue1", title=text("cluetitle1"), reveals=[truth]),
                options={
                    "A": item("optionA", fate=item("fateA", points=2)),
                    "B": item("optionB", fate=item("fateB", points=-1), tempted_by=[herring]),
                    "C": item(
                        "optionC",
                        fate=item("fateC", points=0, special_rule=text("rule")),
                        ruled_out_by=seen,
                    ),
                },
            ),
            item("story2", number=2, death=True, when=text("when2"), clue=item("clue2")),
            item("story3", number=3, decision=False, where=text("where3"), clue=item("clue3")),
        ],
        "facts": {
            seen: item("seen-text"),
            truth: item("truth-text"),
            herring: item("herring-text", refuted_by=[truth]),
        },
        "endings": [item("lost", max=1), item("won", min=2, saved=True)],
        "solutions": [item("solution", title=text("solutiontitle"))],
        "instructions": [item("instruction", title=text("instructiontitle"))],
    }


def hostile_case():
    """The title, an option, a story and a fact each hold every hostile piece."""
    loaded = ("title", "optionA", "story1", "truth-text", "cluetitle1")
    odd_ids = {"seen": "end", "truth": 'a"b\\', "herring": "x --> y"}
    return case_with(lambda name: " ".join(HOSTILE) if name in loaded else odd_ids.get(name, name))


def saved(folder, case, name="case.yaml"):
    path = folder / name
    path.write_bytes((case if isinstance(case, str) else json.dumps(case, indent=1)).encode())
    return path


def pdf_text(path):
    with pymupdf.open(path) as document:
        return " ".join(" ".join(page.get_text() for page in document).split())


def squeezed(text):
    """For comparing text wherever its lines were broken."""
    return "".join(text.split())


@contextmanager
def chromium():
    program = shutil.which("chromium") or shutil.which("google-chrome")
    if program is None:
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()
