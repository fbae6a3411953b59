"""Formatted words in a cell: bold and italics become markup, and what is struck out goes."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from undo_author.sheets.grid import Cell
from undo_author.words.card_markup import Run, plain, with_stars

_PARAGRAPH = re.compile(r"\S++(?:[^\S\n]*+\n?[^\S\n]*+\S++)*+")
# What Excel and Google Sheets put before the words of a comment that can be answered.
# Excel's words are in its user's language, but the link is the same in all.
_EXCEL_PREAMBLE = re.compile(r"\A\s*[\[［【].*?linkid=870924[^\n]*", re.S | re.I)
_EXCEL_LABEL = re.compile(r"^\S[^\n]{0,30}[:：][^\S\n]*\n[^\S\n]*", re.M)  # "Comment:" or "Reply:".
_GOOGLE_PREAMBLE = re.compile(r"^======\nID#\S+\n", re.M)


class Look(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False


def styled(cell: Cell, whole: Look, pieces: Iterable[tuple[str, Look]]) -> Cell:
    """Return `cell` with the text and styles of `pieces`. `whole` is the cell's own style."""
    runs: list[Run] = []
    struck: list[str] = []
    is_seam = False
    for is_struck, group in groupby(pieces, lambda piece: piece[1].struck):
        if is_struck and (words := "".join(text for text, _ in group)).strip():
            struck.append(words.strip())
            is_seam = True
            continue
        for text, look in [(words, Look())] if is_struck else group:
            if is_seam and runs and text.startswith((*" \n.,;:!?",)):
                runs[-1] = runs[-1]._replace(text=runs[-1].text.rstrip(" "))
            is_seam = False
            runs.append(Run(text, look.bold, look.italic))
    text = "".join(run.text for run in runs).strip()
    if not text:
        return Cell("", struck=tuple(struck))
    # A style on the whole cell is decoration, as in a bold column of titles, and not markup.
    worded = [run for run in runs if run.text.strip()]
    bold = whole.bold and all(run.bold for run in worded)
    italic = whole.italic and all(run.italic for run in worded)
    runs = [Run(run.text, run.bold and not bold, run.italic and not italic) for run in runs]
    is_marked = any(run.bold or run.italic for run in runs if run.text.strip())
    return cell._replace(
        text=text,
        runs=tuple(runs) if is_marked else (),
        is_emphasised=bold or italic,
        struck=tuple(struck),
    )


def with_markup(runs: Sequence[Run]) -> str | None:
    """Write styled runs as text with stars, or return None if stars cannot express the styles."""
    typed = plain("".join(run.text for run in runs))
    escaped = [run._replace(text=re.sub(r"(?<!\\)\*", r"\\*", run.text)) for run in runs]
    return next((text for text in map(_starred, (runs, escaped)) if plain(text) == typed), None)


def _starred(runs: Sequence[Run]) -> str:
    """Put stars around the styled words, paragraph by paragraph."""
    letters = [run._replace(text=letter) for run in runs for letter in run.text]
    text = "".join(run.text for run in runs)
    return _PARAGRAPH.sub(lambda found: with_stars(letters[slice(*found.span())]), text).strip()


def comment_words(text: str) -> str:
    if preamble := _EXCEL_PREAMBLE.match(text):
        text = _EXCEL_LABEL.sub("", text[preamble.end() :])
    return _GOOGLE_PREAMBLE.sub("", text).strip()
