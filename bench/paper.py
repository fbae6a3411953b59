"""Reports, pictures and the deck, each against `score` of the same case."""

from collections.abc import Iterator
from pathlib import Path

from bench.harness import ROOT, Row, ours, run_cold

_WORK = [
    ("report", "report.pdf", 2.0),
    ("report", "report.html", None),
    ("graph", "facts.svg", None),
    ("print", "deck.pdf", None),
]


def rows(work: Path) -> Iterator[Row]:
    for name in ("the-second-cup", "osterwasser"):
        case = ROOT / "cases" / f"{name}.yaml"
        commands = (ours(command, case, "-o", work / file) for command, file, _ in _WORK)
        score, *costs = run_cold(ours("score", case), *commands)
        for (command, file, at_most), cost in zip(_WORK, costs, strict=True):
            yield Row(f"`{command} -o {file}`, {name}", cost, "`score`", score, at_most)
