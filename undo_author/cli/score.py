"""`undo-author score`."""

from typing import TYPE_CHECKING, Annotated

import typer

from undo_author.cli.options import CaseArgument, FormatOption, TextOrJson

if TYPE_CHECKING:
    from undo_author.model.case import Case


def command(
    case: CaseArgument,
    format: FormatOption = TextOrJson.TEXT,
    time_cards: Annotated[
        int | None, typer.Option(metavar="N", help="Try the case with this many time cards.")
    ] = None,
    magnifiers: Annotated[
        int | None, typer.Option(metavar="N", help="Try the case with this many magnifiers.")
    ] = None,
    points: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="4B=+2", help="Try a fate with these points. Repeatable."),
    ] = None,
    sweep: Annotated[
        bool,
        typer.Option("--sweep", help="Add a grid of win rates over time cards and magnifiers."),
    ] = False,
) -> None:
    """Show how hard a case is, and why.

    The score range with a best and a worst route, the score that a perfect route guarantees, and
    the odds of a table that guesses and of one that pays attention.

    \b
    Example:
      undo-author score my-case.yaml
      undo-author score my-case.yaml --magnifiers 5 --set 4B=+2
    """
    from undo_author.analysis.figures import Figures
    from undo_author.cli.loading import open_case
    from undo_author.output.json import json_text
    from undo_author.output.terminal import show, write_document
    from undo_author.output.text.score import score_lines
    from undo_author.views.json.score import document

    opened = open_case(case)
    tried, changes = _changed(opened.case, time_cards, magnifiers, points or [])
    figures = Figures(tried)
    if format is TextOrJson.JSON:
        write_document(json_text(document(figures, sweep)))
    else:
        show(score_lines(opened.path, figures, changes, sweep))


def _changed(
    case: "Case", time_cards: int | None, magnifiers: int | None, settings: list[str]
) -> tuple["Case", list[str]]:
    """The case as the options would have it, and each change in words."""
    from undo_author.analysis.variants import with_points
    from undo_author.format import scalars
    from undo_author.format.card_names import no_such_fate
    from undo_author.model import limits
    from undo_author.support.errors import UndoAuthorError
    from undo_author.support.words import counted, shortened, signed

    changes = []
    for key, stock in (("time_cards", time_cards), ("magnifiers", magnifiers)):
        if stock is None:
            continue
        if not 0 <= stock <= limits.STOCK:
            flag = key.replace("_", "-")
            raise UndoAuthorError(f"--{flag} takes a number from 0 to {limits.STOCK:,}")
        case = case.replace(**{key: stock})
        changes.append(counted(stock, key.replace("_", " ").removesuffix("s")))
    points = {}
    for setting in settings:
        name, _, typed = setting.rpartition("=")
        card, value = scalars.card(name), scalars.whole_number(typed)
        if card is None or value is None or abs(value) > limits.POINTS:
            raise UndoAuthorError(
                f"--set {shortened(setting)}: write a fate, `=` and whole points from "
                f"-{limits.POINTS:,} to +{limits.POINTS:,}, as in --set 4B=+2"
            )
        if card not in case.fate_by_id:
            raise UndoAuthorError(f"--set {shortened(setting)}: {no_such_fate(case, name)}")
        points[card] = value
    changes += [f"fate {card} at {signed(value)}" for card, value in points.items()]
    return with_points(case, points), changes
