"""The real program, driven by pytest-lsp with the capabilities of VS Code and of Neovim."""

import asyncio
import json
import re
from base64 import b64decode
from pathlib import Path

import pytest
import pytest_lsp
from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.uris import to_fs_path

from tests.helpers.editor import Tab, edits_by_file
from tests.helpers.process import PROGRAM
from tests.helpers.samples import CELLAR, FATE, FLAT_CASE, SCENE, cellar
from tests.helpers.translating import entries, fill

pytestmark = pytest.mark.asyncio(loop_scope="module")
MISSPELT = cellar("needs: oil-spilt", "needs: oil-split")
UNWINNABLE = cellar("max: 1", "max: 8", "min: 2", "min: 9")


def _make_client():
    client = pytest_lsp.make_test_lsp_client()
    client.tabs, client.published = {}, []
    remember = client.protocol.fm.features.pop(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)

    @client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    def publish(params):
        client.published.append(params)
        remember(params)

    @client.feature(types.WORKSPACE_APPLY_EDIT)
    def apply_edit(params):
        for uri in edits_by_file(params.edit):
            (client.tabs.get(uri) or Tab.of_file(client, uri)).apply(params.edit)
        return types.ApplyWorkspaceEditResult(applied=True)

    # By itself the client takes every action that has a `command` for a bare Command.
    converter = client.protocol._converter
    converter.register_structure_hook(
        types.Command | types.CodeAction,
        lambda data, _: converter.structure(data, types.CodeAction),
    )
    client.feature(types.CLIENT_REGISTER_CAPABILITY)(lambda params: None)
    return client


@pytest_lsp.fixture(
    scope="module",
    params=["visual-studio-code", "neovim"],
    config=pytest_lsp.ClientServerConfig([*PROGRAM, "lsp"], _make_client),
)
async def client(request, lsp_client: pytest_lsp.LanguageClient):
    capabilities = pytest_lsp.client_capabilities(request.param)
    answer = await lsp_client.initialize_session(types.InitializeParams(capabilities))
    lsp_client.encoding = answer.capabilities.position_encoding
    assert lsp_client.encoding == {"neovim": "utf-8"}.get(request.param, "utf-16")
    yield
    await lsp_client.shutdown_session()


@pytest.fixture
def open_tab(client, folder):
    return lambda text, name="my cases/Tür #1.yaml": Tab(client, folder({}) / name, text)


async def test_the_findings_are_those_of_check(open_tab, folder, run):
    text = UNWINNABLE.replace("card: 2C", "card: 2C, colour: red").replace("Ada buys", "TODO")
    text = text.replace("  - number: 4\n    text: Nothing was stolen.\n", "")
    config = 'ignore = ["missing-clue"]\n[severity]\nunwinnable = "warning"\n'
    folder({"undo-author.toml": config, "my cases/saved.yaml": text})
    (case,) = json.loads(run("check", "--format", "json", "my cases").out)["cases"]
    shown = await open_tab(text).findings()
    assert len(shown) >= 3
    assert [
        (d.code, d.severity.name.lower(), d.message, d.range.start.line + 1) for d in shown
    ] == [
        (f["rule"], f["severity"], f"{f['message']}\n{f['help']}", f["line"])
        for f in case["findings"]
    ]


async def test_related_places_and_the_manual(open_tab):
    tab = open_tab(cellar("when: Monday", "when: Monday\n    when: Friday"))
    (finding,) = await tab.findings()
    (related,) = finding.related_information
    assert related.location == types.Location(
        tab.uri, types.Range(*map(tab.at, ["‸when", "when‸"]))
    )
    page = Path(to_fs_path(finding.code_description.href)).read_text("utf-8")
    assert page.startswith("# duplicate-key\n")
    assert "**Mend:**" in (await tab.hover("wh‸en: Friday")).contents.value


async def test_other_yaml_gets_nothing_until_it_is_a_case(client, open_tab):
    tab = open_tab("name: CI\ntitle: [\njobs:\n  ")
    assert (await tab.lenses(), await tab.hover("ti‸tle"), await tab.complete("  ‸")) == (None,) * 3
    assert tab.uri not in client.diagnostics
    tab.type(MISSPELT)
    assert await tab.rules() == ["unknown-fact"]
    tab.type("name: CI\n")
    assert await tab.rules() == []


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
async def test_columns(open_tab, mark, end):
    text = cellar(
        FATE, "text: Käse 😀\u2028👩‍🚒, reveals: [lamp-olde]", "The Cellar", "😀\ntitle: x"
    )
    tab = open_tab(mark + text.replace("\n", end))
    twice, unknown = await tab.findings()
    assert tab.under(twice.related_information[0].location.range) == "title"
    assert tab.under(unknown.range) == "lamp-olde"
    assert tab.under((await tab.hover("‸reveals: [lamp-olde")).range) == "reveals"
    assert tab.under((await tab.complete("lamp-olde‸"))[0].text_edit.range) == "lamp-olde"
    before = tab.text
    tab.apply(next(iter((await tab.actions("lamp-‸olde")).values())).edit)
    assert tab.text == before.replace("lamp-olde", "lamp-old")


