"""`check` against the linters that a case repository would otherwise run."""

from collections.abc import Iterator
from pathlib import Path

from bench.corpus import write_cases
from bench.harness import ROOT, Command, Row, ours, program, run_cold

SCHEMA = ROOT / "schemas" / "case.schema.json"


def _validator(schema: Path, files: list[Path]) -> Command:
    return program("check-jsonschema", "--schemafile", schema, *files)


def rows(work: Path) -> Iterator[Row]:
    hundred, thousand = write_cases(work / "100", 100), write_cases(work / "1000", 1000)
    files = sorted(hundred.iterdir())
    empty = work / "empty.json"
    empty.write_text("{}")
    for name, file in (("plain", files[0]), ("special rules", files[1])):
        check, schema, bare = run_cold(
            ours("check", "--hints", file),
            _validator(SCHEMA, [file]),
            _validator(empty, [file]),
            repeats=11,
        )
        yield Row(f"`check`, one case, {name}", check, "check-jsonschema", schema, 1)
        yield Row(f"`check`, one case, {name}", check, "the same, empty schema", bare)
    check, yamllint, unsampled, schema, bare, many = run_cold(
        ours("check", "--hints", hundred),
        program("yamllint", *files),
        ours("check", "--ignore", "off-target", hundred),
        _validator(SCHEMA, files),
        _validator(empty, files),
        ours("check", "--hints", thousand),
        repeats=3,
        statuses=(0, 1),  # yamllint minds the length of the lines.
    )
    yield Row("`check`, 100 cases", check, "yamllint", yamllint, 0.1)
    yield Row("`check`, 100 cases, no attentive table", unsampled, "yamllint", yamllint)
    yield Row("`check`, 100 cases", check, "check-jsonschema", schema, 1)
    yield Row("`check`, 100 cases", check, "the same, empty schema", bare)
    yield Row("`check`, 1,000 cases", many, "`check`, 100 cases", check, 11)
