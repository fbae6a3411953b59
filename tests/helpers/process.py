"""The program as a process of its own."""

import os
import subprocess
import sys

PROGRAM = [sys.executable, "-m", "undo_author"]


def spawn(*arguments, stdin=b"", **environment):
    return subprocess.run(
        [*PROGRAM, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        env=os.environ | environment,
        timeout=120,
        check=False,
    )
