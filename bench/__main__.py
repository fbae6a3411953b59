import compileall
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from bench.harness import ROOT, Row

MODULES = ["lint", "figures", "editing", "editor", "paper", "deck", "growth", "workbench"]
MODULES += ["workbench_deck"]


def line(row: Row) -> str:
    ratio = row.ours.seconds / row.peer.seconds
    if row.by_memory and row.ours.megabytes and row.peer.megabytes:
        ratio = row.ours.megabytes / row.peer.megabytes
    target = ""
    if row.at_most is not None:
        target = f"≤ {row.at_most:.3g}, " + ("met" if ratio <= row.at_most else "**missed**")
    return f"| {row.work} | {row.ours} | {row.peer_name} | {row.peer} | {ratio:.3g} | {target} |"


# An installed package is compiled. A checkout may not be, as under PYTHONDONTWRITEBYTECODE.
compileall.compile_dir(ROOT / "undo_author", quiet=1)
print("| Work | Ours | Peer | Peer's cost | Ratio | Target |\n|---|---|---|---|---:|---|")
for name in sys.argv[1:] or MODULES:
    with tempfile.TemporaryDirectory() as work:
        for measured in import_module(f"bench.{name}").rows(Path(work)):
            print(line(measured), flush=True)
