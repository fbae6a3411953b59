"""Each restructuring of a full case against a cold `check` of it."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from bench.corpus import ORIGINALS
from bench.harness import Row, ours, run_cold

_REPEATS = 21


def rows(work: Path) -> Iterator[Row]:
    """Every run starts from a fresh copy of The Second Cup, and writes it."""
    edits = ("insert 2", "remove 2", "move 12 1", "swap 4A 4C", "rename head-wound struck")
    copies = [work / f"{edit.split()[0]}.yaml" for edit in edits]
    commands = [
        ours("edit", edit.split()[0], copy, *edit.split()[1:])
        for edit, copy in zip(edits, copies, strict=True)
    ]

    def renew() -> None:
        for copy in copies:
            shutil.copyfile(ORIGINALS[0], copy)

    check, *costs = run_cold(ours("check", ORIGINALS[0]), *commands, repeats=_REPEATS, before=renew)
    for edit, cost in zip(edits, costs, strict=True):
        yield Row(f"`edit {edit.split()[0]}`", cost, "`check`, one case", check, 1.5)
