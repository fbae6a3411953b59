"""What a page is told of a case: the cards, and nothing of the designer's own.

scripts/types.d.ts describes the same data. Logs are made from the marks of `source`, so that games
of a case and of its translations count together.
"""

import base64
from collections.abc import Mapping
from typing import Any

from undo_author.format.prose import body_of
from undo_author.game.cold_read import require_decisions
from undo_author.game.logs import log
from undo_author.game.logs.fingerprints import cards_digest, story_text
from undo_author.game.logs.marks import mark_of
from undo_author.game.logs.recording import option_marks
from undo_author.model.cards import Fate, Story, TextCard
from undo_author.model.case import Case
from undo_author.model.look import Look
from undo_author.model.phrasing import COUNTS
from undo_author.model.picture import Picture
from undo_author.pictures.palette import palette
from undo_author.support.words import visible
from undo_author.words.card_markup import Run, paragraphs, plain_line
from undo_author.words.catalogue import Words, phrases
from undo_author.words.usual_rules import instructions_of

Data = dict[str, Any]

_SECTIONS = ("card.", "count.", "deck.", "table.", "player.", "cold.")
# The class in cards.css of each pile.
_CLASSES = {
    "stories": "story",
    "death": "death",
    "clues": "clue",
    "fates": "fate",
    "endings": "ending",
    "solutions": "solution",
    "instructions": "instruction",
    "time_cards": "time",
    "magnifiers": "magnifier",
}


def game_content(case: Case, source: Case, pictures: Mapping[str, Picture] = {}) -> Data:
    words = Words.of(case)
    return _common(case, source, log.Kind.GAME) | {
        "timeCards": case.time_cards,
        "magnifiers": case.magnifiers,
        "stories": [_story(story, case, source) for story in case.stories],
        "endings": [
            {"min": e.min, "max": e.max, "saved": e.saved, "text": _prose(e.text)}
            | {"bounds": words.bounds(e), "image": e.image}
            for e in words.endings(case)
        ],
        "solutions": list(map(_text_card, case.solutions)),
        "instructions": list(map(_text_card, instructions_of(case))),
        "ownInstructions": bool(case.instructions),
        "pictures": {name: _address(picture) for name, picture in pictures.items()},
        "shapes": {name: picture.shape for name, picture in pictures.items()},
        "look": {
            name: {"colours": _colours(case.look, pile), "back": getattr(case.look.backs, pile)}
            for pile, name in _CLASSES.items()
        },
    }


def _colours(look: Look, pile: str) -> dict[str, str]:
    """Return a pile's own colours by their names in cards.css, or none if it has the usual ones."""
    own = palette(look, pile, low_ink=False)
    names = {"pile": "deep", "ground": "ground", "on": "on", "trim": "trim"}
    return {name: own[shade] for name, shade in names.items() if getattr(look.colours, pile)}


def _address(picture: Picture) -> str:
    kind = "svg+xml" if picture.format == "svg" else picture.format
    return f"data:image/{kind};base64,{base64.b64encode(picture.data).decode()}"


def cold_read_content(case: Case, source: Case) -> Data:
    """Return the data of a cold read's page: only the options, so that it holds no answers."""
    require_decisions(case)
    decisions = [{"number": s.number, "options": _options(s, source)} for s in case.decisions]
    return _common(case, source, log.Kind.COLD_READ) | {"decisions": decisions}


def title_of(case: Case) -> str:
    return visible(plain_line(case.title)) or "Undo"


def _common(case: Case, source: Case, kind: log.Kind) -> Data:
    words = Words.of(case)
    said = {key: words.phrase(key) for key in phrases("en") if key.startswith(_SECTIONS)}
    return {
        "version": log.VERSION,
        "kind": kind,
        "title": title_of(case),
        "authors": words.listed(map(visible, case.authors)),
        "language": case.language[: log.LONGEST_LANGUAGE],
        "wordsLanguage": words.language,
        "words": said,
        "forms": {
            key: "".join(str(words.form_for(key, count)) for count in range(COUNTS))
            for key, phrase in said.items()
            if isinstance(phrase, list)
        },
        "played": {
            "title": source.title,
            "cards": cards_digest(source),
            "stories": len(source.stories),
            "revision": source.revision[: log.LONGEST_REVISION],
        },
        "limits": {
            "players": log.MOST_PLAYERS,
            "reason": log.LONGEST_REASON,
            "answer": log.LONGEST_ANSWER,
        },
    }


def _story(story: Story, case: Case, source: Case) -> Data:
    number, clue = story.number, case.clue_by_number.get(story.number)
    options = zip(_options(story, source), case.fates_of(story), strict=True)
    return {
        "number": number,
        "death": story.death,
        "back": [_line(text) for text in (story.title, story.when, story.where) if text.strip()],
        "text": _prose(body_of(story)),
        "image": story.image,
        "mark": mark_of(story_text(source.story_by_number[number])),
        "options": [option | {"fate": _fate(fate, case, source)} for option, fate in options],
        "clue": clue
        and {
            "title": _line(clue.title),
            "text": _prose(body_of(clue)),
            "image": clue.image,
            "mark": mark_of(source.clue_by_number[number].text),
        },
    }


def _options(story: Story, source: Case) -> list[Data]:
    marks = option_marks(source.story_by_number[story.number])
    return [
        {"label": o.label, "text": _prose(o.text), "mark": marks[o.label]} for o in story.options
    ]


def _fate(fate: Fate, case: Case, source: Case) -> Data:
    rules = Words.of(case).special_rules(fate)
    return {
        "points": fate.points,
        "timeCards": fate.time_cards,
        "magnifiers": fate.magnifiers,
        "bonuses": [
            {"points": b.points, "ifUp": b.if_up, "unlessUp": b.unless_up} for b in fate.bonuses
        ],
        "text": _prose(body_of(fate)),
        "image": fate.image,
        "rules": [p for rule in rules for p in _prose(rule)],
        "uncounted": bool(fate.special_rule),
        "mark": mark_of(source.fate_by_id[fate.id].text),
    }


def _text_card(card: TextCard) -> Data:
    return {"title": _line(card.title), "text": _prose(body_of(card)), "image": card.image}


def _prose(text: str) -> list[list[Run]]:
    return [[run._replace(text=visible(run.text)) for run in runs] for runs in paragraphs(text)]


def _line(text: str) -> list[Run]:
    return next(iter(_prose(" ".join(text.split()))), [])
