"""The logs in a file that a tester has sent: saved games, and codes in a text of any kind."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from undo_author.game.logs.code import START, codes_in, intact_codes
from undo_author.game.logs.log import MOST_BYTES, BadLog, Log, from_json, text_of
from undo_author.game.logs.unwrapping import (
    MOST_FILE_BYTES,
    Piece,
    as_pasted,
    messages_unescaped,
    pieces_of,
    plain_text,
)

STDIN = "-"

_GAME_STARTS = re.compile(r'(?=\{\s{0,20}"version")')
_MOVES = re.compile(r'["“”„]moves["”“]\s*:\s*\[')  # Every saved game has this once.
_QUOTED_LINE = re.compile(r"(?m)^[ \t]*+>.*")


class Source(NamedTuple):
    path: str
    place: int | None = None  # Its number, from 1, in a file that holds several logs.
    name: str = ""  # The file's bare name, if no other file has the same.
    sent: float = 0  # The date of the mail or of the file, in seconds. It is 0 if unknown.
    is_quoted: bool = False  # It stands in the quoted part of a reply, so it is older.

    def __str__(self) -> str:
        if self.path == STDIN:
            return f"pasted code {self.place}" if self.place else "the pasted text"
        return (self.name or self.path) + (f" #{self.place}" if self.place else "")


class NoLog(BadLog):
    """The file holds nothing that even looks like a log."""


class PassedOver(NamedTuple):
    """A file that holds no log and was not expected to, such as a picture."""

    attachment: str = ""  # Its name, if it is inside the source's file.


Received = tuple[Source, Log | BadLog | PassedOver]


def logs_in(path: str, data: bytes, sent: float = 0) -> list[Received]:
    """Return each log in a file's bytes or its fault, and each attachment that holds neither."""
    if len(data) > MOST_FILE_BYTES:
        return [(Source(path), NoLog("is too large to search for codes: the limit is 25 MiB"))]
    found: list[tuple[Source, Log | BadLog]] = []
    attachments: Counter[str] = Counter()  # How many logs each holds.
    for piece in pieces_of(path, data, sent):
        logs = list(_logs(path, piece))
        # A mail holds its text twice, plain and as HTML. An attachment's fault is its own.
        earlier = {_content(log) for _, log in found if isinstance(log, Log) or not piece.name}
        found += [(source, log) for source, log in logs if _content(log) not in earlier]
        attachments[piece.name] += len(logs)
    if not found:
        return [(Source(path), _why_none(path, data))]
    passed_over = [(Source(path), PassedOver(a)) for a, n in attachments.items() if a and not n]
    places = range(1, len(found) + 1) if len(found) > 1 else [None]
    numbered = zip(found, places, strict=True)
    return [*((source._replace(place=n), log) for (source, log), n in numbered), *passed_over]


def _content(log: Log | BadLog) -> str:
    return str(log) if isinstance(log, BadLog) else log.model_dump_json()


def _why_none(path: str, data: bytes) -> NoLog:
    try:
        text_of(data if path.lower().endswith(".json") else b"")
    except BadLog as fault:
        return NoLog(*fault.args)
    return NoLog(f"holds no saved game, and no code that starts with {START}")


def _logs(path: str, piece: Piece) -> Iterator[tuple[Source, Log | BadLog]]:
    text = plain_text(piece.data)
    logs = _logs_in_text(text)
    # A code may also stand where no text does: in a tag, or in a format that we cannot read.
    known = set(map(_content, logs))
    logs += {_content(x): x for x in intact_codes(piece.data) if _content(x) not in known}.values()
    unquoted = _QUOTED_LINE.sub("", text)
    fresh = set(map(_content, logs if unquoted == text else _logs_in_text(unquoted)))
    for log in logs:
        yield Source(path, sent=piece.sent, is_quoted=_content(log) not in fresh), log


def _logs_in_text(text: str) -> list[Log | BadLog]:
    damage: list[Log | BadLog] = []
    is_one_game = len(text) <= MOST_BYTES and len(_GAME_STARTS.findall(text)) < 2
    if is_one_game and text.lstrip().startswith("{"):
        try:
            return [from_json(text)]
        except BadLog as fault:  # A chat may start with a brace too, or with a pasted file.
            damage = [fault]
    return list(_pasted_in(messages_unescaped(text), is_named=bool(damage))) or damage


def _pasted_in(text: str, is_named: bool) -> Iterator[Log | BadLog]:
    """Yield the codes in a text and the saved games whose JSON was pasted into it, in order.

    `is_named` says that the text has been found to be a damaged game already.
    """
    start, *pieces = _GAME_STARTS.split(as_pasted(text))
    yield from codes_in(start if pieces else text)
    for piece in pieces:
        try:
            yield from_json(piece, may_go_on=True)
        except BadLog as fault:
            yield fault
        yield from codes_in(piece)
    is_lost = _MOVES.search(start) or any(len(_MOVES.findall(piece)) > 1 for piece in pieces)
    if is_lost and not is_named:
        yield BadLog("has a pasted game that was changed on its way. Ask for its code or its file")
