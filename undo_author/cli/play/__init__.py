"""`undo-author play`."""

from pathlib import Path
from typing import Annotated

import typer

from undo_author.cli import typed
from undo_author.cli.deliver import Delivery
from undo_author.cli.opening import opened
from undo_author.cli.options import ColdReadOption, LanguageOption, argument, option, switch
from undo_author.support import files
from undo_author.support.errors import refuse_if


def command(
    case: Annotated[str, argument("CASE", "The case file.")],
    players: Annotated[
        list[str] | None, option("NAMES", "Who takes turns: names with commas, or a number.")
    ] = None,
    log: Annotated[
        Path | None, option("FILE", "Save the game here after every move, or resume it.")
    ] = None,
    accept_changes: Annotated[
        bool, switch("--accept-changes", "Resume although the case has changed.")
    ] = False,
    designer: Annotated[
        bool, switch("--designer", "At the end, show where players were prepared.")
    ] = False,
    cold_read: ColdReadOption = False,
    language: LanguageOption = None,
) -> None:
    """Play a case at the terminal.

    Type a story's number to visit it, a letter to choose an option, `clue 3` to spend a
    magnifier, `read 3` to see a card again, `help` or `quit`. Moves may also be piped in.

    \b
    Example:
      undo-author play my-case.yaml --players Ann,Ben --log evening.json
      undo-author play my-case.yaml --cold-read --log cleo.json
    """
    from undo_author.cli.play.dialogue import Dialogue
    from undo_author.cli.play.quiz import Quiz
    from undo_author.output.terminal import show, show_error
    from undo_author.workspace.play.sitting import Sitting

    refuse_if(case == "-", "`play` reads the moves from standard input, so name a case file")
    wrong = "a cold read tells no answers; `playtests` shows what it found"
    refuse_if(designer and cold_read, wrong)
    sitting, delivery = Sitting(opened(case), typed.language(language), show_error), Delivery()
    delivery.take(sitting.begin(cold_read, _players(players), log, accept_changes))
    if cold_read:
        raise typer.Exit(Quiz(sitting.case, sitting.recorder, sitting.words).run())
    status = Dialogue(sitting.dealer).run()
    show(sitting.review() if designer else ())
    raise typer.Exit(status)


def _players(given: list[str] | None) -> tuple[str, ...] | int:
    from undo_author.format.scalars import whole_number
    from undo_author.game.logs.log import MOST_PLAYERS

    names = tuple(filter(None, map(files.as_text, ",".join(given or ()).split(","))))
    count = whole_number(names[0]) if len(names) == 1 else None
    wrong = f"--players takes 1 to {MOST_PLAYERS} players, such as Ann,Ben or 3"
    refuse_if(given and not 1 <= (len(names) if count is None else count) <= MOST_PLAYERS, wrong)
    return names if count is None else count
