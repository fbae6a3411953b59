"""A key of prose, added to a copy of the package in two files, is known everywhere."""

import shutil
import subprocess
import sys
from pathlib import Path

import undo_author

CASE = """\
title: Mini
stories:
  - number: 1
    death: true
    text: The cellar burns.
    clue:
      text: >-
        A lamp lies there.
      caption: Still warm.
"""
ADDITIONS = {
    "format/keys.py": (
        'CLUE = Record("a clue", {\n',
        '    "caption": Key("Caption", _TEXT, READ, "A last line."),\n',
    ),
    "model/cards.py": ("class Clue(Pictured):\n", '    caption: str = ""\n'),
}


def test_a_new_key_of_prose_needs_only_the_table_and_the_model(tmp_path):
    package = shutil.copytree(Path(undo_author.__file__).parent, tmp_path / "undo_author")
    for name, (head, line) in ADDITIONS.items():
        source = (package / name).read_text("utf-8")
        (package / name).write_text(source.replace(head, head + line), "utf-8")
    (tmp_path / "old.yaml").write_text(CASE)

    def run(text, *words, into=None):
        (tmp_path / "c.yaml").write_text(text)
        command = [sys.executable, "-m", "undo_author", *words]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
        return (tmp_path / into).read_text("utf-8") if into else done.stdout

    changed = run(CASE.replace("warm", "hot"), "diff", "old.yaml", "c.yaml")
    assert "Changes to prose" in changed
    assert "Changes to play" not in changed
    assert "placeholder" in run(CASE.replace("Still", "TODO"), "check", "c.yaml")
    assert "swallowed-key" in run(CASE.replace("  caption", "    caption"), "check", "c.yaml")
    assert "Still warm." in run(CASE, "report", "c.yaml", "--manuscript", "-o", "m.md", into="m.md")
    assert "Still warm." in run(CASE, "export", "c.yaml", "-o", "s/", into="s/clues.csv")
    po = run(CASE, "translate", "c.yaml", "--to", "de", into="c.de.po")
    assert 'msgctxt "clue:1/caption"\nmsgid "Still warm."' in po
