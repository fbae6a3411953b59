"""`undo-author why`."""

from typing import Annotated

import typer

from undo_author.cli.options import CaseArgument, FormatOption, TextOrJson


def command(
    case: CaseArgument,
    thing: Annotated[
        list[str],
        typer.Argument(metavar="THING", help="A fact's id, or a card: story 4, clue 4 or 4B."),
    ],
    format: FormatOption = TextOrJson.TEXT,
) -> None:
    """Explain one fact, story, clue or fate.

    The cheapest ways for players to get there, what depends on it, and what breaks without it.

    \b
    Example:
      undo-author why my-case.yaml story 4
      undo-author why my-case.yaml clue 7
      undo-author why my-case.yaml ramp-broke
    """
    from undo_author.analysis.why import explain
    from undo_author.cli.answer import answer
    from undo_author.cli.loading import open_case, require_sound_facts
    from undo_author.cli.notices import mention_errors
    from undo_author.format.card_names import find_item
    from undo_author.views.json.why import document
    from undo_author.views.why import why_blocks

    opened = open_case(case)
    require_sound_facts(opened)
    explanation = explain(opened.figures, find_item(opened.case, " ".join(thing)))
    blocks = why_blocks(opened.figures, explanation)
    answer(format, blocks, lambda: document(opened.figures, explanation))
    if format is TextOrJson.TEXT:
        mention_errors(opened.document)
