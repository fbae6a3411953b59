"""One PO file, held against the case as it is today."""

from collections.abc import Callable, Collection, Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from undo_author.format.lines import Lines
from undo_author.model.case import AnyDeck, Deck
from undo_author.model.finding import Span
from undo_author.model.phrasing import Phrasing
from undo_author.support.languages import SPOKEN, USUAL_PLURALS, base, normal, plurals_of
from undo_author.support.words import listed, visible
from undo_author.translation.charsets import BrokenPo, decode
from undo_author.translation.flaws import Flaw, flaw_in
from undo_author.translation.matching import comparable, matched
from undo_author.translation.own_words import Medium, own_texts, seen_in
from undo_author.translation.plurals import Plurals, read_plurals
from undo_author.translation.po import FUZZY, Entry, PoFile
from undo_author.translation.po_reader import read_po
from undo_author.translation.texts import WORDS, Text, slot_in, texts_of, with_texts

FORMAT_FIELD, FORMAT = "X-Undo-Author-Format", "1"


class State(Enum):
    DONE = auto()
    MISSING = auto()
    STALE = auto()
    FLAWED = auto()


class Pair(NamedTuple):
    text: Text
    entry: Entry | None
    state: State
    flaw: Flaw | None = None

    @property
    def live_entry(self) -> Entry | None:
        return None if self.entry is None or self.entry.is_obsolete else self.entry

    @property
    def has_changed(self) -> bool:
        """Whether the entry still holds an earlier source."""
        return self.entry is not None and _differ(self.text, self.entry)

    def is_printed_on(self, cards: Collection[tuple[str, str]]) -> bool:
        """Whether the text is on one of `cards`, each of which is given as its pile and its id."""
        kind, number, label, key = self.text.slot
        if kind in ("case", WORDS):
            return kind == "case" or Medium.CARDS in seen_in(key)
        card = {"option": ("story", str(number)), "ending": ("endings", "")}.get(kind)
        return (card or (kind, f"{number}{label}")) in cards

    def is_shared(self, cold_read: bool) -> bool:
        kind, _, _, key = self.text.slot
        if kind == WORDS:
            is_on_a_screen = key.startswith(("cold.", "player.", "table."))
            return Medium.BROWSER in seen_in(key) and (is_on_a_screen or not cold_read)
        return kind in ("case", "option") or not cold_read

    def is_played(self, with_own_words: bool) -> bool:
        kind, _, _, key = self.text.slot
        return kind != WORDS or (with_own_words and Medium.TERMINAL in seen_in(key))


