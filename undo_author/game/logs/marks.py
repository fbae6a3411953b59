"""Five bytes that stand for a card's text, and know it again after a slip is mended.

One byte is a checksum and one the length. The other 24 bits are a one-bit MinHash of the text's
four-letter pieces: the more pieces two texts share, the fewer of their bits differ.

Logs hold marks, so nothing here that makes one may ever change.
"""

import hashlib
import struct
import unicodedata
import zlib
from collections.abc import Collection, Iterator
from functools import lru_cache
from string import ascii_lowercase, digits

MARK_BYTES = 5

_BITS = 24
_PIECE = 4
_MOST_DIFFERING_BITS = 2
_MOST_LETTERS_ADDED = 4  # A typo adds or drops at most this many letters.
_LONGEST_SEARCHED = 600  # Letters. In a longer text one typo hardly ever moves three bits.
# Words that a proofreader adds, drops or exchanges, in English and German. None turns the sense.
_SMALL_WORDS = (
    *("", "a", "an", "the", "and", "of", "to", "in", "on", "at", "for", "is", "it", "that"),
    *("her", "his", "their", "der", "die", "das", "den", "dem", "des", "ein", "eine", "einen"),
    *("einem", "einer", "und", "zu", "im", "am", "es", "sie", "er", "sich", "ihr", "ihm"),
)
# These are slips only where they are added or dropped: "from" in place of "to" is none.
_OMITTED_WORDS = (
    *("its", "him", "them", "this", "some", "own", "with", "from", "into", "by", "as", "so", "be"),
    *("was", "has", "had", "ihre", "ihn", "sein", "seine", "mit", "von", "vom", "zum", "zur"),
    *("le", "la", "les", "un", "une", "de", "du", "el", "los", "las", "una", "il", "het", "een"),
)
_NEGATIONS = (
    *("not", "no", "never", "dont", "cant", "wont", "isnt"),
    *("nicht", "nie", "kein", "keine", "keinen", "ohne", "pas", "non", "niet"),
)
_LONGEST_WORD = max(map(len, (*_SMALL_WORDS, *_OMITTED_WORDS, *_NEGATIONS)))


@lru_cache(4096)
def mark_of(text: str) -> str:
    """Return the five-byte mark of a text, in hexadecimal."""
    return _mark(_letters(text)).hex()


@lru_cache(4096)
def resembles(mark: str, text: str) -> bool:
    """Whether `mark` was made from `text`, give or take a typo or two, or one small word."""
    then, now = bytes.fromhex(mark), bytes.fromhex(mark_of(text))
    added = (then[1] - now[1] + 128) % 256 - 128
    if abs(added) > _LONGEST_WORD:
        return False
    letters = _letters(text)

    def is_among(olds: Iterator[str]) -> bool:
        return any(_checksum(old) == then[0] and _mark(old) == then for old in olds)

    if then == now:
        return True
    if is_among(_with_a_word_changed(text, added, _NEGATIONS, others=("",))):
        return False
    differing = int.from_bytes(then[2:]) ^ int.from_bytes(now[2:])
    if abs(added) <= _MOST_LETTERS_ADDED and differing.bit_count() <= _MOST_DIFFERING_BITS:
        return True
    # One slip spoils most pieces of a short text. But then the old text can be found by trying.
    return len(letters) <= _LONGEST_SEARCHED and (
        is_among(_typos(letters, added))
        or is_among(_with_a_word_changed(text, added, _SMALL_WORDS, _SMALL_WORDS))
        or is_among(_with_a_word_changed(text, added, _OMITTED_WORDS, others=("",)))
        or is_among(_with_a_word_doubled(text, added))
    )


def _with_a_word_changed(
    text: str, added: int, some: Collection[str], others: Collection[str]
) -> Iterator[str]:
    """Yield the letters of each text that is longer by `added`, and has one of `some` words in
    place of one of the `others` or the reverse. The empty word stands between any two."""
    words = [_letters(word) for word in text.split()]
    words = [each for word in words for each in ("", word)] + [""]
    for place, word in enumerate(words):
        instead = [*(others if word in some else ()), *(some if word in others else ())]
        for other in {other for other in instead if len(other) - len(word) == added}:
            yield "".join([*words[:place], other, *words[place + 1 :]])


def _with_a_word_doubled(text: str, added: int) -> Iterator[str]:
    """Yield the letters of each text that is longer by `added`, since it says one word twice."""
    words = [_letters(word) for word in text.split()]
    for place, word in enumerate(words):
        if len(word) == added:
            yield "".join([*words[: place + 1], *words[place:]])


def _letters(text: str) -> str:
    """Reduce a text to its letters, dropping capitals, accents, spaces, punctuation and markup."""
    plain = unicodedata.normalize("NFKD", text).casefold()
    return "".join(c for c in plain if c.isalnum() or unicodedata.category(c) == "So")


def _checksum(letters: str) -> int:
    return zlib.crc32(letters.encode()) & 0xFF


def _mark(letters: str) -> bytes:
    padded = f"   {letters}   "
    pieces = {padded[start : start + _PIECE] for start in range(len(padded) - _PIECE + 1)}
    digests = (hashlib.blake2b(piece.encode(), digest_size=2 * _BITS).digest() for piece in pieces)
    hashes = zip(*struct.iter_unpack(f">{_BITS}H", b"".join(digests)), strict=True)
    sketch = sum((min(values) & 1) << place for place, values in enumerate(hashes))
    return bytes([_checksum(letters), len(letters) % 256]) + sketch.to_bytes(_BITS // 8)


def _typos(letters: str, added: int) -> Iterator[str]:
    """Yield every text that is one typo away from `letters` and longer by `added`."""
    keys = {*letters, *ascii_lowercase, *digits}
    for place in range(len(letters) + 1):
        before, after = letters[:place], letters[place:]
        if added == 1:
            yield from (before + key + after for key in keys)
        elif added == -1:
            yield before + after[1:]
        elif added == 0:
            yield before + after[1:2] + after[:1] + after[2:]
            yield from (before + key + after[1:] for key in keys)
