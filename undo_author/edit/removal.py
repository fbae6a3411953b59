"""What goes with a story, and what the rest of the case loses by that."""

from collections.abc import Iterator

from undo_author.document.document import Document
from undo_author.format.writing.editable import EditableCase
from undo_author.model.cards import FateId
from undo_author.model.case import Draft
from undo_author.model.ref import name_of
from undo_author.support.words import listed, quoted, signed


def take_out_story(editable: EditableCase, draft: Draft, number: int) -> list[tuple[FateId, str]]:
    """Removes a story with its cards, and returns what that does to other fates' bonuses."""
    changes = []
    for index, fate in enumerate(draft.fates):
        for position, bonus in enumerate(fate.bonuses if fate.story != number else ()):
            fields = editable.at(("fates", index, "bonuses", position))
            name = f"bonus of {signed(bonus.points)}"
            if wanted := [card for card in bonus.if_up if card.story == number]:
                editable.discard(fields)
                changes.append(
                    (fate.id, f"loses its {name}, which needed the old {listed(wanted)}.")
                )
            elif barred := [card for card in bonus.unless_up if card.story == number]:
                fields["unless"] = tuple(card for card in bonus.unless_up if card not in barred)
                always = "" if fields["unless"] or bonus.if_up else ", so it always counts"
                stopped = f"that the old {listed(barred, 'or')} no longer stops"
                changes.append((fate.id, f"has a {name} {stopped}{always}."))
    paths = [
        draft.story_path(number),
        *(("clues", index) for index, clue in enumerate(draft.clues) if clue.number == number),
        *(("fates", index) for index, fate in enumerate(draft.fates) if fate.story == number),
    ]
    for path in paths:
        if not editable.source.is_nested(path):
            editable.discard(editable.at(path))
    return changes


def lost_sources(before: Document, after: Document) -> Iterator[str]:
    old, new, draft = before.context.uses, after.context.uses, after.context.draft
    for fact in dict.fromkeys([*draft.fact_by_id, *old.revealed]):
        if fact in old.learnable and fact not in new.learnable:
            users = dict.fromkeys(name_of(draft, use.item) for use in new.mentions.get(fact, ()))
            how = "has lost its only source" if fact in old.revealed else "can no longer be deduced"
            yield f"Fact {quoted(fact)} {how}" + (
                f"; it is used by {listed(users)}." if users else "."
            )
        elif fact in old.revealed and fact not in new.revealed:
            yield f"Fact {quoted(fact)} is on no card any more, but can still be deduced."
