"""How CI systems want a finding named: a relative path, and a fingerprint."""

import hashlib
import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from undo_author.document.results import FileResult
from undo_author.model.finding import Finding


def relative(path: str) -> str:
    """Return the path from the current folder, with forward slashes and no `./`."""
    try:
        return Path(os.path.relpath(path)).as_posix()
    except ValueError:  # On Windows, another drive.
        return path


def fingerprinted(result: FileResult) -> Iterator[tuple[Finding, str]]:
    """Give each finding a fingerprint from its identity, with a count for twins."""
    seen: Counter[tuple[str, str]] = Counter()
    for finding in result.findings:
        seen[finding.identity] += 1
        identity = ascii((relative(result.path), *finding.identity, seen[finding.identity]))
        yield finding, hashlib.sha256(identity.encode()).hexdigest()[:32]
