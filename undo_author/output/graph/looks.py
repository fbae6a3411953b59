"""How each kind of box and arrow looks, in every format. No two differ by colour alone."""

from typing import Literal, NamedTuple

from undo_author.output.paper import drawing as ink

Shape = Literal["square", "round", "hexagon", "arrow"]
Head = Literal["arrow", "bar", "dot"]


class BoxLook(NamedTuple):
    shape: Shape
    fill: str
    outline: str
    text: str = ink.INK
    weight: float = 0.8
    dashed: bool = False


class ArrowLook(NamedTuple):
    colour: str
    head: Head = "arrow"
    dashed: bool = False
    weight: float = 0.8


# In the order of the legend. The keys are those of `[legend]` in the words.
BOXES = {
    "card": BoxLook("square", ink.PALE, ink.GREY),
    "option": BoxLook("arrow", ink.PALE, ink.GREY),
    "fact": BoxLook("round", ink.PALE_TEAL, ink.TEAL),
    "herring": BoxLook("hexagon", ink.PALE_AMBER, ink.AMBER, weight=1.6),
    "unlearnable": BoxLook("round", ink.PALE_RED, ink.RED, ink.RED, weight=2.4, dashed=True),
    "decision": BoxLook("arrow", ink.INK, ink.INK, ink.WHITE),
}
ARROWS = {
    "reveals": ArrowLook("#8d969c", weight=0.6),
    "needed": ArrowLook(ink.TEAL, weight=1.2),
    "helps": ArrowLook(ink.TEAL, dashed=True),
    "supplies": ArrowLook(ink.TEAL, weight=1.2),
    "feeds": ArrowLook(ink.TEAL, dashed=True),
    "rules_out": ArrowLook(ink.GREY, "bar", weight=1),
    "tempts": ArrowLook(ink.AMBER, "dot", weight=1.2),
    "refutes": ArrowLook(ink.AMBER, "bar", dashed=True),
    "opens": ArrowLook("#8d969c", dashed=True, weight=0.6),
}
