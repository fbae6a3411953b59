"""Distinct full-size cases, made from the two in cases/ by redrawing their points."""

import re
from pathlib import Path
from random import Random

from bench.harness import ROOT

ORIGINALS = [ROOT / "cases" / name for name in ("the-second-cup.yaml", "osterwasser.yaml")]


def full_case(number: int) -> str:
    """Even numbers are flat with plain fates; odd ones nested, with every counted special rule."""
    rng = Random(number)
    text = ORIGINALS[number % 2].read_text("utf-8")
    text = re.sub(r"(?m)^title: .*", rf"\g<0> {number}", text)
    # A special rule in free text would turn the Balance rules into hints.
    text = text.replace("special_rule:", "notes:")
    return re.sub(r"(points: -)[12]", lambda match: f"{match[1]}{rng.choice('1123')}", text)


def write_cases(folder: Path, count: int) -> Path:
    """All made from The Second Cup."""
    folder.mkdir()
    for number in range(count):
        (folder / f"case-{number:04}.yaml").write_text(full_case(2 * number), "utf-8")
    return folder
