from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from undo_author.cli.options import (
    CaseArgument,
    FontOption,
    LanguageOption,
    Paper,
    PaperOption,
    UntranslatedOption,
)
from undo_author.support.errors import UndoAuthorError

if TYPE_CHECKING:
    from undo_author.deck.cards import Card
    from undo_author.deck.press import Press

# All in millimetres.
_MOST_BLEED = 5  # With more, a large card and its back would not fit side by side.
_SHOP_BLEED = 3.175  # An eighth of an inch.
_MOST_OFFSET = 5


def command(
    case: CaseArgument,
    output: Annotated[
        Path,
        typer.Option(
            "-o", "--output", metavar="FILE.pdf", help="The PDF to write, or with --png a folder."
        ),
    ],
    paper: PaperOption = Paper.A4,
    fold: Annotated[
        bool,
        typer.Option("--fold", help="For a one-sided printer: backs beside fronts, to be folded."),
    ] = False,
    low_ink: Annotated[
        bool, typer.Option("--low-ink", help="Lines in place of coloured areas, and white backs.")
    ] = False,
    offset: Annotated[
        str | None,
        typer.Option(
            metavar="X,Y", help="Move the backs right and down, in mm. The cover sheet measures it."
        ),
    ] = None,
    single: Annotated[
        bool, typer.Option("--single", help="For a print shop: one side of a card on each page.")
    ] = False,
    png: Annotated[
        bool, typer.Option("--png", help="For a print shop: an image of each side, at 300 dpi.")
    ] = False,
    bleed: Annotated[
        float | None,
        typer.Option(
            metavar="MM",
            help="Let colour run this far past each cut: 0 on sheets, 3.175 for a print shop.",
        ),
    ] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CARDS", help="Just these, as in 4,7B,clue:4,solution:1,endings. 4 is a story."
        ),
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
    from undo_author.assets.case_folder import CaseFolder
    from undo_author.cli.language import Speaking
    from undo_author.cli.loading import open_case
    from undo_author.cli.notices import mention_errors, say_written, warn
    from undo_author.deck.press import Press, TooLong
    from undo_author.deck.selection import selected
    from undo_author.deck.sheets import Setup
    from undo_author.output.terminal import show_error
    from undo_author.output.typst import Typesetter
    from undo_author.support.files import refuse_own_input
    from undo_author.support.words import counted
    from undo_author.words.catalogue import Words

    refuse_own_input(output, [case])
    ways = {"--fold": fold, "--offset": offset is not None, "--single": single, "--png": png}
    _refuse_mismatch(output, [flag for flag, is_given in ways.items() if is_given])
    if bleed is None:
        bleed = _SHOP_BLEED if single or png else 0
    if not 0 <= bleed <= _MOST_BLEED:
        raise UndoAuthorError(f"--bleed takes millimetres, from 0 to {_MOST_BLEED}")
    setup = Setup(paper, bleed, fold, low_ink, (0, 0) if offset is None else _offset(offset))
    typesetter = Typesetter(fonts or ())
    opened = open_case(case)
    speaking = Speaking(opened.document, language)
    press = Press(
        speaking.case, Words.of(speaking.case), CaseFolder(opened.path), typesetter, setup
    )
    deck = press.deck()
    cards = selected(deck, ",".join(only)) if only else deck
    speaking.require_printed({(card.pile, card.id) for card in cards}, allow_untranslated)
    warn(press.warnings(cards))
    try:
        if png:
            details = _write_images(press, deck, cards, output)
        else:
            details = _write_pdf(press, cards, output, single, has_cover=not only)
    except TooLong as too_long:
        for sentence in too_long.args:
            show_error(sentence)
        raise typer.Exit(1) from None
    mention_errors(opened.document)
    say_written(output, f", with {counted(len(cards), 'card')}{details}")


def _refuse_mismatch(output: Path, ways: list[str]) -> None:
    if len(ways) > 1:
        raise UndoAuthorError(f"{ways[0]} and {ways[1]} are for different printers; choose one")
    if ways == ["--png"]:
        if not output.is_dir() and (output.exists() or output.suffix.lower() in (".pdf", ".png")):
            raise UndoAuthorError(f"--png writes many files, so name a folder, not {output}")
    elif output.suffix.lower() != ".pdf":
        raise UndoAuthorError(
            f"the deck is a PDF, so the name {output} must end in .pdf; for images, add --png"
        )


def _offset(typed: str) -> tuple[float, float]:
    try:
        right, down = map(float, typed.replace("−", "-").split(","))
        if abs(right) <= _MOST_OFFSET and abs(down) <= _MOST_OFFSET:
            return right, down
    except ValueError:
        pass
    raise UndoAuthorError(
        f"--offset takes two numbers of millimetres from -{_MOST_OFFSET} to {_MOST_OFFSET}, to the "
        "right and down, as in 1.5,-2"
    )


def _write_pdf(
    press: "Press", cards: list["Card"], output: Path, single: bool, has_cover: bool
) -> str:
    from undo_author.deck.products import sheets_pdf, single_pdf
    from undo_author.support.files import write_whole
    from undo_author.support.words import counted

    if single:
        write_whole(output, single_pdf(press, cards))
        return f": each front and then its back, with {press.setup.bleed:g} mm of bleed"
    document, sheets = sheets_pdf(press, cards, has_cover)
    write_whole(output, document)
    sides = "one side" if press.setup.fold else "both sides, flipped on the long edge"
    amount = counted(sheets, "sheet") + " and a cover" * has_cover
    return f" on {amount}. Print it at 100%, on {sides}"


def _write_images(press: "Press", deck: list["Card"], cards: list["Card"], folder: Path) -> str:
    from undo_author.cli.notices import warn
    from undo_author.deck.products import images, strays
    from undo_author.support.files import write_folder
    from undo_author.support.words import listed

    write_folder(folder, ((folder / name, image) for name, image in images(press, deck, cards)))
    if others := strays(folder, deck):
        warn([f"{folder} also holds images that are not of this deck: {listed(others, most=4)}"])
    return f": a front and a back for each, at 300 dpi with {press.setup.bleed:g} mm of bleed"
