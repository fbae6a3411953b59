"""PNG and JPEG files, decoded within a limit and written anew."""

import struct

from undo_author import host
from undo_author.model import limits
from undo_author.model.look import Size
from undo_author.model.picture import Inspection, Picture, Unusable

_SAVE_AGAIN = "Save it again as a PNG, a JPEG or an SVG."
_PNG_START = b"\x89PNG\r\n\x1a\n"
_TEXT_CHUNKS = (b"tEXt", b"zTXt", b"iTXt")


def is_photo(data: bytes) -> bool:
    return data.startswith((b"\x89PN", b"\xff\xd8\xff"))


def pixel_count(data: bytes) -> int:
    """Reads only the header. Raises Unusable for what is no photo, or too large to decode."""
    if data.startswith(b"version https://git-lfs"):
        raise Unusable("is only a pointer of Git LFS", "Fetch the picture with `git lfs pull`.")
    if not is_photo(data):
        raise Unusable("is not a PNG, JPEG or SVG" if data else "is empty", _SAVE_AGAIN)
    try:
        width, height = host.current.photo_size(_without_texts(data))
    except Exception:  # Decoders raise all kinds.
        raise Unusable("is damaged", _SAVE_AGAIN) from None
    if width * height > limits.PIXELS:
        what = f"has more than {limits.PIXELS // 10**6} million pixels"
        raise Unusable(what, "Save a smaller copy.")
    return width * height


def fitted(data: bytes, pixels: Size) -> Picture:
    pixel_count(data)
    try:
        made, format, width, height = host.current.fit_photo(_without_texts(data), pixels)
    except Exception:
        raise Unusable("is damaged", _SAVE_AGAIN) from None
    is_light = format == "png" and host.current.is_light(made)
    return Picture(made, format, height / width, Inspection(pixels=(width, height)), is_light)


def _without_texts(data: bytes) -> bytes:
    """Drop a PNG's notes. Photoshop's can be so long that a decoder refuses the picture."""
    if not data.startswith(_PNG_START):
        return data
    kept, at = bytearray(_PNG_START), len(_PNG_START)
    while at + 8 <= len(data):
        size, kind = struct.unpack_from(">I4s", data, at)
        if kind not in _TEXT_CHUNKS:
            kept += data[at : at + size + 12]
        at += size + 12
    return bytes(kept)
