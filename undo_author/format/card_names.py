"""A card's name as a designer types it: `4`, `story 4`, `clue:4`, `4B`, `endings`, a fact's id."""

import re
from typing import NamedTuple

from undo_author.format import scalars
from undo_author.model.cards import Clue, Fact, Fate, FateId, Story
from undo_author.model.case import Deck
from undo_author.model.ref import Ref
from undo_author.support.errors import UndoAuthorError
from undo_author.support.nearest import nearest
from undo_author.support.words import listed, quoted, runs, shortened

_KIND = re.compile(
    r"(?:(?P<story>stor(?:y|ies))|(?P<clue>clues?)|(?P<fate>fates?|option)|(?P<fact>fact)"
    r"|(?P<solution>solutions?)|(?P<instruction>instructions?)|(?P<endings>endings?)"
    r"|(?P<time>time(?:[ _-]?cards?)?)|(?P<magnifier>magnifiers?))"
    r"(?:\s*:\s*|\s+|[\s:-]*(?=[0-9])|$)",
    re.IGNORECASE,
)


def parse_ref(typed: str) -> Ref:
    """What a typed name refers to, even if the case lacks it. A whole pile has an empty id."""
    named = _KIND.match(typed := typed.strip())
    name = typed[named.end() :] if named else typed
    number, card = scalars.whole_number(name), scalars.card(name)
    kind = "story" if number is not None else "fate" if card else "fact"
    kind = str(named.lastgroup) if named else kind
    known = None if kind == "fact" else card if kind == "fate" else number
    return Ref(kind, name if known is None else known)


def ref_from(written: str) -> Ref:
    """The Ref that JSON writes as `story:4` or `option:4B`."""
    kind, _, name = written.partition(":")
    known = None if kind == "fact" else scalars.whole_number(name) or scalars.card(name)
    return Ref(kind, known or name)


def story_or_option(typed: str) -> int | FateId:
    """The number or card that a name such as `story 4` or `4B` gives, even if the case lacks it."""
    kind, found = parse_ref(typed)
    if isinstance(found, str) or kind not in ("story", "fate"):
        raise UndoAuthorError(f"{quoted(typed)} names no story or option; write one as 4 or 4B")
    return found


def story_number(typed: str) -> int:
    kind, number = parse_ref(typed)
    if not isinstance(number, int) or kind != "story":
        raise UndoAuthorError(f"{quoted(typed)} is not a story's number; write one such as 4")
    return number


class Found(NamedTuple):
    ref: Ref
    item: Story | Clue | Fate | Fact


def find_item(deck: Deck, typed: str) -> Found:
    """Finds what a typed name means. Where it fits a fact and a card, the fact goes first."""
    ref = parse_ref(typed)
    for reading in (ref, Ref("fact", typed))[:: 1 if ":" in typed else -1]:
        if item := _look_up(deck, reading):
            return Found(Ref("fact", item.id) if isinstance(item, Fact) else reading, item)
    is_card = ref.name and ref.kind in ("story", "clue", "fate", "fact")
    raise UndoAuthorError(_not_found(deck, ref if is_card else Ref("fact", typed), typed))


def _look_up(deck: Deck, ref: Ref) -> Story | Clue | Fate | Fact | None:
    if ref.kind == "fact":
        return next(
            (f for f in deck.facts if scalars.folded(f.id) == scalars.folded(ref.name)), None
        )
    if ref.kind == "fate":
        return next((fate for fate in deck.fates if fate.id == ref.id), None)
    number = ref.number or -1
    if ref.kind == "story":
        return deck.story_by_number.get(number)
    return deck.clue_by_number.get(number) if ref.kind == "clue" else None


def _not_found(deck: Deck, ref: Ref, typed: str) -> str:
    kind, name = ref.kind, ref.name
    if kind in ("story", "clue"):
        numbers = deck.clue_by_number if kind == "clue" else deck.story_by_number
        return (
            f"there is no {kind} {shortened(name)}; the case has {listed(runs(numbers)) or 'none'}"
        )
    is_bare = not _KIND.match(typed.strip())
    name = typed if is_bare else name
    close = nearest(name, deck.fact_by_id)
    if kind == "fate" and not (close and is_bare):
        return no_such_fate(deck, name)
    hint = f"did you mean {quoted(close)}?" if close else "name a fact's id, or a card as in"
    examples = "" if close else " `story 4`, `clue 4` or `4B`"
    return f"there is no fact {quoted(name)}; {hint}{examples}"


def no_such_fate(case: Deck, name: str) -> str:
    card = scalars.card(name)
    others = [fate.id for fate in case.fates if card and fate.story == card.story]
    if card and others:
        return f"there is no fate {card}; story {card.story} has {listed(others)}"
    if card:
        lack = "has no decision" if card.story in case.story_by_number else "does not exist"
        return f"there is no fate {card}; story {card.story} {lack}"
    return f"there is no fate {quoted(name)}; write a story's number and a label, as in 4B"
