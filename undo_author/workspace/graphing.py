"""What depends on what: as trees of text, as JSON or as a picture."""

from collections.abc import Iterable
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.facts import subgraphs
from undo_author.format.card_names import find_item
from undo_author.model.case import Draft
from undo_author.output.json import json_text
from undo_author.output.terminal import Line, plain
from undo_author.output.trees import FactTrees, card_trees, drawn
from undo_author.pictures import layout, mermaid
from undo_author.pictures.dot import dot_text
from undo_author.pictures.matrix import matrix_svg
from undo_author.pictures.picture import picture_of
from undo_author.pictures.svg import svg_text
from undo_author.support.actions import how
from undo_author.views.json.graph import document
from undo_author.workspace.answer import Answer, Write, known_errors, warnings, written
from undo_author.workspace.readiness import require_draft


class Request(NamedTuple):
    draft: Draft
    focus: str | None = None  # As typed.
    cards: bool = False
    everything: bool = False


def graph(
    document: Document, output: str, format: str, focus: str | None, cards: bool, everything: bool
) -> Answer:
    text, cautions = _graph_text(Request(require_draft(document), focus, cards, everything), format)
    yield from (Write(output, text.encode(errors="backslashreplace")), written(output))
    yield from (*warnings(cautions), *known_errors(document))


def tree_lines(
    request: Request, with_box_lines: bool, columns: int | None = None
) -> Iterable[Line]:
    draft = subgraphs.with_unknown_facts(request.draft)
    view = _view(request._replace(draft=draft))
    trees = card_trees(view) if request.cards else FactTrees(draft, view).trees()
    if trees:
        return drawn(trees, with_box_lines, columns)
    if request.focus is None:
        return [[("This case has no decisions yet.", "")]]
    return [[("That bears on no decision.", "")]]


def _graph_text(request: Request, format: str) -> tuple[str, list[str]]:
    """Return the text, and warnings about it."""
    if format == "text":
        return plain(tree_lines(request, with_box_lines=True)), []
    if format == "json":  # A program gets everything, unless it asks for less.
        return json_text(document(_view(request._replace(everything=True)).graph)), []
    draft = subgraphs.with_unknown_facts(request.draft)
    picture = picture_of(draft, _view(request._replace(draft=draft)))
    advice = how("narrow the graph")
    if format == "dot":
        return dot_text(picture), []
    if format == "mermaid":
        too_large = f"this graph is larger than Mermaid draws with its usual settings; {advice}"
        return mermaid.mermaid_text(picture), [too_large] * mermaid.is_too_large(picture)
    if request.cards:
        return matrix_svg(picture) + "\n", []
    if layout.is_too_tangled(picture):
        too_large = f"this graph is too large to untangle, so it stands in plain columns; {advice}"
        return svg_text(picture, layout.in_columns) + "\n", [too_large]
    return svg_text(picture, layout.by_graphviz) + "\n", []


def _view(request: Request) -> subgraphs.View:
    draft = request.draft
    if request.focus is not None:
        view = subgraphs.focused(draft, find_item(draft, request.focus).ref)
    else:
        view = subgraphs.everything(draft) if request.everything else subgraphs.bearing(draft)
    return subgraphs.cards_only(draft, view) if request.cards else view
