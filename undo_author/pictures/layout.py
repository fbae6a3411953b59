"""Where the boxes and arrows of a picture go.

Graphviz gets sizes and no text. So no font of this machine bears on the result, and nothing that a
designer typed can be read as syntax.
"""

import json
from collections import Counter
from typing import NamedTuple

from undo_author import host
from undo_author.model.ref import Ref
from undo_author.pictures.picture import Picture

Point = tuple[float, float]

# Graphviz works on one hidden node for each column that an arrow crosses. Past this many it takes
# minutes, for a picture that nobody could follow.
_MOST_WORK = 2500
_COLUMN_GAP, _ROW_GAP = 30, 9


class Layout(NamedTuple):
    width: float
    height: float
    centres: list[Point]  # One for each box.
    curves: list[list[Point]]  # One for each arrow: a start, then three points a Bézier piece.


def is_too_tangled(picture: Picture) -> bool:
    column = _columns(picture)
    crossed = sum(abs(column[arrow.target] - column[arrow.source]) + 1 for arrow in picture.arrows)
    return crossed + len(picture.boxes) > _MOST_WORK


def by_graphviz(picture: Picture, sizes: list[Point]) -> Layout:
    place = {box.id: index for index, box in enumerate(picture.boxes)}
    last = " -> ".join(str(index) for box, index in place.items() if box.kind == "decision")
    # A picture with names alone is one for a page, which many boxes fit only if they stand close.
    air = 1 if len(sizes) < 40 or any(box.detail for box in picture.boxes) else 0.55
    source = [
        f"digraph {{ rankdir=LR; ranksep={air * _COLUMN_GAP / 72}; nodesep={air * _ROW_GAP / 72};",
        'node [shape=box, fixedsize=true, label=""];',
        f"edge [dir=none, tailport={'e' if last else 'c'}];",
        *(f"{i} [width={w / 72:.3f}, height={h / 72:.3f}];" for i, (w, h) in enumerate(sizes)),
        *(
            # The last stretch is longer, since the arrows there carry the labels of options.
            f"{place[arrow.source]} -> {place[arrow.target]} "
            f"[id={index}, minlen={3 if arrow.target.kind == 'decision' else 1}];"
            for index, arrow in enumerate(picture.arrows)
        ),
        f"{{ rank=sink; edge [style=invis, tailport=c]; {last} }} }}",  # Decisions, in order.
    ]
    drawn = json.loads(host.current.lay_out_graph("\n".join(source)))
    left, bottom, right, top = map(float, drawn["bb"].split(","))

    def point(text: str) -> Point:
        x, y = map(float, text.split(","))
        return x - left, top - y

    centres = {int(n["name"]): point(n["pos"]) for n in drawn.get("objects", ()) if "pos" in n}
    curves = {int(e["id"]): e.get("pos", "").split() for e in drawn.get("edges", ()) if e.get("id")}
    plain = Layout(right - left, top - bottom, [centres[i] for i in range(len(sizes))], [])
    # Now and then Graphviz finds no way for an arrow.
    direct = _direct_curves(picture, sizes, plain.centres)
    return plain._replace(curves=[[*map(point, curves[i])] or c for i, c in enumerate(direct)])


def in_columns(picture: Picture, sizes: list[Point]) -> Layout:
    """Lay the boxes out in plain columns, in linear time. Arrows may pass behind boxes."""
    column = _columns(picture)
    pitch = max((width for width, _ in sizes), default=0) + 2 * _COLUMN_GAP
    filled: Counter[int] = Counter()
    centres = []
    for box, (_, height) in zip(picture.boxes, sizes, strict=True):
        centres.append((pitch * (column[box.id] + 0.5), filled[column[box.id]] + height / 2))
        filled[column[box.id]] += round(height) + _ROW_GAP
    size = pitch * (max(filled, default=0) + 1), max(filled.values(), default=0)
    return Layout(*size, centres, _direct_curves(picture, sizes, centres))


def _direct_curves(picture: Picture, sizes: list[Point], centres: list[Point]) -> list[list[Point]]:
    place = {box.id: index for index, box in enumerate(picture.boxes)}
    curves = []
    for arrow in picture.arrows:
        source, target = place[arrow.source], place[arrow.target]
        x1, y1 = centres[source][0] + sizes[source][0] / 2, centres[source][1]
        x2, y2 = centres[target][0] - sizes[target][0] / 2, centres[target][1]
        curves.append([(x1, y1), (x1 + _COLUMN_GAP, y1), (x2 - _COLUMN_GAP, y2), (x2, y2)])
    return curves


def _columns(picture: Picture) -> dict[Ref, int]:
    """Put each box one column after all that lead to it, ignoring arrows that close a circle."""
    sources: dict[Ref, list[Ref]] = {box.id: [] for box in picture.boxes}
    for arrow in picture.arrows:
        sources[arrow.target].append(arrow.source)
    column: dict[Ref, int] = {}
    entered: set[Ref] = set()
    stack = [(box, False) for box in sources]
    while stack:
        box, is_ready = stack.pop()
        if is_ready:
            column[box] = max((column.get(source, -1) for source in sources[box]), default=-1) + 1
        elif box not in entered:
            entered.add(box)
            stack += [(box, True), *((source, False) for source in sources[box])]
    last = max(column.values(), default=0)
    return {box: last if box.kind == "decision" else n for box, n in column.items()}
