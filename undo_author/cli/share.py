from pathlib import Path
from typing import Annotated

import typer

from undo_author.cli.options import CaseArgument, LanguageOption, UntranslatedOption


def command(
    case: CaseArgument,
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="FILE.html", help="The page to write.")
    ],
    cold_read: Annotated[
        bool,
        typer.Option("--cold-read", help="Only the options, shuffled: a quiz of five minutes."),
    ] = False,
    language: LanguageOption = None,
    allow_untranslated: UntranslatedOption = False,
) -> None:
    """Put the whole game into one file, for testers to play in a browser.

    The page needs no server and no network, and holds no facts and no notes. Players send their
    game back as a file or a code, for `playtests` to read.

    \b
    Example:
      undo-author share my-case.yaml -o game.html
      undo-author share my-case.yaml -o quiz.html --cold-read
    """
    from undo_author.assets.case_folder import CaseFolder
    from undo_author.cli.language import Speaking
    from undo_author.cli.loading import open_case
    from undo_author.cli.notices import mention_errors, say_written, warn
    from undo_author.player.page import cold_read_page, game_page
    from undo_author.player.pictures import front_pictures
    from undo_author.support.errors import UndoAuthorError
    from undo_author.support.files import refuse_own_input, typed, write_whole

    refuse_own_input(output, [case])
    if output.suffix.lower() not in (".html", ".htm"):
        raise UndoAuthorError(f"the game is a web page, so the name {output} must end in .html")
    opened = open_case(case)
    speaking = Speaking(opened.document, language)
    speaking.require_shared(cold_read, allow_untranslated)
    if cold_read:
        page = cold_read_page(speaking.case, opened.case)
    else:
        pictures, warnings = front_pictures(opened.case, CaseFolder(opened.path))
        page = game_page(speaking.case, opened.case, pictures)
        warn(warnings)
    write_whole(output, page.encode())
    mention_errors(opened.document)
    say_written(
        output,
        ". Send it to people who have not seen the case",
        f"Save what they send back in a folder, then: undo-author playtests {typed(case)} FOLDER",
    )
