"""The case files and spreadsheets that `new`, `export` and `import` write."""

import openpyxl

from tests.helpers.snapshots import each_command, written


@each_command("--stories 3", "--stories 3 --language de --layout flat --title Nebel", "--stories 1")
def test_new(command, shown, snapshot):
    assert shown(f"new - {command}") == snapshot


def test_new_file(shown, snapshot):
    command = "new old-tower.yaml --stories 2"
    assert shown(command) + written("old-tower.yaml") + shown(command) == snapshot


@each_command("mill.yaml", "eis.yaml")
def test_csv(command, shown, snapshot):
    assert shown(f"export {command} -o sheets") + written("sheets") == snapshot


def test_workbook(shown, snapshot):
    lines = [shown("export mill.yaml -o mill.xlsx")]
    for sheet in openpyxl.load_workbook("mill.xlsx"):
        lines += [f"--- {sheet.title}\n", *(f"{row}\n" for row in sheet.values)]
    assert "".join(lines) == snapshot


@each_command("sheets --layout nested", "mill.xlsx --layout flat")
def test_import(command, run, shown, snapshot):
    run("export", "mill.yaml", "-o", command.split()[0])
    assert shown(f"import {command} -o back.yaml") + written("back.yaml") == snapshot
