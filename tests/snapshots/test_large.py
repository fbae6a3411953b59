"""Figures that are sampled, bounded or past their limit, which no small case reaches."""

import shutil
from pathlib import Path

import pytest

from tests.helpers.snapshots import each_command, written

HERE = Path(__file__).parent
CASES = ("sampled.yaml", "bounded.yaml", "past-the-limit.yaml", "the-second-cup.yaml")


@pytest.fixture(autouse=True)
def large_cases(among_the_cases):
    shutil.copytree(HERE / "large-cases", ".", dirs_exist_ok=True)
    shutil.copy(HERE.parent / "frozen/format-1/games/the-second-cup.yaml", ".")


@each_command(*CASES)
def test_text(command, shown, snapshot):
    assert shown(f"score {command}") == snapshot


@each_command(*CASES)
def test_json(command, shown, snapshot):
    assert shown(f"score {command} --format json") == snapshot


@each_command("sampled.yaml", "bounded.yaml past-the-limit.yaml --spoiler-free")
def test_markdown(command, shown, snapshot):
    assert shown(f"report {command} -o report.md") + written("report.md") == snapshot