class Translation:
    """A PO file matched with the texts of its case. A broken one has a `fault` and no entries."""

    def __init__(self, language: str, content: bytes | str, deck: Deck) -> None:
        """Read a PO file from its bytes. A string as `content` says why it could not be opened."""
        self.language, self.deck = language, deck
        decoded = decode(content if isinstance(content, bytes) else b"")
        self.lines = Lines(decoded.text)
        self.fault: BrokenPo | None = None
        try:
            if isinstance(content, str):
                raise BrokenPo(content, "Mend that, or move the file away from the case.")
            self.file = read_po(decoded, self.lines)
            self._refuse_later_format()
            self.plurals = self._plurals()
        except BrokenPo as fault:
            self.fault, self.file = fault, PoFile()
            self.plurals = self._plurals()
        self.pairs, self.unused = pairs_of(deck, language, self.file.entries, self.plurals)

    @property
    def is_foreign(self) -> bool:
        """Whether it is another program's file, which only has the name of a translation."""
        entries = self.file.entries
        is_ours = FORMAT_FIELD in self.file.fields or any(
            slot_in(entry.original.context) for entry in entries
        )
        return bool(entries) and not is_ours and len(self.unused) == len(entries)

    @property
    def plural_rule(self) -> str:
        rule = self.file.fields.get("Plural-Forms", "")
        is_stated = rule and "INTEGER" not in rule  # A template's placeholder.
        return rule if is_stated else plurals_of(self.language) or USUAL_PLURALS

    def having(self, *states: State) -> list[Pair]:
        """Return the pairs in one of these states, leaving out texts that are not written yet."""
        return [pair for pair in self.pairs if pair.state in states and not pair.text.is_unwritten]

    @property
    def progress(self) -> tuple[int, int]:
        """How many texts are translated, and how many there are."""
        return len(self.having(State.DONE)), len(self.having(*State))

    def gaps(self, is_needed: Callable[[Pair], bool], most: int) -> Iterator[str]:
        """Yield a phrase for each kind of unfinished text, to follow the file's name."""
        for state, what in (
            (State.MISSING, "has no translation for"),
            (State.STALE, "is stale for"),
            (State.FLAWED, "has a broken text for"),
        ):
            if pairs := [pair for pair in self.having(state) if is_needed(pair)]:
                yield f"{what} {cards_of(pairs, most)}"

    def applied_to(self, deck: AnyDeck) -> AnyDeck:
        """Return the case with its finished translations in place of their source texts."""
        done = [(p.text, p.entry.forms) for p in self.pairs if p.entry and p.state is State.DONE]
        phrases: dict[str, str | list[str]] = {
            text.slot.key: visible(forms[0]) if text.plural is None else [*map(visible, forms)]
            for text, forms in done
            if text.slot.kind == WORDS
        }
        tag = self.language.replace("_", "-")
        phrasing = None if base(tag) in SPOKEN else Phrasing(tag, phrases, self.plurals.forms)
        texts = {text.path: forms[0].strip() for text, forms in done if text.path}
        return with_texts(deck, texts).replace(language=tag, phrasing=phrasing)

    def _refuse_later_format(self) -> None:
        if self.file.fields.get(FORMAT_FIELD, FORMAT) != FORMAT:
            message = "a later undo-author has written it"
            raise BrokenPo(message, "Update undo-author.", self._span_of(FORMAT_FIELD))

    def _plurals(self) -> Plurals:
        if plurals := read_plurals(self.plural_rule):
            return plurals
        help = f"Write it as in `{plurals_of(self.language) or USUAL_PLURALS}`."
        raise BrokenPo("its rule for plurals does not work", help, self._span_of("Plural-Forms"))

    def _span_of(self, field: str) -> Span:
        start = self.lines.text.find(field)
        return Span(start, start + len(field)) if start >= 0 else Span(0, 0)


def pairs_of(
    deck: Deck, language: str, entries: tuple[Entry, ...], plurals: Plurals
) -> tuple[list[Pair], list[Entry]]:
    """Pair each text with its entry. Also return the entries that belong to no text."""
    cards = [] if normal(language) == normal(deck.language) else texts_of(deck)
    texts = [*cards, *own_texts(deck, language)]
    found = matched(texts, entries)
    pairs = [
        _judged(text, entries[found[place]] if place in found else None, deck, plurals)
        for place, text in enumerate(texts)
    ]
    used = set(found.values())
    return pairs, [entry for place, entry in enumerate(entries) if place not in used]


def _judged(text: Text, entry: Entry | None, deck: Deck, plurals: Plurals) -> Pair:
    if entry is None or entry.is_obsolete or not all(form.strip() for form in entry.forms):
        return Pair(text, entry, State.MISSING)
    if FUZZY in entry.flags or _differ(text, entry):
        return Pair(text, entry, State.STALE)
    flaw = flaw_in(entry, text, deck, plurals)
    return Pair(text, entry, State.FLAWED if flaw else State.DONE, flaw)


def _differ(text: Text, entry: Entry) -> bool:
    return comparable(text.source, text.plural) != comparable(*entry.original[1:])


def cards_of(pairs: Iterable[Pair], most: int | None = 12) -> str:
    """Name the cards of these texts, as in `story 4, option 4B and clue 7`."""
    return listed(dict.fromkeys(pair.text.slot.card for pair in pairs), most=most)
