"""From bytes to text, and back to the same bytes."""

import codecs
import re
from typing import NamedTuple

from undo_author.format.refusal import Refusal, fault, over_limit
from undo_author.model import limits
from undo_author.model.finding import Span

WINDOWS = "windows-1252"

# UTF-32 comes first, because its little-endian mark begins like that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
# With no mark, the zero bytes of the first character tell, as in the YAML specification.
_ZEROS = (
    (rb"[^\0]\0\0\0", "utf-32-le"),
    (rb"\0\0\0[^\0]", "utf-32-be"),
    (rb"[^\0]\0", "utf-16-le"),
    (rb"\0[^\0]", "utf-16-be"),
)
_OTHER_FORMATS = (
    (b"%PDF", "a PDF"),
    (b"PK\x03\x04", "a Word document, a workbook or another zip archive"),
    (b"\xd0\xcf\x11\xe0", "an old Word or Excel document"),
    (b"{\\rtf", "a rich-text (RTF) document"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
)
# Windows itself maps the five bytes that Python's codec lacks to control characters.
_WINDOWS_TABLE = "".join(
    bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256)
)


class Decoded(NamedTuple):
    text: str = ""
    encoding: str = "utf-8"
    mark: bytes = b""  # The byte-order mark, if the file has one.

    def to_bytes(self) -> bytes:
        if self.encoding == WINDOWS:
            table = {ord(character): byte for byte, character in enumerate(_WINDOWS_TABLE)}
            return self.mark + self.text.translate(table).encode("latin-1")
        return self.mark + self.text.encode(self.encoding)


def decode(data: bytes) -> Decoded:
    for magic, kind in _OTHER_FORMATS:
        if data.startswith(magic):
            raise _not_text(f"This file is {kind}, not YAML text")
    if len(data) > limits.BYTES:
        raise over_limit(
            Span(0, 0),
            "The file is larger than 2 MiB",
            "A usual case has 25 KB. Is this the right file?",
        )
    mark, encoding = _sniff(data)
    body = data[len(mark) :]
    try:
        text = body.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise _not_text("This file is damaged, or is not text") from None
        text, encoding = body.decode("latin-1").translate(_WINDOWS_TABLE), WINDOWS
    controls = "\0" if encoding != WINDOWS else "[\0-\x08\x0e-\x1f]"
    if len(re.findall(controls, text[:4096])) > 2:
        raise _not_text("This file holds binary data, not YAML text")
    # Some programs put a second mark before the one that is there.
    unmarked = text.lstrip("\ufeff")
    return Decoded(unmarked, encoding, mark * (1 + len(text) - len(unmarked)))


def _sniff(data: bytes) -> tuple[bytes, str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return mark, encoding
    return b"", next((encoding for zeros, encoding in _ZEROS if re.match(zeros, data)), "utf-8")


def _not_text(message: str) -> Refusal:
    help = "Write the case in a text editor such as Notepad, and save it as plain text (UTF-8)."
    return Refusal(fault("yaml-syntax", Span(0, 0), message, help))
