import shutil
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from undo_author.cli.deliver import deliver
from undo_author.cli.opening import opened
from undo_author.cli.options import CaseArgument, option, output_option, switch
from undo_author.support import files
from undo_author.support.errors import refuse_if

_BY_SUFFIX = {".gv": "dot", ".mmd": "mermaid", ".txt": "text"}
_BY_SUFFIX |= {f".{name}": name for name in ("svg", "dot", "mermaid", "json")}


def command(
    case: CaseArgument,
    format: Annotated[
        Literal["text", "json", "dot", "mermaid", "svg"] | None,
        typer.Option("--format", help="The default is text, or what the extension of -o says."),
    ] = None,
    output: Annotated[
        Path | None, output_option("FILE", "Write a file, such as facts.svg.")
    ] = None,
    focus: Annotated[
        str | None,
        option(
            "THING",
            "Only what one thing needs and what needs it: a fact's id, story:4, clue:4, 4B.",
        ),
    ] = None,
    cards: Annotated[
        bool, switch("--cards", "Leave out the facts: which card feeds which decision?")
    ] = False,
    everything: Annotated[bool, switch("--all", "Also what bears on no decision.")] = False,
) -> None:
    """Show what depends on what, from the cards through the facts to the decisions.

    \b
    Example:
      undo-author graph my-case.yaml
      undo-author graph my-case.yaml -o facts.svg
      undo-author graph my-case.yaml --focus story:4 -o story-4.svg
    """
    from undo_author.output.terminal import can_show, show
    from undo_author.workspace.answer import known_errors
    from undo_author.workspace.graphing import Request, graph, tree_lines
    from undo_author.workspace.readiness import require_draft

    wrong = "--all shows everything, so it cannot go with --focus or --cards"
    refuse_if(everything and (cards or focus is not None), wrong)
    chosen: str | None = format
    if output := None if output == Path("-") else output:
        chosen = format or _BY_SUFFIX.get(output.suffix.lower())
        advice = "end it in .svg, .dot, .mmd, .json or .txt, or add --format"
        refuse_if(chosen is None, f"cannot tell a format from the name {output}; {advice}")
    document = opened(case)
    if output or chosen not in (None, "text"):
        files.refuse_own_input(output or Path("-"), [document.path])
        deliver(graph(document, str(output or "-"), str(chosen), focus, cards, everything))
    columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
    request = Request(require_draft(document), focus, cards, everything)
    show(tree_lines(request, can_show("├└│─"), columns))
    deliver(known_errors(document))
