from pathlib import Path
from typing import Annotated

from undo_author.cli import typed
from undo_author.cli.deliver import deliver
from undo_author.cli.opening import opened
from undo_author.cli.options import (
    CaseArgument,
    FontOption,
    LanguageOption,
    PaperOption,
    UntranslatedOption,
    option,
    output_option,
    switch,
)
from undo_author.support import files
from undo_author.support.errors import refuse_if


def command(
    case: CaseArgument,
    output: Annotated[Path, output_option("FILE.pdf", "The PDF to write, or with --png a folder.")],
    paper: PaperOption = "a4",
    fold: Annotated[
        bool, switch("--fold", "For a one-sided printer: backs beside fronts, to be folded.")
    ] = False,
    low_ink: Annotated[
        bool, switch("--low-ink", "Lines in place of coloured areas, and white backs.")
    ] = False,
    offset: Annotated[
        str | None,
        option("X,Y", "Move the backs right and down, in mm. The cover sheet measures it."),
    ] = None,
    single: Annotated[
        bool, switch("--single", "For a print shop: one side of a card on each page.")
    ] = False,
    back_first: Annotated[
        bool, switch("--back-first", "With --single: each back comes before its front.")
    ] = False,
    by_size: Annotated[
        bool, switch("--by-size", "With --single: a file for each size of card.")
    ] = False,
    png: Annotated[
        bool, switch("--png", "For a print shop: an image of each side, at 300 dpi.")
    ] = False,
    bleed: Annotated[
        float | None,
        option("MM", "Let colour run this far past each cut: 0 on sheets, 3.175 for a print shop."),
    ] = None,
    only: Annotated[
        list[str] | None,
        option("CARDS", "Just these, as in 4,7B,clue:4,solution:1,endings. 4 is a story."),
    ] = None,
    fonts: FontOption = None,
    language: LanguageOption = None,
    allow_untranslated: UntranslatedOption = False,
) -> None:
    """Set the deck, as sheets to cut out or for a print shop.

    A long text shrinks, down to 7 pt. If it still does not fit, the card is named and nothing is
    written.

    \b
    Example:
      undo-author print my-case.yaml -o deck.pdf
      undo-author print my-case.yaml -o again.pdf --only 4,7B --fold
      undo-author print my-case.yaml -o cards --png
    """
    from undo_author.deck.sheets import MOST_BLEED, SHOP_BLEED, Setup
    from undo_author.workspace.printing import PrintOrder, Product, print_deck

    files.refuse_own_input(output, [case])
    ways = {"--fold": fold, "--offset": offset is not None, "--single": single, "--png": png}
    given = [flag for flag, is_given in ways.items() if is_given]
    refuse_if(given[1:], f"{' and '.join(given[:2])} are for different printers; choose one")
    refuse_if(back_first and not single, "--back-first needs --single")
    refuse_if(by_size and not single, "--by-size needs --single")
    suffix = output.suffix.lower()
    is_file = not output.is_dir() and (output.exists() or suffix in (".pdf", ".png"))
    refuse_if(png and is_file, f"--png writes many files, so name a folder, not {output}")
    wrong = f"the deck is a PDF, so the name {output} must end in .pdf; for images, add --png"
    refuse_if(not png and suffix != ".pdf", wrong)
    bleed = (SHOP_BLEED if single or png else 0) if bleed is None else bleed
    refuse_if(not 0 <= bleed <= MOST_BLEED, f"--bleed takes millimetres, from 0 to {MOST_BLEED}")
    setup = Setup(paper, bleed, fold, low_ink, (0, 0) if offset is None else typed.offset(offset))
    cards, tag = ",".join(only) if only else None, typed.language(language)
    product: Product = "png" if png else "single" if single else "sheets"
    order = PrintOrder(
        output, product, setup, cards, fonts or (), tag, allow_untranslated, back_first, by_size
    )
    deliver(print_deck(opened(case), order))
