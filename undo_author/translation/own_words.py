"""Those of our own phrases that players see, for a language that has no catalogue."""

import re
from collections.abc import Iterator
from enum import Flag, auto

from undo_author.model.case import Deck
from undo_author.support.languages import SPOKEN, base
from undo_author.translation.texts import WORDS, Slot, Text
from undo_author.words.catalogue import Words, phrases
from undo_author.words.tracing import phrases_shown
from undo_author.words.usual_rules import instructions_of

GAP = re.compile(r"\{(\w+)\}")


class Medium(Flag):
    PRINT = auto()
    BROWSER = auto()
    COLD_READ = auto()  # The page for a cold read.
    TERMINAL = auto()


NOWHERE = Medium(0)
PAGES = Medium.BROWSER | Medium.COLD_READ
GAMES = Medium.PRINT | Medium.BROWSER | Medium.TERMINAL
# A translator may do one of these and leave the others.
PARTS = {Medium.PRINT: "print", PAGES: "the browser", Medium.TERMINAL: "the terminal"}
# These sections stand in for cards, so a case that has its own needs none of them.
STAND_INS = {"default_ending": "endings", "usual_rules": "instructions"}

_SCREENS = Medium.BROWSER | Medium.TERMINAL


def _each(section: str, keys: str, media: Medium) -> dict[str, Medium]:
    return {f"{section}.{key}": media for key in keys.split()}


# Sections of the catalogue, and single keys that differ from their section. A phrase that is seen
# NOWHERE is seen only where a card of the case needs it.
_SEEN_IN = {
    "special_rule": NOWHERE,
    "default_ending": NOWHERE,
    "usual_rules": NOWHERE,
    "common.and": Medium.TERMINAL,
    "common.span": Medium.PRINT,
    **_each("common", "and_up and_below any_score", NOWHERE),
    **_each("count", "time_cards magnifiers", _SCREENS),
    "deck": Medium.PRINT,
    **_each("deck", "story clue fate death solution instruction", Medium.PRINT | Medium.BROWSER),
    "cover": Medium.PRINT,
    "summary.by": Medium.PRINT,
    "common.decimal_sign": Medium.PRINT,
    **_each("card", "story clue fate solution instruction", _SCREENS),
    "table": _SCREENS,
    "player": Medium.BROWSER,
    **_each("player", "needs_scripts by begin private optional no_storage not_yet", PAGES),
    **_each("player", "next previous why start_again begin_anew kept unsent go_on", PAGES),
    **_each("player", "send_kept cards_changed remove ask_remove remove_loses do_remove", PAGES),
    **_each("player", "copy save code copied copy_by_hand saved long_code", PAGES),
    "cold": Medium.COLD_READ,
    **_each("cold", "intro decision_of", Medium.COLD_READ | Medium.TERMINAL),
    "common.or": Medium.TERMINAL,
    "play": Medium.TERMINAL,
    "refusal": Medium.TERMINAL,
}


def section_of(key: str) -> str:
    return key.partition(".")[0]


def own_texts(deck: Deck, language: str) -> Iterator[tuple[Text, Medium]]:
    """Yield our phrases that need translating, each with where this case shows it.

    Those for print come first, and those that only the terminal shows come last.
    """
    if base(language) in SPOKEN:
        return
    on_cards = phrases_shown(deck, _card_texts)
    catalogue = phrases(deck.label_language)
    names = list(_SEEN_IN)
    listed = {key: key if key in _SEEN_IN else section_of(key) for key in catalogue}
    seen = {key: _SEEN_IN[name] for key, name in listed.items() if name in _SEEN_IN}

    def place(key: str) -> tuple[int, int]:
        part = next((n for n, part in enumerate(PARTS) if part & seen[key]), 0)
        section = section_of(key)
        return part * (key not in on_cards), names.index(section if section in names else key)

    for key in sorted(seen, key=place):
        if section_of(key) in STAND_INS and getattr(deck, STAND_INS[section_of(key)]):
            continue
        slot, phrase = Slot(WORDS, 0, "", key), catalogue[key]
        text = (
            Text(slot, phrase) if isinstance(phrase, str) else Text(slot, phrase[0], (), phrase[1])
        )
        yield text, seen[key] | (GAMES if key in on_cards else NOWHERE)


def _card_texts(deck: Deck) -> object:
    words = Words.of(deck)
    return (
        [words.counted_rules(fate) for fate in deck.fates],
        [(ending.text, words.bounds(ending)) for ending in words.endings(deck)],
        [(card.title, card.text) for card in instructions_of(deck)],
        words.listed(deck.authors),
    )


def gaps_of(text: Text) -> list[str]:
    return list(dict.fromkeys(GAP.findall(text.source + (text.plural or ""))))
