"""What `-o` and `--log` may replace, and what is left when writing fails."""

import errno
import inspect
import json
import os
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.helpers.samples import CELLAR, SCENE, cellar
from undo_author.cli.app import COMMANDS, command_named

WRITERS = {
    "check a.yaml -o": "b.yaml",
    "check a.yaml --format json -o": "b.YML",
    "graph a.yaml --format dot -o": "b.yaml",
    "graph a.yaml -o": "b.txt",
    "report a.yaml -o": "b.md",
    "print a.yaml -o": "b.pdf",
    "export a.yaml --force -o": "b.xlsx",
    "schema -o": "b.json",
    "play a.yaml --log": "b.json",
}
CASES = {
    "broken": cellar(SCENE, "text: a: b"),
    "wide": CELLAR.encode("utf-16"),
    "json": json.dumps(YAML(typ="safe").load(CELLAR)),
}


def contents(root):
    return {path: path.is_file() and path.read_bytes() for path in root.rglob("*")}


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("call", WRITERS)
def test_no_case_is_replaced_with_something_else(run, folder, call, case):
    root = folder({"a.yaml": CELLAR, WRITERS[call]: CASES[case]})
    before = contents(root)
    result = run(*call.split(), WRITERS[call])
    assert (result.status, contents(root)) == (2, before)
    assert f"{WRITERS[call]} is a case file" in result.err


@pytest.mark.parametrize("name", COMMANDS)
def test_the_guard_knows_every_option_that_names_an_output(name):
    command = command_named(name)
    for parameter in inspect.signature(command).parameters.values():
        for option in getattr(parameter.annotation, "__metadata__", ()):
            if {"-o", "--output", "--log"} & {option.default, *(option.param_decls or ())}:
                assert parameter.name in ("output", "log")


def test_a_case_just_begun_and_one_in_the_folder_of_an_export_are_spared(run, folder):
    root = folder({"a.yaml": CELLAR, "b.yaml": "title: An idea\n", "csv/fates.csv": CELLAR})
    before = contents(root)
    assert run("check", "a.yaml", "-o", "b.yaml").status == 2
    assert run("export", "a.yaml", "-o", "csv", "--force").status == 2
    assert contents(root) == before


@pytest.mark.parametrize(
    "call",
    [
        "check a.yaml --hints -o out.yaml",
        "check a.yaml -o out.json",
        "graph a.yaml -o out.json",
        "graph a.yaml -o out.txt",
        "report a.yaml -o out.md",
        "export a.yaml -o out --force",
        "new a.yaml --force",
    ],
)
def test_a_command_may_replace_its_own_output(run, folder, call):
    folder({"a.yaml": CELLAR})
    assert [run(*call.split()).status for _ in range(2)] == [0, 0]


def hold_open(monkeypatch, name):
    """As on Windows, where a file that is open can be neither replaced nor renamed."""
    replace = os.replace

    def refusing(source, target):
        if name in (Path(source).name, Path(target).name):
            raise PermissionError(errno.EACCES, "Access is denied", str(source))
        replace(source, target)

    monkeypatch.setattr(os, "replace", refusing)


def test_a_file_that_is_held_open_is_named(run, folder, monkeypatch):
    root = folder({"a.yaml": CELLAR, "out.md": "old"})
    before = contents(root)
    hold_open(monkeypatch, "out.md")
    result = run("report", "a.yaml", "-o", "out.md")
    assert (result.status, contents(root)) == (2, before)
    assert (
        "cannot write out.md: access is denied; if it is open in another program, close it"
        in result.err
    )


@pytest.mark.parametrize("old", [[], ["stories"], ["stories", "fates", "settings"]])
@pytest.mark.parametrize("failure", ["held open", "full disk"])
def test_an_export_that_fails_leaves_the_folder_as_it_was(run, folder, monkeypatch, old, failure):
    root = folder({"a.yaml": CELLAR} | {f"csv/{name}.csv": "old" for name in old})
    before, room = contents(root), [1, 2, 3]

    def sync(descriptor):
        if not room:
            raise OSError(errno.ENOSPC, "No space left on device")
        room.pop()

    if failure == "held open":
        hold_open(monkeypatch, "fates.csv")
    else:
        monkeypatch.setattr(os, "fsync", sync)
    result = run("export", "a.yaml", "-o", "csv", "--force")
    assert (result.status, "fates.csv" in result.err, contents(root)) == (2, True, before)
