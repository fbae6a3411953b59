"""A log as a code to paste into a chat. player/scripts/code.js writes the same bytes.

A code has only letters and digits between its two ends, so all that a mail program puts between
them can be dropped. docs/saved-games.md gives the layout.
"""

import html
import io
import re
import zlib
from collections.abc import Iterator
from string import ascii_letters, digits
from typing import Any

from undo_author.game.logs.log import (
    VERSION,
    BadLog,
    Kind,
    Log,
    Remark,
    Seen,
    too_new,
    validated,
)
from undo_author.game.logs.marks import MARK_BYTES
from undo_author.game.progress import Step

START, END = "UNDOGAME", "ENDUNDO"

_DIGITS = digits + ascii_letters
_BLOCK_BYTES, _BLOCK_DIGITS = 8, 11
_ID_BYTES = 6
_KINDS = (Kind.GAME, Kind.COLD_READ)
_STEPS = (Step.VISIT, Step.CLUE, Step.CHOOSE, Step.END)
_USUAL_LABELS = ["A", "B", "C"]
_MARKS = ("story", "clue", "fate")  # Each has a bit in a story's flags. These follow:
_ABC, _OTHER_LABELS, _POINTS, _REMARK = 8, 16, 32, 64

_TAG = rf"</?(?!{START})[A-Za-z][A-Za-z0-9:-]*+(?:\s[^<>]*+|/)?>|<![^<>]*+>"
# Some mail programs quote with the sender's initials. The source of a mail spells out a last space.
_NOT_CODE = re.compile(rf"(?m)^[ \t>]*\w{{1,4}}>|=20\r?$|{_TAG}|[^0-9A-Za-z]")
_ENDS = re.compile(f"({START}|{END})")
_INTACT = re.compile(f"{START}-[0-9A-Za-z]++-{END}".encode())
_SAMPLE = 4 * _BLOCK_DIGITS  # So many characters tell a code from a sentence about codes.


