"""Insert, remove, move, swap and rename, with everything that belongs to the thing or names it.

Each raises EditFailed, and then there is nothing to write.
"""

from collections.abc import Iterator
from typing import NamedTuple

from undo_author.analysis.people import names_of
from undo_author.document.document import Document
from undo_author.edit.apply import EditFailed, apply_editable, editable_case
from undo_author.edit.blanks import blank_clue, blank_fate
from undo_author.edit.outdated import Outdated
from undo_author.edit.person import NewName, listed_name
from undo_author.edit.prose import ProseFinder
from undo_author.edit.removal import lost_sources, take_out_story
from undo_author.format import scalars
from undo_author.format.prose import prose_in
from undo_author.format.records import Fields
from undo_author.format.scalars import folded
from undo_author.format.writing.editable import EditableCase
from undo_author.format.writing.renaming import rename
from undo_author.format.writing.rewriting import rewrite
from undo_author.model import limits
from undo_author.model.cards import FateId
from undo_author.model.case import NO_NUMBER, Draft
from undo_author.model.finding import Edit
from undo_author.model.ref import name_of
from undo_author.model.renaming import Renaming
from undo_author.support.nearest import nearest
from undo_author.support.words import counted, listed, quoted, renumbered, runs
from undo_author.words.catalogue import Words
from undo_author.words.names import NameFinder

_KEEPS_ORDER = (
    "The cards keep their places in the file, because an anchor (`&name`) has to stand above "
    "its aliases. Only their names have changed, and those are what counts."
)


class Restructured(NamedTuple):
    edits: list[Edit]  # Of the text as it was.
    document: Document  # As it reads after them.
    summary: str
    consequences: list[str]
    taken_out: list[tuple[int, str]]  # Each text with the line at which it stood.
    outdated: ProseFinder  # Of the words in the prose that have to follow.
    renaming: Renaming
    gone: tuple[int, ...] = ()  # The story that was removed.


def insert_story(document: Document, number: int) -> Restructured:
    """Inserts a story with three options, a clue and fates, all as placeholders."""
    draft, editable = _open(document)
    last = max(draft.story_by_number, default=0)
    if not 1 <= number <= last + 1:
        raise EditFailed(f"a new story takes a number from 1 to {last + 1}")
    if len(draft.stories) >= limits.STORIES:
        raise EditFailed(f"a case has at most {limits.STORIES} stories")
    renaming = Renaming({n: n + 1 for n in _numbers(draft) if n >= number})
    rename(editable, renaming)
    for pile, card in _blank_cards(number, Words(draft.label_language)):
        editable.add_card(pile, card)
    return _done(document, editable, renaming, f"Inserted story {number}")


def remove_story(document: Document, number: int) -> Restructured:
    draft, editable = _open(document)
    _require_story(draft, number)
    if len(draft.stories) == 1:
        raise EditFailed("it is the only story, and a case needs one")
    bonuses = take_out_story(editable, draft, number)
    renaming = Renaming({n: n - 1 for n in _numbers(draft) if n > number})
    rename(editable, renaming)
    done = _done(document, editable, renaming, f"Removed story {number}", (number,))
    consequences = [*lost_sources(document, done.document)]
    consequences += [f"Fate {renaming.fate(fate)} {what}" for fate, what in bonuses]
    if draft.story_by_number[number].death:
        consequences.append("That was the death card. Give another story `death: true`.")
    return done._replace(consequences=consequences)


def move_story(document: Document, number: int, target: int) -> Restructured:
    draft, editable = _open(document)
    _require_story(draft, number)
    last = max(draft.story_by_number)
    if not 1 <= target <= last:
        raise EditFailed(f"the stories go from 1 to {last}")
    low, high = sorted((number, target))
    step = 1 if target < number else -1
    between = {n: n + step for n in _numbers(draft) if low <= n <= high}
    renaming = Renaming(between | {number: target})
    rename(editable, renaming)
    summary = f"Story {number} is now story {target}"
    return _done(document, editable, renaming, summary, named=(number,))


def swap(document: Document, first: int | FateId, second: int | FateId) -> Restructured:
    if isinstance(first, int) and isinstance(second, int):
        return _swap_stories(document, first, second)
    if isinstance(first, FateId) and isinstance(second, FateId):
        return _swap_options(document, first, second)
    raise EditFailed("name two options, as in 4A 4C, or two stories")


def _swap_stories(document: Document, first: int, second: int) -> Restructured:
    draft, editable = _open(document)
    _require_story(draft, first)
    _require_story(draft, second)
    renaming = Renaming({first: second, second: first})
    rename(editable, renaming)
    summary = f"Swapped stories {first} and {second}"
    return _done(document, editable, renaming, summary, named=(first, second))


def _swap_options(document: Document, first: FateId, second: FateId) -> Restructured:
    draft, editable = _open(document)
    if first.story != second.story:
        raise EditFailed("they belong to different stories; name two options of one")
    _require_option(draft, first)
    _require_option(draft, second)
    renaming = Renaming(labels={first: second.label, second: first.label})
    rename(editable, renaming)
    return _done(document, editable, renaming, f"Swapped {first} and {second}, each with its fate")


def relabel(document: Document, option: FateId, typed: str) -> Restructured:
    """Gives an option and its fate a label that is free."""
    draft, editable = _open(document)
    _require_option(draft, option)
    if (new := scalars.label(typed)) is None:
        raise EditFailed(f"a label has at most {limits.LABEL_LENGTH} characters, no digit first")
    card = option._replace(label=new)
    taken = [other.label for other in draft.story_by_number[option.story].options]
    if new in taken or any(fate.id == card for fate in draft.fates):
        raise EditFailed(f"there is a {card} already")
    renaming = Renaming(labels={option: new})
    rename(editable, renaming)
    return _done(document, editable, renaming, f"Option {option} is now {card}, with its fate")


