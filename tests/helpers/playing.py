"""`play` with piped input."""

import io
import sys
from unittest.mock import patch


def typing(typed):
    """While this is in force, standard input holds `typed`. A `|` is the Enter key."""
    data = io.BytesIO(typed.replace("|", "\n").encode())
    return patch.object(sys, "stdin", io.TextIOWrapper(data, encoding="utf-8"))


def play(run, typed, *options, case="case.yaml"):
    """The result, with its output unwrapped."""
    with typing(typed):
        result = run("play", case, *options)
    return result._replace(out=" ".join(result.out.split()))
