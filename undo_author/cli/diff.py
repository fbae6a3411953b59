"""`undo-author diff`."""

from enum import StrEnum
from typing import Annotated

import typer

_VERSION = "A case file, - for standard input, or a git revision and a path: HEAD~1:case.yaml."


class DiffFormat(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    JSON = "json"


def command(
    old: Annotated[str, typer.Argument(metavar="OLD", help=_VERSION)],
    new: Annotated[str, typer.Argument(metavar="NEW", help="The same, for the newer version.")],
    format: Annotated[
        DiffFormat,
        typer.Option("--format", help="Text for people, Markdown for a pull request, or JSON."),
    ] = DiffFormat.TEXT,
) -> None:
    """Show what an edit did to the cards and the odds.

    Cards moved, added, removed and changed, findings gained and lost, and how each figure moved.

    \b
    Example:
      undo-author diff old-case.yaml my-case.yaml
      undo-author diff HEAD:my-case.yaml my-case.yaml --format markdown
    """
    from undo_author.cli.answer import answer
    from undo_author.cli.loading import stop
    from undo_author.document.compare import compare
    from undo_author.project.revisions import open_version
    from undo_author.support.errors import UndoAuthorError
    from undo_author.views.diff import diff_blocks
    from undo_author.views.json.diff import document

    if old == new == "-":
        raise UndoAuthorError("only one of the two versions can come from standard input")
    versions = [open_version(old), open_version(new)]
    for version in versions:
        if version.draft is None:
            stop(version, version.obstacles)
    comparison = compare(*versions)
    blocks = diff_blocks(comparison, figures_first=format is DiffFormat.MARKDOWN)
    answer(format, blocks, lambda: document(comparison))
