"""The logs in a file that a tester has sent: a saved game, codes in a text, or a mail."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from undo_author.game.logs.code import START, codes_in
from undo_author.game.logs.log import MOST_BYTES, BadLog, Log, from_json, text_of

STDIN = "-"

_GAME_STARTS = re.compile(r'(?=\{\s{0,20}"version")')
_QUOTED = re.compile(r"(?m)^[ \t]*+>[ \t>]*+")


class Source(NamedTuple):
    path: str
    place: int | None = None  # Its number, from 1, in a file that holds several logs.
    name: str = ""  # The file's bare name, if no other file has the same.

    def __str__(self) -> str:
        if self.path == STDIN:
            return f"pasted code {self.place}" if self.place else "the pasted text"
        return (self.name or self.path) + (f" #{self.place}" if self.place else "")


Received = tuple[Source, Log | BadLog]


def logs_in(path: str, data: bytes) -> list[Received]:
    is_mail = path.lower().endswith(".eml") and len(data) <= MOST_BYTES
    logs = [log for part in (_mail_parts(data) if is_mail else [data]) for log in _logs(part)]
    if not logs:
        return [
            (Source(path), BadLog(f"holds no saved game, and no code that starts with {START}"))
        ]
    return [(Source(path, n if len(logs) > 1 else None), log) for n, log in enumerate(logs, 1)]


def _logs(data: bytes) -> list[Log | BadLog]:
    try:
        text = text_of(data)
    except BadLog as fault:
        return [fault]
    damage: list[Log | BadLog] = []
    if text.lstrip().startswith("{") and len(_GAME_STARTS.findall(text)) < 2:
        try:
            return [from_json(text)]
        except BadLog as fault:  # A chat may start with a brace too, or with a pasted file.
            damage = [fault]
    return [*_games_in(_QUOTED.sub("", text)), *codes_in(text)] or damage


def _games_in(text: str) -> Iterator[Log | BadLog]:
    """Yield the saved games whose JSON was pasted into a text."""
    for piece in _GAME_STARTS.split(text)[1:]:
        try:
            yield from_json(piece, may_go_on=True)
        except BadLog as fault:
            yield fault


def _mail_parts(data: bytes) -> Iterator[bytes]:
    """Its texts and its attached games. The same text in HTML would only bring each code twice."""
    from email import message_from_bytes

    try:
        parts = [part for part in message_from_bytes(data).walk() if not part.is_multipart()]
    except RecursionError:
        return
    kinds = {part.get_content_type() for part in parts}
    text = "text/plain" if "text/plain" in kinds else "text/html"
    for part in parts:
        payload = part.get_payload(decode=True)
        content = payload if isinstance(payload, bytes) else b""
        # A name with an umlaut may be encoded, and its ending with it.
        is_game = (part.get_filename() or "").lower().endswith(".json") or _GAME_STARTS.match(
            content[:100].decode("utf-8-sig", "replace")
        )
        if is_game or part.get_content_type() == text:
            yield content
