"""docs/fairness.md, followed step by step."""

import re
import shlex

from tests.helpers.samples import ROOT


def test_each_command_prints_what_the_page_shows(run, folder):
    page = (ROOT / "docs" / "fairness.md").read_text("utf-8")
    (_, case), *steps = re.findall(r"^```(\w+)\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    folder({"before.yaml": case})
    for kind, block in steps:
        lines = block.splitlines(keepends=True)
        if kind == "yaml":
            folder({"mail.yaml": block})
            continue
        if kind == "diff":
            old, new = ("".join(row[1:] for row in lines if row[0] == sign) for sign in "-+")
            assert case.count(old) == 1
            case = case.replace(old, new)
            continue
        folder({"mill.yaml": case})
        result = run(*shlex.split(lines[0])[2:])
        assert result.status == 0
        for shown in "".join(lines[1:]).split("...\n"):
            assert shown in result.out
