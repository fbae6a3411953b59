"""The requests that change the text: quick fixes, restructuring and renaming."""

from collections.abc import Iterator
from contextlib import contextmanager

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from undo_author.assist import restructuring
from undo_author.assist.actions import remedies
from undo_author.edit.restructure import Restructured
from undo_author.lsp.diagnostics import diagnostic
from undo_author.lsp.open_file import OpenFile
from undo_author.lsp.server import Server
from undo_author.model.finding import Edit
from undo_author.support.errors import UndoAuthorError

RESTRUCTURE = "undo-author.restructure"
_MOST_FINDINGS = 8  # In one selection. Each remedy is read back, which costs a reading.
_FIX, _REWRITE = types.CodeActionKind.QuickFix, types.CodeActionKind.RefactorRewrite


def actions(ls: Server, params: types.CodeActionParams) -> list[types.CodeAction] | None:
    if not (file := ls.case(params.text_document.uri)):
        return None
    start, end = file.columns.span(params.range)
    only = params.context.only
    wanted = {k for k in (_FIX, _REWRITE) if not only or k.startswith(tuple(only))}
    found: dict[str, types.CodeAction] = {}
    marks = [m for m in file.current_marks() if m.span.start <= end and start <= m.span.end]
    for mark in marks[:_MOST_FINDINGS] if _FIX in wanted else ():
        for title, edits, is_safe in remedies(file.buffer.document, mark.finding):
            found[f"{title}{edits}"] = types.CodeAction(
                title,
                _FIX,
                [diagnostic(file.uri, file.columns, mark)],
                is_preferred=is_safe,
                edit=_edit(ls, file, edits),
            )
    # Editors also ask at every move of the cursor, and a bulb on each line of prose would nag.
    is_asked = params.context.trigger_kind != types.CodeActionTriggerKind.Automatic
    if _REWRITE in wanted:
        for title, words in restructuring.choices_at(file.buffer, start, anywhere=is_asked):
            command = types.Command(
                title, RESTRUCTURE, arguments=[file.uri, file.version, list(words)]
            )
            found[title] = types.CodeAction(title, _REWRITE, command=command)
    return list(found.values())


async def restructure(ls: Server, uri: str, version: int, words: list[str]) -> None:
    file = ls.case(uri)
    try:
        if file is None or file.version != version:
            raise UndoAuthorError("the text has changed since this was offered")
        done = restructuring.carry_out(file.buffer, words)
    except UndoAuthorError as error:
        ls.say(f"Cannot {words[0]}: {error}.", types.MessageType.Error)
        return
    wish = types.ApplyWorkspaceEditParams(_edit(ls, file, done.edits), done.summary)
    if (await ls.workspace_apply_edit_async(wish)).applied:
        _tell(ls, done)


def prepare_rename(
    ls: Server, params: types.PrepareRenameParams
) -> types.PrepareRenamePlaceholder | None:
    if not (file := ls.case(params.text_document.uri)):
        return None
    with _refusing():
        named = restructuring.renamable_at(file.buffer, file.columns.offset(params.position))
    return types.PrepareRenamePlaceholder(file.columns.range(named.span), named.ref.name)


def rename(ls: Server, params: types.RenameParams) -> types.WorkspaceEdit | None:
    if not (file := ls.case(params.text_document.uri)):
        return None
    offset = file.columns.offset(params.position)
    with _refusing():
        done = restructuring.renamed(file.buffer, offset, params.new_name)
    _tell(ls, done)
    return _edit(ls, file, done.edits)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except UndoAuthorError as error:
        raise JsonRpcException(
            f"Cannot rename: {error}.", types.LSPErrorCodes.RequestFailed
        ) from None


def _tell(ls: Server, done: Restructured) -> None:
    if warnings := restructuring.warnings_of(done):
        ls.say(f"{done.summary} {warnings}", types.MessageType.Warning)
    else:
        ls.say(done.summary)


def _edit(ls: Server, file: OpenFile, edits: list[Edit]) -> types.WorkspaceEdit:
    """With the version where the editor takes one, so that it refuses edits of an older text."""
    changes = file.columns.edits(edits)
    if not ls.can("workspace.workspace_edit.document_changes"):
        return types.WorkspaceEdit({file.uri: changes})
    named = types.OptionalVersionedTextDocumentIdentifier(uri=file.uri, version=file.version)
    return types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(named, changes)])


def register(server: Server) -> None:
    kinds = types.CodeActionOptions([_FIX, _REWRITE])
    server.feature(types.TEXT_DOCUMENT_CODE_ACTION, kinds)(actions)
    server.feature(types.TEXT_DOCUMENT_PREPARE_RENAME)(prepare_rename)
    server.feature(types.TEXT_DOCUMENT_RENAME)(rename)
    server.command(RESTRUCTURE)(restructure)
