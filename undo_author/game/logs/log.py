"""What a log holds, and its file: versions 1 to 3 of the format in docs/saved-games.md."""

import json
from enum import StrEnum
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StrictFloat, StrictInt, ValidationError

from undo_author.format.encoding import decode
from undo_author.format.refusal import Refusal
from undo_author.game.progress import Move, Step
from undo_author.model import limits

VERSION = 3
MOST_BYTES = 1024 * 1024
MOST_PLAYERS = 100
MOST_MOVES = 4 * limits.STORIES
LONGEST_REASON = 500  # Characters.
LONGEST_ANSWER = 2000
LONGEST_LANGUAGE = 35
LONGEST_REVISION = 60
SURENESS = 3  # Players rate their sureness from 1, a guess, up to this.
BEST_RATING = 5

# A constraint also refuses half a surrogate pair, which JSON can hold and is no text.
_Text = Annotated[str, Field(min_length=0)]
_Mark = Annotated[str, Field(pattern=r"^[0-9a-f]{10}$")]
_Id = Annotated[str, Field(pattern=r"^[0-9a-f]{12}$")]
_Label = Annotated[str, Field(min_length=1, max_length=32)]
_Move = Annotated[str, Field(pattern=r"(?s)^((visit|clue) [0-9]{1,9}|choose .{1,32}|end)$")]
_Number = Annotated[int, Field(ge=0, lt=10**limits.DIGITS)]
_Points = Annotated[StrictInt, Field(gt=-(10**limits.DIGITS), lt=10**limits.DIGITS)]

_FAULTS = {
    "version": "it has no `version` number",
    "case": "it has no `case` with a `fingerprint`",
    "players": f"`players` is not a list of at most {MOST_PLAYERS} names",
    "moves": f"`moves` is not a list of at most {MOST_MOVES:,} moves",
}


class BadLog(ValueError):
    """A log cannot be used. The message completes a sentence that starts with the log's name."""


class Kind(StrEnum):
    GAME = "game"
    COLD_READ = "cold-read"


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Seen(Stored):
    """The marks of one story's cards."""

    story: _Mark | None = None
    clue: _Mark | None = None
    options: dict[_Label, _Mark] = Field(default={}, max_length=limits.STORIES)
    fate: _Mark | None = None
    points: _Points | None = None

    def with_marks_of(self, other: "Seen") -> "Seen":
        """Return these marks, with those of `other` where these have none."""
        names = ("story", "clue", "options")
        return self.model_copy(update={n: getattr(self, n) or getattr(other, n) for n in names})


class Remark(Stored):
    """What players said before a fate turned."""

    sure: Annotated[StrictInt, Field(ge=1, le=SURENESS)] | None = None
    why: str = Field(default="", max_length=LONGEST_REASON)


class Closing(Stored):
    theory: str = Field(default="", max_length=LONGEST_ANSWER)
    rating: Annotated[StrictInt, Field(ge=1, le=BEST_RATING)] | None = None
    comment: str = Field(default="", max_length=LONGEST_ANSWER)


class PlayedCase(Stored):
    title: _Text = ""
    fingerprint: str = ""  # The hash of the whole case. A browser is not told it.
    cards: _Id | None = None  # A digest of what the cards say and do.
    stories: _Number | None = None  # How many stories the case had.
    revision: str = Field(default="", max_length=LONGEST_REVISION)


class Log(Stored):
    """The record of a game or cold read. Version 1 has only a fingerprint, players and moves."""

    version: int = VERSION
    kind: Kind = Kind.GAME
    id: _Id | None = None
    case: PlayedCase
    language: str = Field(default="", max_length=LONGEST_LANGUAGE)
    players: tuple[_Text, ...] = Field(default=(), max_length=MOST_PLAYERS)
    moves: tuple[_Move, ...] = Field(max_length=MOST_MOVES)
    score: _Points | None = None  # The score that the players saw at the end.
    seen: dict[_Number, Seen] = Field(default={}, max_length=limits.STORIES)  # Face up.
    unseen: dict[_Number, Seen] = Field(default={}, max_length=limits.STORIES)  # Face down.
    remarks: dict[_Number, Remark] = Field(default={}, max_length=limits.STORIES)
    closing: Closing = Closing()
    changes: _Number = 0  # It grows with every move and answer, so the later copy has more.

    @property
    def had(self) -> dict[int, Seen]:
        """The marks of the stories, options and clues on the table, face up or not."""
        both = {n: s.with_marks_of(self.unseen.get(n, Seen())) for n, s in self.seen.items()}
        return self.unseen | both

    @property
    def visits(self) -> list[int]:
        return [int(move.card) for move in self.played if move.step is Step.VISIT]

    @property
    def first_up(self) -> list[int]:
        """The stories that were face up from the start."""
        return sorted(self.seen.keys() - self.visits)

    @property
    def played(self) -> list[Move]:
        parts = (move.partition(" ") for move in self.moves)
        return [Move(Step(step), card) for step, _, card in parts]


class _Versioned(Stored):
    version: StrictFloat


class _FirstCase(Stored):
    fingerprint: _Text


class _FirstVersion(Stored):
    case: _FirstCase
    players: object = ()
    moves: object


def to_file(log: Log) -> bytes:
    always = log.model_dump(mode="json", include={"version", "kind", "id", "case", "players"})
    document = log.model_dump(mode="json", exclude_defaults=True)
    document = always | document | {"case": always["case"]}
    return (json.dumps(document, indent=2, ensure_ascii=False) + "\n").encode()


def text_of(data: bytes) -> str:
    """Decode a file from whatever encoding an editor or a shell has left it in."""
    if len(data) > MOST_BYTES:
        raise BadLog("is too large for a saved game: the limit is 1 MiB")
    try:
        return decode(data).text
    except Refusal:
        raise damaged("it is not text") from None


def from_json(text: str, may_go_on: bool = False) -> Log:
    try:
        content = json.JSONDecoder().raw_decode(text)[0] if may_go_on else json.loads(text)
    except json.JSONDecodeError as error:
        raise damaged(f"it stops being JSON in line {error.lineno}") from None
    except (ValueError, RecursionError):
        raise damaged("it is not the JSON of a game") from None
    return validated(content)


def validated(content: object) -> Log:
    try:
        version = _Versioned.model_validate(content).version
        if version == 1:
            return Log.model_validate(
                _FirstVersion.model_validate(content).model_dump() | {"version": 1}
            )
        if version in (2, VERSION):
            return Log.model_validate(content)
    except ValidationError as error:
        raise damaged(_cause(error)) from None
    raise too_new(version)


def _cause(error: ValidationError) -> str:
    first = error.errors()[0]
    key, *inside = first["loc"] or ("version",)
    if key == "moves" and inside:
        return f"move {int(inside[0]) + 1} is not visit, clue, choose or end"
    if key in _FAULTS and (key != "case" or inside in ([], ["fingerprint"])):
        return _FAULTS[str(key)]
    name = ".".join(str(step)[:20] for step in first["loc"])
    if first["type"] == "string_too_long":
        return f"`{name}` has more than {first['ctx']['max_length']:,} characters"
    return f"`{name}` holds a value that no game has"


def damaged(cause: str) -> BadLog:
    return BadLog(f"is damaged or is not a saved game: {cause}")


def too_new(version: float) -> BadLog:
    return BadLog(
        f"has version {version:g}, and this program reads saved games of versions 1 to "
        f"{VERSION}; upgrade undo-author to read it"
    )
