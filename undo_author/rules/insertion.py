"""A story that was written in between two others, so that two now have one number."""

from itertools import pairwise
from typing import NamedTuple

from undo_author.format.source import Source
from undo_author.format.writing.editable import EditableCase
from undo_author.format.writing.renaming import rename
from undo_author.format.writing.rewriting import fix_for
from undo_author.model.cards import FateId, Story
from undo_author.model.case import NO_NUMBER, Draft, KeyPath
from undo_author.model.finding import Fix
from undo_author.model.renaming import Renaming
from undo_author.rules.mismatch import positions
from undo_author.words.dates import period_of


class Insertion(NamedTuple):
    """A story that was added without renumbering. Stories go by their index in the Draft."""

    twins: dict[int, list[int]]  # The stories of each doubled number, in the order of time.
    numbers: dict[int, int]  # What each story should be numbered.
    heirs: dict[int, int]  # The twin that had the number first, and so the cards that name it.
    cards_are_ahead: bool  # Clues and fates have their new numbers already.


def find_insertion(draft: Draft, source: Source) -> Insertion | None:
    """Explains a doubled number as an inserted story, unless a typo or a copy is as likely."""
    stories = draft.stories
    places = positions(story.number for story in stories if story.number != NO_NUMBER)
    twins = {n: _in_time(draft, found) for n, found in places.items() if len(found) > 1}
    starts = {
        index: source.start_of(("stories", index)) for found in places.values() for index in found
    }
    in_file = [stories[index].number for index in sorted(starts, key=starts.__getitem__)]
    is_sorted = in_file == sorted(in_file)
    listed = {*draft.clue_by_number, *(fate.story for fate in draft.fates)}
    if len(twins) == 1 and _is_typo(draft, source, min(twins), listed):
        return None
    for number, found in twins.items():
        if len({stories[index].text for index in found}) < len(found):
            return None
        if not (is_sorted or _dates_agree(draft, found, number)):
            return None
    numbers, last = {}, 0
    for number, found in places.items():
        for index in twins.get(number, found):
            numbers[index] = last = max(number, last + 1)
    heirs = {
        n: max(reversed(found), key=lambda i: _claim(draft, source, i))
        for n, found in twins.items()
    }
    is_ahead = bool(listed - set(places)) and listed <= {*numbers.values(), *twins}
    return Insertion(twins, numbers, heirs, is_ahead)


def _is_typo(draft: Draft, source: Source, number: int, listed: set[int]) -> bool:
    """Whether a number next to the doubled one is free, so that it is enough to retype one."""
    taken = {NO_NUMBER, *draft.story_by_number}
    is_last = number == max(taken) and number + 1 not in listed
    has_no_room = number + 1 in taken or (is_last and _is_named(draft, source, number))
    return not (has_no_room and number - 1 in taken)


def _is_named(draft: Draft, source: Source, number: int) -> bool:
    clues = (i for i, clue in enumerate(draft.clues) if clue.number == number)
    return any(not source.is_nested(("clues", index)) for index in clues) or any(
        isinstance(name, FateId) and name.story == number for _, name, _ in source.names
    )


def _in_time(draft: Draft, twins: list[int]) -> list[int]:
    periods = {index: period_of(draft.stories[index].when) for index in twins}
    dated = {index: period for index, period in periods.items() if period}
    by_date = sorted(dated, key=dated.__getitem__)
    is_certain = all(dated[one].is_before(dated[other]) for one, other in pairwise(by_date))
    return by_date if is_certain and len(dated) == len(twins) else twins


def _dates_agree(draft: Draft, twins: list[int], number: int) -> bool:
    """Whether both stories with this number are dated between their neighbours."""
    before, after = (
        period_of(draft.story_by_number[n].when) if n in draft.story_by_number else None
        for n in (number - 1, number + 1)
    )
    periods = [period_of(draft.stories[index].when) for index in twins]
    return all(
        p and after and p.is_before(after) and not (before and p.is_before(before)) for p in periods
    )


def _claim(draft: Draft, source: Source, index: int) -> tuple[bool, ...]:
    """The signs that a story is the one that was there first, from the strongest down."""
    story = draft.stories[index]
    titles = [
        clue.title.casefold()
        for at, clue in enumerate(draft.clues)
        if clue.number == story.number and clue.title and not source.is_nested(("clues", at))
    ]
    return (
        bool(story.options) and any(fate.story == story.number for fate in draft.fates),
        any(f"**{title}**" in story.text.casefold() for title in titles),
        not story.text.startswith("TODO"),
    )


def renumbering(draft: Draft, source: Source, insertion: Insertion) -> Fix | None:
    """The fix that gives the stories the numbers that an insertion calls for."""
    editable, numbers = EditableCase(source), insertion.numbers
    if not insertion.cards_are_ahead:
        heirs = {draft.stories[index].number: index for index in numbers} | insertion.heirs
        owned = [(editable.at(at), story) for at, story in _twins_cards(draft, source, insertion)]
        rename(editable, Renaming({n: numbers[i] for n, i in heirs.items()}), reorder=False)
        for card, index in owned:
            if "card" in card:
                card["card"] = FateId(numbers[index], card["card"].label)
            else:
                card["number"] = numbers[index]
    for index, number in numbers.items():
        editable.at(("stories", index))["number"] = number
    return fix_for(editable, "Renumber the stories and their cards")


def _twins_cards(draft: Draft, source: Source, insertion: Insertion) -> list[tuple[KeyPath, int]]:
    """Finds the clues and fates that are listed once for each of the doubled stories."""
    owned: list[tuple[KeyPath, int]] = []
    ids = {
        "clues": [FateId(c.number, "") for c in draft.clues],
        "fates": [f.id for f in draft.fates],
    }
    for pile, cards in ids.items():
        for card, found in positions(cards).items():
            listed = [(pile, index) for index in found if not source.is_nested((pile, index))]
            owners = [
                i for i in insertion.twins.get(card.story, ()) if _wants(draft.stories[i], card)
            ]
            if len(listed) == len(owners):
                owned += zip(listed, sorted(owners), strict=True)
    return owned


def _wants(story: Story, card: FateId) -> bool:
    return not card.label or any(option.label == card.label for option in story.options)
