"""`undo-author diff`."""

from typing import Annotated, Literal

import typer

from undo_author.cli.deliver import deliver
from undo_author.cli.options import argument
from undo_author.support.errors import refuse_if

_VERSION = "A case file, - for standard input, or a git revision and a path: HEAD~1:case.yaml."


def command(
    old: Annotated[str, argument("OLD", _VERSION)],
    new: Annotated[str, argument("NEW", "The same, for the newer version.")],
    format: Annotated[
        Literal["text", "markdown", "json"],
        typer.Option("--format", help="Text for people, Markdown for a pull request, or JSON."),
    ] = "text",
) -> None:
    """Show what an edit did to the cards and the odds.

    Cards moved, added, removed and changed, findings gained and lost, and how each figure moved.

    \b
    Example:
      undo-author diff old-case.yaml my-case.yaml
      undo-author diff HEAD:my-case.yaml my-case.yaml --format markdown
    """
    from undo_author.project.revisions import open_version
    from undo_author.workspace.explaining import diff

    refuse_if(old == new == "-", "only one of the two versions can come from standard input")
    markdown = format == "markdown"
    deliver(
        diff(open_version(old), open_version(new), format == "json", markdown), markdown=markdown
    )
