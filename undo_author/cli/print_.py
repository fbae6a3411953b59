from pathlib import Path
from typing import Annotated

import typer

from undo_author.cli.options import CaseArgument, FontOption, Paper, PaperOption

_MOST_BLEED = 5  # Millimetres. With more, a large card and its back would not fit side by side.


def command(
    case: CaseArgument,
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="FILE.pdf", help="The PDF to write.")
    ],
    paper: PaperOption = Paper.A4,
    fold: Annotated[
        bool,
        typer.Option("--fold", help="For a one-sided printer: backs beside fronts, to be folded."),
    ] = False,
    bleed: Annotated[
        float,
        typer.Option(
            metavar="MM", help="Let colour run this far past each cut. Print shops ask 3."
        ),
    ] = 0,
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CARDS", help="Just these, as in 4,7B,clue:4,solution:1,endings. 4 is a story."
        ),
    ] = None,
    fonts: FontOption = None,
) -> None:
    """Set the deck as a PDF, to print on both sides and cut out.

    A long text shrinks, down to 7 pt. If it still does not fit, the card is named and nothing is
    written.

    \b
    Example:
      undo-author print my-case.yaml -o deck.pdf
      undo-author print my-case.yaml -o again.pdf --only 4,7B --fold
    """
    from undo_author.cli.loading import open_case
    from undo_author.cli.notices import mention_errors, say_written, warn
    from undo_author.deck.press import Press, overflows
    from undo_author.deck.selection import selected
    from undo_author.deck.sheets import Setup
    from undo_author.output.terminal import show_error
    from undo_author.output.typst import Typesetter
    from undo_author.support.errors import UndoAuthorError
    from undo_author.support.files import refuse_own_input, write_whole
    from undo_author.support.words import counted

    refuse_own_input(output, [case])
    if output.suffix.lower() != ".pdf":
        raise UndoAuthorError(f"the deck is a PDF, so the name {output} must end in .pdf")
    if not 0 <= bleed <= _MOST_BLEED:
        raise UndoAuthorError(f"--bleed takes millimetres, from 0 to {_MOST_BLEED}")
    typesetter = Typesetter(fonts or ())
    opened = open_case(case)
    press = Press(opened.case, typesetter)
    cards = selected(press.deck(), ",".join(only)) if only else press.deck()
    fits = press.fit(cards)
    warn(press.glyph_warnings(cards))
    if too_long := overflows(cards, fits):
        for sentence in too_long:
            show_error(sentence)
        raise typer.Exit(1)
    document, sheets = press.pdf(cards, fits, Setup(paper, bleed, fold))
    write_whole(output, document)
    mention_errors(opened.document)
    sides = "one side" if fold else "both sides, flipped on the long edge"
    amount = f"{counted(len(cards), 'card')} on {counted(sheets, 'sheet')}"
    say_written(output, f", with {amount}. Print it at 100%, on {sides}")
