"""What a translator is told beside each text: where it stands, and what must survive."""

import re
from collections.abc import Iterable, Iterator
from textwrap import wrap

from undo_author.facts.evidence import quotes_in
from undo_author.model.cards import FateId
from undo_author.model.case import Deck
from undo_author.support.words import capitalised, listed, shortened, signed, visible
from undo_author.translation.flaws import clue_words
from undo_author.translation.own_words import PARTS, gaps_of
from undo_author.translation.pairs import NEWER, Pair, State
from undo_author.translation.plurals import Plurals
from undo_author.translation.po import Entry
from undo_author.translation.room import rooms
from undo_author.translation.texts import Text
from undo_author.words.card_markup import bold_words, plain, plain_line

_PARTS = {
    "when": "its time, which shows while the card is face down",
    "where": "its place, which shows while the card is face down",
    "special_rule": "its special rule",
}
_OF_PHRASES = {
    "special_rule.gain": "{condition} is empty, or the phrase special_rule.condition.",
    "special_rule.lose": "{condition} is empty, or the phrase special_rule.condition.",
    "special_rule.condition": "It is joined to the sentence before it, so mind how it starts. "
    "{conditions} is special_rule.up, special_rule.down or both.",
    "special_rule.up": "{fates} is a list such as 4B and 7A.",
    "special_rule.down": "{fates} is a list such as 4B and 7A.",
    "play.help": "Players type what stands before each colon, so leave that as it is.",
}
_LENGTH = re.compile(r"The source has ([0-9]{1,9})\.$")


def is_typed_over(entry: Entry) -> bool:
    """Whether a translator has typed into the `msgid`, so that its noted length is now wrong."""
    noted = _LENGTH.search(" ".join(entry.notes)) if entry.is_blank else None
    return noted is not None and int(noted[1]) != len(plain(entry.original.text))


class Notes:
    def __init__(self, deck: Deck, texts: Iterable[Text], plurals: Plurals) -> None:
        self._deck, self._plurals, self._rooms = deck, plurals, rooms(deck, texts)
        self._quotes = list(quotes_in(deck))

    def on(self, pair: Pair) -> tuple[str, ...]:
        """Return the comment lines of a text's entry."""
        notes = self._on_phrase(pair) if pair.is_ours else self._on_card(pair.text)
        rows = (wrap(visible(" ".join(note.split())), 76, break_on_hyphens=False) for note in notes)
        return tuple(row for wrapped in rows for row in wrapped)

    def advice(self, pair: Pair) -> list[str]:
        """Return those notes that a page with both texts and their card does not show anyway."""
        text = pair.text
        if pair.is_ours:
            return list(_on_gaps(text))
        what = self._what_it_is(text) if text.slot.key == "text" else ""
        return [f"{capitalised(what)}."] * bool(what) + list(self._on_bold(text))

    def room(self, text: Text) -> int:
        """Return about how many characters fit, or 0 for one of our phrases."""
        return self._rooms.get(text.slot, 0)

    def _on_card(self, text: Text) -> Iterator[str]:
        slot = text.slot
        if slot.kind == "case":
            yield "The title of the case."
        else:
            part = (
                self._what_it_is(text)
                if slot.key == "text"
                else _PARTS.get(slot.key, f"its {slot.key}")
            )
            yield f"{capitalised(slot.card)}{part and ': '}{part}."
        if text.is_unwritten:
            yield "The author has not written this yet."
            return
        yield from self._on_bold(text)
        if slot.key == "text":
            yield from self._on_facts(text)
        if slot.key != "text" or slot.kind == "option":
            yield from self._on_evidence(text)
        length = len(plain(text.source))
        yield f"Room: about {self._rooms[slot]} characters. The source has {length}."

    def _what_it_is(self, text: Text) -> str:
        deck, slot = self._deck, text.slot
        fate = deck.fate_by_id.get(FateId(slot.number, slot.label))
        if slot.kind == "story" and deck.story_by_number[slot.number].death:
            return "the death, which players read first"
        if slot.kind == "option" and fate:
            return f"it scores {signed(fate.points)}, which its length and tone must not betray"
        if slot.kind == "fate" and fate:
            return f"what comes of option {fate.id}, for {signed(fate.points)}"
        if slot.kind == "ending":
            ending = deck.endings[slot.number - 1]
            return f"{'a win' if ending.saved else 'a loss'}, for {ending.bounds}"
        return ""

    def _on_bold(self, text: Text) -> Iterator[str]:
        deck, slot = self._deck, text.slot
        if words := clue_words(deck, text):
            title = plain_line(deck.clue_by_number[slot.number].title)
            again = f", and use the same word in the clue's title, “{title}”" if title else ""
            yield f"{_in_bold(words)} names clue {slot.number}. Keep it bold{again}."
        story = deck.story_by_number.get(slot.number)
        if (
            (slot.kind, slot.key) == ("clue", "title")
            and story
            and (bold := bold_words(story.text))
        ):
            yield f"Use your word for {_in_bold(bold)} in story {slot.number}."

    def _on_facts(self, text: Text) -> Iterator[str]:
        pile, place = text.path[:2]
        card = getattr(self._deck, str(pile))[place]
        for name in getattr(card, "reveals", ()) if text.slot.kind != "option" else ():
            fact = self._deck.fact_by_id.get(name)
            lead = "must be led to believe" if fact and fact.refuted_by else "must learn"
            said = shortened(plain(fact.text), 400) if fact else ""
            yield f"Players {lead} ({name}){said and ': '}{said}"
            yield from self._on_evidence(text, name)

    def _on_evidence(self, text: Text, only: str | None = None) -> Iterator[str]:
        for quote in self._quotes:
            is_here = quote.found and (*quote.card, *quote.found.key) == text.path
            if quote.found and is_here and only in (None, quote.fact):
                what = "it" if only else f"a fact ({quote.fact})"
                yield f"These words tell {what}: “{quote.found.words}”"

    def _on_phrase(self, pair: Pair) -> Iterator[str]:
        text = pair.text
        if parts := listed(name for part, name in PARTS.items() if part & pair.media):
            yield f"The game's own words, needed for {parts}."
        else:
            yield "The game's own words. No card of this case needs them now."
        if pair.state in (State.ADDED, State.REWORDED):
            yield NEWER
        yield from _on_gaps(text)
        if text.plural is not None:
            counts = map(self._plurals.examples, range(self._plurals.number))
            yield "Forms: " + "; ".join(
                f"[{form}] for {taken}" if taken else f"[{form}] is never used, and may stay empty"
                for form, taken in enumerate(counts)
            )


def _on_gaps(text: Text) -> Iterator[str]:
    if gaps := gaps_of(text):
        yield f"Keep {listed(f'{{{gap}}}' for gap in gaps)}, which the game fills in."
    if (key := text.slot.key) in _OF_PHRASES:
        yield _OF_PHRASES[key]
    if "`" in text.source:
        yield "Players type what stands in `backticks`, so leave that as it is."


def _in_bold(words: list[str]) -> str:
    return listed((f"**{shortened(word)}**" for word in words), "or")