def rename_either(document: Document, old: str, new: str) -> Restructured:
    """Renames a fact or, if no fact has that id, a person. For a person only the prose changes."""
    draft, _ = _open(document)
    ids = (*document.context.uses.mentions, *draft.fact_by_id)
    if folded(old) in map(folded, ids) or not draft.people:
        return rename_fact(document, old, new)
    if listed_name(draft, old) is None:
        close = nearest(old, [*names_of(draft), *ids])
        raise EditFailed("there is no such fact or person" + _did_you_mean(close))
    return rename_person(document, old, new)


def rename_person(document: Document, old: str, new: str) -> Restructured:
    draft, _ = _open(document)
    if (name := listed_name(draft, old)) is None:
        raise EditFailed("there is no such person" + _did_you_mean(nearest(old, names_of(draft))))
    summary = f"Renamed {quoted(name)} to {quoted(new)}."
    finder, namesakes = NewName(draft, name, new), NameFinder([new] if new != name else [])
    uses = (path for path, text in prose_in(draft) if any(namesakes.found_in(text, draft.language)))
    cards = listed(dict.fromkeys(name_of(draft, path) for path in uses))
    doubt = f"{quoted(new)} stood in {cards} already. If that is someone else, two now share it."
    return Restructured([], document, summary, [doubt] * bool(cards), [], finder, Renaming())


def _did_you_mean(close: str | None) -> str:
    return f"; did you mean {quoted(close)}?" if close else ""


def rename_fact(document: Document, old: str, new: str) -> Restructured:
    draft, editable = _open(document)
    ids = {folded(name): name for name in (*document.context.uses.mentions, *draft.fact_by_id)}
    new = new.strip()
    if folded(old) not in ids:
        raise EditFailed("there is no such fact" + _did_you_mean(nearest(old, ids.values())))
    if not new or not new.isprintable():
        raise EditFailed("an id is one line of visible text")
    if folded(new) != folded(old) and (taken := ids.get(folded(new))):
        by = "another fact has" if taken in draft.fact_by_id else "a card already names"
        raise EditFailed(f"{by} the id {quoted(taken)}; choose one that is free")
    old = ids[folded(old)]
    renaming = Renaming(facts={old: new})
    rename(editable, renaming)
    done = _done(document, editable, renaming, "")
    places = counted(len(done.edits), "place")
    return done._replace(summary=f"Renamed {quoted(old)} to {quoted(new)} in {places}.")


def _open(document: Document) -> tuple[Draft, EditableCase]:
    editable = editable_case(document)
    assert document.draft is not None
    # What stands under a repeated key is not read, so it would be left behind.
    for fault in document.reading.faults:
        if fault.rule == "duplicate-key":
            line = document.finding_for(fault).line
            raise EditFailed(f"line {line} repeats a key; mend that first")
    return document.draft, editable


def _numbers(draft: Draft) -> set[int]:
    """Returns every story number in use, also by stray cards and bonuses, as all must move."""
    named = (
        card for f in draft.fates for b in f.bonuses for card in (f.id, *b.if_up, *b.unless_up)
    )
    cards = {*draft.story_by_number, *draft.clue_by_number, *(fate.story for fate in draft.fates)}
    return cards.union(card.story for card in named) - {NO_NUMBER}


def _require_option(draft: Draft, card: FateId) -> None:
    _require_story(draft, card.story)
    labels = [option.label for option in draft.story_by_number[card.story].options]
    if card.label not in labels:
        raise EditFailed(
            f"there is no option {card}; story {card.story} has {listed(labels) or 'none'}"
        )


def _require_story(draft: Draft, number: int) -> None:
    count = sum(story.number == number != NO_NUMBER for story in draft.stories)
    if count > 1:
        raise EditFailed(f"story {number} is there twice; give each its own number first")
    if not count:
        numbers = listed(runs(set(draft.story_by_number) - {NO_NUMBER})) or "none"
        raise EditFailed(f"there is no story {number}; the case has {numbers}")


def _blank_cards(number: int, words: Words) -> Iterator[tuple[str, Fields]]:
    story = {key: words(f"skeleton.{key}") for key in ("when", "where")}
    options = {label: {"text": words("skeleton.option")} for label in "ABC"}
    yield (
        "stories",
        {"number": number, **story, "text": words("skeleton.scene"), "options": options},
    )
    yield "clues", blank_clue(number, words)
    for label in options:
        yield "fates", blank_fate(FateId(number, label), words)


def _done(
    document: Document,
    editable: EditableCase,
    renaming: Renaming,
    summary: str,
    gone: tuple[int, ...] = (),
    named: tuple[int, ...] = (),
) -> Restructured:
    """Writes the edit and sums it up. `summary` already gives the new numbers of `named`."""
    assert document.draft is not None
    stories = document.draft.story_by_number
    written = rewrite(editable, keep_comments=False)
    edits, after = apply_editable(document, editable, written.edits)
    others = {n: to for n, to in renaming.stories.items() if n in stories and n not in named}
    return Restructured(
        edits,
        after,
        "; ".join([summary, *renumbered(others)]) + ".",
        [_KEEPS_ORDER] * written.keeps_order,
        written.taken_out,
        Outdated(document.draft, after.context.draft, renaming, gone),
        renaming,
        gone,
    )
