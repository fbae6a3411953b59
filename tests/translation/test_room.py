"""The room that translators are promised is there on the printed card."""

import re

import pytest

from tests.helpers.samples import FLAT_CASE, NESTED_CASE
from tests.helpers.translating import fill

PROSE = "Nachdem die Wirtin am Morgen alle Fenster geschlossen hatte, blieb es im Haus ganz still. "


def to_the_brim(entry, _):
    room = int(re.search(r"Room: about (\d+)", " ".join(entry.notes))[1])
    return f"**Es** {PROSE * 30}"[:room]


@pytest.mark.parametrize(
    ("case", "sizes"),
    [(FLAT_CASE, ""), (NESTED_CASE, "deck: {sizes: {large: tarot, small: mini}}\n")],
    ids=["usual", "small"],
)
def test_a_deck_that_is_filled_to_the_brim_can_be_printed(folder, run, case, sizes):
    folder({"case.yaml": case.read_text("utf-8") + sizes})
    run("translate", "case.yaml", "--to", "de-CH")
    fill("case.de-CH.po", translate=to_the_brim)
    result = run("print", "case.yaml", "--language", "de-CH", "-o", "a.pdf", "--low-ink")
    assert result.status == 0, result.err
