"""What a log keeps of a case, to know it and its cards again."""

import hashlib
import json
from functools import lru_cache

from undo_author.format.paragraphs import LaidOut
from undo_author.format.reveals import by_fact
from undo_author.format.writing.outline import outline_of
from undo_author.game.logs.marks import mark_of
from undo_author.model.cards import AtLeast, Story
from undo_author.model.case import Case
from undo_author.model.look import Look
from undo_author.model.picture import PICTURED_PILES


@lru_cache(8)
def fingerprint(case: Case) -> str:
    """Return a hash of everything that the case says. Comments, the layout of the file, the look
    of the cards, the revision, people and evidence do not count."""
    outline = outline_of(case.replace(look=Look(), revision="", people=()))
    for pile in PICTURED_PILES:
        for card in outline.get(pile, ()):
            card.pop("image", None)
            card.pop("image_focus", None)
            if "reveals" in card:
                card["reveals"] = tuple(by_fact(card["reveals"]))
    text = json.dumps(_as_folded(outline), sort_keys=True, default=_as_json)
    return hashlib.sha256(text.encode()).hexdigest()


def _as_folded(value: object) -> object:
    if isinstance(value, dict):
        return {key: _as_folded(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_folded(item) for item in value]
    return value.folded if isinstance(value, LaidOut) else value


def _as_json(value: object) -> object:
    return {"at_least": value.count, "of": value.of} if isinstance(value, AtLeast) else str(value)


@lru_cache(8)
def cards_digest(case: Case) -> str:
    """Return a short hash of what the cards say and do, ignoring facts, notes and targets."""
    stories = [
        (s.number, s.death, mark_of(story_text(s)), {o.label: mark_of(o.text) for o in s.options})
        for s in case.stories
    ]
    clues = [(clue.number, mark_of(clue.text)) for clue in case.clues]
    fates = [
        (f.id, mark_of(f.text), f.points, f.time_cards, f.magnifiers, bonuses)
        for f in case.fates
        for bonuses in [[(b.points, b.if_up, b.unless_up) for b in f.bonuses]]
    ]
    text = json.dumps([case.time_cards, case.magnifiers, stories, clues, fates], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def story_text(story: Story) -> str:
    """Return the words that a story's mark is made from: its title, time, place and text."""
    return " ".join((story.title, story.when, story.where, story.text))
