"""Where on its card the evidence for a fact stands, or what is nearest to it."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from undo_author.format.prose import prose_on
from undo_author.model.cards import PLACEHOLDER, Clue, Fate, Story
from undo_author.model.case import Deck, KeyPath
from undo_author.words.card_markup import plain_line

Card = Story | Clue | Fate

_QUOTES = "'\"`´‘’‚‛“”„‟«»‹›ʼ「」『』"
_UNSEEN = "*\\\xad\u200b\u2060"
# Scripts that put no spaces between words: Thai and its neighbours, Japanese and Chinese.
_UNSPACED = "\u0e00-\u109f\u1780-\u17ff\u3040-\u9fff"
_LETTER = rf"(?![{_UNSPACED}])[\w\u0300-\u036f]"
# These two are slow to compile, and a sound case rarely needs them.
_INSIDE_A_WORD = rf"(?<={_LETTER})(?:{_LETTER}|'t\b)"
_WORD = rf"[{_UNSPACED}]|(?:{_LETTER})+(?:['’-](?:{_LETTER})+)*"
_NEAR_ENOUGH = 60  # Percent of the letters.
_MOST_WORDS = 1000  # Of a text that is searched for a guess. No card holds as many.


class Excerpt(NamedTuple):
    """Some words of one text of a card."""

    key: KeyPath  # From the card to the text: ("text",), or ("options", 1, "text").
    start: int  # In characters of the text as the Draft has it, markup included.
    end: int
    words: str  # Without markup, on one line.


class Quote(NamedTuple):
    """One piece of evidence."""

    card: KeyPath
    fact: str
    position: int  # Among the quotes for this fact on this card.
    words: str
    found: Excerpt | None  # None where the card does not hold the words.

    @property
    def path(self) -> KeyPath:
        return (*self.card, "reveals", self.fact, self.position)

    @property
    def is_placeholder(self) -> bool:
        return PLACEHOLDER.match(self.words) is not None


def revealing_cards(deck: Deck) -> Iterator[tuple[KeyPath, Card]]:
    for pile in ("stories", "clues", "fates"):
        for index, card in enumerate(getattr(deck, pile)):
            if card.reveals:
                yield (pile, index), card


def quotes_in(deck: Deck) -> Iterator[Quote]:
    """Yields all the evidence of a case, each piece with the place where its card says it."""
    for path, card in revealing_cards(deck):
        for fact, quotes in card.evidence:
            for position, words in enumerate(quotes):
                found = None if PLACEHOLDER.match(words) else find_words(card, words)
                yield Quote(path, fact, position, words, found)


def texts_on(card: Card) -> dict[KeyPath, str]:
    """Returns all that players read on a card, the main text first."""
    texts: dict[KeyPath, str] = {("text",): card.text}
    texts |= {(key,): text for key, text in prose_on(card).items()}
    for index, option in enumerate(card.options if isinstance(card, Story) else ()):
        texts |= {("options", index, key): text for key, text in prose_on(option).items()}
    return texts


def find_words(card: Card, words: str) -> Excerpt | None:
    """Finds whole words on a card, whatever their markup, letter case, line breaks and quotes."""
    # Most evidence is copied letter for letter, and `check` is quicker without the comparison.
    start = card.text.find(words)
    end = start + len(words)
    neighbours = card.text[start - 1 : start] + card.text[end : end + 1]
    is_plain = start >= 0 and words[:1].isalnum() and "*" not in words
    if is_plain and not neighbours.strip(' .,;:!?"“”„'):
        return Excerpt(("text",), start, end, " ".join(words.split()))
    wanted = _comparable(words)[0].strip()
    for key, text in texts_on(card).items() if wanted else ():
        said, origins = _comparable(text)
        start = -1
        while (start := said.find(wanted, start + 1)) >= 0:
            end = start + len(wanted)
            if not (_is_inside_a_word(said, start) or _is_inside_a_word(said, end)):
                return _excerpt(key, text, origins[start], origins[end - 1] + 1)
    return None


def nearest_words(card: Card, words: str) -> Excerpt | None:
    """Guesses what lost evidence has become: the most alike run of words, if any is alike."""
    from rapidfuzz import fuzz, process

    wanted, count = _comparable(words)[0].strip(), len(re.findall(_WORD, words))
    lengths = range(max(1, count - 2), count + 4) if count < _MOST_WORDS // 10 else ()
    runs: dict[tuple[KeyPath, int, int], str] = {}
    texts = texts_on(card)
    for key, text in texts.items():
        said, origins = _comparable(text)
        spans = [word.span() for word in re.finditer(_WORD, said)][:_MOST_WORDS]
        for length in lengths:
            for (start, _), (_, end) in zip(spans, spans[length - 1 :], strict=False):
                runs[key, origins[start], origins[end - 1] + 1] = said[start:end]
    best = process.extractOne(wanted, runs, scorer=fuzz.ratio, score_cutoff=_NEAR_ENOUGH)
    return best and _excerpt(best[2][0], texts[best[2][0]], *best[2][1:])


def guess_for(deck: Deck, quote: Quote) -> Excerpt | None:
    """Returns the words of its card that are nearest to a lost quote. A placeholder has none."""
    card = getattr(deck, str(quote.card[0]))[quote.card[1]]
    return None if quote.is_placeholder else nearest_words(card, quote.words)


def whole_words(text: str, start: int, end: int) -> str:
    """Turns a selection into evidence: widened to whole words, without markup, on one line."""
    while _is_inside_a_word(text, start):
        start -= 1
    while _is_inside_a_word(text, end):
        end += 1
    return _excerpt((), text, start, end).words


def _is_inside_a_word(text: str, offset: int) -> bool:
    return re.compile(_INSIDE_A_WORD).match(text, offset) is not None


def _excerpt(key: KeyPath, text: str, start: int, end: int) -> Excerpt:
    # Stars that the cut has parted from their partners go too.
    words = re.sub(r"(?<![\w\\])\*+(?=\w)|(?<=[^\s\\])\*+(?!\w)", "", text[start:end])
    return Excerpt(key, start, end, plain_line(words))


@lru_cache(maxsize=512)
def _comparable(text: str) -> tuple[str, list[int]]:
    """Returns the text in the form in which it is compared, and each character's offset in it."""
    letters: list[str] = []
    origins: list[int] = []
    for offset, character in enumerate(text):
        form = _form(character)
        if form == "'" and not (
            letters and letters[-1].isalnum() and text[offset + 1 : offset + 2].isalnum()
        ):
            continue  # It is a quotation mark, and no apostrophe.
        if form != " " or letters[-1:] != [" "]:
            letters += form
            origins += [offset] * len(form)
    return "".join(letters), origins


@cache
def _form(character: str) -> str:
    if character in _QUOTES:
        return "'"
    if character.isspace():
        return " "
    return "" if character in _UNSEEN else unicodedata.normalize("NFKD", character).casefold()
