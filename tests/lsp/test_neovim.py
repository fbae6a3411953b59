"""Real Neovim, set up by the lines in the docs."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers.samples import FATE, ROOT, cellar


def _has_neovim():
    if not shutil.which("nvim"):
        return False
    version = subprocess.run(["nvim", "--version"], capture_output=True, text=True, check=True)
    return tuple(map(int, re.findall(r"\d+", version.stdout)[:2])) >= (0, 12)


@pytest.mark.skipif(not _has_neovim(), reason="Neovim 0.12 or later is not on PATH")
def test_a_fix_a_rename_a_jump_and_a_swap(folder):
    (set_up,) = re.findall(r"(?s)```lua\n(.*?)```", (ROOT / "docs/editors.md").read_text("utf-8"))
    text = cellar(FATE, "text: Käse 😀, reveals: [lamp-olde]")
    home = folder({"init.lua": set_up, "my cases/Tür.yaml": "\ufeff" + text.replace("\n", "\r\n")})
    places = {f"XDG_{name}_HOME": str(home / "nvim") for name in ("STATE", "CACHE", "DATA")}
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    script = [Path(__file__).with_name("neovim.lua"), "init.lua", "my cases/Tür.yaml"]
    done = subprocess.run(
        ["nvim", "--clean", "-n", "--headless", "-l", *script],
        env=os.environ | places | {"PATH": path},
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == {
        "rule": "unknown-fact",
        "marked": "lamp-olde",
        "jumped_to": "  - {card: 2B, points: +1}",
        "encoding": "utf-8",
    }
    for old, new in [
        ("lamp-olde", "lamp-old"),
        ("lamp-old", "alte-lampe"),
        ("B: Open the shutter.\n      C: Stay away.", "B: Stay away.\n      C: Open the shutter."),
        ("2B, points: +1}\n  - {card: 2C, points: 0", "2B, points: 0}\n  - {card: 2C, points: +1"),
        ("\n", "\r\n"),
    ]:
        text = text.replace(old, new)
    assert (home / "my cases/Tür.yaml").read_bytes().decode() == "\ufeff" + text
