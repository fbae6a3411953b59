"""PNG and JPEG files, decoded within a limit and written anew."""

import io
import warnings
from math import ceil

from PIL import ExifTags, Image, JpegImagePlugin, PngImagePlugin

from undo_author.model import limits
from undo_author.model.look import Size
from undo_author.model.picture import Inspection, Picture, Unusable

_SAVE_AGAIN = "Save it again as a PNG, a JPEG or an SVG."
# By the orientation that a camera notes.
_UPRIGHT_BY = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_ON_ITS_SIDE = (5, 6, 7, 8)
_FINE_ENOUGH = 2  # Scaling down by less would cost more time than it saves room.
_FLAT_COLOURS = 4096  # A picture with more is stored as a photo.

# Pillow warns of flaws in a photo's metadata, which is dropped anyway.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.(Tiff|Jpeg)ImagePlugin")


def opened(data: bytes) -> Image.Image:
    """With only its header read."""
    if data.startswith(b"version https://git-lfs"):
        raise Unusable("is only a pointer of Git LFS", "Fetch the picture with `git lfs pull`.")
    kinds = {b"\x89PN": PngImagePlugin.PngImageFile, b"\xff\xd8\xff": JpegImagePlugin.JpegImageFile}
    if data[:3] not in kinds:
        raise Unusable("is not a PNG, JPEG or SVG" if data else "is empty", _SAVE_AGAIN)
    try:
        image: Image.Image = kinds[data[:3]](io.BytesIO(data))
    except Exception:  # Pillow's decoders raise all kinds.
        raise Unusable("is damaged", _SAVE_AGAIN) from None
    if image.width * image.height > limits.PIXELS:
        raise Unusable(
            f"has more than {limits.PIXELS // 10**6} million pixels", "Save a smaller copy."
        )
    return image


def fitted(data: bytes, pixels: Size) -> Picture:
    image = opened(data)
    try:
        orientation = _orientation(image)
        width, height = image.size[::-1] if orientation in _ON_ITS_SIDE else image.size
        image = _scaled(image, max(pixels[0] / width, pixels[1] / height))
        is_jpeg = image.format == "JPEG"
        if orientation in _UPRIGHT_BY:
            image = image.transpose(_UPRIGHT_BY[orientation])
        made, format = _encoded(image, is_jpeg)
    except Exception:
        raise Unusable("is damaged", _SAVE_AGAIN) from None
    return Picture(made, format, height / width, Inspection(pixels=(width, height)))


def _orientation(image: Image.Image) -> int:
    """Programs leave all kinds of flaws in the metadata of a sound picture."""
    if image.format == "PNG":
        image.load()  # Its metadata may follow the pixels, and a flaw in those does count.
    try:
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:
        return 1


def _scaled(image: Image.Image, scale: float) -> Image.Image:
    size = ceil(image.width * scale), ceil(image.height * scale)
    image.draft(None, size)  # A JPEG can be decoded at a half, a quarter or an eighth.
    if image.mode not in ("RGB", "RGBA", "P"):
        image.info.pop("icc_profile", None)  # It describes colours that are about to go.
    if image.mode.startswith("I"):  # Sixteen bits of grey.
        image = image.point(lambda shade: shade / 257).convert("L")
    if image.mode != (mode := "RGBA" if image.has_transparency_data else "RGB"):
        image = image.convert(mode)
    if image.width > size[0] * _FINE_ENOUGH:
        image = image.resize(size, Image.Resampling.BICUBIC, reducing_gap=1.5)
    return image


def _encoded(image: Image.Image, is_jpeg: bool) -> tuple[bytes, str]:
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    is_photo = is_jpeg or image.getcolors(_FLAT_COLOURS) is None
    profile, image.info = image.info.get("icc_profile"), {}
    file = io.BytesIO()
    if image.mode == "RGB" and is_photo:
        image.save(file, "jpeg", quality=90, icc_profile=profile)
        return file.getvalue(), "jpeg"
    image.save(file, "png", compress_level=3, icc_profile=profile)
    return file.getvalue(), "png"
