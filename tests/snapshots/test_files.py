"""The case files and spreadsheets that `new`, `export` and `import` write."""

from pathlib import Path

import openpyxl

from tests.helpers.snapshots import each_command, written


@each_command("--stories 3", "--stories 3 --language de --layout flat --title Nebel", "--stories 1")
def test_new(command, shown, snapshot):
    assert shown(f"new - {command}") == snapshot


def test_new_file(shown, snapshot):
    command = "new old-tower.yaml --stories 2"
    assert shown(command) + written("old-tower.yaml") + shown(command) == snapshot


@each_command("mill.yaml", "eis.yaml", "mill.yaml --scenes")
def test_csv(command, shown, snapshot):
    said = shown(f"export {command} -o sheets")
    Path("sheets/undo-author.memory").unlink()  # Its bytes depend on the build of zlib.
    assert said + written("sheets") == snapshot


def test_workbook(shown, snapshot):
    lines = [shown("export mill.yaml -o mill.xlsx")]
    for sheet in openpyxl.load_workbook("mill.xlsx").worksheets[:-1]:
        lines += [f"--- {sheet.title}\n", *(f"{row}\n" for row in sheet.values)]
    assert "".join(lines) == snapshot


@each_command("sheets --layout nested", "mill.xlsx --layout flat")
def test_import(command, run, shown, snapshot):
    run("export", "mill.yaml", "-o", command.split()[0])
    assert shown(f"import {command} -o back.yaml") + written("back.yaml") == snapshot
