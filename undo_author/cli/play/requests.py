"""What a typed line asks for. No rule of play is judged here."""

import re
import unicodedata
from enum import Enum, auto
from typing import NamedTuple

from undo_author.format import scalars
from undo_author.game.progress import Game, Step


class Wish(Enum):
    VISIT = auto()
    CLUE = auto()
    CHOOSE = auto()
    READ = auto()
    READ_CLUE = auto()
    DONE = auto()
    TABLE = auto()
    RULES = auto()
    SOLUTION = auto()
    WHY = auto()
    SURE = auto()
    HELP = auto()
    QUIT = auto()
    UNKNOWN = auto()


class Request(NamedTuple):
    wish: Wish
    number: int | None = None
    text: str = ""  # An option's label, a reason, or what was not understood.


SOLUTION = ("solution", "solutions", "lösung", "loesung")
_WORDS = {
    word: wish
    for wish, words in {
        Wish.VISIT: (
            "",
            "visit",
            "visit story",
            "story",
            "go",
            "go to",
            "v",
            "s",
            "besuche",
            "geschichte",
        ),
        Wish.CLUE: ("clue", "magnifier", "magnify", "hint", "c", "m", "hinweis", "lupe"),
        Wish.READ: (
            "read",
            "read story",
            "read all",
            "reread",
            "read fate",
            "fate",
            "show",
            "r",
            "lies",
            "lesen",
        ),
        Wish.READ_CLUE: ("read clue", "show clue", "lies hinweis"),
        Wish.DONE: ("done", "end", "next", "skip", "pass", "no", "n", "ok", "weiter", "nein"),
        Wish.TABLE: ("table", "look", "status", "cards", "t", "l", "score", "tisch", "punkte"),
        Wish.RULES: ("rules", "instructions", "regeln", "anleitung"),
        Wish.SURE: ("sure", "sicher"),
        Wish.SOLUTION: SOLUTION,
        Wish.HELP: ("help", "h", "?", "hilfe"),
        Wish.QUIT: ("quit", "exit", "stop", "q", "ende"),
    }.items()
    for word in words
}
_SHAPE = re.compile(r"(?P<word>\D*?) ?#?(?:(?P<number>[0-9]{1,9}) ?(?P<label>\D.*)?)?")
_CHOICE = re.compile(r"(?:(?:choose|option|pick|wähle) )*(.+?)[.)]?", re.IGNORECASE)
_WHY = re.compile(r"(?:^|[,;])\s*((?:why|because|weil|warum)[\s:]+(\S.*))", re.IGNORECASE)


def pieces(line: str, game: Game | None = None) -> list[str]:
    """Commas part several requests, unless the comma is in a label or a reason."""
    if game and _offered(line, game):
        return [line]
    why = _WHY.search(line)
    parts = [*re.split("[,;]", line[: why.start()]), why[1]] if why else re.split("[,;]", line)
    return [piece for piece in parts if piece.strip()] or [""]


def reason_in(typed: str) -> str | None:
    why = _WHY.match(typed)
    return why[2].strip() if why else None


def wish_in(typed: str) -> Wish | None:
    return _WORDS.get(typed.strip().lower())


def request(typed: str, game: Game) -> Request:
    # A label of the waiting decision comes first, even if it is `C` or `HELP`.
    if label := _offered(typed, game):
        return Request(Wish.CHOOSE, text=label)
    if reason := reason_in(typed):
        return Request(Wish.WHY, text=reason)
    plain = " ".join(unicodedata.normalize("NFKC", typed).lower().split()).strip("`'\".")
    if not plain:
        return Request(Wish.DONE)
    shape = _SHAPE.fullmatch(plain)
    wish = _WORDS.get(shape["word"]) if shape else None
    if shape and shape["number"] and wish:
        number, label = int(shape["number"]), scalars.label(shape["label"] or "") or ""
        names_a_fate = wish is Wish.READ or (
            wish is Wish.VISIT and _has_option(game, number, label)
        )
        if names_a_fate or not shape["label"]:
            return Request(wish, number, label)
    # A lone letter is a wrong option far more often than it is short for a costly command.
    elif wish and wish is not Wish.VISIT and plain not in ("c", "m"):
        return Request(wish)
    return Request(Wish.UNKNOWN, text=typed.strip())


def _offered(typed: str, game: Game) -> str | None:
    choice = _CHOICE.fullmatch(typed.strip())
    labels = (scalars.label(typed), scalars.label(choice[1]) if choice else None)
    return next((label for label in labels if label in game.choices), None)


def _has_option(game: Game, number: int, label: str) -> bool:
    story = game.case.story_by_number.get(number)
    return story is not None and any(option.label == label for option in story.options)


def as_typed(game: Game) -> str:
    """The line that repeats a game's moves."""
    moves = (move for move in game.moves if move.step is not Step.END)
    return ", ".join(str(move) if move.step is Step.CLUE else move.card for move in moves)
