"""What the games and cold reads of testers showed."""

from collections.abc import Generator
from itertools import chain

from undo_author.analysis.figures import Figures
from undo_author.analysis.playtests.results import Results
from undo_author.document.document import Document
from undo_author.game.logs.inbox import PassedOver
from undo_author.game.logs.log import BadLog
from undo_author.game.logs.sorting import sort_logs
from undo_author.project.logs import receive
from undo_author.project.logs_folder import logs_folder
from undo_author.views.blocks import Heading
from undo_author.views.json import playtests as playtests_json
from undo_author.views.playtests import counted_logs, playtest_blocks
from undo_author.views.playtests.left_out import passed_over
from undo_author.words.card_markup import plain_line
from undo_author.words.catalogue import ENGLISH
from undo_author.workspace.answer import (
    Answer,
    AnswerPart,
    Blocked,
    Notice,
    Status,
    errors,
    shown,
    warnings,
)
from undo_author.workspace.readiness import require_game


def kept_logs(document: Document) -> list[str]:
    """The folder in which the workbench keeps logs, as the `logs` of a job, if it exists."""
    folder = logs_folder(document.path)
    return [folder.as_posix()] if folder.is_dir() else []


def playtests(
    document: Document, logs: list[str], earlier: list[Document], as_json: bool = False
) -> Answer:
    results = yield from read_logs(require_game(document), logs, earlier)
    title = ": ".join(
        filter(None, (plain_line(results.case.title), counted_logs(results, ENGLISH)))
    )
    blocks = chain([Heading(title or document.path, level=0)], playtest_blocks(results, ENGLISH))
    yield shown(as_json, blocks, lambda: playtests_json.document(results))


def read_logs(
    figures: Figures, logs: list[str], earlier: list[Document]
) -> Generator[AnswerPart, None, Results]:
    """Counts the games in the named files and folders, and says which names gave none.

    `earlier` are versions of the case on which older logs were played.
    """
    cases = [require_game(version).case for version in earlier]
    received, failures = receive(logs)
    read = [(source, log) for source, log in received if not isinstance(log, PassedOver)]
    if read and all(isinstance(log, BadLog) for _, log in read):
        source, fault = read[0]
        failures += [f"{source} {fault}" if len(read) == 1 else "none of the logs can be read"]
    if not read:
        raise Blocked(*errors(failures), Status(2))
    yield from (*errors(failures), Status(2)) if failures else ()
    return Results(figures, sort_logs(received, figures.case, cases))


def not_counted(results: Results) -> Answer:
    """Names what was left out or passed over, for a job whose answer goes into a file."""
    yield from warnings(f"{source} {why}" for source, why, _ in results.left_out)
    if results.passed_over:
        yield Notice("note", passed_over(results, ENGLISH))
