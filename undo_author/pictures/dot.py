"""A picture in Graphviz's language. Writing it needs no Graphviz."""

from collections.abc import Iterator

from undo_author.pictures.drawing import RULE, wrapped
from undo_author.pictures.picture import ARROWS, BOXES, Picture
from undo_author.support.words import visible

_SHAPES = {"square": "box", "round": "box", "hexagon": "hexagon", "arrow": "box"}
_HEADS = {"arrow": "normal", "bar": "tee", "dot": "dot"}
_LONGEST_ID = 200  # Graphviz refuses very long strings.


def dot_text(picture: Picture) -> str:
    return "digraph facts {\n" + "".join(f"  {line}\n" for line in _statements(picture)) + "}\n"


def _statements(picture: Picture) -> Iterator[str]:
    yield f"graph [rankdir=LR, labelloc=t, fontname=Helvetica, label={_label(picture.title)}];"
    yield "node [fontname=Helvetica, fontsize=10];"
    yield "edge [fontname=Helvetica, fontsize=9, arrowsize=0.7];"
    names = {box.id: _name(str(box.id), place) for place, box in enumerate(picture.boxes)}
    for box in picture.boxes:
        label = _label("\n".join([box.name, *wrapped(box.detail, 10, 190)]))
        rings = ", peripheries=2" if box.id in picture.focus else ""
        tip = f", tooltip={_label(box.tip)}" if box.tip else ""
        yield f"{names[box.id]} [label={label}, {_box_style(box.look)}{rings}{tip}];"
    for arrow in picture.arrows:
        label = f", label={_label(arrow.label)}" if arrow.label else ""
        yield f"{names[arrow.source]} -> {names[arrow.target]} [{_arrow_style(arrow.look)}{label}];"
    if last := [names[box.id] for box in picture.boxes if box.id.kind == "decision"]:
        yield f"{{ rank=sink; {'; '.join(last)}; }}"
    yield "subgraph cluster_legend {"
    yield f'  label={_label(picture.words("legend.title"))}; color="{RULE}";'
    for look, name in picture.box_legend.items():
        yield f"  legend_{look} [label={_label(name)}, {_box_style(look)}];"
    for look, name in picture.arrow_legend.items():
        yield f'  legend_{look}_from [shape=plaintext, width=0, height=0.25, label=""];'
        yield f"  legend_{look} [shape=plaintext, height=0.25, label={_label(name)}];"
        yield f"  legend_{look}_from -> legend_{look} [{_arrow_style(look)}];"
    yield "}"


def _box_style(name: str) -> str:
    look = BOXES[name]
    style = "filled" + ",rounded" * (look.shape == "round") + ",dashed" * look.dashed
    return (
        f'shape={_SHAPES[look.shape]}, style="{style}", fillcolor="{look.fill}", '
        f'color="{look.outline}", fontcolor="{look.text}", penwidth={look.weight}'
    )


def _arrow_style(name: str) -> str:
    look = ARROWS[name]
    style = f'color="{look.colour}", arrowhead={_HEADS[look.head]}, penwidth={look.weight}'
    return style + ", style=dashed" * look.dashed


def _name(box_id: str, place: int) -> str:
    """Name a node for DOT: by its id if that needs no escaping, and else by its position."""
    is_plain = box_id.isprintable() and len(box_id) <= _LONGEST_ID and not {*'\\"&'} & {*box_id}
    return f'"{box_id}"' if is_plain else f"node_{place}"


def _label(text: str) -> str:
    """Quote a label, escaping the backslashes and HTML entities that Graphviz would interpret."""
    text = visible(text).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
    return '"' + text.replace("\n", "\\n") + '"'
