"""What a typed line asks for. No rule of play is judged here."""

import re
import unicodedata
from enum import Enum, auto
from typing import NamedTuple

from undo_author.format import scalars
from undo_author.game.progress import Game, Step


class Action(Enum):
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
    action: Action
    number: int | None = None
    text: str = ""  # An option's label, a reason, or what was not understood.


SOLUTION = ("solution", "solutions", "lösung", "loesung")
_WORDS = {
    word: action
    for action, words in {
        Action.VISIT: (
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
        Action.CLUE: ("clue", "magnifier", "magnify", "hint", "c", "m", "hinweis", "lupe"),
        Action.READ: (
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
        Action.READ_CLUE: ("read clue", "show clue", "lies hinweis"),
        Action.DONE: ("done", "end", "next", "skip", "pass", "no", "n", "ok", "weiter", "nein"),
        Action.TABLE: ("table", "look", "status", "cards", "t", "l", "score", "tisch", "punkte"),
        Action.RULES: ("rules", "instructions", "regeln", "anleitung"),
        Action.SURE: ("sure", "sicher"),
        Action.SOLUTION: SOLUTION,
        Action.HELP: ("help", "h", "?", "hilfe"),
        Action.QUIT: ("quit", "exit", "stop", "q", "ende"),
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


def action_in(typed: str) -> Action | None:
    return _WORDS.get(typed.strip().lower())


def request(typed: str, game: Game) -> Request:
    # A label of the waiting decision comes first, even if it is `C` or `HELP`.
    if label := _offered(typed, game):
        return Request(Action.CHOOSE, text=label)
    if reason := reason_in(typed):
        return Request(Action.WHY, text=reason)
    plain = " ".join(unicodedata.normalize("NFKC", typed).lower().split()).strip("`'\".")
    if not plain:
        return Request(Action.DONE)
    shape = _SHAPE.fullmatch(plain)
    action = _WORDS.get(shape["word"]) if shape else None
    if shape and shape["number"] and action:
        number, label = int(shape["number"]), scalars.label(shape["label"] or "") or ""
        names_a_fate = action is Action.READ or (
            action is Action.VISIT and _has_option(game, number, label)
        )
        if names_a_fate or not shape["label"]:
            return Request(action, number, label)
    # A lone letter is a wrong option far more often than it is short for a costly command.
    elif action and action is not Action.VISIT and plain not in ("c", "m"):
        return Request(action)
    return Request(Action.UNKNOWN, text=typed.strip())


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
