"""From sheets, as people keep them, to the outline of a case."""

from collections import defaultdict
from contextlib import suppress

from undo_author.format.records import Fields
from undo_author.format.scalars import folded
from undo_author.model import limits
from undo_author.model.cards import FateId
from undo_author.sheets.grid import Sheet
from undo_author.sheets.header import header_row
from undo_author.sheets.layout import PILES, SETTINGS
from undo_author.sheets.names import HEADINGS, piles_named
from undo_author.sheets.pile_rows import Entry, pile_rows
from undo_author.sheets.remarks import Remarks
from undo_author.sheets.settings_rows import settings_rows
from undo_author.support.errors import UndoAuthorError
from undo_author.support.words import listed, quoted

_NAMES = listed([*PILES, SETTINGS], "or")


def outline_from(sheets: list[Sheet], title: str, remarks: Remarks) -> Fields:
    """In the flat layout. `title` stands in where there is no settings sheet."""
    by_pile = _sheets_by_pile(sheets, remarks)
    outline: Fields = {"format": limits.FORMAT}
    if SETTINGS in by_pile:
        outline |= settings_rows(by_pile[SETTINGS], remarks)
    else:
        outline["title"] = title
        remarks.note("", f"There is no sheet `settings`, so the title is {quoted(title)}.")
    rows = {x: pile_rows(x, by_pile[x], remarks) if x in by_pile else [] for x in PILES}
    options, facts = rows.pop("options"), rows.pop("facts")
    piles = {pile: [entry.fields for entry in entries] for pile, entries in rows.items()}
    # A story whose row is at fault would make its options look lost.
    if not remarks.errors:
        _add_options(piles["stories"], options, remarks)
    _take_out_nested_cards(piles)
    return outline | {
        name: cards for name, cards in (piles | {"facts": _facts(facts, remarks)}).items() if cards
    }


def _sheets_by_pile(sheets: list[Sheet], remarks: Remarks) -> dict[str, Sheet]:
    ranked: dict[str, dict[int, list[Sheet]]] = defaultdict(lambda: defaultdict(list))
    for sheet in sheets:
        for rank, pile in piles_named(sheet.title):
            ranked[pile][rank].append(sheet)
    by_pile = {}
    for pile, ranks in ranked.items():
        by_pile[pile], *others = ranks[min(ranks)]
        if others:
            both = f"{by_pile[pile].name} and {others[0].name}"
            raise UndoAuthorError(f"{both} both hold the {pile}; rename or delete one of the two")
    for sheet in sheets:
        if sheet not in by_pile.values():
            if "stories" not in by_pile and _looks_like_stories(sheet):
                by_pile["stories"] = sheet
                remarks.note(sheet.name, "Read as the stories.")
            else:
                remarks.note(sheet.name, f"Left out. The sheets of a case are named {_NAMES}.")
    if not by_pile:
        raise UndoAuthorError(f"found no sheet of a case; name each sheet or CSV file {_NAMES}")
    return by_pile


def _looks_like_stories(sheet: Sheet) -> bool:
    """For a first sheet that is still called `Sheet1`."""
    words = HEADINGS["stories"]
    with suppress(UndoAuthorError):
        if top := header_row(sheet.rows(), words):
            names = {h.name for cell in top.cells if (h := words.meaning(cell.text))}
            return {"number", "text"} <= names
    return False


def _add_options(stories: list[Fields], options: list[Entry], remarks: Remarks) -> None:
    numbered: dict[int, list[Fields]] = defaultdict(list)
    for story in stories:
        numbered[story.get("number", 0)].append(story)
    for option, place in options:
        card, copy = option.pop("card"), option.pop("copy", 1)
        owners = numbered[card.story]
        if not owners:
            owners.append({"number": card.story})
            stories.append(owners[0])
            remarks.note(place, f"There is no story {card.story}, so an empty one was added.")
        offered = owners[min(copy, len(owners)) - 1].setdefault("options", {})
        there = offered.setdefault(card.label, option)
        # The text may stand beside its story, and the rest on the options sheet.
        if there is not option and there.keys() & option.keys():
            remarks.error(place, f"Option {card} is given twice. Keep one of the two.")
        there |= option


def _take_out_nested_cards(piles: dict[str, list[Fields]]) -> None:
    for story in piles["stories"]:
        if (number := story.get("number")) is None:
            continue
        if "clue" in story:
            piles["clues"].append({"number": number} | story.pop("clue"))
        for label, option in story.get("options", {}).items():
            if "fate" in option:
                piles["fates"].append({"card": FateId(number, label)} | option.pop("fate"))


def _facts(entries: list[Entry], remarks: Remarks) -> dict[str, Fields]:
    facts: dict[str, Fields] = {}
    places: dict[str, str] = {}
    for fact, place in entries:
        name = fact.pop("id").strip()
        if (first := places.setdefault(folded(name), place)) != place:
            remarks.error(place, f"{quoted(name)} is also the id in {first}. Rename one of them.")
        facts[name] = fact
    return facts
