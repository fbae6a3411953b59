"""Pipes, patches and shells, as Windows has them."""

import codecs
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers.process import spawn
from tests.helpers.samples import SCENE, cellar
from undo_author.cli.app import main
from undo_author.support.files import typed, typed_program

TEXT = cellar(SCENE, "text: Käse’s price: 5 €")
SAVED = {
    "plain": TEXT.encode(),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "windows-1252": TEXT.encode("cp1252"),
    "marked": codecs.BOM_UTF8 + cellar("title: The Cellar", "title: Käse: 5").encode(),
    "no last line end": f"{cellar()}notes: a: b".encode(),
    "tab and separator": cellar(SCENE, "text: a: b\tc\u2028d").encode(),
}
NAMES = {
    "cases\\mill.yaml": "cases\\mill.yaml",
    "my case.yaml": '"my case.yaml"',
    "a&b(1),c;d.yaml": '"a&b(1),c;d.yaml"',
    "Jo's.yaml": '"Jo\'s.yaml"',
    "@home.yaml": '"@home.yaml"',
    "$5 for Jo's `a’.yaml": "'$5 for Jo''s `a’’.yaml'",
}


def test_a_pipe_gets_utf_8_whatever_the_code_page(folder):
    folder({"Käse.yaml": TEXT})
    done = spawn("check", "Käse.yaml", "Сыр.yaml", PYTHONIOENCODING="cp1252")
    assert "Käse’s price: 5 €" in done.stdout.decode()
    assert "cannot read Сыр.yaml" in done.stderr.decode()


@pytest.mark.parametrize("tool", ["git apply -p0", "patch -p0 --binary -i"])
@pytest.mark.parametrize("saved", SAVED)
def test_a_saved_diff_applies_and_does_what_fix_does(folder, capfdbinary, saved, tool):
    if not shutil.which(tool.split()[0]):
        pytest.skip(f"{tool.split()[0]} is not installed")
    names = ["a.yaml", "my cases/Käse 2.yaml"]
    folder(dict.fromkeys([*names, "fixed.yaml"], SAVED[saved]))
    for arguments in (["--fix", "fixed.yaml"], ["--diff", *names]):
        capfdbinary.readouterr()
        with pytest.raises(SystemExit):
            main(["check", *arguments])
    Path("fix.patch").write_bytes(capfdbinary.readouterr().out)
    subprocess.run([*tool.split(), "fix.patch"], check=True)
    assert {Path(name).read_bytes() for name in names} == {Path("fixed.yaml").read_bytes()}
    assert Path("a.yaml").read_bytes() != SAVED[saved]


def test_paths_are_quoted_for_powershell(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert {name: typed(name) for name in NAMES} == NAMES
    assert typed_program("C:\\Program Files\\python.exe") == '& "C:\\Program Files\\python.exe"'
    assert typed_program("C:\\Python\\python.exe") == "C:\\Python\\python.exe"


@pytest.mark.skipif(not shutil.which("pwsh"), reason="PowerShell is not installed")
def test_powershell_reads_the_quoted_paths_back():
    call = f"& '{sys.executable}' -c 'import sys; print(*sys.argv[1:], sep=chr(10))' "
    command = ["pwsh", "-NoProfile", "-Command", call + " ".join(NAMES.values())]
    assert subprocess.check_output(command, encoding="utf-8").splitlines() == list(NAMES)


def test_the_schema_goes_into_a_file_with_no_shell_between(run, folder):
    folder({})
    assert run("schema", "-o", "case.schema.json").status == 0
    assert Path("case.schema.json").read_bytes() == run("schema").out.encode()
