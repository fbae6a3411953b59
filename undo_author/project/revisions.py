"""A version of a case: a file, or a file as it was in a git revision."""

import os
import re

from undo_author.assets.case_folder import CaseFolder
from undo_author.document.document import Document
from undo_author.model import limits
from undo_author.project.config import Configs
from undo_author.project.discovery import open_file
from undo_author.support.git import read_revision

# A colon within braces belongs to the revision: `main@{12:30}:case.yaml`.
_REVISION = re.compile(r"((?:[^:{]|\{[^}]*\})*):(.+)", re.DOTALL)


def open_version(name: str) -> Document:
    """A file, `-`, or `REVISION:PATH`."""
    parts = _REVISION.fullmatch(name)
    if parts is None or os.path.lexists(name) or os.path.splitdrive(name)[0]:
        return open_file(name)
    data = read_revision(parts[1], parts[2], limits.BYTES + 1)
    # Today's configuration and pictures serve both, so that only the case makes a difference.
    return Document(name, data, Configs().for_file(parts[2]).settings, CaseFolder(parts[2]))
