"""A picture prints as it was drawn, or its flaw says truly why not."""

import base64
import io
import struct

import pytest
import typst
from PIL import Image, ImageCms, PngImagePlugin

from tests.helpers.decks import picture, share_of, svg
from undo_author import host
from undo_author.assets import photos, svg_files
from undo_author.model import limits
from undo_author.model.picture import Unusable

RED, WHOLE = (255, 0, 0), 'width="30" height="20"'


def drawn(text):
    made = svg_files.cleaned(text.encode())
    page = "#set page(width: 30pt, height: 20pt, margin: 0pt)\n#image(bytes(sys.inputs.svg))"
    png = typst.compile(
        page.encode(),
        format="png",
        ppi=288,
        ignore_system_fonts=True,
        sys_inputs={"svg": made.data.decode()},
    )
    return Image.open(io.BytesIO(png)).convert("RGB"), [f.what for f in made.inspection.flaws]


def colour_of(data):
    made = Image.open(io.BytesIO(photos.fitted(data, (9, 9)).data))
    assert "icc_profile" not in made.info
    return made.getpixel((1, 1))


def with_red_and_green_swapped():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile.replace(b"rXYZ", b"?XYZ").replace(b"gXYZ", b"rXYZ").replace(b"?XYZ", b"gXYZ")


def linear_grey():
    white = b"XYZ " + struct.pack(">4x3I", 63190, 65536, 54061)
    curve = b"curv" + struct.pack(">4xIH2x", 1, 256)
    tags = struct.pack(">I4sII4sII", 2, b"wtpt", 156, 20, b"kTRC", 176, 16)
    header = struct.pack(
        ">I4xI4s4s4s12x4s28x12s48x", 192, 2 << 24, b"mntr", b"GRAY", b"XYZ ", b"acsp", white[8:]
    )
    return header + tags + white + curve


