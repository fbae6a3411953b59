"""`undo-author score`."""

from typing import Annotated

import typer

from undo_author.cli.options import CaseArgument, FormatOption, SkillOption, TextOrJson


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
    skill: SkillOption = None,
    sweep: Annotated[
        bool,
        typer.Option("--sweep", help="Add a grid of win rates over time cards and magnifiers."),
    ] = False,
) -> None:
    """Show how hard a case is, and why.

    A verdict and what is most worth changing; then the score range, the odds of players who guess
    and of players who reason, and whether the route or the wording decides.

    \b
    Example:
      undo-author score my-case.yaml
      undo-author score my-case.yaml --magnifiers 5 --set 4B=+2
    """
    from undo_author.analysis.figures import Figures
    from undo_author.cli.answer import answer
    from undo_author.cli.loading import open_case
    from undo_author.cli.notices import mention_errors
    from undo_author.document.what_if import changed_case
    from undo_author.views.json.score import document
    from undo_author.views.score import score_blocks

    opened = open_case(case, skill)
    tried, changes = changed_case(opened.case, time_cards, magnifiers, points or [])
    figures = Figures(tried)
    blocks = score_blocks(opened.path, figures, changes, sweep)
    answer(format, blocks, lambda: document(figures, sweep))
    if format is TextOrJson.TEXT:
        mention_errors(opened.document)
