"""The fact, story, clue or fate that a designer asks about."""

import re
from typing import NamedTuple

from undo_author.format import scalars
from undo_author.model.cards import Clue, Fact, Fate, Story
from undo_author.model.case import Deck
from undo_author.support.errors import UndoAuthorError
from undo_author.support.nearest import nearest
from undo_author.support.words import listed, quoted, runs, shortened

_KIND = re.compile(r"(story|clue|fate|option|fact)(?:\s*:\s*|\s+|(?=[0-9]))(.+)", re.I | re.DOTALL)


class Thing(NamedTuple):
    kind: str
    name: str
    item: Story | Clue | Fate | Fact

    @property
    def id(self) -> str:
        """As in the fact graph."""
        return f"{self.kind}:{self.name}"


def find_thing(case: Deck, typed: str) -> Thing:
    """`4`, `story 4`, `clue:4`, `4B` or a fact's id, which goes first unless a kind is named."""
    readings = [(kind, typed) for kind in ("fact", "story", "fate")]
    if named := _KIND.fullmatch(typed.strip()):
        kind = named[1].lower().replace("option", "fate")
        readings = [(kind, named[2]), ("fact", typed)][:: 1 if ":" in typed else -1]
    for kind, name in readings:
        if thing := _look_up(case, kind, name):
            return thing
    raise UndoAuthorError(
        _not_found(case, *((named[1].lower(), named[2]) if named else (None, typed)))
    )


def _look_up(case: Deck, kind: str, name: str) -> Thing | None:
    if kind == "fact":
        facts = (fact for fact in case.facts if scalars.folded(fact.id) == scalars.folded(name))
        return next((Thing(kind, fact.id, fact) for fact in facts), None)
    if kind == "fate":
        card = scalars.card(name)
        return Thing(kind, str(card), case.fate_by_id[card]) if card in case.fate_by_id else None
    number = scalars.whole_number(name) or 0
    item = (case.story_by_number if kind == "story" else case.clue_by_number).get(number)
    return Thing(kind, str(number), item) if item else None


def _not_found(case: Deck, kind: str | None, name: str) -> str:
    if kind in ("story", "clue") or (kind is None and scalars.whole_number(name) is not None):
        numbers = case.clue_by_number if kind == "clue" else case.story_by_number
        have = f"the case has {listed(runs(numbers)) or 'none'}"
        return f"there is no {kind or 'story'} {shortened(name)}; {have}"
    close = nearest(name, case.fact_by_id)
    if kind in ("fate", "option") or (kind is None and not close and scalars.card(name)):
        return no_such_fate(case, name)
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
