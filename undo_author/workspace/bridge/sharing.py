"""The game and the cold read, as pages."""

from pathlib import PurePath

from undo_author.document.document import Document
from undo_author.workspace import sharing
from undo_author.workspace.bridge.outcome import Outcome, gathered


def share(
    document: Document,
    cold_read: bool = False,
    language: str | None = None,
    allow_untranslated: bool = False,
) -> Outcome:
    parts = (PurePath(document.path).stem, "cold-read" if cold_read else "game", language)
    name = f"{'-'.join(filter(None, parts))}.html"
    made = sharing.share(document, name, cold_read, language, allow_untranslated)
    return gathered(made, document)
