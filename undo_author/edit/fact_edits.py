"""Facts for a writer who never types an id: a name for a new one, and the removal of an old one."""

import re
from collections.abc import Iterable
from itertools import count

from undo_author.edit.values import Change, Remove, Set
from undo_author.facts.uses import CONDITION_KEYS, FactUses
from undo_author.format.scalars import folded
from undo_author.format.writing.spelling import as_json
from undo_author.model.cards import Condition, at_least
from undo_author.model.case import Draft
from undo_author.model.ref import name_of
from undo_author.support.words import capitalised

_WORDS_IN_AN_ID = 3
# By key, what an item has to do with a fact that it names there.
RELATIONS = {
    "reveals": "tells it",
    "needs": "needs it",
    "ruled_out_by": "is ruled out by it",
    "tempted_by": "is made tempting by it",
    "follows_from": "follows from it",
    "refuted_by": "is shown to be false by it",
}


def new_fact_id(sentence: str, taken: Iterable[str]) -> str:
    """The sentence's longest words in their order, so that the file stays readable."""
    words = [word[:16] for word in re.findall(r"[^\W\d_]+", sentence.lower())]
    longest = sorted(dict.fromkeys(words), key=len, reverse=True)[:_WORDS_IN_AN_ID]
    chosen = [word for word in dict.fromkeys(words) if word in longest]
    # With a hyphen, it cannot be mistaken for an ordinary word in a message.
    stem = "-".join(chosen if len(chosen) > 1 else ["fact", *chosen])
    used = set(map(folded, taken))
    names = (stem if n == 1 and "-" in stem else f"{stem}-{n}" for n in count(1))
    return next(name for name in names if folded(name) not in used)


def without_fact(draft: Draft, index: int) -> tuple[list[Change], list[str]]:
    """The changes that remove a fact and every mention of it, and a sentence on each of those."""
    name, items = draft.facts[index].id, dict(draft.items())
    changes: list[Change] = []
    losses = []
    for use in FactUses(draft).mentions.get(name, ()):
        if use.item == ("facts", index):
            continue
        if use.key in CONDITION_KEYS:
            rest = _without(getattr(items[use.item], use.key), name)
            changes.append(Set((*use.item, use.key), as_json(rest)))
        else:
            changes.append(Remove(use.path))
        losses.append(f"{capitalised(name_of(draft, use.item))} {RELATIONS[use.key]}")
    return [*changes, Remove(("facts", index))], losses


def _without(condition: Condition, fact: str) -> Condition | None:
    if isinstance(condition, str):
        return None if condition == fact else condition
    rests = (_without(part, fact) for part in condition.of)
    parts = tuple(dict.fromkeys(rest for rest in rests if rest is not None))
    return at_least(min(condition.count, len(parts)), parts) if parts else None
