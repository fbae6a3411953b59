"""A language's own quotes, in place of a keyboard's straight ones."""

import re

from undo_author.support.languages import base, normal

_ENGLISH = "“”‘’"
# Opening and closing, double and then single.
_MARKS = {
    language: marks
    for marks, languages in {
        "„“‚‘": "de cs sk sl et lt is bg",
        "„”«»": "pl ro",
        "„”»«": "hu",
        "„”‘’": "hr sr",
        "«»“”": "fr es it ca el gl sq pt-pt",
        "«»„“": "ru uk be lv",
        "«»‘’": "no nb nn",
        "«»‹›": "de-ch de-li fa ar",
        "””’’": "sv fi",
        "»«›‹": "da",
        "「」『』": "ja",
        "\"\"''": "he yi",  # Their straight marks also stand inside abbreviations.
    }.items()
    for language in languages.split()
}
_DOUBLE = '"“”„«»「」'
_QUOTE = re.compile(f"[{_DOUBLE}']")
_CLOSING_SINGLE = re.compile(r"\S'(?!\w)")


def with_own_quotes(paragraph: str, language: str) -> str:
    """Replace each straight quote with the language's own, keeping the length. Each is judged by
    its neighbours alone, since its partner may be in another paragraph or be typed curly."""
    marks = _MARKS.get(normal(language)) or _MARKS.get(base(language), _ENGLISH)
    if marks[0] == '"':
        return paragraph
    characters = list(paragraph)
    opened_at, is_single_open, is_double_open = -1, False, False
    for at in (match.start() for match in _QUOTE.finditer(paragraph)):
        if paragraph[at] not in "\"'":
            is_double_open = not is_double_open
            continue
        before, after = paragraph[max(at - 1, 0) : at].strip(), paragraph[at + 1 : at + 2].strip()
        starts_word = not before or before in "([{/" or opened_at == at - 1
        opens = bool(after) and (starts_word or (before in "—–-:" and after.isalnum()))
        if paragraph[at] == '"':
            # Chinese has a space on neither side of a mark, and French on both.
            if is_double_open:
                opens = opens and not (after in ",.;:!?" and paragraph[at : at + 3] != '"..')
            elif after and before:
                opens = opens or (after.isalnum() and not before.isdigit())
            elif not before:
                opens = at < len(paragraph) - 1
            characters[at], is_double_open = marks[not opens], opens
        elif opens and not is_single_open and _CLOSING_SINGLE.search(paragraph, at + 1):
            characters[at], is_single_open = marks[2], True
        elif is_single_open and before and not after.isalnum():
            characters[at], is_single_open = marks[3], False
        else:
            characters[at] = "’"
        opened_at = at if opens else opened_at
    return "".join(characters)
