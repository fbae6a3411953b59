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


def answers(*bodies):
    done = spawn("lsp", stdin=framed(*bodies))
    messages = map(json.loads, re.split(rb"Content-Length.*\r\n.*\r\n\r\n", done.stdout)[1:])
    return done.returncode, list(messages)


def session(tmp_path, capabilities, text, *requests):
    """The results of requests about one file."""
    file = {"uri": (tmp_path / "a.yaml").as_uri()}
    opened = file | {"languageId": "yaml", "version": 1, "text": text}
    _, messages = answers(
        {"id": 0, "method": "initialize", "params": {"capabilities": capabilities}},
        {"method": "textDocument/didOpen", "params": {"textDocument": opened}},
        *(
            {"id": id, "method": f"textDocument/{method}", "params": {"textDocument": file} | more}
            for id, (method, more) in enumerate(requests, 1)
        ),
    )
    return [message["result"] for message in messages if "result" in message][1:]


def test_nothing_is_served_before_initialize_or_after_shutdown(tmp_path):
    file = {"uri": (tmp_path / "a.yaml").as_uri()}
    opened = file | {"languageId": "yaml", "version": 1, "text": CELLAR}
    opening = {"method": "textDocument/didOpen", "params": {"textDocument": opened}}
    symbols = {"method": "textDocument/documentSymbol", "params": {"textDocument": file}}
    initialize = {"method": "initialize", "params": {"capabilities": {}}}
    asked = [symbols, initialize, initialize, symbols, {"method": "shutdown"}, symbols]
    requests = ({"id": id} | request for id, request in enumerate(asked))
    status, messages = answers(opening, *requests, opening, {"method": "exit"})
    codes = [message.get("error", {}).get("code") for message in messages]
    assert (status, codes) == (0, [-32002, None, -32600, None, None, -32600])
    assert messages[3]["result"] is None


def actions_at(text, piece):
    place = {"line": line_of(text, piece) - 1, "character": 14}
    return "codeAction", {"range": {"start": place, "end": place}, "context": {"diagnostics": []}}


def test_a_plain_client_gets_plain_hovers_flat_symbols_and_ready_edits(tmp_path):
    text = CELLAR.replace("The lamp is old.", "It is 1_000 [years] old.")
    fact = {"position": {"line": line_of(text, "lamp-old: ") - 1, "character": 4}}
    requests = ("hover", fact), ("documentSymbol", {}), actions_at(text, "needs: oil")
    hover, symbols, actions = session(tmp_path, {}, text, *requests)
    assert hover["contents"]["kind"] == "plaintext"
    assert hover["contents"]["value"].startswith("lamp-old: It is 1_000 [years] old.")
    assert all("location" in symbol and symbol["kind"] <= 18 for symbol in symbols)
    assert {s["name"]: s.get("containerName") for s in symbols}["lamp-old"] == "Facts"
    assert {bool(action["edit"]["changes"]) for action in actions} == {True}


def test_a_client_that_knows_no_actions_gets_commands(tmp_path):
    text = CELLAR.replace("needs: oil-spilt", "needs: oil-split")
    (commands,) = session(
        tmp_path, {"workspace": {"applyEdit": True}}, text, actions_at(text, "needs: oil")
    )
    assert {each["command"] for each in commands} == {
        "undo-author.apply",
        "undo-author.restructure",
    }
