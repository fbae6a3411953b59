"""Card text as paragraphs of styled runs.

`**bold**` and `*italic*` are the only markup, and a blank line starts a paragraph. All else is
literal: a single line break, a star between spaces, a star that nothing closes, and `\\*`.
"""

import re
from itertools import groupby
from typing import NamedTuple

_BLANK_LINE = re.compile(r"\n[^\S\n]*\n")
_STARS = re.compile(r"((?<!\\)\*+)")
# What a word processor pastes for a new line, and for a new paragraph.
_SEPARATOR = re.compile(r" *([\x85\u2028\u2029]) *")
# The star in `Spieler*innen`, `jede*r` or `2*3` is part of the word.
_WORD_GOES_ON = re.compile(r"innen|(?:in|e|r|n|en|er)\b|[0-9]")
_BOLD, _ITALIC = 2, 1  # How many stars mark each style.


class Run(NamedTuple):
    text: str  # May hold single line breaks.
    bold: bool = False
    italic: bool = False


def paragraphs(text: str) -> list[list[Run]]:
    return list(map(_runs, _blocks(text)))


def plain(text: str) -> str:
    """Return the text without its markup."""
    return "\n\n".join("".join(run.text for run in runs) for runs in paragraphs(text))


def plain_line(text: str) -> str:
    """Return a title, a time or a place without its markup, on one line."""
    return " ".join(filter(None, re.split("[ \n]", plain(text))))


def one_line(text: str) -> str:
    """Return a title, a time or a place with its markup, on one line."""
    return " ".join(filter(None, re.split("[ \n\x85\u2028\u2029]", text)))


def bold_words(text: str) -> list[str]:
    return [run.text for runs in paragraphs(text) for run in runs if run.bold]


def loose_stars(text: str) -> list[str]:
    """List the groups of stars that look like markup but will be printed, having no partner."""
    loose = []
    for block in _blocks(text):
        pieces = _STARS.split(block)
        switches = _pair_stars(pieces)
        for place in range(1, len(pieces), 2):
            stars, before, after = pieces[place], pieces[place - 1][-1:], pieces[place + 1][:1]
            is_literal = not (before + after).strip() or (before.isalnum() and after.isalnum())
            if len(stars) > sum(switches.get(place, ())) and not (stars == "*" and is_literal):
                loose.append(stars)
    return loose


def _blocks(text: str) -> list[str]:
    text = _SEPARATOR.sub(lambda found: "\n\n" if found[1] == "\u2029" else "\n", text)
    return [block.strip() for block in _BLANK_LINE.split(text) if block.strip()]


def _runs(paragraph: str) -> list[Run]:
    pieces = _STARS.split(paragraph)  # Text at the even places, stars at the odd ones.
    switches = _pair_stars(pieces)
    runs: list[Run] = []
    styles: set[int] = set()
    for place, piece in enumerate(pieces):
        styles ^= switches.get(place, set())
        text = piece[sum(switches.get(place, ())) :]
        if text:
            runs.append(Run(text.replace("\\*", "*"), _BOLD in styles, _ITALIC in styles))
    alike = groupby(runs, lambda run: (run.bold, run.italic))
    return [Run("".join(run.text for run in group), *style) for style, group in alike]


def _pair_stars(pieces: list[str]) -> dict[int, set[int]]:
    """Map the position of each group of stars to the styles that it turns on or off."""
    switches: dict[int, set[int]] = {}
    opened: dict[int, int] = {}
    for place in range(1, len(pieces), 2):
        stars = len(pieces[place])
        before, after = pieces[place - 1][-1:], pieces[place + 1][:1]
        in_word = before.isalnum() and _WORD_GOES_ON.match(pieces[place + 1])
        if stars > _BOLD + _ITALIC or (stars == _ITALIC and in_word):
            continue
        for style in (_BOLD, _ITALIC):
            fits = stars == style or stars == _BOLD + _ITALIC
            if fits and style in opened and before.strip():
                for end in (opened.pop(style), place):
                    switches.setdefault(end, set()).add(style)
            elif fits and after.strip():
                opened[style] = place
    return switches


def markup(text: list[list[Run]]) -> str:
    """The opposite of `paragraphs`. Raises ValueError for emphasis that stars cannot express."""
    return "\n\n".join(filter(None, map(_marked_up, text)))


def _marked_up(runs: list[Run]) -> str:
    for star in ("*", "\\*"):  # A star is only escaped where it would be taken for markup.
        text = with_stars(runs, star)
        if _letters([run for each in paragraphs(text) for run in each]) == _letters(runs):
            return text
    raise ValueError(
        "A card cannot have bold or italics that start or stop just here. "
        "Select whole words, and set their style again."
    )


def with_stars(runs: list[Run], star: str = "*") -> str:
    """Write one paragraph. Stars close before a space and open after it, as its reader wants."""
    text, space, styles = "", "", set[int]()
    for run in runs:
        before, words, after = re.split(r"(\S(?:.*\S)?|\Z)", run.text, maxsplit=1, flags=re.S)
        if words:
            wanted = {_BOLD * run.bold, _ITALIC * run.italic} - {0}
            text += "*" * sum(styles - wanted) + space + before + "*" * sum(wanted - styles)
            text, space, styles = text + words.replace("*", star), after, wanted
        else:
            space += before
    return (text + "*" * sum(styles)).strip()


def _letters(runs: list[Run]) -> list[tuple[str, bool, bool]]:
    return [(c, run.bold, run.italic) for run in runs for c in run.text if not c.isspace()]
