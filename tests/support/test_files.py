import os
import subprocess
import sys

import pytest

from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import write_whole


def test_a_kill_while_writing_leaves_the_old_file_whole(tmp_path):
    path = tmp_path / "case.yaml"
    path.write_text("old")
    dying = (
        "import os, pathlib, sys; from undo_author.support.files import write_whole;"
        "os.fsync = lambda file: os._exit(9); write_whole(pathlib.Path(sys.argv[1]), b'new')"
    )
    assert subprocess.run([sys.executable, "-c", dying, path], check=False).returncode == 9
    assert path.read_text() == "old"


@pytest.mark.parametrize(
    ("name", "cause"), [("gone/x.txt", "there is no folder"), (".", "cannot write")]
)
def test_a_place_that_cannot_be_written(tmp_path, name, cause):
    with pytest.raises(UndoAuthorError, match=cause):
        write_whole(tmp_path / name, b"new")
    assert os.listdir(tmp_path) == []
