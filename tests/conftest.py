import sys
from typing import NamedTuple

import pytest

from undo_author.cli.app import main


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "GITHUB_STEP_SUMMARY"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def run(capsys):
    """Call the command line in this process: `run("check", path)`."""

    def call(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Result(stop.value.code or 0, *capsys.readouterr())

    return call


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Write files, given by name, into a scratch folder, and work there."""
    monkeypatch.chdir(tmp_path)

    def write(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path

    return write


def pytest_addoption(parser):
    parser.addoption("--without-c-parser", action="store_true", help="As where it has no wheel.")


def pytest_configure(config):
    if config.getoption("--without-c-parser"):
        sys.modules["_ruamel_yaml"] = None


@pytest.fixture(scope="module")
def browser():
    from tests.helpers.paper import chromium

    with chromium() as running:
        yield running
