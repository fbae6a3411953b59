"""An editor for the language server to talk to, which counts its columns by itself."""

import re
from pathlib import Path

from lsprotocol import types
from pygls.uris import to_fs_path

CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2)}


def edits_by_file(edit):
    return edit.changes or {each.text_document.uri: each.edits for each in edit.document_changes}


class Tab:
    """One open file of a pytest-lsp client."""

    def __init__(self, client, path, text, language="yaml"):
        self.client, self.text, self.version = client, text, 1
        self.uri = path if isinstance(path, str) else path.as_uri()
        self.id = types.TextDocumentIdentifier(self.uri)
        self._codec, self._unit = CODECS[client.encoding]
        client.tabs[self.uri] = self
        item = types.TextDocumentItem(self.uri, language, 1, text)
        client.text_document_did_open(types.DidOpenTextDocumentParams(item))

    @classmethod
    def of_file(cls, client, uri):
        """An editor opens a closed file to make an edit in it."""
        path = Path(to_fs_path(uri))
        return cls(client, uri, path.read_bytes().decode(), path.suffix[1:])

    def type(self, text):
        self.text, self.version = text, self.version + 1
        self.client.text_document_did_change(
            types.DidChangeTextDocumentParams(
                types.VersionedTextDocumentIdentifier(uri=self.uri, version=self.version),
                [types.TextDocumentContentChangeWholeDocument(text)],
            )
        )

    def at(self, piece):
        """The position of the `‸` in a piece of the text."""
        offset = self.text.index(piece.replace("‸", "")) + piece.index("‸")
        *above, row = re.split(r"\r\n|\r|\n", self.text[:offset])
        return types.Position(len(above), len(row.encode(self._codec)) // self._unit)

    def offset(self, position):
        start = [0, *(end.end() for end in re.finditer(r"\r\n|\r|\n", self.text))][position.line]
        before = self.text[start:].encode(self._codec)[: position.character * self._unit]
        return start + len(before.decode(self._codec))

    def under(self, range_):
        return self.text[self.offset(range_.start) : self.offset(range_.end)]

    def apply(self, edit):
        text = self.text
        for each in reversed(edits_by_file(edit)[self.uri]):
            start, end = self.offset(each.range.start), self.offset(each.range.end)
            text = text[:start] + each.new_text + text[end:]
        self.type(text)

    async def lenses(self):
        return await self.client.text_document_code_lens_async(types.CodeLensParams(self.id))

    async def findings(self):
        await self.lenses()  # They come when the searches are over.
        return list(self.client.diagnostics.get(self.uri, ()))

    async def rules(self):
        return [diagnostic.code for diagnostic in await self.findings()]

    async def actions(self, piece, **context):
        place = types.Range(self.at(piece), self.at(piece))
        params = types.CodeActionParams(self.id, place, types.CodeActionContext([], **context))
        found = await self.client.text_document_code_action_async(params)
        return {action.title: action for action in found or ()}

    async def hover(self, piece):
        return await self.client.text_document_hover_async(
            types.HoverParams(self.id, self.at(piece))
        )

    async def complete(self, piece):
        params = types.CompletionParams(self.id, self.at(piece))
        return await self.client.text_document_completion_async(params)

    async def rename(self, piece, new):
        params = types.RenameParams(self.id, self.at(piece), new)
        self.apply(await self.client.text_document_rename_async(params))

    async def run(self, command):
        params = types.ExecuteCommandParams(command.command, command.arguments)
        await self.client.workspace_execute_command_async(params)
