"""Each rule's message, on the example from its page."""

import re
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

from tests.helpers.snapshots import each_command
from tests.helpers.translating import ONE_CARD, PO

LIST = subprocess.run(
    [sys.executable, "-m", "undo_author", "rules"],
    capture_output=True,
    check=True,
    cwd=Path(__file__).parents[2],
    encoding="utf-8",
).stdout
each_rule = pytest.mark.parametrize("rule", re.findall(r"^  (\S+)", LIST, re.MULTILINE))


@pytest.fixture
def check_example(rule, run, shown):
    page = run("rules", rule).out
    example = dedent(page.partition("\nExample\n")[2].partition("\nHow to mend it\n")[0])
    Path("case.yaml").write_bytes(example.encode("cp1252" if "as ANSI" in example else "utf-8"))
    if example.lstrip().startswith(("msgctxt", "#, fuzzy", "#. Newer")):
        Path("case.yaml").replace("case.fr.po" if "words/" in example else PO)
        Path("case.yaml").write_text(ONE_CARD)

    def check(form):
        # An ignore counts as unused only where its own rule runs too.
        only = "" if rule == "unused-ignore" else f" --select {rule}"
        said = shown(f"check case.yaml --hints --format {form}{only}")
        assert rule in said.partition("--- stdout")[2]
        return said

    return check


@each_rule
def test_text(check_example, snapshot):
    assert check_example("text") == snapshot


@each_rule
def test_json(check_example, snapshot):
    assert check_example("json") == snapshot


@each_command("rules", "rules missing-fate", "rules missing-fates")
def test_manual(command, shown, snapshot):
    assert shown(command) == snapshot
