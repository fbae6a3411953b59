"""The jobs behind the workbench's Source."""

import random
from pathlib import Path

import pytest

from tests.helpers.page import CASE, Refused, apply, ask
from tests.helpers.samples import CELLAR, SCENE, cellar, line_of


def test_a_finding_has_its_extent_and_the_words_of_the_file(folder):
    text = cellar(SCENE, "text: Ada says: no.")
    folder({CASE: text})
    (mark,) = ask("source")["marks"]
    assert mark["extent"][0] == line_of(text, "Ada says")
    assert "YAML" in mark["finding"]["message"]


@pytest.mark.parametrize(("data", "text"), [(b"", ""), (b"a: [", "a: ["), (b"%PDF-1.7", None)])
def test_only_what_is_not_text_has_none(folder, data, text):
    folder({CASE: data})
    assert ask("source")["text"] == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_other_lines_keep_their_bytes_whatever_their_ends(folder, encoding):
    rng = random.Random(encoding)
    lines = [f"{line}\r\n" for line in cellar("a lamp.", "Öl.").splitlines()]
    lines[1:] = [line.replace("\r\n", rng.choice(["\n", "\r\n", " \n"])) for line in lines[1:]]
    folder({CASE: "".join(lines).encode(encoding)})
    text = ask("source")["text"]
    assert ask("rewrite", text=text)["files"] == []
    for _ in range(20):
        at = rng.randrange(1, len(lines))
        rows = text.splitlines(keepends=True)
        for new, typed in (([], []), (["# é\r\n", lines[at]], ["# é\n", rows[at]])):
            (file,) = ask("rewrite", text="".join(rows[:at] + typed + rows[at + 1 :]))["files"]
            assert file["content"] == "".join(lines[:at] + new + lines[at + 1 :]).encode(encoding)


def test_any_text_reads_back_as_typed(folder):
    rng = random.Random(0)
    for _ in range(200):
        old, new = ("".join(rng.choices(signs, k=9)) for signs in ("ab\r\n", "ab\n"))
        folder({CASE: old.encode()})
        apply("rewrite", text=new)
        assert ask("source")["text"] == new, repr(old)


@pytest.mark.parametrize(
    ("typed", "why"),
    [("ő", "has no “ő”"), ("#" * 2**21, "larger than 2 MiB")],
    ids=["sign", "size"],
)
def test_a_text_that_could_not_be_opened_again_is_refused(folder, typed, why):
    folder({CASE: f"{CELLAR}# é".encode("cp1252")})
    with pytest.raises(Refused, match=why):
        ask("rewrite", text=Path(CASE).read_text("cp1252") + typed)
