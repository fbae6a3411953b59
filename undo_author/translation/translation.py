"""One PO file, held against the case as it is today."""

from collections.abc import Callable, Iterator

from undo_author.format.lines import Lines
from undo_author.model.case import AnyDeck, Deck
from undo_author.model.finding import Span
from undo_author.model.phrasing import Phrasing
from undo_author.support.languages import SPOKEN, USUAL_PLURALS, base, plurals_of, standard
from undo_author.support.words import visible
from undo_author.translation.charsets import BrokenPo, decode
from undo_author.translation.copies import copied_sentence
from undo_author.translation.own_words import NOWHERE, PARTS, Medium
from undo_author.translation.pairs import USED, Pair, State, cards_of, pairs_of
from undo_author.translation.plurals import Plurals, read_plurals
from undo_author.translation.po import PoFile
from undo_author.translation.po_reader import read_po
from undo_author.translation.texts import WORDS, slot_in, with_texts

FORMAT_FIELD, FORMAT = "X-Undo-Author-Format", "1"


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
    def parts_begun(self) -> Medium:
        """Print, the browser or the terminal, where some phrase for it alone is translated."""
        done = {pair.media for pair in self.having(State.DONE, State.REWORDED) if pair.is_ours}
        begun = NOWHERE
        for part in PARTS:
            if any(media and media in part for media in done):
                begun |= part
        return begun

    def missing(self) -> tuple[list[Pair], list[Pair]]:
        """Return the texts that must still be translated, and our phrases that may wait."""
        begun = self.parts_begun or ~NOWHERE
        missing = self.having(State.MISSING)
        return (
            [pair for pair in missing if pair.media & begun],
            [pair for pair in missing if pair.media and not pair.media & begun],
        )

    @property
    def progress(self) -> tuple[int, int]:
        """How many texts are translated, and how many there are apart from those that may wait."""
        done = len(self.having(State.DONE, State.REWORDED))
        unfinished = self.having(State.COPIED, State.STALE, State.FLAWED)
        return done, done + len(unfinished) + len(self.missing()[0])

    def copies(self) -> Iterator[tuple[Pair, str]]:
        """Yield each text that is still its source or holds a sentence of it, with those words."""
        is_another_language = base(self.language) != base(self.deck.language)
        for pair in self.having(State.DONE, State.COPIED) if is_another_language else ():
            assert pair.entry
            if pair.state is State.COPIED:
                yield pair, pair.text.source
            elif sentence := copied_sentence(pair.text.source, pair.entry.forms[0]):
                yield pair, sentence

    def gaps(self, is_needed: Callable[[Pair], bool], most: int) -> Iterator[tuple[str, bool]]:
        """Yield a phrase for each kind of unfinished text, to follow the file's name, and whether
        that kind is reason enough to make nothing."""
        for state, what, stops in (
            (State.MISSING, "has no translation for", True),
            (State.STALE, "is stale for", True),
            (State.FLAWED, "has a broken text for", True),
            (State.COPIED, "only repeats the source for", False),
            (State.ADDED, "is older than", False),
        ):
            if pairs := [pair for pair in self.having(state) if is_needed(pair)]:
                yield f"{what} {cards_of(pairs, most)}", stops

    def applied_to(self, deck: AnyDeck) -> AnyDeck:
        """Return the case with its finished translations in place of their source texts."""
        done = [(p.text, p.entry.forms) for p in self.pairs if p.entry and p.state in USED]
        phrases: dict[str, str | list[str]] = {
            text.slot.key: visible(forms[0]) if text.plural is None else [*map(visible, forms)]
            for text, forms in done
            if text.slot.kind == WORDS
        }
        tag = standard(self.language)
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
