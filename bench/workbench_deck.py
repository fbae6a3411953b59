"""The first deck of a new tab of the workbench, from the click to the file, against `print`."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path

from bench.deck import with_photos, write_photos
from bench.harness import ROOT, Cost, Row, ours, run_cold


def _first_deck(browser: str, runs: int, when: str, *files: Path) -> Cost:
    script = ROOT / "workbench" / "tests" / "measure-deck.js"
    command = ["node", *map(str, (script, browser, runs, when, *files))]
    return Cost(**json.loads(subprocess.check_output(command)))


def rows(work: Path) -> Iterator[Row]:
    subprocess.run(["node", ROOT / "workbench/tools/build.js"], check=True, capture_output=True)
    plain, pictured = ROOT / "cases" / "the-second-cup.yaml", work / "photos.yaml"
    for when, what in (("at-once", "as Paper opens"), ("loaded", "once Typst has loaded")):
        deck = _first_deck("chromium", 3, when, plain)
        (native,) = run_cold(ours("print", plain, "-o", work / "deck.pdf"), repeats=5)
        yield Row(f"Workbench: the first deck, asked for {what}", deck, "`print`", native, 4)
    write_photos(work)
    pictured.write_text(with_photos(plain.read_text("utf-8")), "utf-8")
    (native,) = run_cold(ours("print", pictured, "-o", work / "deck.pdf"), repeats=3)
    for browser in ("chromium", "firefox"):
        deck = _first_deck(browser, 1, "loaded", pictured, *sorted(work.glob("*.jpg")))
        yield Row(f"Workbench in {browser.title()}: a deck with 30 photos", deck, "`print`", native)
