"""`undo-author playtests`."""

from typing import Annotated

from undo_author.cli.deliver import deliver
from undo_author.cli.opening import earlier_versions, opened
from undo_author.cli.options import CaseArgument, FormatOption, PlayedOnOption, argument


def command(
    case: CaseArgument,
    logs: Annotated[
        list[str],
        argument(
            "LOG...",
            "Saved games, texts or mails with codes, folders of them, or - to paste codes.",
        ),
    ],
    format: FormatOption = "text",
    played_on: PlayedOnOption = None,
) -> None:
    """Learn what to change from real games and cold reads.

    The decisions that give themselves away or are not understood, with the players' own words. Then
    the scores beside the models, the routes, the clues, the red herrings and the players' skill.

    \b
    Example:
      undo-author playtests my-case.yaml games
      undo-author playtests my-case.yaml ann.json codes.txt
    """
    from undo_author.workspace.playtesting import playtests

    earlier = earlier_versions([case], logs, played_on or [])
    deliver(playtests(opened(case), logs, earlier, as_json=format == "json"))
