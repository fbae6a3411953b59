from pathlib import Path
from typing import Annotated

from undo_author.cli import typed
from undo_author.cli.deliver import deliver
from undo_author.cli.opening import opened
from undo_author.cli.options import (
    CaseArgument,
    ColdReadOption,
    LanguageOption,
    UntranslatedOption,
    output_option,
)
from undo_author.support import files
from undo_author.support.errors import refuse_if


def command(
    case: CaseArgument,
    output: Annotated[Path, output_option("FILE.html", "The page to write.")],
    cold_read: ColdReadOption = False,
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
    from undo_author.workspace.sharing import share

    files.refuse_own_input(output, [case])
    wrong = f"the game is a web page, so the name {output} must end in .html"
    refuse_if(output.suffix.lower() not in (".html", ".htm"), wrong)
    then = "Save what they send back in a folder, then: undo-author playtests"
    answer = share(
        opened(case), str(output), cold_read, typed.language(language), allow_untranslated
    )
    deliver(answer, f"{then} {files.typed(case)} FOLDER")
