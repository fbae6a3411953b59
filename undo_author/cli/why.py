"""`undo-author why`."""

from typing import Annotated

from undo_author.cli.deliver import deliver
from undo_author.cli.opening import opened
from undo_author.cli.options import CaseArgument, FormatOption, argument


def command(
    case: CaseArgument,
    thing: Annotated[
        list[str], argument("THING", "A fact's id, or a card: story 4, clue 4 or 4B.")
    ],
    format: FormatOption = "text",
) -> None:
    """Explain one fact, story, clue or fate.

    The cheapest ways for players to get there, what depends on it, and what breaks without it.

    \b
    Example:
      undo-author why my-case.yaml story 4
      undo-author why my-case.yaml clue 7
      undo-author why my-case.yaml ramp-broke
    """
    from undo_author.workspace.explaining import why

    deliver(why(opened(case), " ".join(thing), as_json=format == "json"))
