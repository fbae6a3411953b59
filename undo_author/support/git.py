"""A file as it was in a git revision."""

import subprocess

from undo_author.support.errors import UndoAuthorError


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
