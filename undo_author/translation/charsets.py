"""From the bytes of a PO file to its text."""

import codecs
import re
from typing import NamedTuple

from undo_author.model import limits
from undo_author.model.finding import Span
from undo_author.support.words import quoted

_DECLARED = re.compile(
    rb'(?im)^[ \t]*(?:msgstr[ \t]*)?"(?:.*\\n)?Content-Type:.*?charset=([\w.:-]+)'
)
_AS_UTF_8 = "Save it as UTF-8, and write `charset=UTF-8` in its header."


class BrokenPo(Exception):
    """A PO file cannot be read at all. `span` is the place of the fault, in the text of `Lines`."""

    def __init__(self, message: str, help: str, span: Span | None = None) -> None:
        super().__init__(message)
        self.message, self.help, self.span = message, help, span or Span(0, 0)


class Decoded(NamedTuple):
    text: str
    codec: str
    fault: tuple[str, str, int] | None = None  # A message, its help, and an offset in `text`.


def decode(data: bytes) -> Decoded:
    """Decode a PO file. A byte-order mark overrides the header, which editors do not update."""
    if len(data) > limits.TRANSLATION_BYTES:
        return Decoded("", "utf-8", ("it is larger than 16 MiB", "Is this the right file?", 0))
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return _strictly(data, "utf-16", "UTF-16")
    declared = _DECLARED.search(data)
    if data.startswith(codecs.BOM_UTF8) or not declared or declared[1].upper() == b"CHARSET":
        return _strictly(data, "utf-8", "UTF-8")
    name = declared[1].decode()
    as_utf_8 = _strictly(data, "utf-8", name)
    at = len(data[: declared.start(1)].decode(errors="replace"))
    try:
        codec = codecs.lookup(name).name
        if b'msgid "\\n"'.decode(codec) != 'msgid "\\n"':
            raise LookupError
    except (LookupError, ValueError):
        return as_utf_8._replace(fault=(f"{quoted(name)} is no charset for it", _AS_UTF_8, at))
    if codec in ("utf-8", "ascii"):
        return as_utf_8
    # Windows programs call their own code page ISO-8859-1.
    is_windows = codec == "iso8859-1" and not _strictly(data, "cp1252", name).fault
    decoded = _strictly(data, "cp1252" if is_windows else codec, name)
    # Every byte means something in an old code page, so a wrong header would garble it unseen.
    if not (data.isascii() or as_utf_8.fault) and (decoded.fault or len(decoded.text) == len(data)):
        message = f"it is saved as UTF-8, and its header says {name}"
        return as_utf_8._replace(fault=(message, f"Change {name} to UTF-8.", at))
    return decoded


def _strictly(data: bytes, codec: str, name: str) -> Decoded:
    try:
        return Decoded(data.decode(codec).lstrip("\ufeff"), codec)
    except UnicodeDecodeError as error:
        before, whole = (
            part.decode(codec, "replace").lstrip("\ufeff") for part in (data[: error.start], data)
        )
        return Decoded(whole, codec, (f"this character is not {name}", _AS_UTF_8, len(before)))
