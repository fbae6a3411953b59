"""What people call their columns and settings."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from undo_author.format import keys
from undo_author.format.keys import Key, Simple
from undo_author.sheets.grid import Row
from undo_author.sheets.layout import PILES, SETTING_COLUMNS, SETTING_ROWS, SETTINGS, Columns

HEADER_ROWS = 50  # The header is one of a sheet's first so many filled rows.
SCENE_LABELS = tuple("ABCDEF")  # Options that may have columns on a stories sheet.
ROW_OPTION = "the row's option"  # On a stories sheet that gives each option a row.

_OTHER_HEADINGS = {
    "number": "no, nr, #, id, story, story number, card, clue number, nummer",
    "card": "id, fate, fate card, card id, story, story number, number, no, nr, #, karte",
    "label": "letter, option, choice",
    "id": "fact, fact id, key, name, fakt",
    "title": "name, heading, titel",
    "text": "description, body, card text, story text, clue text, fate text, option text",
    "when": "time, date, wann, zeit",
    "where": "place, location, wo, ort",
    "image": "picture, bild",
    "death": "death card, tod",
    "points": "score, value, punkte",
    "bonuses": "bonus",
    "needs": "requires",
    "min": "from, minimum, min score",
    "max": "to, maximum, max score",
    "saved": "win",
    "notes": "note, notizen",
    "authors": "author, autoren",
    "language": "sprache",
    "also": "also called, other names, alias",
    "born": "birth, geboren",
    "died": "death, gestorben",
    "setting": "key, name, field, einstellung",
    "value": "wert",
}
_OPTION_KEYS = {**keys.OPTION.keys, "fate": keys.FATE.keys["points"]}


class Heading(NamedTuple):
    """What a column means: a key of its card or, on the stories sheet, of a clue or an option."""

    name: str
    key: Key
    part: str = ""  # `clue`, an option's label, `B fate`, or ROW_OPTION.


class Vocabulary:
    def __init__(self, columns: Columns, more: Mapping[str, Heading] | None = None) -> None:
        self.own = {bare(name): Heading(name, key) for name, key in columns.items()}
        others = {
            bare(other): heading
            for heading in self.own.values()
            for other in filter(None, _OTHER_HEADINGS.get(heading.name, "").split(", "))
        }
        self.all = others | {bare(name): h for name, h in (more or {}).items()} | self.own

    def meaning(self, typed: str) -> Heading | None:
        return self.all.get(bare(typed))

    def count_in(self, row: Row) -> int:
        """Count the known headings in a row. Lone letters are skipped: they may be values."""
        return len({self.meaning(cell.text) for cell in row.cells if cell.text[1:]} - {None})


def bare(name: str) -> str:
    """Reduce a heading to lower-case letters and digits, dropping a closing remark in brackets."""
    name = unicodedata.normalize("NFKC", name[:200]).casefold()
    return re.sub(r"(?<=\w)\s*\([^()]{2,}\)$|[\W_]", "", name) or name.strip()


@cache
def scene_headings(part: str) -> dict[str, Heading]:
    """Return the headings that `export` gives to a story's clue, or to one option and its fate."""
    if part == "clue":
        clue = {name: key for name, key in keys.CLUE.keys.items() if name != "number"}
        return {
            f"clue {name}".removesuffix(" text"): Heading(name, key, part)
            for name, key in clue.items()
        }
    option, fate = (
        {
            f"{prefix}{name.replace('_', ' ')} {part}": Heading(name, key, owner)
            for name, key in record.keys.items()
        }
        for prefix, record, owner in (("", keys.OPTION, part), ("fate ", keys.FATE, f"{part} fate"))
    )
    first = {
        f"option {part}": option.pop(f"text {part}"),
        f"points {part}": fate.pop(f"fate points {part}"),
        f"fate text {part}": fate.pop(f"fate text {part}"),
    }
    return first | {
        name: h for name, h in (option | fate).items() if h.name not in ("fate", "card")
    }


def _story_parts() -> dict[str, Heading]:
    """Return the headings of a whole scene in one row, such as `clue`, `A` and `points A`."""
    clue = keys.CLUE.keys
    parts = {f"clue {name}": Heading(name, clue[name], "clue") for name in clue if name != "number"}
    parts["clue"] = parts["clue text"]
    for label in SCENE_LABELS:
        for name, key in _OPTION_KEYS.items():
            words = {"text": ["", "text", "choice"], "fate": ["fate", "points"]}.get(name, [name])
            for word in words:
                for form in ("{0} {1}", "{1} {0}", "option {0} {1}"):
                    parts[form.format(label, word)] = (
                        scene_headings(label)[f"points {label}"]
                        if name == "fate"
                        else Heading(name, key, label)
                    )
        parts |= scene_headings(label)
    return parts


def _bounds() -> dict[str, Heading]:
    bounds = [Heading(name, key) for name, key in SETTING_ROWS.items() if " " in name]
    return {f"{word} {bound.name}": bound for bound in bounds for word in ("target", "targets")}


_LABEL = {"label": Key("Label", Simple.TEXT, keys.Role.NONE, "Where `card` holds only the number.")}
HEADINGS = {name: Vocabulary(columns) for name, columns in PILES.items()} | {
    "stories": Vocabulary(PILES["stories"], _story_parts()),
    "options": Vocabulary(
        PILES["options"] | _LABEL,
        {name: Heading("fate", _OPTION_KEYS["fate"]) for name in ("points", "fate")},
    ),
    "fates": Vocabulary(PILES["fates"] | _LABEL),
    SETTINGS: Vocabulary(SETTING_COLUMNS),
}
_ROW_OPTION_NAMES = {
    "label": ("label", "letter", "option label", "option letter"),
    "text": ("option text", "choice text", "option", "choice", "options", "choices"),
    "fate": ("points", "fate", "option points", "fate points"),
    "ruled_out_by": ("ruled out by",),
    "tempted_by": ("tempted by",),
}


def with_an_option_a_row(header: Row) -> Vocabulary | None:
    """Return the headings of a stories sheet with one option a row, or None for any other sheet."""
    typed = {bare(cell.text) for cell in header.cells}
    texts = [name for name in _ROW_OPTION_NAMES["text"] if bare(name) in typed]
    has_them_across = typed & {"a", "optiona", "atext", "texta", "choicea"}
    if has_them_across or not texts:
        return None
    # Beside `option text`, a column `option` holds the label.
    names = _ROW_OPTION_NAMES | {
        "text": texts[:1],
        "label": (*_ROW_OPTION_NAMES["label"], *texts[1:]),
    }
    columns = {
        word: Heading(name, (_OPTION_KEYS | _LABEL)[name], ROW_OPTION)
        for name, words in names.items()
        for word in words
    }
    return Vocabulary(PILES["stories"], _story_parts() | columns)


SETTING_NAMES = Vocabulary(SETTING_ROWS, _bounds())
_ALL_WORDS = {word for words in (*HEADINGS.values(), SETTING_NAMES) for word in words.all}


def known_words(row: Row) -> int:
    """Count the cells of a row that hold a known heading or the name of a setting."""
    return len(_ALL_WORDS.intersection(bare(cell.text) for cell in row.cells[:100]))
