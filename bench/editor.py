"""The language server against a cold `check`, on The Second Cup, as an editor meets it."""

import json
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from bench.corpus import ORIGINALS
from bench.harness import Cost, Row, ours, run_cold
from undo_author.lsp.open_file import PAUSE

_KEYSTROKES = 21
_FINDINGS = "textDocument/publishDiagnostics"


class Editor:
    """A bare client, so that the time is the server's."""

    def __init__(self, server: subprocess.Popen[bytes], path: Path, text: str) -> None:
        assert server.stdin
        assert server.stdout
        self._to, self._from, self._pid = server.stdin, server.stdout, server.pid
        self.file = {"uri": path.as_uri()}
        self.version = 0
        self.rounds = 0  # Of findings for the newest text: the quick ones, then all.
        self.ask("initialize", capabilities={})
        item = self.file | {"languageId": "yaml", "version": 0, "text": text}
        self._send("textDocument/didOpen", {"textDocument": item})
        self.await_round(2)

    def _send(self, method: str, params: object, **more: object) -> None:
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self._to.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._to.flush()

    def _receive(self) -> Any:
        length, *_ = iter(self._from.readline, b"\r\n")
        message = json.loads(self._from.read(int(length.split()[1])))
        if message.get("method") == _FINDINGS and message["params"]["version"] == self.version:
            self.rounds += 1
        return message

    def await_round(self, number: int) -> None:
        while self.rounds < number:
            self._receive()

    def ask(self, method: str, **params: object) -> None:
        self._send(method, params, id=1)
        while "id" not in (message := self._receive()):
            pass
        assert message["result"], message

    def type(self, text: str) -> None:
        """Returns with the quick findings."""
        self.version, self.rounds = self.version + 1, 0
        changed = self.file | {"version": self.version}
        self._send(
            "textDocument/didChange", {"textDocument": changed, "contentChanges": [{"text": text}]}
        )
        self.await_round(1)

    def megabytes(self) -> float:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self._pid)])) / 1024


def _seconds(call: Callable[..., None], *arguments: object, **named: object) -> float:
    start = time.perf_counter()
    call(*arguments, **named)
    return time.perf_counter() - start


def _median(times: list[float]) -> Cost:
    return Cost(statistics.median(times))


def rows(work: Path) -> Iterator[Row]:
    text = ORIGINALS[0].read_text("utf-8")
    # The last `needs` is the worst place for a slip: a parser reads all that is above it.
    above, needs, below = text.rpartition("    needs: ")
    place = {"line": above.count("\n"), "character": len(needs) + below.startswith("[") + 1}

    def check() -> Cost:
        return run_cold(ours("check", ORIGINALS[0]), repeats=5)[0]

    def typed(line: str, count: int) -> str:
        return f"{above}    {line}{'x' * (count % 50)}\n{needs}{below}"

    with subprocess.Popen(ours("lsp"), stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        editor = Editor(server, work / "case.yaml", text)
        for name, line in (("sound text", "# Note"), ("broken text", "revea")):
            times = [_seconds(editor.type, typed(line, n)) for n in range(_KEYSTROKES)]
            yield Row(
                f"`lsp`: keystroke to quick findings, {name}",
                _median(times),
                "`check`",
                check(),
                0.2,
            )
        for request in ("completion", "hover"):
            asked = {
                "method": f"textDocument/{request}",
                "textDocument": editor.file,
                "position": place,
            }
            first, busy = [], []
            for count in range(_KEYSTROKES):
                editor.type(f"{text}# {count}\n")
                typed_at = time.perf_counter()
                first.append(_seconds(editor.ask, **asked))
                time.sleep(max(0, typed_at + PAUSE + 0.005 - time.perf_counter()))
                while editor.rounds < 2:
                    busy.append(_seconds(editor.ask, **asked))
                    time.sleep(0.005)
                busy.pop()  # The search may have ended before this one.
            peer, name = check(), f"`lsp`: {request}"
            yield Row(f"{name}, first after a keystroke", _median(first), "`check`", peer, 0.05)
            yield Row(f"{name}, while a search runs", _median(busy), "`check`", peer, 0.05)
        costs = []
        for edits in (200, 1000):
            times = []
            for count in range(edits):
                line = "revea" if count % 3 == 1 else f"notes: Edit {edits + count}"
                times.append(_seconds(editor.type, typed(line, count)))
                editor.await_round(2 if count % 12 == 0 else 1)
            costs.append(Cost(statistics.median(times), editor.megabytes()))
        yield Row(
            "`lsp`: memory after 1,000 more edits", costs[1], "after 200", costs[0], 1.02, True
        )
