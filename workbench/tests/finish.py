"""For finish.test.js, in the current folder.

`write` makes a case with all that one can have beside it. `run COMMANDS` runs command lines in one
process, and prints their exit statuses. `photo FILE` describes a photo.
"""

import contextlib
import io
import json
import shutil
import sys
from pathlib import Path
from unittest.mock import patch

import pymupdf
from PIL import Image, ImageCms

from undo_author.cli.app import main

CASES = Path(__file__).parents[2] / "cases"
ORIENTATION, PLACE_TAKEN = 0x0112, 0x8825


def status_of(arguments: list[str]) -> object:
    try:
        with contextlib.redirect_stdout(sys.stderr):
            main(arguments)
    except SystemExit as stop:
        return stop.code or 0
    return 0


def write() -> None:
    shutil.copytree(CASES / "fog-bell", "bell/fog-bell")
    shutil.copy(CASES / "first-case.yaml", "bell/bell.yaml")
    shutil.copy(CASES / "first-case.de.po", "bell/bell.de.po")
    Path("bell/bell-playtests").mkdir()
    with patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"1\na\n2\nb\n3\nc\n4\na\nyes\n"))):
        status_of(["play", "bell/bell.yaml", "--log", "bell/bell-playtests/ann.json"])
    for name, font in (
        ("Serif.otf", pymupdf.Font(script=pymupdf.UCDN_SCRIPT_LATIN)),
        ("Bengali.otf", pymupdf.Font(script=pymupdf.UCDN_SCRIPT_BENGALI)),
    ):
        Path(name).write_bytes(font.buffer)
    # As from a phone that is held upright. Its profile takes red for green, and green for red.
    photo, notes = Image.new("RGB", (4032, 3024), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 2016, 3024))
    notes[ORIENTATION], notes[PLACE_TAKEN] = 6, {1: "N"}
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"gXYZ", b"rXYZ").replace(b"?XYZ", b"gXYZ")
    photo.save("IMG 1.jpeg", exif=notes, icc_profile=swapped)


def described(file: str) -> dict[str, object]:
    photo = Image.open(file)
    top = [band > 127 for band in photo.convert("RGB").crop((9, 9, 10, 10)).tobytes()]
    return {"size": photo.size, "top": top, "notes": len(photo.getexif())}


match sys.argv[1:]:
    case ["write"]:
        write()
    case ["run", commands]:
        print(json.dumps([status_of(command.split()) for command in json.loads(commands)]))
    case ["photo", file]:
        print(json.dumps(described(file)))
