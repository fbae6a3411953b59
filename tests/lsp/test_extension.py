"""What can be said of the extension without VS Code. `make code-server` tries the rest."""

import json
import re
import shutil
import subprocess

import pytest

from tests.helpers.process import spawn
from tests.helpers.samples import ROOT, cellar, line_of
from undo_author import __version__

HOME = ROOT / "editors" / "vscode"
UNIX = {
    "folders": ["/cases"],
    "home": "/home/a",
    "searchPath": "/usr/bin::.:bin:/cases/tools:/cases-2",
    "isWindows": False,
}
WINDOWS = {
    "folders": ["c:\\My Cases"],
    "home": "C:\\Users\\a",
    "searchPath": "D:\\bin;.;C:\\my cases",
    "isWindows": True,
}
OUTSIDE = ["/usr/bin/undo-author", "/cases-2/undo-author", "/home/a/.local/bin/undo-author"]


@pytest.mark.skipif(not shutil.which("node"), reason="node is not on PATH")
@pytest.mark.parametrize(
    ("where", "is_trusted", "expected"),
    [
        (UNIX, False, OUTSIDE),
        (UNIX | {"byWorkspace": "/cases/own"}, False, OUTSIDE),
        (UNIX | {"byWorkspace": "/cases/own", "byUser": "~/ua"}, False, ["/home/a/ua"]),
        (UNIX | {"byUser": ".venv/bin/ua"}, False, []),
        (UNIX | {"byWorkspace": "tools/own", "byUser": "/ua"}, True, ["/cases/tools/own"]),
        (
            UNIX,
            True,
            ["/cases/.venv/bin/undo-author", OUTSIDE[0], "/cases/tools/undo-author", *OUTSIDE[1:]],
        ),
        (
            WINDOWS,
            False,
            ["D:\\bin\\undo-author.exe", "C:\\Users\\a\\.local\\bin\\undo-author.exe"],
        ),
        (
            WINDOWS | {"byUser": '"C:\\My Tools\\undo-author"'},
            False,
            ["C:\\My Tools\\undo-author.exe"],
        ),
    ],
)
def test_where_the_program_is_looked_for(where, is_trusted, expected):
    script = f"""
        import {{ candidates }} from "{(HOME / "src/program.js").as_uri()}";
        console.log(JSON.stringify(candidates({json.dumps(where | {"isTrusted": is_trusted})})));
    """
    found = subprocess.check_output(["node", "--input-type=module", "-e", script])
    assert json.loads(found) == expected


@pytest.mark.skipif(not shutil.which("node"), reason="node is not on PATH")
@pytest.mark.parametrize("slip", ["needs: oil-split", "needs:oil-spilt"])
def test_notices_are_sorted_have_a_place_and_name_no_flag(folder, slip):
    text = cellar("needs: oil-spilt", slip, "a lamp", "a 漢")
    case = folder({"my case.yaml": text}) / "my case.yaml"
    said = spawn("print", case, "-o", "a.pdf", "--only", "1", UNDO_AUTHOR_IN_EDITOR="1").stderr
    script = f"""
        import {{ noticesIn }} from "{(HOME / "src/notices.js").as_uri()}";
        console.log(JSON.stringify(noticesIn({json.dumps(said.decode())})));
    """
    found = json.loads(subprocess.check_output(["node", "--input-type=module", "-e", script]))
    places = [(error["place"]["file"], error["place"]["line"]) for error in found["errors"]]
    assert places == [(str(case), line_of(text, slip))]
    if " " in slip:
        assert (found["written"][:11], len(found["warnings"])) == ("Wrote a.pdf", 2)
    assert not re.search("--|undo-author ", repr(found))


def test_the_manifest_agrees_with_the_program_the_code_and_the_docs():
    manifest = json.loads((HOME / "package.json").read_text("utf-8"))
    commands = manifest["contributes"]["commands"]
    code = (HOME / "src/extension.js").read_text("utf-8")
    page = (ROOT / "docs/editors.md").read_text("utf-8")
    assert manifest["version"] == __version__
    registered = re.findall(r"(?m)^    (\w+): ", code)
    assert [each["command"] for each in commands] == [f"undoAuthor.{name}" for name in registered]
    assert [each["title"] for each in commands if each["title"].rstrip("…") not in page] == []


def test_letters_beyond_ascii_get_no_yellow_box_in_restricted_mode():
    manifest = json.loads((HOME / "package.json").read_text("utf-8"))
    defaults = manifest["contributes"]["configurationDefaults"]["[undo-case]"]
    assert defaults["editor.unicodeHighlight.nonBasicASCII"] is False
    assert manifest["capabilities"]["untrustedWorkspaces"]["supported"] == "limited"
