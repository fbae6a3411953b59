"""Opens the cases that the arguments name."""

import sys
from typing import TYPE_CHECKING

from undo_author.cli import typed
from undo_author.output.terminal import write
from undo_author.support.errors import refuse_if

if TYPE_CHECKING:
    from undo_author.document.document import Document
    from undo_author.document.settings import Flags


def flags(skill: str | None) -> "Flags":
    from undo_author.document.settings import Flags

    return Flags(skill=None if skill is None else typed.skill(skill))


def opened(name: str, skill: str | None = None) -> "Document":
    from undo_author.project.discovery import open_file

    return open_file(name, flags(skill))


def earlier_versions(cases: list[str], logs: list[str], played_on: list[str]) -> list["Document"]:
    """Opens those of `--played-on`, and asks for the codes where the logs are to be pasted."""
    from undo_author.project.revisions import open_version

    wrong = "only one of the case and the logs can be -; name a file for the other"
    refuse_if([*cases, *logs, *played_on].count("-") > 1, wrong)
    if "-" in logs and sys.stdin and sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        write(f"Paste the codes. Then press Enter, and {end}.\n", stderr=True)
    return list(map(open_version, played_on))
