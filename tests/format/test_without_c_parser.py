"""Where the C parser has no wheel, the findings are the same."""

import random
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.helpers.samples import CELLAR, ROOT, SCENE, cellar
from undo_author.format import compose
from undo_author.format.reader import read

needs_c_parser = pytest.mark.skipif(not compose.CParser, reason="there is none to compare with")
SAMPLES = [CELLAR, (ROOT / "tests/frozen/format-1/every-key.yaml").read_text("utf-8")]
SLIPS = [*":,#-?*&!|>'\"[]{}%@`\\\t\t\t\n ", ": ", "- ", " #", "\n  ", ""]
WHERE_PARSERS_DIFFER = [
    *("text:\ta\tb\t", "text: a\n\tb", "text: a\n      \tb", "text: >-\t# c\n      a\n\tb"),
    *("text: |\n\ta", "text: >#c\n      a", "text: #c", "text: - a", "text: @a", "text: &a.b c"),
    *(": a", "clue: {text: , title: a?}", "clue: {text:, title: 23:59}", "needs: [a-:b]"),
]


def both_readings(text, monkeypatch):
    with_c = read(text.encode())
    with monkeypatch.context() as patch:
        patch.setattr(compose, "CParser", None)
        without = read(text.encode())
    return [(reading.draft, repr(reading.faults)) for reading in (with_c, without)]


@needs_c_parser
@pytest.mark.parametrize("typed", WHERE_PARSERS_DIFFER)
def test_the_known_differences_are_evened_out(typed, monkeypatch):
    with_c, without = both_readings(cellar(SCENE, typed), monkeypatch)
    assert with_c == without


@needs_c_parser
def test_any_slip_reads_alike(monkeypatch):
    dice = random.Random(0)
    for _ in range(200):
        text = dice.choice(SAMPLES)
        at = dice.randrange(len(text))
        text = text[:at] + dice.choice(SLIPS) + text[at + dice.randrange(2) :]
        with_c, without = both_readings(text, monkeypatch)
        assert with_c == without, text


def test_the_program_starts_without_it():
    blocked = "import sys; sys.modules['_ruamel_yaml'] = None; from undo_author import __main__"
    blocked += "; __main__.start()"
    subprocess.run([sys.executable, "-c", blocked, "check", "-"], input=CELLAR.encode(), check=True)


@pytest.mark.parametrize(
    ("version", "machine", "is_needed"),
    [
        ("3.14", "AMD64", True),
        ("3.11", "arm64", True),
        ("3.15", "x86_64", False),
        ("3.13", "ARM64", False),
    ],
)
def test_it_is_installed_only_where_it_has_a_wheel(version, machine, is_needed):
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    (marker,) = (Requirement(line).marker for line in needed if ".clib" in line)
    assert marker.evaluate({"python_version": version, "platform_machine": machine}) == is_needed
