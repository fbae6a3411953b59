"""`check` against the linters that a case repository would otherwise run."""

from collections.abc import Iterator
from pathlib import Path

from bench.corpus import ORIGINALS, write_cases
from bench.harness import ROOT, Row, ours, program, run_cold

SCHEMA = ROOT / "schemas" / "case.schema.json"


def rows(work: Path) -> Iterator[Row]:
    """As CI runs it, without `--hints`, on The Second Cup."""
    hundred, thousand = write_cases(work / "100", 100), write_cases(work / "1000", 1000)
    for name, path, files, repeats, at_most in (
        ("one case", ORIGINALS[0], [ORIGINALS[0]], 21, 1),
        ("100 cases", hundred, sorted(hundred.iterdir()), 3, 1 / 9),
    ):
        check, yamllint, schema = run_cold(
            ours("check", path),
            program("yamllint", *files),
            program("check-jsonschema", "--schemafile", SCHEMA, *files),
            repeats=repeats,
            statuses=(0, 1),  # yamllint minds the length of the lines.
        )
        yield Row(f"`check`, {name}", check, "yamllint", yamllint, at_most)
        yield Row(f"`check`, {name}", check, "check-jsonschema", schema, 1)
    plain, hints, many = run_cold(
        ours("check", hundred),
        ours("check", "--hints", hundred),
        ours("check", thousand),
        repeats=3,
    )
    yield Row("`check --hints`, 100 cases", hints, "`check`, 100 cases", plain)
    yield Row("`check`, 1,000 cases", many, "`check`, 100 cases", plain, 11)
