"""A photo's colours in sRGB, which is what a PDF viewer, a browser and a home printer assume."""

import io
from contextlib import suppress

from PIL import Image, ImageChops, ImageFilter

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


def in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Return an RGB or RGBA image. A profile that is damaged, or does not fit, counts as none."""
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
