"""Files as people save them, and files that are no cases, on every command that reads one."""

import codecs
import io
import sys
from pathlib import Path

import pytest

from tests.helpers.samples import CELLAR, SCENE, cellar

CASE = "cases/my #1 [100%] Tür.YML"
CALLS = {
    "check": ["check", CASE],
    "score": ["score", CASE, "--sweep"],
    "graph": ["graph", CASE],
    "graph-svg": ["graph", CASE, "-o", "out.svg"],
    "why": ["why", CASE, "oil-spilt"],
    "people": ["people", CASE],
    "tune": ["tune", CASE, "--max-guessing", "10"],
    "diff": ["diff", "other.yaml", CASE],
    "report-md": ["report", CASE, "-o", "out.md"],
    "report-html": ["report", CASE, "-o", "out.html"],
    "export": ["export", CASE, "-o", "out.xlsx", "--force"],
    "play": ["play", CASE],
    "share": ["share", CASE, "-o", "out.html"],
    "print": ["print", CASE, "-o", "out.pdf"],
}
every_command = pytest.mark.parametrize("name", CALLS)
TEXT = cellar(SCENE, "text: |\n      Käse’s\n      5 €")


@pytest.fixture
def call(folder, run, monkeypatch):
    """The result, and the bytes of the file that was written."""

    def on(name, content):
        folder({"other.yaml": CELLAR} | ({} if content is None else {CASE: content}))
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"1\na\n2\nb\nyes\n")))
        result = run(*CALLS[name])
        return result, [path.read_bytes() for path in Path().glob("out.*")]

    return on


@every_command
def test_the_way_a_file_is_saved_changes_no_byte(call, name):
    clean = call(name, TEXT)
    assert clean[0].status == 0
    assert call(name, codecs.BOM_UTF8 + TEXT.replace("\n", " \r\n").encode()) == clean
    assert call(name, f"---\r{TEXT.replace(chr(10), chr(13))}...".encode("utf-16")) == clean


@every_command
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        (b"%PDF-1.7\n", "PDF"),
        (cellar(SCENE, "text: a: b"), "colon"),
        ("[" * 99, "deep"),
    ],
    ids=["empty", "pdf", "colon", "brackets"],
)
def test_a_file_that_is_no_case_gets_its_finding(call, name, content, cause):
    result, written = call(name, content)
    assert result.status == 1
    assert cause in result.out + result.err + b"".join(written).decode()


@every_command
def test_a_missing_file(call, name):
    result, written = call(name, None)
    assert (result.status, written) == (2, [])
    assert f"cannot read {CASE}: no such file" in result.err.replace("\\", "/")


@every_command
def test_no_control_character_reaches_the_terminal(call, name):
    hostile = r'"[bold] [/x] :skull: %s {0} \e[31m\a\u202e'
    text = CELLAR.replace("lamp-old", hostile + '"')
    for prose in (
        "The Cellar",
        "Monday",
        "Ada buys a lamp.",
        "Hide her purse.",
        "Oil ran down the steps.",
    ):
        text = text.replace(prose, f'{hostile} {prose}"')
    result, _ = call(name, text)
    assert result.status == 0
    assert not {"\x1b", "\a", "\u202e", "💀"} & set(result.out + result.err)
