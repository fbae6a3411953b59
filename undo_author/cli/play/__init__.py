"""`undo-author play`."""

from pathlib import Path
from typing import Annotated

import typer


def command(
    case: Annotated[str, typer.Argument(metavar="CASE", help="The case file.")],
    players: Annotated[
        list[str] | None,
        typer.Option(metavar="NAMES", help="Who takes turns: names with commas, or a number."),
    ] = None,
    log: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Save the game here after every move, or resume it."),
    ] = None,
    accept_changes: Annotated[
        bool, typer.Option("--accept-changes", help="Resume although the case has changed.")
    ] = False,
) -> None:
    """Play a case at the terminal.

    Type a story's number to visit it, a letter to choose an option, `clue 3` to spend a
    magnifier, `read 3` to see a card again, `help` or `quit`. Moves may also be piped in.

    \b
    Example:
      undo-author play my-case.yaml --players Ann,Ben --log evening.json
    """
    from undo_author.cli.loading import open_case
    from undo_author.cli.play.dealer import Dealer
    from undo_author.cli.play.dialogue import Dialogue
    from undo_author.game.progress import Game
    from undo_author.game.saved_game import SavedGame
    from undo_author.support.errors import UndoAuthorError

    if case == "-":
        raise UndoAuthorError("`play` reads the moves from standard input, so name a case file")
    names = _names(players) if players else None
    opened = open_case(case)
    saved = SavedGame(log, opened.case) if log else None
    game = saved.load(accept_changes) if saved else Game.start(opened.case)
    game = game._replace(players=names or game.players)
    if saved:
        saved.save(game)  # A log that cannot be written should fail before the first move.
    raise typer.Exit(Dialogue(Dealer(game, saved), opened.figures).run())


def _names(given: list[str]) -> tuple[str, ...]:
    from undo_author.cli.options import as_text
    from undo_author.format.scalars import whole_number
    from undo_author.game.saved_game import MOST_PLAYERS
    from undo_author.support.errors import UndoAuthorError

    names = tuple(filter(None, map(as_text, ",".join(given).split(","))))
    count = whole_number(names[0]) if len(names) == 1 else None
    if not 1 <= (len(names) if count is None else count) <= MOST_PLAYERS:
        raise UndoAuthorError(f"--players takes 1 to {MOST_PLAYERS} players, such as Ann,Ben or 3")
    return names if count is None else tuple(f"Player {n}" for n in range(1, count + 1))
