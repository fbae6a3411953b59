"""Resuming, Back and a second tab in Firefox. in_firefox.mjs takes the steps."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.helpers.samples import CELLAR, ROOT, cellar
from undo_author.game.logs.code import codes_in


def test_a_game_outlasts_a_reload_back_a_second_tab_and_a_mend(shared, tmp_path):
    firefox, node = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("node")
    if not (firefox and node and (ROOT / "node_modules" / "puppeteer-core").exists()):
        pytest.skip("this needs firefox and node on PATH, and `make tools`")
    mended = shared(cellar("Monday", "Mondays")).rename(tmp_path / "mended.html")
    steps = [node, Path(__file__).with_name("in_firefox.mjs"), firefox, shared(CELLAR), mended]
    result = subprocess.run(steps, capture_output=True, encoding="utf-8", timeout=300, check=False)
    assert result.returncode == 0, result.stderr
    shown = json.loads(result.stdout)
    assert (shown["errors"], shown["secondTap"]) == ([], "none")
    assert "Ada buys a lamp." in shown["reloaded"]
    for cover in (shown["secondTab"], shown["cover"]):
        assert ("Ann" in cover, "Go on" in cover, "Ada" in cover) == (True, True, False)
    for row in (shown["back"], shown["mended"]):
        assert ("Pick a face-down story" in row, "Score 2" in row) == (True, True)
    assert "Mondays" in shown["mended"]
    (log,) = codes_in(shown["code"])
    assert (log.players, log.moves) == (("Ann",), ("visit 1", "choose A"))
