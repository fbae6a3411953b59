"""The workbench in Chromium, from its one file, against the cold commands."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bench.corpus import ORIGINALS
from bench.extremes import as_text, sized_case
from bench.harness import ROOT, Cost, Row, ours, run_cold

_LONG_TASK = Cost(0.05)


def _measured(*arguments: object) -> Any:
    script = ROOT / "workbench" / "tests" / "measure.js"
    return json.loads(subprocess.check_output(["node", str(script), *map(str, arguments)]))


def rows(work: Path) -> Iterator[Row]:
    subprocess.run(["node", ROOT / "workbench/tools/build.js"], check=True, capture_output=True)
    case, large = ORIGINALS[0], work / "130.yaml"
    large.write_text(as_text(sized_case(130)))

    start, (check,) = _measured("start"), run_cold(ours("check", case))
    yield Row("Workbench: to the start screen", Cost(start["start"]), "`check`", check, 4)
    yield Row("Workbench: to the first findings", Cost(start["findings"]), "`check`", check, 12)

    for name, file in (("Workbench", case), ("Workbench, 130 stories", large)):
        typing = _measured("typing", file)
        check, score = run_cold(ours("check", file), ours("score", file), repeats=5)
        for what, key, peer_name, peer, target in (
            ("last keystroke to findings", "findings", "`check`", check, 1),
            ("edit to new odds", "odds", "`score`", score, 3),
            ("longest task while typing", "task", "the limit", _LONG_TASK, 1),
            ("the same, in processor time", "taskOnCore", "the limit", _LONG_TASK, 1),
        ):
            at_most = target if file == case else None
            yield Row(f"{name}: {what}", Cost(typing[key]), peer_name, peer, at_most)

    early, late = (Cost(*each) for each in _measured("memory", case))
    yield Row("Workbench: memory after 1,000 more edits", late, "after 200", early, 1.05, True)