def to_code(log: Log) -> str:
    """Pack a log of today's version into a code, without the case's title and fingerprint."""
    body = b"".join(_packed(log))
    data = zlib.crc32(body).to_bytes(4) + _number(len(body)) + body
    starts = range(0, len(data), _BLOCK_BYTES)
    blocks = (int.from_bytes(data[s : s + _BLOCK_BYTES].ljust(_BLOCK_BYTES, b"\0")) for s in starts)
    places = [len(_DIGITS) ** place for place in reversed(range(_BLOCK_DIGITS))]
    text = "".join(_DIGITS[block // place % len(_DIGITS)] for block in blocks for place in places)
    return f"{START}-{text}-{END}"


def codes_in(text: str) -> Iterator[Log | BadLog]:
    """Yield the log, or the fault, of every code in a text, whatever stands around them."""
    parts = ["", *_ENDS.split(_NOT_CODE.sub("", html.unescape(text))), ""]
    for before, middle, after in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
        opens, closes = _looks_random(middle[:_SAMPLE]), _looks_random(middle[-_SAMPLE:])
        if (before, after) == (START, END):
            log = _log_of(middle)
            if opens or closes or isinstance(log, Log) or _is_stump(middle, text):
                yield log
        elif before == START and (opens or (not after and _is_stump(middle, text))):
            yield _cut_off(f"ends in {END}")
        elif after == END and closes:
            yield _cut_off(f"starts with {START}")


def _log_of(text: str) -> Log | BadLog:
    try:
        return validated(_unpacked(_body(text)))
    except BadLog as fault:
        return fault
    except (EOFError, LookupError, OverflowError, UnicodeDecodeError):
        return _changed_on_its_way()


def _looks_random(text: str) -> bool:
    """Whether a text mixes capitals and small letters as a code does, and no sentence."""
    fewer = min(sum(map(str.isupper, text)), sum(map(str.islower, text)))
    return fewer >= max(4, len(text) / 6)


def _is_stump(middle: str, text: str) -> bool:
    """Whether what is too short to look random follows a code's start as a code does."""
    return bool(middle) and f"{START}-{middle}" in text


def _cut_off(rule: str) -> BadLog:
    return BadLog(f"is cut off: a code {rule}. Ask for all of it, or for the file")


def intact_codes(data: bytes) -> Iterator[Log]:
    """Yield the log of each code that stands unbroken in a file of any format, in UTF-8 or 16."""
    for code in _INTACT.findall(data.replace(b"\0", b"")):
        yield from (log for log in codes_in(code.decode()) if isinstance(log, Log))


def _changed_on_its_way() -> BadLog:
    return BadLog("was changed on its way. Ask for the code again, or for the file")


def _packed(log: Log) -> Iterator[bytes]:
    yield bytes([VERSION, _KINDS.index(log.kind)]) + bytes.fromhex(f"{log.id}{log.case.cards}")
    yield _number(log.case.stories or 0) + _text(log.language)
    yield _number(len(log.players)) + b"".join(map(_text, log.players))
    yield _number(0 if log.score is None else _unsigned(log.score) + 1)
    yield _number(len(log.seen))
    for number, seen in sorted(log.seen.items()):
        yield _number(number) + b"".join(_packed_story(seen, log.remarks.get(number)))
    yield _number(len(log.moves))
    labels: list[str] = []
    for move in log.played:
        if move.step is Step.VISIT:
            labels = sorted(log.seen[int(move.card)].options)
        card = labels.index(move.card) if move.step is Step.CHOOSE else int(move.card or 0)
        yield _number(card * len(_STEPS) + _STEPS.index(move.step))
    closing = log.closing
    yield _text(closing.theory) + _number(closing.rating or 0) + _text(closing.comment)
    yield _number(log.changes) + _text(log.case.revision) + _number(len(log.unseen))
    for number, unseen in sorted(log.unseen.items()):
        yield _number(number) + b"".join(_packed_story(unseen, None))


def _packed_story(seen: Seen, remark: Remark | None) -> Iterator[bytes]:
    marks, labels = [getattr(seen, name) for name in _MARKS], sorted(seen.options)
    flags = sum(bool(mark) << place for place, mark in enumerate(marks))
    flags += _ABC if labels == _USUAL_LABELS else _OTHER_LABELS * bool(labels)
    flags += _POINTS * (seen.points is not None) + _REMARK * (remark is not None)
    yield _number(flags) + bytes.fromhex("".join(filter(None, marks)))
    if flags & _OTHER_LABELS:
        yield _number(len(labels)) + b"".join(map(_text, labels))
    yield bytes.fromhex("".join(seen.options[label] for label in labels))
    if seen.points is not None:
        yield _number(_unsigned(seen.points))
    if remark is not None:
        yield _number(remark.sure or 0) + _text(remark.why)


def _number(value: int) -> bytes:
    """Encode a number in seven bits a byte, lowest first. A set high bit means that more follow."""
    return bytes([value]) if value < 128 else bytes([value % 128 + 128]) + _number(value // 128)


def _text(text: str) -> bytes:
    return _number(len(text.encode())) + text.encode()


def _unsigned(value: int) -> int:
    return 2 * value if value >= 0 else -2 * value - 1


def _signed(value: int) -> int:
    return -(value + 1) // 2 if value % 2 else value // 2


class _Reader:
    def __init__(self, data: bytes) -> None:
        self._stream = io.BytesIO(data)

    def take(self, size: int) -> bytes:
        data = self._stream.read(size)
        if len(data) < size:
            raise EOFError
        return data

    def number(self) -> int:
        value = 0
        for shift in range(0, 42, 7):
            (byte,) = self.take(1)
            value |= byte % 128 << shift
            if byte < 128:
                return value
        raise OverflowError

    def text(self) -> str:
        return self.take(self.number()).decode()

    def texts(self) -> list[str]:
        return [self.text() for _ in range(self.number())]


def _body(text: str) -> _Reader:
    data = bytearray()
    for start in range(0, len(text), _BLOCK_DIGITS):
        block = 0
        for digit in text[start : start + _BLOCK_DIGITS]:
            block = block * len(_DIGITS) + _DIGITS.index(digit)
        data += block.to_bytes(_BLOCK_BYTES)
    reader = _Reader(bytes(data))
    checksum = int.from_bytes(reader.take(4))
    body = reader.take(reader.number())
    if zlib.crc32(body) != checksum:
        raise _changed_on_its_way()
    return _Reader(body)


def _unpacked(reader: _Reader) -> dict[str, Any]:
    if (version := reader.number()) not in (2, VERSION):
        raise too_new(version)
    log: dict[str, Any] = {"version": version, "kind": _KINDS[reader.number()]}
    log["id"] = reader.take(_ID_BYTES).hex()
    log["case"] = {"cards": reader.take(_ID_BYTES).hex(), "stories": reader.number()}
    log |= {"language": reader.text(), "players": reader.texts()}
    log["score"] = _signed(score - 1) if (score := reader.number()) else None
    log |= {"seen": {}, "remarks": {}, "moves": []}
    for _ in range(reader.number()):
        number, flags = reader.number(), reader.number()
        log["seen"][number] = _unpacked_story(reader, flags)
        if flags & _REMARK:
            log["remarks"][number] = {"sure": reader.number() or None, "why": reader.text()}
    labels: list[str] = []
    for _ in range(reader.number()):
        card, place = divmod(reader.number(), len(_STEPS))
        step = _STEPS[place]
        if step is Step.VISIT:
            labels = list(log["seen"][card]["options"])
        named = labels[card] if step is Step.CHOOSE else card
        log["moves"].append(step.value if step is Step.END else f"{step} {named}")
    theory, rating, comment = reader.text(), reader.number() or None, reader.text()
    log["closing"] = {"theory": theory, "rating": rating, "comment": comment}
    if version > 2:
        log["changes"], log["case"]["revision"], log["unseen"] = reader.number(), reader.text(), {}
        for _ in range(reader.number()):
            number = reader.number()
            log["unseen"][number] = _unpacked_story(reader, reader.number())
    return log


def _unpacked_story(reader: _Reader, flags: int) -> dict[str, Any]:
    names = [name for place, name in enumerate(_MARKS) if flags >> place & 1]
    seen: dict[str, Any] = {name: reader.take(MARK_BYTES).hex() for name in names}
    labels = reader.texts() if flags & _OTHER_LABELS else _USUAL_LABELS * bool(flags & _ABC)
    seen["options"] = {label: reader.take(MARK_BYTES).hex() for label in labels}
    return seen | {"points": _signed(reader.number()) if flags & _POINTS else None}
