"""Where prose calls someone by name, and how a name is replaced together with its possessive."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from undo_author.support.languages import base

# In these languages the possessive is a bare `s`, as in `Teos Hut`, and `Hans' Hut` after a hiss.
_BARE_S = ("de", "nl", "sv", "da", "no", "nb", "nn")
_HISSES = ("s", "ß", "x", "z", "ce")
_LETTER = r"(?![\u0e00-\u109f\u3040-\u9fff\uac00-\ud7af])[\w\u0300-\u036f]"  # Of a spaced word.
_MONTHS = ("April", "May", "June", "July", "August", "Mai", "Juni", "Juli", "Jan")
_DATE_BEFORE = re.compile(r"(?:[0-9](?:\.|st|nd|rd|th)?(?: of)?|\b(?i:in|im|since|until))\s+$")
_DATE_AFTER = re.compile(r"\.?,?\s+[0-9]")
_VERBS = ("Will", "May")
_SUBJECT = re.compile(r"\s+(?:I|you|he|she|it|we|they|the|there|this|that|anyone)\b")
_OPEN_QUOTE = re.compile(r"(?<!\w)['‘‚›](?!.*(?<=\S)['’‘‹](?!\w))", re.DOTALL)


class NameInText(NamedTuple):
    name: str  # As it was listed.
    start: int
    end: int
    ending: str  # A possessive that depends on the name's last letter, and follows `end`.


class NameFinder:
    """Finds whole names, the longest first. A name may also stand in capitals."""

    def __init__(self, names: Iterable[str], any_case: bool = False) -> None:
        self._any_case = any_case
        self._names = {
            self._key(unicodedata.normalize(form, spelt)): name
            for name in sorted(names, reverse=True)
            for spelt in (name.upper(), name[:1].upper() + name[1:], name)
            for form in ("NFC", "NFD")
        }
        self._names |= {self._key(name): name for name in self._names.values()}
        spellings = (
            r"[\s*]+".join(re.escape(word).replace("'", "['’]") for word in key.split())
            for key in sorted(self._names, key=len, reverse=True)
        )
        self._pattern = re.compile(
            rf"(?<!{_LETTER})({'|'.join(spellings) or '(?!)'})(s?)(?!{_LETTER}|['’]t\b)",
            re.IGNORECASE if any_case else 0,
        )

    def _key(self, spelt: str) -> str:
        key = " ".join(spelt.replace("’", "'").replace("*", " ").split())
        return key.lower() if self._any_case else key

    def found_in(self, text: str, language: str) -> Iterator[NameInText]:
        for match in self._pattern.finditer(text):
            name, (start, end) = self._names.get(self._key(match[1])), match.span(1)
            is_longer = match[2] and base(language) not in _BARE_S
            if name and not (is_longer or _is_other_word(text, start, end)):
                yield NameInText(name, start, end, match[2] or _apostrophe(text, start, end))


def _is_other_word(text: str, start: int, end: int) -> bool:
    """Whether a name such as May or Will is a month here, or opens a question."""
    word, before = text[start:end], text[max(0, start - 12) : start]
    if word in _MONTHS and (_DATE_BEFORE.search(before) or _DATE_AFTER.match(text, end)):
        return True
    opens = before.rstrip()[-1:] in ("", *".!?:\"“‘'")
    return word in _VERBS and opens and _SUBJECT.match(text, end) is not None


def _apostrophe(text: str, start: int, end: int) -> str:
    """Returns the apostrophe of `Hans' hat`, unless it closes a quotation."""
    is_there = text[start:end].endswith(_HISSES) and re.match(r"['’]\s+[\w*]", text[end : end + 4])
    return text[end] if is_there and not _OPEN_QUOTE.search(text, 0, start) else ""


def replacement(text: str, found: NameInText, new: str, language: str) -> str:
    """Returns what takes the place of a name and its ending, in the same letter case."""
    typed = text[found.start : found.end]
    if typed.isupper() and not found.name.isupper():
        new = new.upper()
    elif typed[:1] != found.name[:1]:
        new = (str.upper if typed[:1].isupper() else str.lower)(new[:1]) + new[1:]
    gaps, words = re.findall(r"[\s*]+", typed), new.split()
    if len(gaps) == len(words) - 1:
        new = "".join(word + gap for word, gap in zip(words, [*gaps, ""], strict=True))
    if not found.ending:
        return new
    mark = found.ending if found.ending != "s" else "’" if re.search("[’„»]", text) else "'"
    if base(language) in _BARE_S:
        return new + (mark if new.endswith(_HISSES) else "s")
    return new + mark + "s" * (not new.endswith("s"))