async def test_a_guess_is_marked_and_a_safe_fix_preferred(open_tab):
    tab = open_tab(MISSPELT.replace(FATE, "text: She buys candles, at last"))
    automatic = {"trigger_kind": types.CodeActionTriggerKind.Automatic}
    guess, safe = [await tab.actions(at, **automatic) for at in ("oil-‸split", "at ‸last")]
    assert [(title, action.is_preferred) for title, action in guess.items()] == [
        ("Change `oil-split` to `oil-spilt` (a guess)", False),
        ("Add `oil-split` to the facts", False),
        ("Ignore unknown-fact here, for story 2", False),
    ]
    assert safe["Put the text in quotes"].is_preferred
    tab.apply(safe["Put the text in quotes"].edit)
    assert await tab.rules() == ["unknown-fact"]


async def test_a_quick_fix_as_a_command(open_tab):
    tab = open_tab(MISSPELT)
    fix = (await tab.actions("oil-‸split"))["Change `oil-split` to `oil-spilt` (a guess)"]
    await tab.run(types.Command("", "undo-author.apply", arguments=[fix.edit]))
    assert tab.text == CELLAR


async def test_ignoring_a_rule_here(open_tab):
    tab = open_tab(cellar("The lamp is old.", "TODO", SCENE, "text: TODO"))
    assert len(await tab.rules()) == 2
    actions = await tab.actions("old: TO‸DO", only=["quickfix"])
    tab.apply(actions["Ignore placeholder here, for fact `lamp-old`"].edit)
    (left,) = await tab.findings()
    assert left.range.start == tab.at("text: ‸TODO")


async def test_restructuring(client, open_tab):
    tab = open_tab(CELLAR)
    assert await tab.actions("Ada ‸goes", trigger_kind=types.CodeActionTriggerKind.Automatic) == {}
    actions = await tab.actions("‸B: Open")
    assert list(actions)[7] == "Swap options 2B and 2A, and rewrite the prose"
    assert list(actions)[:7] == [
        "Swap options 2B and 2A",
        "Swap options 2B and 2C",
        "Insert a story before story 2",
        "Insert a story after story 2",
        "Move story 2 before story 1",
        "Move story 2 after story 3",
        "Remove story 2 with its clue and fates",
    ]
    await tab.run(actions["Swap options 2B and 2A"].command)
    assert "A: Open the shutter." in tab.text
    assert "{card: 2A, points: +1}" in tab.text
    swapped = tab.text
    await tab.run(actions["Remove story 2 with its clue and fates"].command)
    assert (tab.text, "has changed" in client.messages[-1].message) == (swapped, True)
    await tab.run((await tab.actions("number: ‸4"))["Insert a story before story 4"].command)
    assert "number: 5\n    decision: false" in tab.text
    await tab.run(
        (await tab.actions("number: ‸3"))["Remove story 3 with its clue and fates"].command
    )
    assert "That was the death card" in client.messages[-1].message


async def test_prose_follows_an_edit_where_that_is_chosen(client, open_tab):
    tab = open_tab(f"people: {{Ada: {{born: 1861}}}}\nnotes: See story 3.\n{CELLAR}")
    title = "Insert a story before story 3"
    await tab.run((await tab.actions("number: ‸3"))[f"{title}, and rewrite the prose"].command)
    assert "notes: See story 4." in tab.text
    await tab.run((await tab.actions("number: ‸3"))[title].command)
    assert 'line 2 still says "story 4", and should say "story 5"' in client.messages[-1].message
    await tab.rename("{A‸da", "Eva")
    assert ("Ada" in tab.text, "Eva goes" in tab.text) == (False, True)


