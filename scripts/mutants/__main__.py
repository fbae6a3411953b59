"""Run `python -m scripts.mutants --help`. docs/testing.md has the method and the last figure."""

import argparse
import os
import pickle
import shutil
import sys
from pathlib import Path

import pytest

from scripts.mutants.planting import sample
from scripts.mutants.trial import Trial

# The code that can lose a writer's words or miscount a playtest.
CODE = [
    "edit",
    "format/writing",
    "translation",
    "game/logs",
    "analysis/playtests",
    "views/playtests",
    "sheets",
]
TESTS = [
    *("edit", "game", "sheets", "translation", "test_frozen_games.py"),
    *(
        f"analysis/test_{name}.py"
        for name in ("playtests", "playtest_counts", "playtests_after_edits")
    ),
    *(f"cli/test_{name}.py" for name in ("export", "import", "new", "play", "playtests", "tune")),
    *(f"format/test_{name}.py" for name in ("new_key", "reveals")),
    "assist/test_actions.py",
    *(f"workspace/test_{name}.py" for name in ("testing", "translating", "writing")),
    *(
        f"snapshots/test_{name}.py"
        for name in ("edits", "files", "merges", "playtests", "sheets", "translations")
    ),
    *(f"snapshots/test_text.py::test_{name}" for name in ("fix", "rewrite")),
]
FOLDERS = ["undo_author", "tests", "bench", "cases", "docs", "schemas"]
COPY = Path("build/mutants")


def main() -> None:
    parser = argparse.ArgumentParser(description="Plant faults, and list those the tests miss.")
    parser.add_argument("--seed", type=int, help="1, unless it is given")
    parser.add_argument("--size", type=int, default=300, help="how many faults to draw")
    parser.add_argument("--seconds", type=float, default=12, help="CPU time for each fault")
    parser.add_argument("--code", nargs="+", default=CODE, help="paths in undo_author/")
    parser.add_argument("--tests", nargs="+", default=TESTS, help="paths in tests/")
    parser.add_argument(
        "--again",
        action="store_true",
        help="keep the last run's code; try today's tests on what it missed, or on a new --seed",
    )
    options = parser.parse_args()

    _enter_copy(options.again)
    paths = [Path("undo_author", name) for name in options.code]
    files = sorted(file for path in paths for file in [path, *path.rglob("*.py")] if file.is_file())
    missed = Path("missed.pickle")
    if options.again and options.seed is None:
        mutants = pickle.loads(missed.read_bytes())
    else:
        mutants, total = sample(files, options.size, seed := options.seed or 1)
        print(f"Drew {len(mutants)} of {total} mutants with seed {seed}.", flush=True)

    trial = Trial(mutants, files, options.seconds)
    tests = [f"tests/{name}" for name in options.tests]
    if status := pytest.main(["-qq", "--tb=no", *tests], plugins=[trial]):
        sys.exit(status)
    missed.write_bytes(pickle.dumps(trial.missed))
    caught = len(mutants) - len(trial.missed)
    print(f"The tests caught {caught} of {len(mutants)} ({caught / max(len(mutants), 1):.1%}).")


def _enter_copy(only_tests: bool) -> None:
    """Work in a copy of the project, so that the project can be edited meanwhile."""
    shutil.rmtree(COPY / "tests" if only_tests else COPY, ignore_errors=True)
    for name in ["tests"] if only_tests else FOLDERS:
        shutil.copytree(name, COPY / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy("pyproject.toml", COPY)
    os.chdir(COPY)
    sys.path.insert(0, os.getcwd())
    # With nothing on PATH, the slow tests that drive other programs skip themselves.
    os.environ["PATH"] = ""


if __name__ == "__main__":
    main()
