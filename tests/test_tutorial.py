"""docs/tutorial.md, followed to the letter."""

import re
import shlex
from pathlib import Path

from openpyxl import load_workbook

from tests.helpers.playing import typing
from tests.helpers.samples import ROOT

STEP = re.compile(
    r"^```(?P<kind>\w+)\n(?P<block>(?s:.*?))^```$"
    r"|^\| (?P<sheet>\w+) \| (?P<cell>[A-Z]\d+) \| `(?P<typed>.*)` \|$",
    re.MULTILINE,
)


def follow(run, session):
    """Run one command, and hold its answer against the lines shown. Gives its arguments."""
    command, *shown = session.splitlines()
    program, *arguments = shlex.split(command)
    with typing("|".join(line[2:] for line in shown if line.startswith("> "))):
        result = run(*arguments)
    has_errors = any(line.startswith("error[") for line in shown)
    assert (program, result.status) == ("undo-author", int(has_errors)), result.err
    answer = iter((result.out + result.err).splitlines())
    for line in shown:
        assert line == "..." or line in answer, f"{command} does not say {line!r}:\n{result.out}"
    return arguments


def edit(path, diff):
    lines = diff.splitlines(keepends=True)
    old, new = ("".join(x[1:] for x in lines if x[0] != sign) for sign in "+-")
    text = path.read_text("utf-8")
    assert text.count(old) == 1, old
    path.write_text(text.replace(old, new), "utf-8")


def test_the_tutorial_leads_from_new_to_a_deck(run, folder):
    folder({})
    last_named = {}  # By suffix: the file that the reader has open.
    for step in STEP.finditer((ROOT / "docs" / "tutorial.md").read_text("utf-8")):
        if step["kind"] == "console":
            for session in re.split(r"(?m)^\$ ", step["block"])[1:]:
                last_named |= {path.suffix: path for path in map(Path, follow(run, session))}
        elif step["kind"] == "yaml":
            last_named[".yaml"].write_text(step["block"], "utf-8")
        elif step["kind"] == "text":
            Path("codes.txt").write_text(step["block"], "utf-8")
        elif step["kind"] == "diff":
            edit(last_named[".yaml"], step["block"])
        else:
            book = load_workbook(last_named[".xlsx"])
            book[step["sheet"]][step["cell"]] = step["typed"]
            book.save(last_named[".xlsx"])
    assert Path("deck.pdf").read_bytes().startswith(b"%PDF")
