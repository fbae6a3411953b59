"""The server's life: which files are open, and how it starts and ends."""

import gc
import logging
import sys
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol

from undo_author import __version__
from undo_author.document.settings import Flags
from undo_author.lsp.open_file import OpenFile
from undo_author.lsp.translations import Translations
from undo_author.project.config import FILE_NAMES
from undo_author.support.actions import worded_for
from undo_author.support.files import is_yaml

IS_CASE = "undoAuthor/isCase"  # Sent to a client whose options have `announceCases`.
_WATCHED = [*FILE_NAMES, "*.{po,yaml,yml}", "*.{png,jpg,jpeg,svg,ttf,otf,PNG,JPG,JPEG,SVG,TTF,OTF}"]
_TURN = 0.0002  # Seconds for which a search may keep a request waiting, each time the two meet.


class _Protocol(LanguageServerProtocol):
    _has_begun = False

    def handle_message(self, message: Any) -> None:
        """pygls would serve requests before `initialize`, and leave those after `shutdown` open."""
        method, codes = getattr(message, "method", None), types.ErrorCodes
        is_first = method == types.INITIALIZE
        if method in (None, types.EXIT) or (is_first != self._has_begun and not self._shutdown):
            self._has_begun |= is_first
            super().handle_message(message)
        elif hasattr(message, "id"):
            why = "has been shut down" if self._shutdown else "is initialized already"
            error = types.ResponseError(codes.InvalidRequest, f"The server {why}.")
            if not self._has_begun:
                error = types.ResponseError(codes.ServerNotInitialized, "Send `initialize` first.")
            self._send_response(message.id, error=error)

    def structure_message(self, data: dict[str, Any]) -> Any:
        """pygls would leave a request with the wrong parameters unanswered."""
        try:
            return super().structure_message(data)
        except JsonRpcException as error:
            if "id" in data and "method" in data:
                self._send_response(data["id"], error=error.to_response_error())
            raise

    def _handle_notification(self, method_name: str, params: Any) -> None:
        """pygls would keep a few kilobytes of each keystroke for ever."""
        super()._handle_notification(method_name, params)
        for key, future in list(self._request_futures.items()):
            if future.done():
                del self._request_futures[key]


class Server(LanguageServer):
    def __init__(self, flags: Flags) -> None:
        # Whole texts, since pygls would apply a part to the wrong line after U+2028.
        super().__init__(
            "undo-author", __version__, types.TextDocumentSyncKind.Full, protocol_cls=_Protocol
        )
        self.flags = flags
        self.files: dict[str, OpenFile] = {}
        self.announces = False
        self._translations = Translations(flags, self.text_document_publish_diagnostics)

    def case(self, uri: str) -> OpenFile | None:
        """None for other YAML, which gets nothing."""
        file = self.files.get(uri)
        return file if file and file.is_case else None

    def check_translations(self) -> None:
        self._translations.refresh(
            self.files.values(), self.workspace.position_encoding or "utf-16"
        )

    def can(self, capability: str) -> Any:
        """One of the client's, such as `workspace.apply_edit`."""
        value: Any = self.client_capabilities
        for name in capability.split("."):
            value = getattr(value, name, None)
        return value

    def stop_checking(self) -> None:
        self._translations.stop()
        for file in self.files.values():
            file.stop()

    def say(self, message: str, kind: types.MessageType = types.MessageType.Info) -> None:
        # VS Code would make a link of `[a](b)`, which may be a card's text.
        self.window_show_message(types.ShowMessageParams(kind, message.replace("](", "] (")))

    def announce(self, file: OpenFile) -> None:
        if file.is_case and self.announces:
            self.protocol.notify(IS_CASE, {"uri": file.uri})


def initialize(ls: Server, params: types.InitializeParams) -> None:
    options = params.initialization_options
    ls.announces = isinstance(options, dict) and bool(options.get("announceCases"))


def initialized(ls: Server, params: types.InitializedParams) -> None:
    if ls.can("workspace.did_change_watched_files.dynamic_registration"):
        watchers = [types.FileSystemWatcher(f"**/{name}") for name in _WATCHED]
        options = types.DidChangeWatchedFilesRegistrationOptions(watchers)
        request = types.Registration("files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        ls.client_register_capability(types.RegistrationParams([request]))


def shutdown(ls: Server, params: None) -> None:
    ls.stop_checking()


def did_open(ls: Server, params: types.DidOpenTextDocumentParams) -> None:
    item, encoding = params.text_document, ls.workspace.position_encoding or "utf-16"
    if twice := ls.files.get(item.uri):
        twice.close()
    ls.files[item.uri] = OpenFile(item, encoding, ls.flags, ls.text_document_publish_diagnostics)
    ls.announce(ls.files[item.uri])
    ls.check_translations()


def did_change(ls: Server, params: types.DidChangeTextDocumentParams) -> None:
    if (file := ls.files.get(params.text_document.uri)) and params.content_changes:
        was_case = file.is_case
        file.change(params.content_changes[-1].text, params.text_document.version)
        if not was_case:
            ls.announce(file)
        ls.check_translations()


def did_close(ls: Server, params: types.DidCloseTextDocumentParams) -> None:
    if file := ls.files.pop(params.text_document.uri, None):
        file.close()
        ls.check_translations()


def did_save(ls: Server, params: types.DidSaveTextDocumentParams) -> None:
    if file := ls.case(params.text_document.uri):
        file.look_at_disk()
    ls.check_translations()


def did_change_watched_files(ls: Server, params: types.DidChangeWatchedFilesParams) -> None:
    ls.check_translations()
    if not all(is_yaml(change.uri) for change in params.changes):  # No case depends on another.
        for file in ls.files.values():
            if file.is_case:
                file.look_at_disk()


def _is_no_refusal(record: logging.LogRecord) -> bool:
    """pygls would log a traceback for a request that we turn down with a reason."""
    error = record.exc_info[1] if record.exc_info else None
    return getattr(error, "code", None) != types.LSPErrorCodes.RequestFailed


def run(server: Server) -> None:
    """On standard input and output, until the editor says `exit` or goes away."""
    for method, handler in (
        (types.INITIALIZE, initialize),
        (types.INITIALIZED, initialized),
        (types.SHUTDOWN, shutdown),
        (types.TEXT_DOCUMENT_DID_OPEN, did_open),
        (types.TEXT_DOCUMENT_DID_CHANGE, did_change),
        (types.TEXT_DOCUMENT_DID_CLOSE, did_close),
        (types.TEXT_DOCUMENT_DID_SAVE, did_save),
        (types.WORKSPACE_DID_CHANGE_WATCHED_FILES, did_change_watched_files),
    ):
        server.feature(method)(handler)
    logging.basicConfig(level=logging.ERROR)  # Editors keep standard error as a log.
    logging.getLogger("pygls.protocol.json_rpc").addFilter(_is_no_refusal)
    sys.setswitchinterval(_TURN)
    gc.freeze()  # No collection need look at the modules again.
    with worded_for("editor"):
        server.start_io()
