"""Each text of a case with its entry in a PO file, and how far that is translated."""

from collections.abc import Collection, Iterable
from enum import Enum, auto
from typing import NamedTuple

from undo_author.model.case import Deck
from undo_author.support.actions import how
from undo_author.support.languages import base, normal
from undo_author.support.words import counted, listed
from undo_author.translation.copies import is_copy, is_prose
from undo_author.translation.flaws import Flaw, flaw_in
from undo_author.translation.matching import comparable, matched
from undo_author.translation.own_words import GAMES, STAND_INS, Medium, own_texts, section_of
from undo_author.translation.plurals import Plurals
from undo_author.translation.po import FUZZY, Entry
from undo_author.translation.texts import WORDS, Text, texts_of

# This note stays on one of our phrases until it is translated, so that an update of the file does
# not turn our change into the translator's fault.
NEWER = "Newer than this translation, which works without it."


class State(Enum):
    DONE = auto()
    MISSING = auto()
    STALE = auto()
    FLAWED = auto()
    COPIED = auto()  # The translation is its source.
    ADDED = auto()  # We added this phrase after the file was begun. Our own text stands in.
    REWORDED = auto()  # We reworded this phrase after it was translated. The translation is used.


USED = (State.DONE, State.COPIED, State.REWORDED)


class Pair(NamedTuple):
    text: Text
    entry: Entry | None
    media: Medium  # Where players see the text.
    state: State = State.MISSING
    flaw: Flaw | None = None

    @property
    def is_ours(self) -> bool:
        """Whether it is one of the game's own phrases, and no text of the case."""
        return self.text.slot.kind == WORDS

    @property
    def live_entry(self) -> Entry | None:
        return None if self.entry is None or self.entry.is_obsolete else self.entry

    @property
    def has_changed(self) -> bool:
        """Whether the entry still holds an earlier source."""
        now = comparable(self.text.source, self.text.plural)
        return self.entry is not None and now != comparable(*self.entry.original[1:])

    def is_printed_on(self, cards: Collection[tuple[str, str]], phrases: Collection[str]) -> bool:
        """Whether the text is one of `phrases`, or on one of `cards`, given by pile and id."""
        kind, number, label, key = self.text.slot
        if kind in ("case", WORDS):
            return kind == "case" or key in phrases
        card = {"option": ("story", str(number)), "ending": ("endings", "")}.get(kind)
        return (card or (kind, f"{number}{label}")) in cards

    def is_shared(self, cold_read: bool) -> bool:
        return (Medium.COLD_READ if cold_read else Medium.BROWSER) in self.media

    def is_played(self, with_own_words: bool) -> bool:
        return not self.is_ours or (with_own_words and Medium.TERMINAL in self.media)


def pairs_of(
    deck: Deck, language: str, entries: tuple[Entry, ...], plurals: Plurals
) -> tuple[list[Pair], list[Entry]]:
    """Pair each text with its entry. Also return the entries that belong to no text."""
    cards = [] if normal(language) == normal(deck.language) else texts_of(deck)
    texts = [
        *(
            (t, GAMES | Medium.COLD_READ if t.slot.kind in ("case", "option") else GAMES)
            for t in cards
        ),
        *own_texts(deck, language),
    ]
    found = matched([text for text, _ in texts], entries)
    pairs = [
        Pair(text, entries[found[place]] if place in found else None, media)
        for place, (text, media) in enumerate(texts)
    ]
    sections = {section_of(p.text.slot.key) for p in pairs if p.is_ours and p.live_entry}
    pairs = [
        _judged_phrase(pair, sections, deck, plurals)
        if pair.is_ours
        else _judged(pair, deck, plurals)
        for pair in pairs
    ]
    if base(language) != base(deck.language):
        pairs = _with_copies(pairs)
    used = set(found.values())
    return pairs, [entry for place, entry in enumerate(entries) if place not in used]


def _judged(pair: Pair, deck: Deck, plurals: Plurals) -> Pair:
    entry = pair.live_entry
    if entry is None or not all(form.strip() for form in plurals.taken(entry)):
        return pair
    if FUZZY in entry.flags or pair.has_changed:
        return pair._replace(state=State.STALE)
    flaw = flaw_in(entry, pair.text, deck, plurals)
    return pair._replace(state=State.FLAWED if flaw else State.DONE, flaw=flaw)


def _judged_phrase(pair: Pair, sections: set[str], deck: Deck, plurals: Plurals) -> Pair:
    """Judge one of our phrases. `sections` are those of which the file has some phrase."""
    pair, section = _judged(pair, deck, plurals), section_of(pair.text.slot.key)
    if (entry := pair.live_entry) is None:
        # A stand-in is also absent where the case had cards of its own at the last update.
        is_added = section in sections if section in STAND_INS else bool(sections)
        return pair._replace(state=State.ADDED) if is_added else pair
    is_noted = NEWER in " ".join(entry.notes)
    if pair.state is State.MISSING and is_noted:
        return pair._replace(state=State.ADDED)
    if pair.state is State.STALE and (is_noted or FUZZY not in entry.flags):
        still_fits = flaw_in(entry, pair.text, deck, plurals) is None
        return pair._replace(state=State.REWORDED if still_fits else State.ADDED)
    return pair


def _with_copies(pairs: list[Pair]) -> list[Pair]:
    """Mark copied sentences. Where most texts are copies, names and labels are copies too."""
    done = [(n, pair, pair.entry) for n, pair in enumerate(pairs) if pair.state is State.DONE]
    same = {n for n, pair, entry in done if entry and is_copy(pair.text.source, entry.forms[0])}
    are_most = 2 * len(same) > len(done) > 2
    return [
        pair._replace(state=State.COPIED)
        if n in same and (are_most or is_prose(pair.text.source))
        else pair
        for n, pair in enumerate(pairs)
    ]


def cards_of(pairs: Iterable[Pair], most: int | None = 12) -> str:
    """Name the cards and phrases of these texts, as in `story 4, option 4B and clue 7`."""
    pairs = list(pairs)
    cards = listed(dict.fromkeys(p.text.slot.card for p in pairs if not p.is_ours), most=most)
    keys = [f"`{pair.text.slot}`" for pair in pairs if pair.is_ours]
    if not keys:
        return cards
    named = listed(keys, most=most)
    amount = "the phrase" if len(keys) == 1 else f"{counted(len(keys), 'phrase')}:"
    phrases = how("name phrases", amount=amount, named=named, count=len(keys))
    return f"{cards}{cards and ', and '}{phrases}"
