"""From sheets, as people keep them, to the outline of a case."""

from undo_author.format.records import Fields
from undo_author.format.scalars import folded
from undo_author.model import limits
from undo_author.model.cards import FateId
from undo_author.sheets import memory
from undo_author.sheets.choice import sheets_by_pile
from undo_author.sheets.grid import Sheet
from undo_author.sheets.layout import PILES, SETTINGS
from undo_author.sheets.pile_rows import Entry, pile_rows
from undo_author.sheets.remarks import Remarks
from undo_author.sheets.settings_rows import settings_rows
from undo_author.support.groups import grouped
from undo_author.support.words import quoted


def outline_from(sheets: list[Sheet], title: str | None, remarks: Remarks) -> Fields:
    """Return the case in these sheets as a flat outline. `title` is used if they give none."""
    by_pile = sheets_by_pile([sheet for sheet in sheets if sheet.title != memory.SHEET], remarks)
    outline: Fields = {"format": limits.FORMAT}
    if SETTINGS in by_pile:
        outline |= settings_rows(by_pile[SETTINGS], remarks)
    elif title is not None:
        outline["title"] = title
        remarks.note("", f"There is no sheet `settings`, so the title is {quoted(title)}.")
    people = _people(by_pile.pop("people"), remarks) if "people" in by_pile else {}
    rows = {x: pile_rows(x, by_pile[x], remarks) if x in by_pile else [] for x in PILES}
    options = rows.pop("options")
    named = {"facts": _by_name(rows.pop("facts"), "id", remarks), "people": people}
    piles = {pile: [entry.fields for entry in entries] for pile, entries in rows.items()}
    # A story whose row is at fault would make its options look lost.
    if not remarks.errors:
        _add_options(piles["stories"], options, remarks)
    _take_out_nested_cards(piles)
    return outline | {name: cards for name, cards in (piles | named).items() if cards}


def _add_options(stories: list[Fields], options: list[Entry], remarks: Remarks) -> None:
    numbered = grouped((story.get("number", 0), story) for story in stories)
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


def _people(sheet: Sheet, remarks: Remarks) -> dict[str, Fields]:
    """A sheet of this name may be the writer's own, in any shape, so its faults stop no import."""
    own = Remarks()
    people = _by_name(pile_rows("people", sheet, own), "name", own)
    remarks.notes += own.errors or own.notes
    if own.errors:
        remarks.note(sheet.name, "Left out, until that is mended.")
        return {}
    remarks.columns |= own.columns
    return people


def _by_name(entries: list[Entry], key: str, remarks: Remarks) -> dict[str, Fields]:
    items: dict[str, Fields] = {}
    places: dict[str, str] = {}
    for item, place in entries:
        name = item.pop(key).strip()
        if (first := places.setdefault(folded(name), place)) != place:
            remarks.error(
                place, f"{quoted(name)} is also the {key} in {first}. Rename one of them."
            )
        items[name] = item
    return items
