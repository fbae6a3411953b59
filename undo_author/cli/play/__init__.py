"""`undo-author play`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from undo_author.cli.options import LanguageOption

if TYPE_CHECKING:
    from undo_author.words.catalogue import Words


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
    designer: Annotated[
        bool, typer.Option("--designer", help="At the end, show where players were prepared.")
    ] = False,
    cold_read: Annotated[
        bool,
        typer.Option("--cold-read", help="Only the options, shuffled: a quiz of five minutes."),
    ] = False,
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
    from undo_author.analysis.review import review
    from undo_author.cli.language import Speaking
    from undo_author.cli.loading import open_case
    from undo_author.cli.notices import warn
    from undo_author.cli.play.dealer import Dealer
    from undo_author.cli.play.dialogue import Dialogue
    from undo_author.cli.play.quiz import Quiz
    from undo_author.cli.play.scribe import Scribe
    from undo_author.game.logs.log import Kind
    from undo_author.game.logs.recording import replayed
    from undo_author.game.saved_game import SavedGame, begin
    from undo_author.output.play.ending import designers_view
    from undo_author.output.terminal import show
    from undo_author.support.errors import UndoAuthorError
    from undo_author.words.catalogue import Words

    if case == "-":
        raise UndoAuthorError("`play` reads the moves from standard input, so name a case file")
    if designer and cold_read:
        raise UndoAuthorError("a cold read tells no answers; `playtests` shows what it found")
    opened = open_case(case)
    speaking = Speaking(opened.document, language)
    speaking.mention_gaps(with_own_words=True)
    shown = speaking.case
    words = Words.of(shown)
    names = _names(players, words) if players else ()
    file = SavedGame(log) if log else None
    kind = Kind.COLD_READ if cold_read else Kind.GAME
    begun, warnings = begin(opened.case, kind, names, file, accept_changes, shown.language)
    warn(warnings)
    scribe = Scribe(begun, opened.case, file, words)
    if cold_read:
        raise typer.Exit(Quiz(shown, scribe, words).run())
    dealer = Dealer(replayed(begun, shown), scribe, words)
    status = Dialogue(dealer).run()
    if designer and dealer.game.is_over:
        show(designers_view(dealer.game, review(dealer.game, opened.figures)))
    raise typer.Exit(status)


def _names(given: list[str], words: "Words") -> tuple[str, ...]:
    from undo_author.cli.options import as_text
    from undo_author.format.scalars import whole_number
    from undo_author.game.logs.log import MOST_PLAYERS
    from undo_author.support.errors import UndoAuthorError

    names = tuple(filter(None, map(as_text, ",".join(given).split(","))))
    count = whole_number(names[0]) if len(names) == 1 else None
    if not 1 <= (len(names) if count is None else count) <= MOST_PLAYERS:
        raise UndoAuthorError(f"--players takes 1 to {MOST_PLAYERS} players, such as Ann,Ben or 3")
    return names if count is None else tuple(words("play.player", n=n + 1) for n in range(count))