async def test_renaming(open_tab):
    tab = open_tab(CELLAR)
    await tab.rename("needs: oil‸-spilt", "öl")
    assert tab.text == CELLAR.replace("oil-spilt", "öl")
    await tab.rename("card: ‸1A", "C")
    assert "C: Hide her purse." in tab.text
    await tab.rename("number: ‸1", "2")
    assert "number: 2\n    when: Monday" in tab.text
    with pytest.raises(JsonRpcException, match="another fact has the id `lamp-old`"):
        await tab.rename("needs: ‸öl", "lamp-old")
    tab.type(tab.text + "[")
    with pytest.raises(JsonRpcException, match="mend its syntax first"):
        await tab.rename("needs: ‸öl", "oil")


async def test_the_figures_stand_above_the_title_and_the_stories(client, open_tab, snapshot):
    tab = open_tab(CELLAR)
    lenses = await tab.lenses()
    assert [(tab.under(lens.range), lens.command.title) for lens in lenses] == snapshot
    await tab.run(lenses[0].command)
    assert "models" in client.messages[-1].message
    tab.type("# New.\n" + cellar("needs: oil-spilt", "needs: ["))
    last = (await tab.lenses())[-1]
    assert last.range.start == tab.at("number: ‸2")
    assert last.command.title == f"Before this edit: {lenses[-1].command.title}"


async def test_navigation_goes_on_in_broken_text(client, open_tab):
    tab = open_tab(CELLAR)
    await tab.findings()
    tab.type(cellar("when: Monday", "when: [\n    nee", "needs: oil-spilt", "needs: [oil-spilt, "))
    assert set(await tab.rules()) == {"yaml-syntax"}
    items = await tab.complete("[oil-spilt, ‸")
    assert (items[0].label, items[0].detail) == ("lamp-old", "The lamp is old.")
    place = tab.at("[tank‸-cracked]")
    (found,) = await client.text_document_definition_async(types.DefinitionParams(tab.id, place))
    assert found.range.start == tab.at("‸tank-cracked: ")
    asked = types.ReferenceParams(types.ReferenceContext(True), tab.id, place)
    assert len(await client.text_document_references_async(asked)) == 3
    outline = await client.text_document_document_symbol_async(types.DocumentSymbolParams(tab.id))
    assert outline[1].selection_range.start == tab.at("number: ‸2")


async def test_quick_rules_answer_first_and_nothing_flickers(client, open_tab):
    tab = open_tab(UNWINNABLE.replace("Ada buys", "TODO"))
    await tab.findings()
    tab.type("# New.\n" + tab.text)
    await tab.findings()
    quick, whole, again, last = [p.diagnostics for p in client.published if p.uri == tab.uri]
    assert [d.code for d in quick] == ["placeholder"]
    assert "unwinnable" in [d.code for d in whole]
    assert sorted(again, key=lambda d: d.range.start) == list(last)


async def test_only_the_newest_text_is_searched(client, open_tab):
    text = FLAT_CASE.read_text("utf-8")
    tab = open_tab(text)
    for n in range(20):
        tab.type(f"{text}# {n}\n")
    tab.type(UNWINNABLE)
    assert "unwinnable" in await tab.rules()
    versions = [p.version for p in client.published if p.uri == tab.uri]
    assert (versions == sorted(versions), versions[-1]) == (True, tab.version)
    assert all(versions.count(version) < 2 for version in range(2, tab.version))


async def test_a_change_of_the_configuration(client, open_tab, folder):
    tab = open_tab(MISSPELT)
    for config, expected in [
        ("", ["unknown-fact"]),
        ('exclude = ["my cases"]', []),
        ("ignor = 1", [None, "unknown-fact"]),
    ]:
        uri = (folder({"undo-author.toml": config}) / "undo-author.toml").as_uri()
        event = types.FileEvent(uri, types.FileChangeType.Changed)
        client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))
        assert await tab.rules() == expected
    assert "Did you mean `ignore`?" in (await tab.findings())[0].message


async def test_a_file_that_is_not_utf_8(open_tab, folder):
    saved = cellar("Monday", "März").encode("cp1252")
    folder({"a.yaml": saved})
    (finding,) = await open_tab(saved.decode(errors="replace"), "a.yaml").findings()
    assert (finding.code, "Do not save it yet" in finding.message) == ("encoding", True)


@pytest.mark.parametrize("uri", ["file:///c%3A/My%20Cases/T%C3%BCr.yml", "untitled:Untitled-1"])
async def test_an_address_comes_back_as_it_was_sent(client, uri):
    tab = Tab(client, uri, MISSPELT)
    assert await tab.rules() == ["unknown-fact"]
    client.text_document_did_close(types.DidCloseTextDocumentParams(tab.id))
    assert await tab.rules() == []


