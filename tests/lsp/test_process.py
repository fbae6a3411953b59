import json
import re

from tests.helpers.process import spawn
from tests.helpers.samples import CELLAR, line_of


def framed(*bodies):
    texts = [b if isinstance(b, str) else json.dumps({"jsonrpc": "2.0", **b}) for b in bodies]
    return "".join(f"Content-Length: {len(text)}\r\n\r\n{text}" for text in texts).encode()


def test_nonsense_is_answered_and_the_server_ends_with_its_input():
    done = spawn(
        "lsp",
        "--stdio",
        stdin=framed(
            {"id": 1, "method": "initialize", "params": {"capabilities": {}}},
            "{not JSON",
            {"id": 2, "method": "textDocument/hover", "params": {"position": "here"}},
            {"id": 3, "method": "no/such", "params": {}},
            {"id": 4, "method": "shutdown"},
        ),
    )
    messages = map(json.loads, re.split(rb"Content-Length.*\r\n.*\r\n\r\n", done.stdout)[1:])
    errors = {m["id"]: m.get("error", {}).get("code") for m in messages if "id" in m}
    assert (done.returncode, errors) == (0, {1: None, 2: -32602, 3: -32601, 4: None})


def test_a_refusal_leaves_no_traceback_in_the_log(tmp_path):
    file = {"uri": (tmp_path / "a.yaml").as_uri()}
    opened = file | {"languageId": "yaml", "version": 1, "text": CELLAR}
    fact = {"line": line_of(CELLAR, "lamp-old: ") - 1, "character": 4}
    rename = {"textDocument": file, "position": fact, "newName": "oil-spilt"}
    done = spawn(
        "lsp",
        stdin=framed(
            {"id": 1, "method": "initialize", "params": {"capabilities": {}}},
            {"method": "textDocument/didOpen", "params": {"textDocument": opened}},
            {"id": 2, "method": "textDocument/rename", "params": rename},
            {"id": 3, "method": "shutdown"},
        ),
    )
    assert (b"Cannot rename" in done.stdout, done.stderr) == (True, b"")


def test_no_other_command_loads_the_server():
    imported = spawn("--help", PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    assert "typer" in imported
    assert not re.search(r"pygls|lsprotocol|undo_author\.assist", imported)
