"""Words that are nearly someone's name. There is no dictionary, so it goes by the kind of slip.

A spelling that sounds the same (Theo for Teo) or two swapped letters count anywhere. Any other slip
of one letter counts only in a long name, or where a capital proves that the word is a name.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from undo_author.support.languages import base

_WORD = re.compile(r"[^\W\d_]+")
_SOUNDS = [
    (re.compile(pattern), same)
    for pattern, same in (
        ("ph", "f"),
        ("(?<=[tr])h|(?<=[aeiou])h(?![aeiou])", ""),
        ("ck|c(?![eihy])", "k"),
        ("z", "s"),
        ("w", "v"),
        ("y|ie$", "i"),
        (r"(.)\1", r"\1"),
    )
]
_DETERMINER = re.compile(
    r"\b(?:the|an?|his|their|its|my|your|our|d(?:er|ie|as|e[mns])|(?:k|m|d|s)?eine?[mnrs]?|ihre?[mnrs]?"
    r"|(?:dies|jed|unser|eur|all)e[mnrs]?|[ai]m|[ai]ns|vom|zu[mr]|beim|aufs)"
    r"(?:\s+(?-i:[a-zäöüß]+e[mnrs]?))?[\s*]+$",
    re.IGNORECASE,
)
# Frequent words that sound like a common name, or are one with two letters swapped.
_ORDINARY = frozenset(
    """been brain cart coral curt dairy dawn even ever from hale heat here hers hurry lean lose
    made many mane marry mash math meal mile more nail near none note once real rely role
    rose rows sage same silly sore stem sure tale tame than that them then there they this
    time tiny tone torn very vine ward what when will wine with aber alle dann dein denn
    eben eier eile eine erde esel ihre lage lahm lasst leid leine lied lies mahl mann mehl
    mehr nahe nein rast reise rose ruhe sein seil wahr wann wenn january february march
    april june july august monday sunday januar februar märz juni juli
    """.split()  # noqa: SIM905
)
_MOST_USES = 2  # A word that is used more often is someone else's name, unless it sounds the same.
_LONG = 7


class Slip(NamedTuple):
    start: int
    end: int
    name: str


class SlipFinder:
    def __init__(self, names: Collection[str], texts: Collection[str], language: str) -> None:
        """`texts` are all the prose of the case, which shows what its ordinary words are."""
        self._known = {word for name in names for word in _WORD.findall(name)}
        self._names = sorted(word for word in self._known if word[0].isupper() and word[2:])
        self._uses = Counter(word for text in texts for word in _WORD.findall(text))
        self._is_german = base(language) in ("de", "lb")
        self._near: dict[str, list[str]] = {}

    def found_in(self, text: str, is_heading: bool) -> Iterator[Slip]:
        for match in _WORD.finditer(text):
            word, start = match[0], match.start()
            if not word.istitle() or self._is_known(word):
                continue
            before = text[max(0, start - 40) : start]
            has_article = _DETERMINER.search(before) is not None
            is_inside = re.search(r"[\w,;][\s*]+$", before) and not (is_heading or self._is_german)
            is_name = not has_article and bool(is_inside or re.match("['’]s", text[match.end() :]))
            # A German possessive is compared without its `s`.
            for typed in (word, word.removesuffix("s"))[: 1 + self._is_german]:
                meant = (n for n in self._near_to(typed) if self._is_slip(typed, n, is_name))
                if not (has_article and self._is_german) and (name := next(meant, None)):
                    yield Slip(start, start + len(typed), name)
                    break

    def _is_known(self, word: str) -> bool:
        is_ordinary = word.lower() in _ORDINARY or word.lower() in self._uses
        return is_ordinary or word in self._known or word.removesuffix("s") in self._known

    def _near_to(self, word: str) -> list[str]:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        if word not in self._near:
            found = process.extract(word, self._names, scorer=OSA.distance, score_cutoff=2, limit=9)
            self._near[word] = [
                n for n, slips, _ in found if slips == 1 or _sound(n) == _sound(word)
            ]
        return self._near[word]

    def _is_slip(self, word: str, name: str, is_name: bool) -> bool:
        if len(word) < 4 and not is_name:
            return False
        if _sound(word) == _sound(name):
            return True
        if self._uses[word] > _MOST_USES or word[0] != name[0] or name + "a" == word:
            return False
        has_extra = len(word) > len(name) > 4 and not word.startswith(name)
        return is_name or sorted(word) == sorted(name) or has_extra or len(name) >= _LONG


def _sound(word: str) -> str:
    """Returns the same for spellings that are read alike, such as Karl and Carl, or Zoë and Zoe."""
    letters = unicodedata.normalize("NFD", word.casefold())
    sound = "".join(letter for letter in letters if not unicodedata.combining(letter))
    for pattern, same in _SOUNDS:
        sound = pattern.sub(same, sound)
    return sound
