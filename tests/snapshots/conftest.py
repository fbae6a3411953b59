"""Snapshots of what the command line shows. `make snapshots` renews them; read what changed."""

import io
import re
import shlex
import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageChops
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

import undo_author


class TextFile(SingleFileSnapshotExtension):
    file_extension = "txt"
    _write_mode = WriteMode.TEXT


class PictureFile(SingleFileSnapshotExtension):
    file_extension = "png"

    def matches(self, *, serialized_data, snapshot_data):
        """Edges may be smoothed a little otherwise by another release of the renderer."""
        new, old = (Image.open(io.BytesIO(data)) for data in (serialized_data, snapshot_data))
        if new.size != old.size:
            return False
        return max(most for _, most in ImageChops.difference(new, old).getextrema()) < 64

    def diff_lines(self, serialized_data, snapshot_data):
        yield "The picture has changed. Run `make snapshots`, and look at it."


@pytest.fixture
def picture(snapshot):
    return snapshot.use_extension(PictureFile)


@pytest.fixture
def snapshot(snapshot):
    return snapshot.use_extension(TextFile)


@pytest.fixture(autouse=True)
def among_the_cases(tmp_path, monkeypatch):
    shutil.copytree(Path(__file__).parent / "cases", tmp_path / "cases")
    monkeypatch.chdir(tmp_path / "cases")
    for name in ("GITHUB_WORKSPACE", "CI_PROJECT_DIR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def shown(run, monkeypatch):
    """Run a command line, and give it back with its exit status and both streams."""

    def call(command, typed=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        status, out, err = run(*shlex.split(command))
        streams = {"stdout": out, "stderr": err}
        text = f"$ undo-author {command}\nexit status {status}\n"
        text += "".join(f"--- {name}\n{stream}" for name, stream in streams.items() if stream)
        text = text.replace(Path.cwd().as_posix(), "<folder>").replace("\x1b", "␛")
        return re.sub(rf"(?<![\d.]){re.escape(undo_author.__version__)}\b", "<version>", text)

    return call
