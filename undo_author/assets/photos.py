"""PNG and JPEG files, decoded within a limit and written anew."""

from undo_author import host
from undo_author.model import limits
from undo_author.model.look import Size
from undo_author.model.picture import Inspection, Picture, Unusable

_SAVE_AGAIN = "Save it again as a PNG, a JPEG or an SVG."


def pixel_count(data: bytes) -> int:
    """Reads only the header. Raises Unusable for what is no photo, or too large to decode."""
    if data.startswith(b"version https://git-lfs"):
        raise Unusable("is only a pointer of Git LFS", "Fetch the picture with `git lfs pull`.")
    if not data.startswith((b"\x89PN", b"\xff\xd8\xff")):
        raise Unusable("is not a PNG, JPEG or SVG" if data else "is empty", _SAVE_AGAIN)
    try:
        width, height = host.current.photo_size(data)
    except Exception:  # Decoders raise all kinds.
        raise Unusable("is damaged", _SAVE_AGAIN) from None
    if width * height > limits.PIXELS:
        what = f"has more than {limits.PIXELS // 10**6} million pixels"
        raise Unusable(what, "Save a smaller copy.")
    return width * height


def fitted(data: bytes, pixels: Size) -> Picture:
    pixel_count(data)
    try:
        made, format, width, height = host.current.fit_photo(data, pixels)
    except Exception:
        raise Unusable("is damaged", _SAVE_AGAIN) from None
    return Picture(made, format, height / width, Inspection(pixels=(width, height)))
