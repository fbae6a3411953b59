"""The sheets of a deck in order, behind a cover that says how to print and cut them unread."""

from collections import Counter

from undo_author.deck.cards import PILES, Card
from undo_author.deck.sheets import PAPERS, Page, Setup, sheets
from undo_author.model.case import Case
from undo_author.output.typography import Paragraph, typeset
from undo_author.support.words import shortened, visible
from undo_author.words.card_markup import one_line, plain_line
from undo_author.words.catalogue import Words


def title_of(case: Case, letters: int) -> str:
    return shortened(visible(plain_line(case.title)), letters)


def styled_title(case: Case, letters: int) -> list[Paragraph]:
    """Typeset the case's title in at most so many letters. A shortened one loses its markup."""
    is_short = len(plain_line(case.title)) <= letters
    markup = one_line(case.title) if is_short else title_of(case, letters).replace("*", "\\*")
    return typeset(markup, case.language, 12)


def imprint(case: Case, letters: int) -> list[Paragraph]:
    """Typeset what stands in small type on every card: the case's title, and its revision."""
    if not (revision := revision_of(case)):
        return styled_title(case, letters)
    title = title_of(case, max(12, letters - len(revision) - 3))
    return typeset(f"{title} · {revision}".replace("*", "\\*"), case.language, 12)


def revision_of(case: Case) -> str:
    return shortened(visible(case.revision), 40)


def captioned_sheets(cards: list[Card], case: Case, words: Words, setup: Setup) -> list[list[Page]]:
    made = list(sheets(cards, case.look, setup))
    advice = words("deck.fold" if setup.fold else "deck.duplex")
    captions = (
        " · ".join([title_of(case, 50), words("deck.sheet", n=n + 1, total=len(made)), advice])
        for n in range(len(made))
    )
    return [
        [page._replace(caption=caption) for page in sheet]
        for sheet, caption in zip(made, captions, strict=True)
    ]


def cover(deck: list[list[Page]], case: Case, words: Words, setup: Setup) -> list[Page]:
    """Return the pages of the cover. For duplex, a back lets one measure the printer's shift."""
    way = "fold" if setup.fold else "duplex"
    steps = ["secret", "scale", f"{way}_print", f"{way}_cut", "stack", *["thick"] * setup.low_ink]
    of_the_back = [] if setup.fold else ["cross", "offset", "offset_how", "offset_ring"]
    names = ["heading", "contents", "ruler", *of_the_back]
    authors = shortened(visible(words.listed(case.authors)), 160)
    data: dict[str, object] = {
        "title": styled_title(case, 120),
        "is-long": len(case.title) > 48,
        "byline": " · ".join(
            filter(None, [authors and words("summary.by", authors=authors), revision_of(case)])
        ),
        "steps": [words(f"cover.{step}") for step in steps],
        "columns": [words(f"cover.{name}") for name in ("cards", "size", "sheets")],
        "piles": _piles(deck, case, words),
        "shift": None if setup.fold else setup.offset,
        **{name: words(f"cover.{name}") for name in names},
    }
    sides = ["front"] if setup.fold else ["front", "back"]
    return [Page(PAPERS[setup.paper], cover=data | {"side": side}) for side in sides]


def _piles(deck: list[list[Page]], case: Case, words: Words) -> list[list[str]]:
    fronts = [
        (PILES[spot.card.pile], number)
        for number, sheet in enumerate(deck, 1)
        for spot in sheet[0].spots
        if spot.side == "front"
    ]
    rows = []
    for pile, count in Counter(pile for pile, _ in fronts).items():
        numbers = [number for other, number in fronts if other == pile]
        size = " × ".join(
            words.decimal(side, int(side % 1 > 0)) for side in case.look.size_of(pile)
        )
        span = words.span(numbers[0], numbers[-1])
        rows.append([pile, words(f"cover.{pile}"), str(count), f"{size} mm", span])
    return rows