@pytest.mark.parametrize(
    ("mode", "colour", "format", "profile", "wanted"),
    [
        ("RGB", RED, "jpeg", with_red_and_green_swapped(), (0, 255, 0)),
        ("RGBA", (*RED, 99), "png", with_red_and_green_swapped(), (0, 255, 0, 99)),
        ("P", RED, "png", with_red_and_green_swapped(), (0, 255, 0)),
        ("RGB", RED, "png", with_red_and_green_swapped() + bytes(2 << 20), (0, 255, 0)),
        ("L", 55, "png", linear_grey(), (128, 128, 128)),
        ("RGB", RED, "jpeg", b"damaged", RED),
        ("CMYK", (255, 0, 0, 0), "jpeg", None, (0, 170, 235)),
        ("CMYK", (255, 0, 255, 0), "jpeg", linear_grey(), (0, 162, 78)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_colours_become_srgb(mode, colour, format, profile, wanted):
    file = io.BytesIO()
    Image.new(mode, (90, 60), colour).save(file, format, icc_profile=profile)
    assert colour_of(file.getvalue()) == pytest.approx(
        wanted, abs=20 * (profile is not None and mode != "L") + 4
    )


def test_a_png_with_a_long_history_of_edits_is_sound():
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt("XML:com.adobe.xmp", "<edit/>" * 400_000, zip=True)
    assert colour_of(picture((9, 9), RED, pnginfo=notes)) == RED


@pytest.mark.parametrize(
    "body",
    [
        f'<rect {WHOLE} style="fill: light-dark(rgb(255, 0, 0), rgb(0, 0, 9))"/>',
        f"<style>:root {{ --a: red }} rect {{ fill: var(--a) }}</style><rect {WHOLE}/>",
        f'<g style="--a: var(--b, rgb(255,0,0))">'
        f'<rect {WHOLE} fill="light-dark(var(--a), blue)"/></g>',
        f'<rect {WHOLE} fill="var(--none, light-dark(#f00, #00f))"/>',
        "<style>svg{--a:red} @media (prefers-color-scheme: dark) { svg{--a:blue} }</style>"
        f'<rect {WHOLE} fill="var(--a)"/>',
        f'<rect {WHOLE} fill="red"/><flowRoot><flowPara> </flowPara></flowRoot>',
        f'<rect {WHOLE} fill="red"/>'
        '<switch><g requiredFeatures="x"/><text y="15">Not SVG</text></switch>',
        "<switch><foreignObject>Inn</foreignObject><text>Inn</text></switch>"
        f'<rect {WHOLE} fill="red"/>',
        f'<rect {WHOLE} fill="#ff0000 icc-color(Coated, 0, 1, 1, 0)"/>',
        f'<rect {WHOLE} style="FILL: rgb(255 0 0 / 100%)"/>',
        f'<rect {WHOLE} fill="hsl(0deg 100% 50% / 1)"/>',
        f'<rect {WHOLE} fill="rgba(255, 0, 0, 100%)"/>',
        f"<style>:root {{ fill: red }}</style><rect {WHOLE}/>",
        "<style>@media screen { @layer a { rect { fill: red } } } @keyframes k { to { fill: tan } }"
        f"@media (max-width: 9px) {{ rect {{ fill: blue }} }}</style><rect {WHOLE}/>",
        "<style>.absent:not(.a) { fill: blue } rect:not(:hover) { stroke: none } rect { fill: red }"
        f"</style><rect {WHOLE}/>",
        f'<rect {WHOLE} x="60" fill="red" style="transform: translateX(-60px) rotate(0deg)"/>',
        '<rect width="1.875rem" height="2rem" fill="red"/>',
        '<rect style="width: 30px; height: 20px; stroke-width: 1; fill: red"/>',
        f'<text style="inline-size: 9"><tspan y="9">Inn</tspan></text><rect {WHOLE} fill="red"/>',
    ],
)
def test_it_is_red_and_has_no_flaw(body):
    image, flaws = drawn(svg(body))
    assert (share_of(image, RED), flaws) == (1, [])


@pytest.mark.parametrize(
    ("body", "flaw"),
    [
        ("<flowRoot><flowPara>Inn</flowPara></flowRoot>", "has flowed text"),
        ("<foreignObject><p>Inn</p></foreignObject>", "has text in HTML"),
        ("<switch><foreignObject>The inn</foreignObject><text>The...</text></switch>", "cut short"),
        ('<rect fill="oklch(60% 0.2 30)"/>', "`oklch()`"),
        ("<style>.a{--c:red} .b{--c:blue} rect{fill:var(--c)}</style>", "differ from shape"),
        ('<g style="--a: var(--a) var(--a) var(--a)"><rect fill="var(--a)"/></g>', "`var()`"),
        ('<image href="data:image/png;base64,R0lGODlh"/>', "no PNG or JPEG"),
        ("<defs><meshgradient/></defs>", "mesh gradient"),
        ("<style>g { rect { fill: red } }</style>", "nested CSS"),
        ('<rect x="calc(1px + 5%)"/>', "`calc()`"),
        ('<rect style="clip-path: circle(40%)"/>', "`circle()`"),
        ('<rect fill="device-cmyk(0 1 1 0)"/>', "`device-cmyk()`"),
        ('<style>.a:nth-child(2) { fill: red }</style><rect class="a"/>', "`.a:nth-child(2)`"),
        ('<rect style="transform: translate(50%, 0)"/>', "`transform`"),
        ('<text style="inline-size: 9px">The old inn</text>', "set in one line"),
        (
            '<foreignObject><p style="background: conic-gradient(red, tan)"/></foreignObject>',
            "HTML",
        ),
    ],
)
def test_what_cannot_be_printed_is_named(body, flaw):
    assert [flaw in what for what in drawn(svg(body))[1]] == [True]


@pytest.mark.parametrize("kind", ["img/png", "image/jpeg;charset=utf-8", ""])
def test_an_embedded_photo_shows_under_any_type_and_loses_its_metadata(kind):
    exif = Image.Exif()
    exif[0x010F] = "Secret camera"
    data = base64.encodebytes(picture((30, 20), RED, format="jpeg", exif=exif)).decode()
    text = svg(f'<image href="data:{kind};base64,{data}"/>')
    image, flaws = drawn(text)
    made = svg_files.cleaned(text.encode()).data.partition(b"base64,")[2].partition(b'"')[0]
    assert (share_of(image, RED) > 0.95, flaws, b"Secret" in base64.b64decode(made)) == (
        True,
        [],
        False,
    )


DASHES = svg('<path d="M0 0L30 20" stroke="red" stroke-dasharray="0.00004"/>' * 100)
MARKERS = svg(
    f'<marker id="m">{"<rect width=%1% height=%1%/>" * 900}</marker>'.replace("%", '"')
    + f'<path marker-mid="url(#m)" d="M0 0{"l1 1" * 3000}"/>'
)


@pytest.mark.parametrize(
    ("text", "limit", "value", "flaw"),
    [(DASHES, "SVG_SECONDS", 0.5, "seconds"), (MARKERS, "SVG_MEMORY", 100 << 20, "memory")],
    ids=["dashes", "markers"],
)
def test_drawing_is_bounded(monkeypatch, text, limit, value, flaw):
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(Unusable) as raised:
        svg_files.cleaned(text.encode())
    assert flaw in raised.value.flaw.what


@pytest.mark.parametrize("text", [DASHES, MARKERS], ids=["dashes", "markers"])
def test_where_nothing_can_be_tried_the_pieces_are_counted(monkeypatch, text):
    monkeypatch.setattr(svg_files, "_obstacles", {})
    monkeypatch.setattr(host.current, "try_drawing", lambda *_: None)
    with pytest.raises(Unusable) as raised:
        svg_files.cleaned(text.encode())
    assert "dashes and markers" in raised.value.flaw.what


def test_the_ground_that_the_picture_names():
    image, flaws = drawn(svg("").replace("<svg", '<svg style="background: rgb(255 0 0)"'))
    assert (share_of(image, RED), flaws) == (1, [])


def test_a_colour_name_that_typst_lacks():
    image, flaws = drawn(svg(f'<rect {WHOLE} fill="RebeccaPurple"/>'))
    assert (image.getpixel((9, 9)), flaws) == ((102, 51, 153), [])


def test_a_few_plain_shapes_start_no_process(monkeypatch):
    monkeypatch.setattr(host.current, "try_drawing", None)
    assert drawn(svg('<path d="M0 0L30 20" stroke="#112233" stroke-dasharray="2 1"/>'))[1] == []
