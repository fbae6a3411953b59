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
    from undo_author.cli.loading import open_case, require_sound_facts
    from undo_author.format.card_names import find_item
    from undo_author.output.json import json_text
    from undo_author.output.terminal import show, write_document
    from undo_author.output.text.why import why_lines
    from undo_author.views.json.why import document

    opened = open_case(case)
    require_sound_facts(opened)
    explanation = explain(opened.figures, find_item(opened.case, " ".join(thing)))
    if format is TextOrJson.JSON:
        write_document(json_text(document(opened.case, explanation)))
    else:
        show(why_lines(opened.case, explanation))
