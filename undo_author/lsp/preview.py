"""Our own request, `undoAuthor/card`. docs/editors.md describes it."""

import asyncio
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Any

from lsprotocol import types

from undo_author.lsp.server import Server
from undo_author.support.errors import UndoAuthorError
from undo_author.support.words import capitalised

CARD = "undoAuthor/card"
_PRESS = ThreadPoolExecutor(1, "press")


async def card(ls: Server, params: Any) -> dict[str, object] | None:
    from undo_author.assist.preview import card_at, drawn

    if not (file := ls.case(params.textDocument.uri)):
        return None
    buffer, place = file.buffer, types.Position(params.position.line, params.position.character)
    if not (shown := card_at(buffer, file.columns.offset(place))):
        return None
    answer: dict[str, object] = {"key": f"{file.state} {shown.card} {shown.place}"}
    if answer["key"] == getattr(params, "known", None):
        return answer
    answer |= {"name": shown.name, "isEarlier": buffer.is_broken}
    try:
        made = await asyncio.wrap_future(
            _PRESS.submit(copy_context().run, drawn, shown, buffer.path)
        )
    except UndoAuthorError as error:
        return answer | {"faces": [], "overflows": [], "warnings": [capitalised(str(error))]}
    return answer | {
        "faces": [b64encode(face).decode() for face in (made.front, made.back)],
        "overflows": made.overflows,
        "warnings": list(map(capitalised, made.warnings)),
    }


def register(server: Server) -> None:
    server.feature(CARD)(card)
