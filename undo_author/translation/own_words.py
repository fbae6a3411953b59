"""Those of our own phrases that players see, for a language that has no catalogue."""

import re
from collections.abc import Iterator
from enum import Flag, auto

from undo_author.model.case import Deck
from undo_author.support.languages import SPOKEN, base
from undo_author.translation.texts import WORDS, Slot, Text
from undo_author.words.catalogue import phrases

GAP = re.compile(r"\{(\w+)\}")


class Medium(Flag):
    CARDS = auto()
    BROWSER = auto()
    TERMINAL = auto()


_ALL = Medium.CARDS | Medium.BROWSER | Medium.TERMINAL
_SCREENS = Medium.BROWSER | Medium.TERMINAL
# Sections of the catalogue and single keys, in the order of a PO file.
_SEEN_IN = {
    "special_rule": _ALL,
    "default_ending": _ALL,
    "usual_rules": _ALL,
    **{f"common.{key}": _ALL for key in ("and", "span", "and_up", "and_below", "any_score")},
    "count.time_cards": _ALL,
    "count.magnifiers": _ALL,
    "deck": _ALL,
    "cover": Medium.CARDS,
    "summary.by": Medium.CARDS,
    "common.decimal_sign": Medium.CARDS,
    **{f"card.{key}": _SCREENS for key in ("story", "clue", "fate", "solution", "instruction")},
    "table": _SCREENS,
    "player": Medium.BROWSER,
    "cold": _SCREENS,
    "common.or": Medium.TERMINAL,
    "play": Medium.TERMINAL,
    "refusal": Medium.TERMINAL,
}


def seen_in(key: str) -> Medium:
    return _SEEN_IN.get(key) or _SEEN_IN[key.partition(".")[0]]


def own_texts(deck: Deck, language: str) -> Iterator[Text]:
    """Yield our own phrases that need translating, in the case's language if we have it."""
    if base(language) in SPOKEN:
        return
    replaced = {"default_ending": deck.endings, "usual_rules": deck.instructions}
    for name in _SEEN_IN:
        for key, phrase in phrases(deck.label_language).items():
            if name in (key, key.partition(".")[0]) and not replaced.get(name):
                slot = Slot(WORDS, 0, "", key)
                is_counted = isinstance(phrase, list)
                yield (
                    Text(slot, phrase[0], (), phrase[1]) if is_counted else Text(slot, str(phrase))
                )


def gaps_of(text: Text) -> list[str]:
    return list(dict.fromkeys(GAP.findall(text.source + (text.plural or ""))))
