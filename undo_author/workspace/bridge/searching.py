"""Find and replace."""

from typing import NamedTuple, TypedDict

from undo_author.document.document import Document
from undo_author.edit import replacing
from undo_author.support.errors import refuse_if
from undo_author.support.words import counted
from undo_author.workspace.bridge.changed import Changed, Remark, changed
from undo_author.workspace.bridge.plain import Path
from undo_author.workspace.bridge.view import item_name
from undo_author.workspace.readiness import require_draft

_AROUND = 36  # Characters of context on each side.


class Search(TypedDict):
    text: str
    match_case: bool
    whole_words: bool


class OneMatch(TypedDict):
    path: Path
    start: int


class Match(NamedTuple):
    path: Path
    start: int
    place: str
    before: str
    words: str
    after: str


def find(document: Document, search: Search) -> list[Match]:
    draft = require_draft(document)
    return [
        Match(
            list(path),
            start,
            "Fact" if path[0] == "facts" else item_name(draft, path),
            "…" * (start > _AROUND) + text[max(0, start - _AROUND) : start],
            text[start:end],
            text[end : end + _AROUND] + "…" * (end + _AROUND < len(text)),
        )
        for path, text, start, end in replacing.find(draft, replacing.search_pattern(**search))
    ]


def replace(
    document: Document, search: Search, replacement: str, only: OneMatch | None = None
) -> Changed:
    draft, pattern = require_draft(document), replacing.search_pattern(**search)
    places = [
        place
        for place in replacing.find(draft, pattern)
        if only is None or (list(place.path), place.start) == (only["path"], only["start"])
    ]
    refuse_if(not places, "those words are no longer there")
    done = changed(document, replacing.replace(document, places, pattern, replacement))
    if only:
        return done
    paths = dict.fromkeys(place.path for place in places)
    return done._replace(
        summary=f"Replaced in {counted(len(places), 'place')}.",
        reworded=[Remark(item_name(draft, path), list(path)) for path in paths],
    )
