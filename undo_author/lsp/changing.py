"""The requests that change the text: quick fixes, restructuring and renaming."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.uris import from_fs_path

from undo_author.assist import restructuring
from undo_author.assist.actions import remedies
from undo_author.assist.translations import with_translations
from undo_author.edit.apply import edits_between
from undo_author.format.lines import Lines
from undo_author.lsp.columns import Columns
from undo_author.lsp.diagnostics import diagnostic
from undo_author.lsp.open_file import OpenFile
from undo_author.lsp.reading import EXPLAIN
from undo_author.lsp.server import Server
from undo_author.model.finding import Edit, Span
from undo_author.support.errors import UndoAuthorError, refuse_if
from undo_author.translation.charsets import decode
from undo_author.workspace.answer import Notice, Write
from undo_author.workspace.restructuring import restructured

RESTRUCTURE = "undo-author.restructure"
APPLY = "undo-author.apply"
_MOST_FINDINGS = 8  # In one selection. Each remedy is read back, which costs a reading.
_FIX, _REWRITE = types.CodeActionKind.QuickFix, types.CodeActionKind.RefactorRewrite
_Change = tuple[str, int | None, list[types.TextEdit]]  # With a file's address and version.


def actions(
    ls: Server, params: types.CodeActionParams
) -> list[types.CodeAction] | list[types.Command] | None:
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
                edit=_edit(ls, [(file.uri, file.version, file.columns.edits(edits))]),
            )
    # Editors also ask at every move of the cursor, and a bulb on each line of prose would nag.
    is_asked = params.context.trigger_kind != types.CodeActionTriggerKind.Automatic
    if _REWRITE in wanted:
        for title, words in restructuring.choices_at(file.buffer, start, anywhere=is_asked):
            if action := _rewrite(ls, file, title, list(words)):
                found[title] = action
    takes_actions = ls.can("text_document.code_action.code_action_literal_support")
    if takes_actions or not ls.can("workspace.apply_edit"):
        return list(found.values())
    return [
        action.command or types.Command(action.title, APPLY, arguments=[action.edit])
        for action in found.values()
    ]


def _rewrite(ls: Server, file: OpenFile, title: str, words: list[str]) -> types.CodeAction | None:
    """A client that takes no edits from the server must get each one worked out beforehand."""
    if ls.can("workspace.apply_edit"):
        command = types.Command(title, RESTRUCTURE, arguments=[file.uri, file.version, words])
        return types.CodeAction(title, _REWRITE, command=command)
    try:
        summary, edit, warnings = _restructured(ls, file, words)
    except UndoAuthorError:
        return None
    notice = types.Command(title, EXPLAIN, arguments=[warnings or summary])
    return types.CodeAction(title, _REWRITE, edit=edit, command=notice)


async def apply(ls: Server, edit: types.WorkspaceEdit) -> None:
    """Make a quick fix for a client that knows only commands."""
    if ls.can("workspace.apply_edit"):
        await ls.workspace_apply_edit_async(types.ApplyWorkspaceEditParams(edit))


async def restructure(ls: Server, uri: str, version: int, words: list[str]) -> None:
    file = ls.case(uri)
    try:
        if file is None or file.version != version:
            raise UndoAuthorError("the text has changed since this was offered")
        refuse_if(not ls.can("workspace.apply_edit"), "this editor takes no edits from the server")
        summary, edit, warnings = _restructured(ls, file, words)
    except UndoAuthorError as error:
        ls.say(_refusal(words[0], error), types.MessageType.Error)
        return
    request = types.ApplyWorkspaceEditParams(edit, summary)
    if (await ls.workspace_apply_edit_async(request)).applied:
        _tell(ls, summary, warnings)


def _restructured(
    ls: Server, file: OpenFile, request: list[str]
) -> tuple[str, types.WorkspaceEdit, str]:
    """Returns a summary, the edit of the case and its translations, and any warnings."""
    if file.buffer.is_broken:
        raise UndoAuthorError(restructuring.BROKEN)
    opened = {Path(each.buffer.path): each for each in ls.files.values()}
    document = with_translations(file.buffer, {path: f.buffer.text for path, f in opened.items()})
    prose = request[0] != "rename" and request[-1] == restructuring.WITH_PROSE
    done, (after, places, parts) = restructured(document, request[: len(request) - prose], prose)
    own = done.edits if after is done.document else edits_between(document.text, after.text)
    changes: list[_Change] = [(file.uri, file.version, file.columns.edits(own))]
    for part in (part for part in parts if isinstance(part, Write)):
        old, new = (decode(data).text for data in (part.old or b"", part.content))
        columns = Columns(Lines(old), ls.workspace.position_encoding or "utf-16")
        edits = columns.edits([Edit(Span(0, len(old)), new)])
        if po := opened.get(Path(part.path)):
            changes.append((po.uri, po.version, edits))
        else:
            changes.append((from_fs_path(part.path) or "", None, edits))
    summary, warnings = restructuring.notice_of(done, places)
    notices = (f"{part.text}." for part in parts if isinstance(part, Notice))
    return summary, _edit(ls, changes), " ".join([warnings, *notices]).strip()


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
        request = restructuring.rename_request(file.buffer, offset, params.new_name)
        summary, edit, warnings = _restructured(ls, file, request)
    _tell(ls, summary, warnings)
    return edit


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except UndoAuthorError as error:
        code = types.LSPErrorCodes.RequestFailed
        raise JsonRpcException(_refusal("rename", error), code) from None


def _refusal(action: str, error: UndoAuthorError) -> str:
    """The workspace's own aim would be said twice, so only the cause is taken."""
    return f"Cannot {action}: {error.__cause__ or error}."


def _tell(ls: Server, summary: str, warnings: str) -> None:
    ls.say(summary)
    if warnings:
        ls.say(warnings, types.MessageType.Warning)


def _edit(ls: Server, changes: list[_Change]) -> types.WorkspaceEdit:
    """With versions where the editor takes them, so that it refuses edits of an older text."""
    if not ls.can("workspace.workspace_edit.document_changes"):
        return types.WorkspaceEdit({uri: edits for uri, _, edits in changes})
    named = types.OptionalVersionedTextDocumentIdentifier
    return types.WorkspaceEdit(
        document_changes=[
            types.TextDocumentEdit(named(uri=uri, version=version), edits)
            for uri, version, edits in changes
        ]
    )


def register(server: Server) -> None:
    kinds = types.CodeActionOptions([_FIX, _REWRITE])
    server.feature(types.TEXT_DOCUMENT_CODE_ACTION, kinds)(actions)
    server.feature(types.TEXT_DOCUMENT_PREPARE_RENAME)(prepare_rename)
    server.feature(types.TEXT_DOCUMENT_RENAME)(rename)
    server.command(RESTRUCTURE)(restructure)
    server.command(APPLY)(apply)
