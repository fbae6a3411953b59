"""What the disk says about a file whose text is in the editor."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from undo_author.assist.buffer import Buffer
from undo_author.document.document import Document
from undo_author.document.settings import Flags, Settings
from undo_author.model import limits
from undo_author.model.finding import Finding
from undo_author.project.config import Config, Configs
from undo_author.project.patterns import is_excluded
from undo_author.support.errors import UndoAuthorError
from undo_author.support.files import read_at_most

_REOPEN = (
    "Do not save it yet, or letters will be lost. Open it again as Windows-1252 (in VS Code: "
    "Change File Encoding, Reopen with Encoding), and then save it as UTF-8."
)


class Surroundings(NamedTuple):
    settings: Settings
    is_excluded: bool
    fault: str  # Why the configuration could not be used.


def surroundings_of(path: str | None, flags: Flags) -> Surroundings:
    """`path` is None for a text that has never been saved."""
    config, fault = Config(), ""
    try:
        config = Configs().for_file(path) if path else config
    except UndoAuthorError as error:
        fault = f"The configuration is not used: {error}"
    excluded = path is not None and is_excluded(config, Path(path))
    return Surroundings(config.settings.overridden_by(flags), excluded, fault)


def saved_bytes(path: Path) -> bytes:
    """Empty for what is no file, or cannot be read."""
    try:
        return read_at_most(path, limits.BYTES + 1) if path.is_file() else b""
    except (UndoAuthorError, OSError):
        return b""


def encoding_findings(path: str, buffer: Buffer) -> list[Finding]:
    """The editor hands over text, so only the file can tell how it is encoded."""
    data = saved_bytes(Path(path))
    try:
        data.decode()
    except UnicodeDecodeError:
        saved = Document(path, data, buffer.settings)
        found = [f for f in saved.findings_without_search if f.rule == "encoding"]
        return [replace(f, help=_REOPEN) if "\ufffd" in buffer.text else f for f in found]
    return []
