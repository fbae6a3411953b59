"""What the logs that are kept with a case show. Several jobs ask for it after each edit."""

from typing import TYPE_CHECKING

from undo_author.document.document import Document
from undo_author.project.logs_folder import logs_folder
from undo_author.workspace.readiness import require_game

if TYPE_CHECKING:
    from undo_author.analysis.playtests.results import Results
    from undo_author.game.logs.sorting import Sorted

_last: list[tuple[object, "Sorted"]] = []


def played(document: Document) -> "Results | None":
    """None where there are no logs."""
    folder = logs_folder(document.path)
    files = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    if not files:
        return None
    from undo_author.analysis.playtests.results import Results
    from undo_author.game.logs.sorting import sort_logs
    from undo_author.project.logs import receive

    figures = require_game(document)
    if not _last or _last[0][0] != (figures.case, files):
        logs = sort_logs(receive([folder.as_posix()])[0], figures.case)
        _last[:] = [((figures.case, files), logs)]
    return Results(figures, _last[0][1])
