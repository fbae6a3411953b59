"""`score` and `tune` against a cold `check`, and the guessing table against icepool."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

import icepool

from bench.harness import Row, ours, run_cold, run_warm
from bench.random_cases import full_case
from undo_author.analysis.figures import Figures
from undo_author.format.writing.outline import outline_of
from undo_author.format.writing.yaml_text import yaml_text
from undo_author.model.case import Case

_CASES = 11
_PEER = "`check`, same case"


def rows(work: Path) -> Iterator[Row]:
    for special, fates, at_most in ((False, "plain fates", 4), (True, "special rules", 10)):
        cases = [full_case(seed, special=special) for seed in range(_CASES)]
        if not all((sure := Figures(case).guaranteed) and sure.exact for case in cases):
            raise RuntimeError(f"a guaranteed score is not exact with {fates}")
        measured = [_against_check(work, case, "score") for case in cases]
        measured.sort(key=lambda row: row.ours.seconds / row.peer.seconds)
        for place, row in (("median", measured[_CASES // 2]), ("worst", measured[-1])):
            work_done = f"`score`, full case, {fates}, {place} of {_CASES}"
            yield row._replace(work=work_done, at_most=at_most)
    large = full_case(0, stories=130, time_cards=90, magnifiers=40)
    yield _against_check(work, large, "score")._replace(work="`score`, 130 stories, 90 time cards")
    case = full_case(0, special=True)
    for aim, least in (("within reach", 40), ("out of reach", 100)):
        row = _against_check(work, case, "tune", f"--min-attentive={least}", "--max-guessing=5")
        yield row._replace(work=f"`tune`, full case, special rules, targets {aim}")
    for case, repeats in ((full_case(0), 21), (large, 1)):
        yield _against_icepool(case, repeats)


def _against_check(work: Path, case: Case, command: str, *options: str) -> Row:
    path = work / "case.yaml"
    path.write_bytes(yaml_text(outline_of(case)).encode())
    cost, check = run_cold(ours(command, path, *options), ours("check", path), repeats=3)
    return Row(command, cost, _PEER, check)


def _against_icepool(case: Case, repeats: int) -> Row:
    results: list[dict[int, Fraction] | None] = []

    def with_ours() -> None:
        table = Figures(case).guessing
        results.append(table.distribution if table else None)

    cost = run_warm(with_ours, repeats)
    peer = run_warm(lambda: results.append(_icepool_shares(case)), repeats)
    if results[0] != results[-1]:
        raise RuntimeError("icepool gives other fractions")
    return Row(f"Guessing distribution, {len(case.stories)} stories", cost, "icepool", peer, 0.1)


def _icepool_shares(case: Case) -> dict[int, Fraction]:
    """Stories with equal points are one kind of die. Draw how many of each kind are visited, kind
    by kind; dealing whole hands from one deck is slower."""
    stories = (story for story in case.stories if not story.death)
    points = (sorted(fate.points for fate in case.fates_of(story)) or [0] for story in stories)
    kinds = list(Counter(map(tuple, points)).items())

    @cache
    def total(kind: int, visits: int) -> Any:
        faces, count = kinds[kind]
        die, others = icepool.Die(faces), sum(count for _, count in kinds[kind + 1 :])
        if not others:
            return visits @ die
        drawn = icepool.Deck({1: count, 0: others}).deal(visits).sum()
        return drawn.map(lambda number: number @ die + total(kind + 1, visits - number))

    die = total(0, case.time_cards)
    return {score: Fraction(ways, die.denominator()) for score, ways in die.items()}
