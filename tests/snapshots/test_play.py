"""Transcripts of games."""

import re

import pytest

from tests.helpers.snapshots import written

GAMES = {
    "won": (
        "mill.yaml --players Ann,Ben --designer",
        "rules|1|a|2|clue|c|table|read 2|4|clue 4|b|yes",
    ),
    "lost": ("mill.yaml", "help|5|9|1b|clue 4|4|z|a|2a|no"),
    "uncounted": ("mill.yaml", "1c|3|2b|clue 2|read|4c"),
    "german": ("eis.yaml", "1c|2c|3c"),
    "unsaved": ("mill.yaml", "1, clue 1, a|2|quit"),
}


@pytest.mark.parametrize("name", GAMES)
def test_game(name, shown, snapshot):
    arguments, typed = GAMES[name]
    assert shown(f"play {arguments}", typed.replace("|", "\n")) == snapshot


def test_resumed(shown, snapshot):
    first = shown("play mill.yaml --players 2 --log game.json", "1a\n2\nclue\nquit\n")
    saved = re.sub(r'"id": "\w+"', '"id": "..."', written("game.json"))
    changed = shown("play mill-edited.yaml --log game.json")
    assert first + saved + changed + shown("play mill.yaml --log game.json", "c\n") == snapshot
