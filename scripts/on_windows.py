"""The main commands, and what differs on Windows. `make wine` runs this; so can Windows itself."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from urllib.parse import quote

CASES = Path(__file__).resolve().parent.parent / "cases"
CASE = "Undo [draft]\\Fähre.yaml"


def expect(is_true: bool, what: str) -> None:
    if not is_true:
        sys.exit(f"FAILED: {what!a}")


def run(*arguments: str, status: int = 0, says: str = "", typed: str = "") -> bytes:
    """Standard output. `says` is looked for on both streams, which must be UTF-8."""
    # Not pipes: Wine's desktop, which a command may start, inherits them and keeps them open.
    with TemporaryFile() as out, TemporaryFile() as err:
        done = subprocess.run(
            [sys.executable, "-m", "undo_author", *arguments],
            input=typed.encode(),
            stdout=out,
            stderr=err,
            env=os.environ | {"USERPROFILE": os.getcwd()},
            timeout=300,
            check=False,
        )
        out.seek(0)
        err.seek(0)
        written: bytes = out.read()
        said = (written + err.read()).decode("utf-8")
    expect(done.returncode == status and says in said, f"{arguments}: {done.returncode}, {said}")
    print("ok", ascii(" ".join(arguments)), flush=True)
    return written


def main_commands() -> None:
    run("new", "my case.yaml", says='check "my case.yaml"')
    run("check", CASE, says="Fähre.yaml")
    run("check", "Undo [draft]\\*.yaml", says="all is well")
    run("check", "~\\Undo [draft]", "--format", "sarif", "-o", "~\\cases.sarif")
    run("score", CASE, says="players who guess")
    run("why", CASE, "story:1")
    run("tune", CASE)
    run("graph", CASE, "-o", "facts.svg")
    for report in ("report.html", "report.md", "report.pdf"):
        run("report", CASE, "-o", report)
    run("print", CASE, "-o", "deck.pdf")
    expect(Path("deck.pdf").read_bytes().startswith(b"%PDF"), "the deck is a PDF")
    for sheets in ("case.xlsx", "csv"):
        run("export", CASE, "-o", sheets)
        run("import", sheets, "-o", "back.yaml", "--force")
        run("diff", CASE, "back.yaml", says="No difference")
    run("play", CASE, "--log", "game.json", typed="1\r\nquit\r\n")
    run("schema", "-o", "schema.json")
    run("rules", "stray-clue")


def patches() -> None:
    text = Path(CASE).read_text("utf-8").replace("title: Osterwasser", "title: Käse: 5 €")
    broken = text.replace("\n", "\r\n").encode()
    Path("broken.yaml").write_bytes(broken)
    patch = run("check", "--diff", "broken.yaml", status=1)
    expect('\n+title: "Käse: 5 €"\r\n'.encode() in patch, f"the patch is exact: {patch!r}")
    run("check", "--fix", "broken.yaml")
    run("check", CASE, "-o", "BROKEN.yaml", status=2, says="is a case file")


def language_server() -> None:
    """With an address as VS Code writes it, which must lead to the folder's configuration."""
    Path("Tür 1").mkdir()
    Path("Tür 1/undo-author.toml").write_text('ignore = ["placeholder"]')
    file = {"uri": "file:///" + quote(Path("Tür 1/a.yaml").absolute().as_posix())}
    text = "title: TODO\r\nstories: [{number: 1, death: true, text: TODO}]\r\n"
    whole = {"start": {"line": 0, "character": 0}, "end": {"line": 3, "character": 0}}
    opened = {"textDocument": file | {"languageId": "yaml", "version": 1, "text": text}}
    asked = {"textDocument": file, "range": whole, "context": {"diagnostics": []}}
    messages: list[dict[str, object]] = [
        {"id": 1, "method": "initialize", "params": {"capabilities": {}}},
        {"method": "textDocument/didOpen", "params": opened},
        {"id": 2, "method": "textDocument/codeAction", "params": asked},
    ]
    bodies = (json.dumps(message | {"jsonrpc": "2.0"}) for message in messages)
    typed = "".join(f"Content-Length: {len(body)}\r\n\r\n{body}" for body in bodies)
    answers = run("lsp", typed=typed, says="Ignore missing-clue")
    expect(b"placeholder" not in answers, "the server finds the configuration")


def files_held_open() -> None:
    with Path("report.md").open():
        run("report", CASE, "-o", "report.md", status=2, says="close it")
    before = {file: file.read_bytes() for file in Path("csv").iterdir()}
    with Path("csv/fates.csv").open():
        run("export", "my case.yaml", "-o", "csv", "--force", status=2, says="close it")
    after = {file: file.read_bytes() for file in Path("csv").iterdir()}
    expect(after == before, "a failed export leaves its folder as it was")


if __name__ == "__main__":
    expect(sys.platform == "win32", "this is Windows Python")
    with TemporaryDirectory() as folder, chdir(folder):
        Path(CASE).parent.mkdir()
        shutil.copy(CASES / "osterwasser.yaml", CASE)
        main_commands()
        patches()
        language_server()
        files_held_open()
    print("All passed on Python", sys.version)
