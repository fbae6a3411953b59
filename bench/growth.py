"""How the cost grows with the case: ten times the usual size, and the limits."""

from collections.abc import Iterator
from pathlib import Path

from bench.extremes import FILES, as_text, sized_case
from bench.harness import Row, ours, run_cold


def rows(work: Path) -> Iterator[Row]:
    usual, tenfold, extreme = work / "13.yaml", work / "130.yaml", work / "extreme.yaml"
    usual.write_text(as_text(sized_case(13)))
    tenfold.write_text(as_text(sized_case(130)))
    for name, *options in (
        ["check", "--hints"],
        ["graph"],
        ["export", "--force", "-o", str(work / "out.xlsx")],
    ):
        large, small = run_cold(
            ours(name, tenfold, *options), ours(name, usual, *options), repeats=3
        )
        yield Row(f"`{name}`, 130 stories", large, "the same, 13 stories", small)
    for name, make in FILES.items():
        extreme.write_text(make())
        checks = (ours("check", "--hints", file) for file in (extreme, usual))
        large, small = run_cold(*checks, repeats=3, statuses=(0, 1))
        yield Row(f"`check`, {name}", large, "`check`, 13 stories", small)
