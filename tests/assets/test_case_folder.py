"""`missing-image`, and how the files that a case names are read."""

import base64
import io
import json
import os
import struct
import subprocess
import sys
import zlib

import pytest
from PIL import Image, ImageOps

from tests.helpers.decks import picture, share_of, svg
from tests.helpers.samples import CELLAR, ROOT, SCENE, cellar, document
from tests.helpers.watching import checks_while_watching
from undo_author.assets.case_folder import CaseFolder
from undo_author.game.logs.fingerprints import fingerprint
from undo_author.model import limits
from undo_author.model.picture import Unusable


def naming(name):
    return cellar(SCENE, f"{SCENE}\n    image: {json.dumps(name)}")


@pytest.fixture
def said(run, folder):
    """What `check` says of a picture in case/."""

    def check(name, files=(), more=""):
        folder(
            {"case/a.yaml": more + naming(name)} | {f"case/{n}": d for n, d in dict(files).items()}
        )
        out = run("check", "case/a.yaml", "--select", "missing-image", "--format", "json").out
        [case] = json.loads(out)["cases"]
        return " ".join(f"{f['message']}. {f['help']}" for f in case["findings"])

    return check


def claiming(width, height):
    """A PNG whose header gives another size."""
    png = picture((1, 1))
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def embedding(png):
    return svg(f'<image href="data:image/png;base64,{base64.b64encode(png).decode()}"/>')


DOUBLING = "".join(
    f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(20)
)


