"""Photos with Pillow: decoded, scaled, turned into sRGB and encoded."""

import io
import warnings
from contextlib import suppress
from math import ceil

from PIL import ExifTags, Image, ImageChops, ImageFilter, ImageStat, JpegImagePlugin, PngImagePlugin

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
_LIGHT = 200  # Of 255.

# A colour profile may be larger than the 1 MiB that Pillow allows a PNG.
PngImagePlugin.MAX_TEXT_CHUNK = 16 << 20

# Pillow warns of flaws in a photo's metadata, which is dropped anyway.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.(Tiff|Jpeg)ImagePlugin")
# About how cyan, magenta and yellow look on coated paper, alone and over one another.
_INKS = [
    (255, 255, 255),
    (0, 170, 235),  # Cyan.
    (232, 0, 135),  # Magenta.
    (48, 48, 142),
    (255, 240, 0),  # Yellow.
    (0, 162, 78),
    (233, 28, 36),
    (55, 53, 53),
]


def opened(data: bytes) -> Image.Image:
    """Opens a PNG or JPEG, and reads only its header."""
    kind = PngImagePlugin.PngImageFile if data[0] == 0x89 else JpegImagePlugin.JpegImageFile
    return kind(io.BytesIO(data))


def fitted(data: bytes, pixels: tuple[float, float]) -> tuple[bytes, str, int, int]:
    image = opened(data)
    orientation = _orientation(image)
    width, height = image.size[::-1] if orientation in _ON_ITS_SIDE else image.size
    is_jpeg, profile = image.format == "JPEG", image.info.get("icc_profile")
    image = _in_srgb(_scaled(image, max(pixels[0] / width, pixels[1] / height)), profile)
    if orientation in _UPRIGHT_BY:
        image = image.transpose(_UPRIGHT_BY[orientation])
    return *_encoded(image, is_jpeg), width, height


def is_light(png: bytes) -> bool:
    image = opened(png)
    if (
        image.mode != "RGBA"
        or not (drawn := image.getchannel("A").point(lambda a: a > 32)).getbbox()
    ):
        return False
    return bool(ImageStat.Stat(image.convert("L"), drawn).mean[0] > _LIGHT)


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
    if image.mode.startswith("I"):  # Sixteen bits of grey.
        image = image.point(lambda shade: shade / 257).convert("L")
    mode = "L" if image.mode in ("1", "L", "LA") else "CMYK" if image.mode == "CMYK" else "RGB"
    if image.mode != (mode := mode + "A" * image.has_transparency_data):
        image = image.convert(mode)
    if image.width > size[0] * _FINE_ENOUGH:
        image = image.resize(size, Image.Resampling.BICUBIC, reducing_gap=1.5)
    return image


def _encoded(image: Image.Image, is_jpeg: bool) -> tuple[bytes, str]:
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    is_photo = is_jpeg or image.getcolors(_FLAT_COLOURS) is None
    image.info = {}
    file = io.BytesIO()
    if image.mode == "RGB" and is_photo:
        image.save(file, "jpeg", quality=90)
        return file.getvalue(), "jpeg"
    image.save(file, "png", compress_level=3)
    return file.getvalue(), "png"


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Return an RGB or RGBA image in sRGB, which PDF viewers, browsers and home printers assume.
    A profile that is damaged, or does not fit, counts as none."""
    alpha = image.getchannel("A") if image.mode.endswith("A") else None
    colours = image.convert(image.mode[:-1]) if alpha else image
    converted = _by_profile(colours, profile) if profile else None
    if converted is None:
        converted = _as_printed(colours) if colours.mode == "CMYK" else colours.convert("RGB")
    if alpha:
        converted.putalpha(alpha)
    return converted


def _by_profile(image: Image.Image, profile: bytes) -> Image.Image | None:
    from PIL import ImageCms

    with suppress(ImageCms.PyCMSError, OSError):
        return ImageCms.profileToProfile(
            image,
            io.BytesIO(profile),
            ImageCms.createProfile("sRGB"),
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            "RGB",
            flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    return None


def _as_printed(image: Image.Image) -> Image.Image:
    """Mix the colours of real inks. Pillow takes them for pure light, which looks garish."""
    *inks, black = image.split()
    table = ImageFilter.Color3DLUT(2, [part / 255 for ink in _INKS for part in ink])
    shade = ImageChops.invert(black).convert("RGB")
    return ImageChops.multiply(Image.merge("RGB", inks).filter(table), shade)
