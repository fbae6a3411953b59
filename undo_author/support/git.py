"""What git is asked: which files it ignores, and a file as it was in a revision."""

import os
import subprocess
from pathlib import Path

from undo_author.support.errors import UndoAuthorError

# A hook runs with these set for the top of its own repository, and for no other folder.
_OF_A_HOOK = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX")


def ignored_names(folder: Path) -> set[str] | None:
    """The files and whole folders below `folder` that are ignored, `.` if all is.

    None where git is missing or will not say. A tracked file is never ignored.
    """
    listing = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]
    try:
        git = subprocess.run(
            ["git", "-c", "core.fsmonitor=", *listing],  # A repository's own program is not run.
            cwd=folder,
            env={name: value for name, value in os.environ.items() if name not in _OF_A_HOOK},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=True,
        )
    except (OSError, subprocess.CalledProcessError):
        return None
    return {os.fsdecode(name).rstrip("/") for name in git.stdout.split(b"\0") if name}


def read_revision(revision: str, path: str, most: int) -> bytes:
    """Up to `most` bytes. `path` starts at the top of the repository or, failing that, here."""
    path = path.replace("\\", "/")
    causes = []
    for name in (f"{revision}:{path}", f"{revision}:./{path}"):
        command = ["git", "cat-file", "blob", "--end-of-options", name]
        try:
            git = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE
            )
        except FileNotFoundError as error:
            raise UndoAuthorError(f"cannot read {name}: git is not installed") from error
        with git:
            assert git.stdout is not None
            data = git.stdout.read(most)
            if len(data) == most:
                git.kill()
                return data
            _, complaint = git.communicate()
        if git.returncode == 0:
            return data
        causes.append(complaint.decode(errors="replace").partition("\n")[0].removeprefix("fatal: "))
    raise UndoAuthorError(f"cannot read {revision}:{path}: no such file, and git says: {causes[0]}")
