import shutil
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from undo_author.cli.options import CaseArgument


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    DOT = "dot"
    MERMAID = "mermaid"
    SVG = "svg"


_BY_EXTENSION = {
    ".svg": Format.SVG,
    ".dot": Format.DOT,
    ".gv": Format.DOT,
    ".mmd": Format.MERMAID,
    ".mermaid": Format.MERMAID,
    ".json": Format.JSON,
    ".txt": Format.TEXT,
}


def command(
    case: CaseArgument,
    format: Annotated[
        Format | None,
        typer.Option("--format", help="The default is text, or what the extension of -o says."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="FILE", help="Write a file, such as facts.svg."),
    ] = None,
    focus: Annotated[
        str | None,
        typer.Option(
            metavar="THING",
            help="Only what one thing needs and what needs it: a fact's id, story:4, clue:4, 4B.",
        ),
    ] = None,
    cards: Annotated[
        bool, typer.Option("--cards", help="Leave out the facts: which card feeds which decision?")
    ] = False,
    everything: Annotated[
        bool, typer.Option("--all", help="Also what bears on no decision.")
    ] = False,
) -> None:
    """Show what depends on what, from the cards through the facts to the decisions.

    \b
    Example:
      undo-author graph my-case.yaml
      undo-author graph my-case.yaml -o facts.svg
      undo-author graph my-case.yaml --focus story:4 -o story-4.svg
    """
    from undo_author.cli.loading import stop
    from undo_author.cli.notices import mention_errors, say_written, warn
    from undo_author.output.graph import Request, graph_text, tree_lines
    from undo_author.output.terminal import can_show, show, write_document
    from undo_author.project.discovery import open_file
    from undo_author.support.errors import UndoAuthorError
    from undo_author.support.files import refuse_own_input, write_whole

    if everything and (cards or focus is not None):
        raise UndoAuthorError("--all shows everything, so it cannot go with --focus or --cards")
    if output == Path("-"):
        output = None
    if output:
        format = format or _BY_EXTENSION.get(output.suffix.lower())
        if format is None:
            raise UndoAuthorError(
                f"cannot tell a format from the name {output}; "
                "end it in .svg, .dot, .mmd, .json or .txt, or add --format"
            )
    document = open_file(case)
    if output:
        refuse_own_input(output, [document.path])
    if document.draft is None:
        stop(document, document.obstacles)
    request = Request(document.draft, focus, cards, everything)
    if output is None and format in (None, Format.TEXT):
        columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
        show(tree_lines(request, can_show("├└│─"), columns))
    else:
        text, warnings = graph_text(request, str(format))
        if output:
            write_whole(output, text.encode())
            say_written(output)
        else:
            write_document(text)
        warn(warnings)
    mention_errors(document)
