"""The fact graph as a picture whose boxes lead to their cards and facts."""

from dataclasses import replace
from typing import NamedTuple

from undo_author.document.document import Document
from undo_author.facts import subgraphs
from undo_author.model.ref import Ref, ref_at
from undo_author.pictures import layout
from undo_author.pictures.picture import Box, picture_of
from undo_author.pictures.svg import svg_text
from undo_author.views.fact_names import fact_text
from undo_author.workspace.bridge.plain import Path
from undo_author.workspace.readiness import require_draft


class Drawing(NamedTuple):
    svg: str  # Empty where nothing is tied to anything yet.
    boxes: list[Path | None]  # By the number of each box, what it stands for.


def graph(document: Document, focus: Path | None = None) -> Drawing:
    """All that bears on a decision, or all that one fact or story is tied to."""
    written = require_draft(document)
    draft = subgraphs.with_unknown_facts(written)
    places = {ref_at(written, path): list(path) for path, _ in written.items()}
    centre = next((ref for ref, path in places.items() if path == focus), None)
    view = subgraphs.focused(draft, centre) if centre else subgraphs.bearing(draft)
    picture = picture_of(draft, view)
    if not picture.arrows:
        return Drawing("", [])

    def without_id(box: Box) -> Box:
        if box.id.kind != "fact":
            return box
        sentence = fact_text(draft, box.id.name)
        return box._replace(name="", detail=sentence, tip=sentence)

    def place(ref: Ref) -> Path | None:
        story = places.get(Ref("story", ref.id)) if ref.kind == "decision" else None
        return [*story, "needs"] if story else places.get(ref)

    picture = replace(picture, title="", boxes=list(map(without_id, picture.boxes)))
    lay_out = layout.in_columns if layout.is_too_tangled(picture) else layout.by_graphviz
    return Drawing(svg_text(picture, lay_out), [place(box.id) for box in picture.boxes])