async def test_a_bad_request_ends_nothing(client, open_tab):
    tab = open_tab(CELLAR)
    with pytest.raises(JsonRpcException):
        await tab.run(types.Command("", "undo-author.restructure", arguments=[tab.uri]))
    far = types.HoverParams(tab.id, types.Position(9999, 9999))
    assert await client.text_document_hover_async(far) is None
    assert "The lamp is old" in (await tab.hover("[lamp‸-old]")).contents.value


async def test_the_card_under_the_cursor(client, open_tab):
    async def card(piece, **more):
        place = {"line": tab.at(piece).line, "character": tab.at(piece).character}
        asked = {"textDocument": {"uri": tab.uri}, "position": place, **more}
        return await client.protocol.send_request_async("undoAuthor/card", asked)

    tab = open_tab(cellar(FATE, "text: " + "She buys candles. " * 90, "    death: true\n", ""))
    story = await card("B: Lower ‸the")
    assert (story.name, story.overflows, story.isEarlier) == ("Story 1", [], False)
    assert [b64decode(face)[:4] for face in story.faces] == [b"\x89PNG"] * 2
    assert await card("Mon‸day", known=story.key) == (story.key,)
    assert await card("The lamp ‸is old") is None
    tab.type(tab.text + "[")
    fate = await card("card: ‸1A", known=story.key)
    assert fate.isEarlier
    assert re.fullmatch(r"Fate 1A is \d+ lines too long.*", *fate.overflows)


async def until(client, path, rules):
    """The findings of a file, once they are of these rules. The disk has no request to wait on."""
    for _ in range(1000):
        found = [
            d
            for uri, own in client.diagnostics.items()
            if to_fs_path(uri) == str(path)
            for d in own
        ]
        if [diagnostic.code for diagnostic in found] == rules:
            return found
        await asyncio.sleep(0.02)
    raise AssertionError(found)


@pytest.fixture
def po(folder, run):
    home = folder({"a b/mill.yaml": CELLAR, "a b/app.de.po": "another project's"}) / "a b"
    run("translate", home / "mill.yaml", "--to", "de")
    fill(home / "mill.de.po", {"option:1A/text": ""})
    return home / "mill.de.po"


async def test_an_open_case_shows_the_findings_of_its_translations(client, po):
    tab = Tab(client, po.with_name("mill.yaml"), CELLAR)
    (found,) = await until(client, po, ["untranslated"])
    assert (
        po.read_text("utf-8").split("\n")[found.range.start.line - 1] == 'msgid "Hide her purse."'
    )
    tab.type(cellar("a lamp.", "a torch."))
    await until(client, po, ["stale-translation", "untranslated"])
    fill(po)
    change = types.FileEvent(po.as_uri(), types.FileChangeType.Changed)
    client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([change]))
    await until(client, po, ["stale-translation"])
    assert await tab.rules() == []
    client.text_document_did_close(types.DidCloseTextDocumentParams(tab.id))
    await until(client, po, [])


async def test_an_open_translation_is_checked_as_it_is_typed(client, po):
    other = Tab(client, po.with_name("app.de.po"), "another project's", "po")
    tab = Tab(client, po, po.read_text("utf-8"), "po")
    await until(client, po, ["untranslated"])
    tab.type(tab.text.replace("Ü1 Monday", '😀 Am "Montag"').replace("UTF-8", "CP1252"))
    (found,) = await until(client, po, ["bad-translation"])
    assert tab.under(found.range) == 'Montag""'
    assert not client.diagnostics.get(other.uri)
    client.text_document_did_close(types.DidCloseTextDocumentParams(tab.id))
    await until(client, po, [])


@pytest.mark.parametrize("is_open", [False, True])
async def test_restructuring_takes_the_translations_along(client, po, is_open):
    po.write_bytes(po.read_bytes().replace(b"\n", b"\r\n"))
    if is_open:
        Tab.of_file(client, po.as_uri()).type(po.read_bytes().decode().replace("Ü2B", "Ü2B 😀"))
    tab = Tab(client, po.with_name("mill.yaml"), CELLAR)
    await tab.run((await tab.actions("‸B: Open"))["Swap options 2B and 2A"].command)
    await tab.run((await tab.actions("number: ‸1"))["Insert a story before story 1"].command)
    po.write_bytes(client.tabs[po.as_uri()].text.encode())
    moved = entries(po)["option:3A/text"]
    assert moved.forms == (f"Ü2B {'😀 ' * is_open}Open the shutter.",)
    assert moved.original.text == "Open the shutter."
    for each in (tab, client.tabs[po.as_uri()]):
        client.text_document_did_close(types.DidCloseTextDocumentParams(each.id))
