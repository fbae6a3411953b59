"""A picture as a Mermaid flowchart."""

import re
from collections.abc import Iterator

from undo_author.model.ref import Ref
from undo_author.pictures.picture import ARROWS, BOXES, Arrow, Box, Picture
from undo_author.support.words import visible

# Past these Mermaid draws nothing, and a diagram cannot raise them for itself.
_MOST_ARROWS = 500
_MOST_CHARACTERS = 50_000

_BRACKETS = {"square": "[%s]", "round": "(%s)", "hexagon": "{{%s}}", "arrow": "[[%s]]"}
_HEADS = {"arrow": ">", "bar": "x", "dot": "o"}
# Every sign that could be syntax, Markdown, HTML or maths. Mermaid also looks for `direction TB`
# inside quotes, and uses two rare letters as its own escapes.
_SPECIAL = re.compile(r"""["#$%&*:;<>\[\\\]_`{|}~@ﬂ¶]|(?<=direction)\s|^[-+]|(?<=\d)[.)](?= )""")


def mermaid_text(picture: Picture, has_legend: bool = True) -> str:
    return "flowchart LR\n" + "".join(f"  {line}\n" for line in _statements(picture, has_legend))


def is_too_large(picture: Picture) -> bool:
    arrows = len(picture.arrows) + len(picture.arrow_legend) + len(picture.box_legend)
    return arrows >= _MOST_ARROWS or len(mermaid_text(picture)) > _MOST_CHARACTERS


def _statements(picture: Picture, has_legend: bool) -> Iterator[str]:
    # Ids of our own, since a fact may be called `end`.
    names = {box.id: Ref("box", f"n{place}") for place, box in enumerate(picture.boxes)}
    arrows = [a._replace(source=names[a.source], target=names[a.target]) for a in picture.arrows]
    yield from (_box(box._replace(id=names[box.id])) for box in picture.boxes)
    yield from map(_arrow, arrows)
    if has_legend:
        keys = [
            Arrow(Ref("key", f"dot{place}"), Ref("key", f"dot{place + 1}"), look, name)
            for place, (look, name) in enumerate(picture.arrow_legend.items())
        ]
        arrows += keys
        yield from _legend(picture, keys)
    for look in picture.box_legend:
        box = BOXES[look]
        style = f"fill:{box.fill},stroke:{box.outline},color:{box.text},stroke-width:{box.weight}px"
        yield f"classDef {look} {style}" + ",stroke-dasharray:5 3" * box.dashed
    for look in picture.arrow_legend:
        places = ",".join(str(place) for place, arrow in enumerate(arrows) if arrow.look == look)
        yield f"linkStyle {places} stroke:{ARROWS[look].colour},stroke-width:1.5px"
    yield from (
        f"style {name.name} stroke-width:5px" for i, name in names.items() if i in picture.focus
    )


def _legend(picture: Picture, keys: list[Arrow]) -> Iterator[str]:
    """A chain of the arrows, and a row of the boxes held in line by unseen links. As a subgraph
    it would take up a whole column of the picture."""
    yield from (f'dot{place}(("·")):::blank' for place in range(len(keys) + bool(keys)))
    yield from map(_arrow, keys)
    samples = (
        Box(Ref("key", f"key_{look}"), look, name) for look, name in picture.box_legend.items()
    )
    title = f"legend[{_label(picture.words('legend.title'))}]:::blank"
    yield " ~~~ ".join([title, *map(_box, samples)])
    yield from ["legend ~~~ dot0"] if keys else []
    yield "classDef blank fill:none,stroke:none"


def _box(box: Box) -> str:
    shape = _BRACKETS[BOXES[box.look].shape] % _label(box.name, box.detail)
    return f"{box.id.name}{shape}:::{box.look}"


def _arrow(arrow: Arrow) -> str:
    look = ARROWS[arrow.look]
    label = f"|{_label(arrow.label)}|" if arrow.label else ""
    line = "-.-" if look.dashed else "--"
    return f"{arrow.source.name} {line}{_HEADS[look.head]}{label} {arrow.target.name}"


def _label(*lines: str) -> str:
    escaped = (_SPECIAL.sub(lambda sign: f"#{ord(sign[0])};", visible(line)) for line in lines)
    label = "<br>".join(filter(None, escaped)) or " "
    # Mermaid 11 finds the `$$` of a formula even in escaped signs, but not across an empty tag.
    return '"' + re.sub("#36;(?=#36;)", "#36;<i></i>", label) + '"'
