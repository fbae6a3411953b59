"""What cannot be seen from outside the server: a search that stops or fails, and a leak."""

import asyncio
from threading import Event

import pytest
from lsprotocol import types

from tests.helpers.samples import CELLAR, cellar, document
from undo_author.analysis.steps import Steps, Stopped, stoppable
from undo_author.assist.marks import captions_in
from undo_author.assist.outline import outline_of
from undo_author.document.settings import Flags
from undo_author.lsp import open_file
from undo_author.lsp.server import Server


def opened(text, published):
    item = types.TextDocumentItem("untitled:a", "yaml", 1, text)
    return open_file.OpenFile(item, "utf-16", Flags(), published.append)


def test_a_notification_leaves_nothing_behind():
    protocol = Server(Flags()).protocol
    protocol._handle_notification(types.INITIALIZED, types.InitializedParams())
    assert protocol._request_futures == {}


def test_no_rule_takes_a_stopped_search_for_one_at_its_limit():
    with pytest.raises(Stopped), stoppable(lambda: True):
        _ = document(CELLAR).findings
    assert document(CELLAR).findings == []


@pytest.mark.asyncio
async def test_a_newer_text_stops_the_search_that_runs(monkeypatch):
    search, started = open_file.search, Event()

    def endless_on_the_first(case):
        steps = Steps(10**8)
        while case.text == CELLAR:
            started.set()
            steps.spend(1)
        return search(case)

    monkeypatch.setattr(open_file, "search", endless_on_the_first)
    file = opened(CELLAR, [])
    await asyncio.to_thread(started.wait)
    file.change(CELLAR + "# New.\n", 2)
    assert (await asyncio.wait_for(file.searched(), 8)).text.endswith("# New.\n")


@pytest.mark.asyncio
async def test_a_bug_in_a_search_is_shown_beside_the_quick_findings(monkeypatch):
    monkeypatch.setattr(open_file, "search", lambda case: 1 / 0)
    published = []
    assert await opened(cellar("Ada buys", "TODO"), published).searched() is None
    bug, todo = published[-1].diagnostics
    assert ("findings may be missing" in bug.message, todo.code) == (True, "placeholder")


@pytest.mark.asyncio
async def test_the_finding_about_the_saved_file_moves_with_the_text(tmp_path):
    text, path, published = cellar("The Cellar", "Tür"), tmp_path / "case.yaml", []
    path.write_bytes(text.encode("cp1252"))
    item = types.TextDocumentItem(path.as_uri(), "yaml", 1, text)
    file = open_file.OpenFile(item, "utf-16", Flags(), published.append)
    file.change(f"# A comment above it.\n{text}", 2)
    await file.searched()
    (finding,) = published[-1].diagnostics
    assert (finding.code, str(finding.range)) == ("encoding", "1:8-1:9")


@pytest.mark.asyncio
async def test_deleted_cards_leave_the_outline_and_take_their_figures_along():
    file = opened(CELLAR, [])
    searched = await file.searched()
    file.change(CELLAR[: CELLAR.index("  - number: 2")] + "[", 2)
    await file.searched()
    assert file.buffer.is_broken
    (story,) = outline_of(file.buffer)
    assert [child.label for child in story.children] == ["Option 1A", "Option 1B", "Option 1C"]
    assert len(captions_in(file.buffer, searched)) == len(searched.captions) - 1
