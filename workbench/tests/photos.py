"""For photos.test.js: `write FOLDER` makes photos, and `compare A B` says how two cards differ."""

import sys
from pathlib import Path

from PIL import Image, ImageChops, ImageCms, ImageStat

ORIENTATION = 0x0112


def write(folder: Path) -> None:
    quarters = Image.new("RGB", (2, 2))
    quarters.putdata([(220, 30, 30), (30, 200, 30), (30, 30, 220), (240, 220, 60)])
    photo = quarters.resize((4000, 3000), Image.Resampling.NEAREST)
    on_its_side = Image.Exif()
    on_its_side[ORIENTATION] = 6
    photo.save(folder / "turned.jpg", exif=on_its_side, progressive=True)
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"gXYZ", b"rXYZ").replace(b"?XYZ", b"gXYZ")
    photo.reduce(4).save(folder / "profile.jpg", icc_profile=swapped)
    clear = photo.reduce(4)
    clear.putalpha(Image.linear_gradient("L").resize(clear.size))
    clear.save(folder / "clear.png")
    chalk = Image.new("RGBA", (800, 500))
    chalk.paste("white", (300, 0, 400, 500))
    chalk.save(folder / "chalk.png")  # It gets a dark ground.
    (folder / "damaged.png").write_bytes((folder / "clear.png").read_bytes()[:40])


if sys.argv[1] == "write":
    write(Path(sys.argv[2]))
else:
    one, other = (Image.open(name).convert("RGB") for name in sys.argv[2:])
    print(max(ImageStat.Stat(ImageChops.difference(one, other)).mean))
