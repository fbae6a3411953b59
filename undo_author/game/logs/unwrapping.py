"""The plain texts inside what testers send: mails, archives, rich text, pages and tables."""

import html
import io
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from undo_author.game.logs.code import START
from undo_author.game.logs.log import MOST_BYTES, BadLog, text_of

if TYPE_CHECKING:
    from email.message import Message

MOST_FILE_BYTES = 25 * MOST_BYTES  # A mail with photos in it may be as large.

_DEEPEST = 4  # Files within files.
_MAIL_HEAD = re.compile(
    rb"(?:From .*\n)?(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*)*?(?i:mime-version|content-type):"
)
# An editor may put a byte order mark or empty lines before a mail, and Apple Mail its length.
_BEFORE_MAIL = re.compile(rb"(?:\xef\xbb\xbf)?(?:\d+ *\r?\n)?\s*")
_JSON_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*+"?')
_IN_MARKUP = re.compile(
    r'&(?:quot|#34|#x22);version|\{(?:\s|&nbsp;)*+<[^<>]*+>(?:\s|&nbsp;|<[^<>]*+>)*+"version'
)
_RICH_TEXT = re.compile(
    r"\\'(?P<byte>[0-9a-f]{2})|\\u(?P<unit>-?\d{1,5}) ?(?:\\'[0-9a-f]{2}|\?)?"
    r"|\\(?P<word>[a-z]+)-?\d* ?|\\(?P<sign>.)|[{}\r\n]",
    re.DOTALL,
)


class Piece(NamedTuple):
    """A file that holds no further files."""

    name: str  # Its name as an attachment or in an archive. It is empty for a mail's own text.
    data: bytes
    sent: float  # The mail's date or else the file's, in seconds. It is 0 if unknown.


def pieces_of(name: str, data: bytes, sent: float, depth: int = 0) -> Iterator[Piece]:
    """Yield every attachment and text of a mail, every member of an archive, or else the file."""
    inner: list[Piece] = []
    mail = _BEFORE_MAIL.sub(b"", data, count=1)
    if depth < _DEEPEST and data.startswith(b"PK\x03\x04"):
        inner = _members(name, data, sent)
    elif depth < _DEEPEST and (name.lower().endswith(".eml") or _MAIL_HEAD.match(mail[:20_000])):
        mails = re.split(rb"\n(?=From )", mail) if mail.startswith(b"From ") else [mail]
        inner = [piece for each in mails for piece in _mail_parts(each, sent)]
    own_name = name if depth else ""
    for piece in (piece for each in inner for piece in pieces_of(*each, depth + 1)):
        yield piece._replace(name=piece.name or own_name)
    if not inner:
        yield Piece(own_name, data, sent)


def _members(name: str, data: bytes, sent: float) -> list[Piece]:
    """Return the files in a zip archive. Those that make up an office document get no names."""
    import zipfile
    import zlib

    pieces, room = [], MOST_FILE_BYTES
    with suppress(zipfile.BadZipFile, OSError, ValueError, NotImplementedError):
        archive = zipfile.ZipFile(io.BytesIO(data))
        for member in (member for member in archive.infolist() if not member.is_dir()):
            content = b""  # One that cannot be unpacked is then named as holding no code.
            with suppress(zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError):
                content = archive.open(member).read(room)
            room -= len(content)
            pieces.append(Piece(member.filename * name.lower().endswith(".zip"), content, sent))
    return pieces


def _mail_parts(data: bytes, sent: float) -> list[Piece]:
    from email import message_from_bytes

    try:
        return list(_parts_of(message_from_bytes(data), sent))
    except RecursionError:
        return []


def _parts_of(part: "Message", sent: float) -> Iterator[Piece]:
    from email.errors import MessageError
    from email.header import decode_header, make_header
    from email.utils import parsedate_to_datetime

    with suppress(ValueError, OverflowError):
        sent = parsedate_to_datetime(str(part["Date"])).timestamp()
    if isinstance(payload := part.get_payload(), list):
        for inner in payload:
            yield from () if isinstance(inner, str) else _parts_of(inner, sent)
        return
    name, content = part.get_filename() or "", part.get_payload(decode=True)
    with suppress(ValueError, LookupError, MessageError):
        name = str(make_header(decode_header(name)))
    data = content if isinstance(content, bytes) else b""
    # An attachment keeps its own encoding, whatever the mail program has guessed.
    if not name and (charset := part.get_content_charset()):
        with suppress(ValueError, LookupError):
            data = data.decode(charset).encode()
    yield Piece(name, data, sent)


def plain_text(data: bytes) -> str:
    """Return the text of a file, without the markup of rich text. A binary file has none."""
    if data.startswith(b"{\\rtf"):
        text = _RICH_TEXT.sub(_rich_character, data.decode("latin-1"))
        return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    try:
        text = text_of(data[:MOST_BYTES])
    except BadLog:
        return ""
    return text if len(data) <= MOST_BYTES else data.decode(errors="replace").replace("\0", "")


def _rich_character(token: re.Match[str]) -> str:
    if token["byte"]:
        return bytes.fromhex(token["byte"]).decode("cp1252", "replace")
    if token["unit"]:
        return chr(int(token["unit"]) % 0x10000)
    if token["word"]:
        return {"par": "\n", "line": "\n", "cell": " ", "tab": " "}.get(token["word"], "")
    return token["sign"] or ""


def messages_unescaped(text: str) -> str:
    """Spell out the messages that hold logs in a chat that was exported as JSON."""

    def unescaped(string: re.Match[str]) -> str:
        if START in string[0] or r"\"version\"" in string[0]:
            with suppress(ValueError):
                return f"\n{json.loads(string[0])}\n"
        return string[0]

    is_json = re.match(r'\s*(?:\[\s*)?\{\s*"(?!version")', text)
    return _JSON_STRING.sub(unescaped, text) if is_json else text


def as_pasted(text: str) -> str:
    """Undo what a page, a table or a quoting reply has done to JSON that was pasted into it."""
    if _IN_MARKUP.search(text):
        text = html.unescape(re.sub(r"<[^<>]*+>", "", text)).replace("\xa0", " ")
    if '""version""' in text:
        text = text.replace('""', '"')
    return re.sub(r"(?m)^[ \t]*+>[ \t>]*+", "", text)
