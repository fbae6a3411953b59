from typing import Annotated

from undo_author.cli import typed
from undo_author.cli.deliver import deliver
from undo_author.cli.opening import opened
from undo_author.cli.options import DiffOption, argument, option
from undo_author.support.errors import refuse_if


def command(
    case: Annotated[str, argument("CASE", "The case file.")],
    to: Annotated[
        list[str] | None,
        option(
            "TAG", "The language, such as de or pt-BR. Without it, every translation is updated."
        ),
    ] = None,
    diff: DiffOption = False,
) -> None:
    """Write or update a file for a translator, beside the case.

    It is a gettext PO file with every text that players see. Running this again loses nothing: a
    text that has changed keeps its translation, marked fuzzy.

    \b
    Example:
      undo-author translate my-case.yaml --to de
      undo-author print my-case.yaml --language de -o deck.pdf
    """
    from undo_author.workspace.translating import NEEDS_A_FILE, translate

    refuse_if(case == "-", NEEDS_A_FILE)
    tags = [typed.language(tag, "--to") or "" for given in to or () for tag in given.split(",")]
    deliver(translate(opened(case), tags), diff=diff)
