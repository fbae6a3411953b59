"""Decoding, scaling and encoding of photos with Pillow."""

import io
import warnings
from math import ceil

from PIL import ExifTags, Image, JpegImagePlugin, PngImagePlugin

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
    """Opens a PNG or JPEG, and reads only its header."""
    kind = PngImagePlugin.PngImageFile if data[0] == 0x89 else JpegImagePlugin.JpegImageFile
    return kind(io.BytesIO(data))


def fitted(data: bytes, pixels: tuple[float, float]) -> tuple[bytes, str, int, int]:
    image = opened(data)
    orientation = _orientation(image)
    width, height = image.size[::-1] if orientation in _ON_ITS_SIDE else image.size
    image = _scaled(image, max(pixels[0] / width, pixels[1] / height))
    is_jpeg = image.format == "JPEG"
    if orientation in _UPRIGHT_BY:
        image = image.transpose(_UPRIGHT_BY[orientation])
    return *_encoded(image, is_jpeg), width, height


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
