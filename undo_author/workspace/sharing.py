"""The game, or a cold read, as one page for testers."""

from undo_author.assets.case_folder import CaseFolder
from undo_author.document.document import Document
from undo_author.player.cautions import cautions
from undo_author.player.page import cold_read_page, game_page
from undo_author.player.pictures import card_pictures
from undo_author.workspace.answer import Answer, Notice, Write, known_errors, written
from undo_author.workspace.readiness import require_game
from undo_author.workspace.translating import InLanguage


def share(
    document: Document, output: str, cold_read: bool, language: str | None, allow_untranslated: bool
) -> Answer:
    source, shown = require_game(document).case, InLanguage(document, language)
    yield from shown.gaps(lambda pair: pair.is_shared(cold_read), allow_untranslated)
    case = require_game(shown.document).case
    if cold_read:
        page = cold_read_page(case, source)
    else:
        pictures, flaws = card_pictures(source, CaseFolder(document.path))
        page = game_page(case, source, pictures)
        yield from (Notice("warning", *flaw) for flaw in flaws)
    yield from (Notice("warning", *caution) for caution in cautions(source, cold_read))
    yield Write(output, page.encode())
    yield from known_errors(document)
    yield written(output, ". Send it to people who have not seen the case")
