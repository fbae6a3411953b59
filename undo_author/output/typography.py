"""Card text as templates/prose.typ sets it: with its quotes, its direction and its breaks."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from undo_author.support.languages import base
from undo_author.support.words import visible
from undo_author.words.card_markup import Run, paragraphs
from undo_author.words.quotes import with_own_quotes

# Scripts without spaces are left out, since Typst breaks those by their own rules.
_WORD = re.compile("[^ \n\u0e00-\u0eff\u2e80-\u9fff\uff00-\uffef]{4,}")
_OWN_BREAK = re.compile("(?<=.[-‐–—/])(?=[^\\W\\d])|(?<=[\xad\u200b])(?=.)")
_SIGN = re.compile(r"(?<!\w)(?=[-+−][0-9])")
_FIRST_RIGHT_TO_LEFT = "\u0590"


class Piece(NamedTuple):
    """Plain prose, or what lies between two breaks of a word that needs care."""

    runs: list[Run]
    ems: float = 0  # About its greatest width. 0 for plain prose.
    is_part: bool = False  # Its word has breaks of its own, which go before hyphenation.


class Paragraph(NamedTuple):
    pieces: list[Piece]
    language: str
    is_right_to_left: bool | None  # None where it has no letter.


@lru_cache(256)  # A back repeats the titles of its front.
def typeset(text: str, language: str, safe_ems: float) -> list[Paragraph]:
    """Typst lets a wide word run over the edge, and measuring each word is slow. So only those
    that may be wider than `safe_ems` are set apart."""
    return [_paragraph(runs, language, safe_ems) for runs in paragraphs(text)]


def typst_language(tag: str) -> str:
    language = base(tag)
    return language if len(language) <= 3 else "en"


def is_right_to_left(text: str) -> bool | None:
    """Tell whether most letters run from right to left, whatever the first word does."""
    if max(text, default="") < _FIRST_RIGHT_TO_LEFT:
        return False if any(map(str.isalpha, text)) else None
    kinds = list(map(unicodedata.bidirectional, text))
    left, right = kinds.count("L"), kinds.count("R") + kinds.count("AL")
    return right >= left if left or right else None


def _paragraph(runs: list[Run], language: str, safe_ems: float) -> Paragraph:
    runs = [run._replace(text=visible(run.text)) for run in runs]
    text = with_own_quotes("".join(run.text for run in runs), language)
    turned, language = is_right_to_left(text), typst_language(language)

    def between(start: int, end: int) -> list[Run]:
        parts, at = [], 0
        for run in runs:
            if part := text[max(start, at) : min(end, at + len(run.text))]:
                if turned:  # A mark keeps the sign to the left of its number.
                    part = _SIGN.sub("\u200e", part)
                if language == "fr":
                    part = re.sub("(?<=«) ?(?!\\s)|(?<!\\s) ?(?=»)", "\xa0", part)
                parts.append(run._replace(text=part))
            at += len(run.text)
        return parts

    pieces, done = [], 0
    for start, end, ems, is_part in _wide_or_broken(text, safe_ems):
        pieces += [Piece(between(done, start))] * (done < start)
        pieces.append(Piece(between(start, end), ems, is_part))
        done = end
    return Paragraph([*pieces, Piece(between(done, len(text)))], language, turned)


def _wide_or_broken(text: str, safe_ems: float) -> Iterator[tuple[int, int, float, bool]]:
    for word in _WORD.finditer(text):
        parts = [word[0]] if word[0].isalpha() else _OWN_BREAK.split(word[0])
        if len(parts) > 1 or (len(word[0]) > safe_ems and _ems(word[0]) > safe_ems):
            start = word.start()
            for part in parts:
                yield start, (start := start + len(part)), _ems(part), len(parts) > 1


def _ems(word: str) -> float:
    return round(fsum(0.65 if "a" <= c <= "z" and c not in "mw" else 1.1 for c in word), 1)