@pytest.mark.parametrize(
    ("content", "flaw"),
    [
        (picture((869, 10)), ""),
        (picture((868, 2000)), "too coarse for 300 dpi. Use one with at least 869 pixels in width"),
        (picture(format="jpeg", progressive=True), ""),
        (picture()[:-300], "is damaged"),
        (picture(format="jpeg")[:-3000], "is damaged"),
        (picture(format="gif"), "is not a PNG, JPEG or SVG"),
        (b"", "is empty"),
        (b"version https://git-lfs.github.com/spec/v1", "git lfs pull"),
        (claiming(9000, 9000), "more than 52 million pixels"),
        (svg("<rect/>"), ""),
        (svg("<rect/>", 'width="3cm" height="20mm"').encode("utf-16"), ""),
        (svg("<rect/>", 'width="100%"'), "has no usable size"),
        (svg("<rect>"), "is damaged"),
        ("<html></html>", "is not a PNG, JPEG or SVG"),
        (svg('<image href="b.png"/>'), "refers to another file"),
        (embedding(picture((5, 5))), ""),
        (embedding(picture()[:300]), "is damaged"),
        (svg('<pattern width="9000" height="9000"/>'), "far larger than the picture"),
        (embedding(claiming(9000, 9000)), "more than 52 million pixels"),
        (svg(f'<rect id="g0"/>{DOUBLING}'), "more than 50,000 shapes"),
        (svg("<g>" * 2000 + "</g>" * 2000), "nests them too deep"),
        ('<!DOCTYPE svg [<!ENTITY e SYSTEM "a.yaml">]>' + svg("<text>&e;</text>"), "is damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) and "<" not in value else "",
)
def test_a_file_is_judged_by_its_content(said, content, flaw):
    message = said("art/a.png", {"art/a.png": content})
    assert flaw in message
    assert bool(message) == bool(flaw)


@pytest.mark.parametrize(
    ("name", "flaw"),
    [
        ("art\\Lämp.png", ""),
        ("./art/../art/La\u0308mp.png", ""),
        ("Art/lämp.PNG", "another letter case than on the disk. Write `art/Lämp.png`"),
        ("art/Lämp.jpg", "is not there. Did you mean `art/Lämp.png`?"),
        ("art/Lämp.png/more", "is not there"),
        ("art", "is not a file"),
        ("../case/art/Lämp.png", "outside the case's folder"),
        ("/art/Lämp.png", "outside the case's folder"),
        ("C:\\art\\Lämp.png", "outside the case's folder"),
    ],
)
def test_a_path_means_the_same_on_every_system(said, name, flaw):
    message = said(name, {"art/Lämp.png": picture()})
    assert flaw in message
    assert bool(message) == bool(flaw)


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_links_are_resolved_and_a_pipe_is_not_read(said, folder):
    here = folder({"outside/a.png": picture(), "case/own.png": picture()})
    for name, target in {"in": "own.png", "out": "../outside", "gone": "x", "loop": "loop"}.items():
        (here / "case" / name).symlink_to(target)
    os.mkfifo(here / "case/pipe")
    assert said("in") == ""
    assert "outside the case's folder" in said("out/a.png")
    assert "link to nothing" in said("gone")
    assert "link to nothing" in said("loop")
    assert "is not a file" in said("pipe")


def test_a_file_past_the_limit_is_not_read(said, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 2**20)
    assert "larger than 1 MiB" in said("a.png", {"a.png": picture() + bytes(2**20)})


def test_the_pixels_needed_follow_the_size_and_the_side(said):
    files = {"a.png": picture((600, 700))}
    assert said("a.png", files, "deck: {sizes: {large: mini}}\n") == ""
    more = "deck: {sizes: {large: mini}, backs: {stories: a.png}}\n"
    assert "at least 525 × 750 pixels" in said("a.png", files, more)


def test_a_changed_file_is_looked_at_again(said):
    assert "is empty" in said("a.png", {"a.png": b""})
    assert said("a.png", {"a.png": picture()}) == ""


def test_without_a_folder_only_the_path_is_judged():
    ignoring = "ignore: missing-image\n" + naming("gone.png")
    rules = [[f.rule for f in document(text).findings] for text in (ignoring, naming("../a.png"))]
    assert ("unused-ignore" in rules[0], "missing-image" in rules[1]) == (False, True)


def test_an_svg_keeps_its_drawing_and_nothing_that_runs_or_loads(folder):
    body = """<script>go()</script><foreignObject><p>x</p></foreignObject>
        <style>@import "a.css"; rect { fill: url(#paint); mask: URL( 'b.svg' ) }</style>
        <a xlink:href="javascript:go()"><rect onclick="go()" width="3" fill="url(c.svg#d)"/></a>
        <set attributeName="href" to="e.png"/><use href="f.svg#g"/><text>Kept</text>"""
    here = folder({"a.svg": svg(body, 'onload="go()" viewBox="0 0 30 20"')})
    made = CaseFolder(here / "case.yaml").picture("a.svg", (1, 1)).data.decode()
    assert [w for w in ("go()", "foreign", ".css", ".svg", ".png") if w in made] == []
    assert all(kept in made for kept in ("url(#paint)", 'width="3"', "Kept"))


@pytest.mark.parametrize(
    ("mode", "colour", "format"),
    [
        ("L", 128, "jpeg"),
        ("CMYK", (0, 0, 0, 127), "jpeg"),
        ("I;16", 128 * 257, "png"),
        ("LA", (128, 255), "png"),
        ("P", (128, 128, 128), "png"),
    ],
)
def test_every_kind_of_pixel_keeps_its_colour(folder, mode, colour, format):
    Image.new(mode, (90, 60), colour).save(folder({}) / "a", format)
    made = CaseFolder("case.yaml").picture("a", (30, 0))
    assert share_of(Image.open(io.BytesIO(made.data)), (128, 128, 128)) == 1


def test_pictures_leave_saved_games_valid():
    plain, pictured = cellar(), "deck: {sizes: {large: tarot}}\n" + naming("a.png")
    assert fingerprint(document(plain).case) == fingerprint(document(pictured).case)


def made_of(folder, data):
    folder({"picture": data})
    return CaseFolder("a.yaml").picture("picture", (30, 30)).data


def exif(orientation, *more):
    tags = [(274, 3, 1, bytes([orientation])), *more]
    packed = b"".join(struct.pack("<HHI4s", *tag) for tag in tags)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(tags)) + packed + bytes(4)


@pytest.mark.parametrize("orientation", range(10))
def test_every_orientation_is_turned_upright(folder, orientation):
    file = io.BytesIO()
    Image.frombytes("RGB", (3, 2), bytes(range(18))).save(file, "png", exif=exif(orientation))
    made = Image.open(io.BytesIO(made_of(folder, file.getvalue())))
    upright = ImageOps.exif_transpose(Image.open(file))
    assert (made.size, made.tobytes()) == (upright.size, upright.tobytes())


@pytest.mark.parametrize("format", ["jpeg", "png"])
@pytest.mark.parametrize(
    ("metadata", "size"), [(exif(6, (282, 2, 3, b"72")), (20, 30)), (b"Exif\0\0nonsense", (30, 20))]
)
def test_flawed_metadata_does_not_make_a_photo_damaged(folder, format, metadata, size):
    made = made_of(folder, picture((30, 20), format=format, exif=metadata))
    assert Image.open(io.BytesIO(made)).size == size


def test_the_words_of_an_svg_outlast_what_is_taken_out_between_them(folder):
    words = "<text><title>x</title>The <tspan>old</tspan><desc/> <set/>inn</text>"
    assert b"<text>The <tspan>old</tspan> inn</text>" in made_of(folder, svg(words))


@pytest.mark.parametrize(
    ("name", "help"), [("Arial", "Copy the font's"), ("a.ttf", "Put the file")]
)
def test_a_font_that_is_named_by_its_family_is_told_to_be_a_file(folder, name, help):
    with pytest.raises(Unusable) as raised:
        CaseFolder("a.yaml").fonts(name)
    assert raised.value.flaw.help.startswith(help)


FONT = b"OTTO" + bytes(20)


@pytest.mark.parametrize(
    ("name", "files", "flaw"),
    [
        ("fonts", {"fonts/a.otf": FONT, "fonts/._a.otf": b"twin", "fonts/OFL.txt": b"Free"}, ""),
        ("fonts/a.otf", {"fonts/a.otf": FONT}, ""),
        ("Garamond", {}, "is no file or folder of the case"),
        ("a.ttf", {"a.otf": FONT}, "is not there"),
        ("A.otf", {"a.otf": FONT}, "is spelt in another letter case than on the disk"),
        ("a.woff2", {"a.woff2": b"wOF2"}, "is no font that can be used"),
        ("fonts", {"fonts/static/a.otf": FONT}, "holds no font"),
        ("fonts", {"fonts/a.ttf": b""}, "holds `a.ttf`, which is no font that can be used"),
        ("../a.otf", {}, "lies outside the case's folder"),
    ],
)
def test_check_reports_a_font_that_would_stop_print(run, folder, name, files, flaw):
    folder({"a.yaml": f"deck:\n  fonts:\n    headings:\n      - {name}\n{CELLAR}"} | files)
    [case] = json.loads(run("check", "a.yaml", "--format", "json").out)["cases"]
    found = [(f["line"], f["message"]) for f in case["findings"] if f["rule"] == "missing-font"]
    assert found == ([(4, f"The font `{name}` {flaw}")] if flaw else [])


@pytest.mark.parametrize(("name", "checks"), [("case/art/a.png", 2), ("case/art/b.png", 1)])
def test_watching_sees_a_named_picture_arrive(folder, monkeypatch, name, checks):
    folder({"case/a.yaml": naming("art\\a.png")})
    assert checks_while_watching(monkeypatch, lambda: folder({name: picture()})) == checks


def test_an_svg_is_drawn_without_pillow():
    script = """if True:
        import sys
        sys.modules["PIL"] = None
        from undo_author.assets.case_folder import CaseFolder
        print(CaseFolder(sys.argv[1]).picture("fog-bell/bell.svg", (100, 100)).format)
    """
    command = [sys.executable, "-c", script, ROOT / "cases/first-case.yaml"]
    assert subprocess.check_output(command, text=True).strip() == "svg"
