"""`play` with piped input."""

import io
import sys
from unittest.mock import patch


def play(run, typed, *options, case="case.yaml"):
    """The result, with its output unwrapped. A `|` in `typed` is the Enter key."""
    with patch.object(sys, "stdin", io.StringIO(typed.replace("|", "\n"))):
        result = run("play", case, *options)
    return result._replace(out=" ".join(result.out.split()))
