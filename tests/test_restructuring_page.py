"""docs/restructuring.md, followed step by step."""

import re
import shlex
from pathlib import Path

from tests.helpers.samples import ROOT


def _without_lines(text):
    return re.sub(r"(?<=at line )\d+|(?<=yaml:)\d+", "", text)


def test_each_command_prints_what_the_page_shows(run, folder):
    page = (ROOT / "docs" / "restructuring.md").read_text("utf-8")
    case = (ROOT / "cases" / "first-case.yaml").read_bytes()
    folder({"bell.yaml": case, "before.yaml": case})
    for kind, block in re.findall(r"(?ms)^```(\w+)\n(.*?)^```", page):
        first, rest = block.split("\n", 1)
        if kind == "diff":
            old, new = first[1:].encode(), re.sub(r"(?m)^\+", "", rest.strip("\n")).encode()
            file = Path("polish/stories.csv" if old.startswith(b'"') else "bell.yaml")
            assert file.read_bytes().count(old) == 1
            file.write_bytes(file.read_bytes().replace(old, new))
            continue
        if not first.startswith("$ "):
            continue
        result = run(*shlex.split(first)[2:])
        assert result.status == rest.startswith("Nothing was written")
        for shown in re.split(r"(?m)^\.\.\.\n", rest):
            assert _without_lines(shown) in _without_lines(result.out)
    assert run("check", "bell.yaml").status == 0
