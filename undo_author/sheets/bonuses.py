"""A fate's bonuses in a cell: `+1 if 4A and 5B unless 6C; -1 unless 7B`."""

import re

from undo_author.format import keys
from undo_author.format.keys import Whole
from undo_author.format.records import Fields
from undo_author.sheets import values
from undo_author.sheets.grid import BadCell
from undo_author.sheets.lists import AND, OR, QUOTED, name_text, parse_list
from undo_author.support.words import quoted, signed

_KEYWORDS = {"if": "if", "wenn": "if", "unless": "unless", "außer": "unless"}
_FILLERS = ("point", "points", "punkt", "punkte", ",")
_BONUS = re.compile(rf"(?:{QUOTED}|[^;\n])++")
_WORD = re.compile(rf"{QUOTED}|[^\s,]+|,")
_HOW = "Write it like `+1 if 4A and 5B unless 6C`, with a semicolon before the next bonus."


def bonuses_text(bonuses: list[Fields]) -> str:
    return "; ".join(map(_bonus_text, bonuses))


def _bonus_text(bonus: Fields) -> str:
    text = signed(bonus["points"])
    for key, joiner in (("if", " and "), ("unless", " or ")):
        if key in bonus:
            text += f" {key} {joiner.join(name_text(str(card)) for card in bonus[key])}"
    return text


def parse_bonuses(text: str) -> list[Fields]:
    return [_bonus(bonus.strip()) for bonus in _BONUS.findall(text) if bonus.strip()]


def _bonus(text: str) -> Fields:
    clauses: dict[str, list[str]] = {"points": []}
    words = clauses["points"]
    for word in _WORD.findall(text):
        key = _KEYWORDS.get(word.lower())
        if key is None:
            words.append(word)
        elif key in clauses:
            raise BadCell(f"{quoted(text)} has `{word}` twice. {_HOW}")
        else:
            words = clauses[key] = []
    kind = keys.BONUS.keys["points"].kind
    assert isinstance(kind, Whole)
    points = " ".join(word for word in clauses.pop("points") if word.lower() not in _FILLERS)
    try:
        bonus: Fields = {"points": values.whole_number(points, kind)}
        for key, words in clauses.items():
            bonus[key] = tuple(map(values.card, parse_list(" ".join(words)) or [""]))
    except BadCell:
        raise BadCell(f"{quoted(text)} is not a bonus. {_HOW}") from None
    # `if` means all of these and `unless` any of them. The other word would be misread.
    for key, wrong in (("if", OR), ("unless", AND)):
        if any(word.lower() in wrong for word in clauses.get(key, ())):
            raise BadCell(
                f"{quoted(text)} cannot be said with one bonus: it counts `if` all of some fates "
                "are up, `unless` any one of some others is. Write `if 4A and 5B unless 6C or 7A`."
            )
    return bonus
