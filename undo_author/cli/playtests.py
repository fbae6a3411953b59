"""`undo-author playtests`."""

import sys
from itertools import chain
from typing import TYPE_CHECKING, Annotated

import typer

from undo_author.cli.options import CaseArgument, FormatOption, PlayedOnOption, TextOrJson

if TYPE_CHECKING:
    from undo_author.analysis.figures import Figures
    from undo_author.analysis.playtests.results import Results


def command(
    case: CaseArgument,
    logs: Annotated[
        list[str],
        typer.Argument(
            metavar="LOG...",
            help="Saved games, texts or mails with codes, folders of them, or - to paste codes.",
        ),
    ],
    format: FormatOption = TextOrJson.TEXT,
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
    from undo_author.cli.answer import answer
    from undo_author.cli.loading import open_case
    from undo_author.views.blocks import Heading
    from undo_author.views.json.playtests import document
    from undo_author.views.playtests import counted_logs, playtest_blocks
    from undo_author.words.card_markup import plain_line
    from undo_author.words.catalogue import ENGLISH

    refuse_two_from_stdin([case, *logs, *(played_on or [])])
    opened = open_case(case)
    results, has_failed = read_logs(opened.figures, logs, played_on or [])
    title = ": ".join(filter(None, (plain_line(opened.case.title), counted_logs(results, ENGLISH))))
    blocks = chain([Heading(title or opened.path, level=0)], playtest_blocks(results, ENGLISH))
    answer(format, blocks, lambda: document(results))
    raise typer.Exit(2 if has_failed else 0)


def refuse_two_from_stdin(names: list[str]) -> None:
    from undo_author.support.errors import UndoAuthorError

    if names.count("-") > 1:
        raise UndoAuthorError(
            "only one of the case and the logs can be -; name a file for the other"
        )


def read_logs(figures: "Figures", logs: list[str], played_on: list[str]) -> tuple["Results", bool]:
    """And whether something that was named is missing, or nothing at all was a log."""
    from undo_author.analysis.playtests.results import Results
    from undo_author.cli.loading import stop
    from undo_author.game.logs.log import BadLog
    from undo_author.game.logs.sorting import sort_logs
    from undo_author.output.terminal import show_error, write
    from undo_author.project.logs import receive
    from undo_author.project.revisions import open_version

    earlier = [old.case or stop(old, old.obstacles) for old in map(open_version, played_on)]
    if "-" in logs and sys.stdin and sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        write(f"Paste the codes. Then press Enter, and {end}.\n", stderr=True)
    received, failures = receive(logs)
    if received and all(isinstance(log, BadLog) for _, log in received):
        source, fault = received[0]
        failures.append(
            f"{source} {fault}" if len(received) == 1 else "none of the logs can be read"
        )
    for failure in failures:
        show_error(failure)
    if not received:
        raise typer.Exit(2)
    return Results(figures, sort_logs(received, figures.case, earlier)), bool(failures)
