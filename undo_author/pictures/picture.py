"""A view of the graph as labelled boxes and arrows, which DOT, Mermaid and SVG then spell out."""

from collections.abc import Container
from dataclasses import dataclass
from typing import Literal, NamedTuple

from undo_author.facts.conditions import facts_in, required_in
from undo_author.facts.graph import Edge, Node, fact_graph
from undo_author.facts.subgraphs import OF_THE_RULES, View, decision_nodes
from undo_author.facts.uses import FactUses
from undo_author.model.cards import Condition, Fact, Story
from undo_author.model.case import Draft
from undo_author.model.ref import Ref
from undo_author.pictures import drawing as ink
from undo_author.support.words import shortened
from undo_author.words.card_markup import plain, plain_line
from undo_author.words.catalogue import Words, points

_LONGEST_LABEL = 240
_LONGEST_TIP = 1000

# How each kind of box and arrow looks, in every format. No two differ by colour alone.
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


class Box(NamedTuple):
    id: Ref
    look: str
    name: str
    detail: str = ""  # A line under the name.
    tip: str = ""  # Shown on pointing at it.


class Arrow(NamedTuple):
    source: Ref
    target: Ref
    look: str
    label: str = ""


@dataclass(frozen=True)
class Picture:
    title: str
    language: str
    boxes: list[Box]
    arrows: list[Arrow]
    focus: frozenset[Ref] = frozenset()

    @property
    def words(self) -> Words:
        return Words(self.language)

    @property
    def box_legend(self) -> dict[str, str]:
        used = {box.look for box in self.boxes}
        return {look: self.words(f"legend.{look}") for look in BOXES if look in used}

    @property
    def arrow_legend(self) -> dict[str, str]:
        used = {arrow.look for arrow in self.arrows}
        return {look: self.words(f"legend.{look}") for look in ARROWS if look in used}


def picture_of(draft: Draft, view: View) -> Picture:
    """Turn a view into boxes and arrows. A story is a card on the left, a decision on the right.

    A view with the links of the rules of play is drawn as it is, with one box for each node.
    """
    boxes, graph, focus = _Boxes(draft), view.graph, view.focus
    is_whole = any(edge.kind in OF_THE_RULES for edge in graph.edges)
    stories = {} if is_whole else decision_nodes(draft)
    decision = {node: Ref("decision", story.id) for node, story in stories.items()}
    required, suppliers = _required(draft), _suppliers(draft)
    labels: dict[Arrow, list[str]] = {}
    for edge in graph.edges:
        target = decision.get(edge.target, edge.target)
        arrow = Arrow(edge.source, target, _look(edge, required, suppliers))
        is_folded = target != edge.target and edge.target.kind == "option"
        label = [edge.target.label] if is_folded else []
        labels.setdefault(arrow, []).extend(label)
    sources = {edge.source for edge in graph.edges}
    drawn = [boxes.of(n, is_whole) for n in graph.nodes if n.id not in decision or n.id in sources]
    drawn += [] if is_whole else map(boxes.decision, view.decisions)
    arrows = [arrow._replace(label=", ".join(options)) for arrow, options in labels.items()]
    centre = frozenset({focus, decision.get(focus, focus)} if focus else ())
    return Picture(
        shortened(plain_line(draft.title), 200), draft.label_language, drawn, arrows, centre
    )


def _look(edge: Edge, required: dict[Ref, set[Ref]], suppliers: dict[Ref, set[Ref]]) -> str:
    if edge.kind in OF_THE_RULES:
        return "opens"
    if edge.kind == "prepares" and edge.source.kind != "fact":
        return "supplies" if edge.source in suppliers[edge.target] else "feeds"
    if edge.kind in ("implies", "prepares"):
        return "needed" if edge.source in required.get(edge.target, ()) else "helps"
    return edge.kind


def _required(draft: Draft) -> dict[Ref, set[Ref]]:
    """Map each fact and story to the facts of its condition that have no alternative."""

    def of(condition: Condition | None) -> set[Ref]:
        return {Ref("fact", fact) for fact in required_in(condition)}

    return {Ref("story", story.number): of(story.needs) for story in draft.stories} | {
        Ref("fact", fact.id): of(fact.follows_from) for fact in draft.facts
    }


def _suppliers(draft: Draft) -> dict[Ref, set[Ref]]:
    """Map each story to the cards that directly reveal a fact of its `needs`."""
    cards = fact_graph(draft).revealers()
    return {
        Ref("story", story.number): {c for f in facts_in(story.needs) for c in cards.get(f, ())}
        for story in draft.stories
    }


def fact_look(fact: Fact, learnable: Container[str]) -> str:
    if fact.id not in learnable:
        return "unlearnable"
    return "herring" if fact.refuted_by else "fact"


class _Boxes:
    def __init__(self, draft: Draft) -> None:
        self.words = Words(draft.label_language)
        self._draft = draft
        self._learnable = FactUses(draft).learnable
        self._points = {str(fate.id): fate.points for fate in draft.fates}

    def of(self, node: Node, as_decision: bool) -> Box:
        kind, name = node.id.kind, node.id.name
        if kind == "fact":
            look = fact_look(self._draft.fact_by_id[name], self._learnable)
            return _box(node.id, look, name, plain(node.text), node.text)
        look, detail = "card", ""
        if kind == "story":
            story = self._draft.story_by_number[node.id.number]
            detail = plain_line(story.title or story.when)
            look = "decision" if as_decision and story.has_decision else "card"
        elif kind == "clue":
            detail = plain_line(self._draft.clue_by_number[node.id.number].title)
        elif kind == "fate":
            detail = points(self._points[name])
        else:
            look = "option"
        return _box(node.id, look, self.words(f"card.{kind}", id=name), detail, node.text)

    def decision(self, story: Story) -> Box:
        options = "\n\n".join(f"{option.label}: {option.text}" for option in story.options)
        name = self.words("card.decision", id=story.number)
        return _box(
            Ref("decision", story.number),
            "decision",
            name,
            plain_line(story.title or story.when),
            options,
        )


def _box(box_id: Ref, look: str, name: str, detail: str, tip: str) -> Box:
    name, detail = shortened(name, _LONGEST_LABEL), shortened(detail, _LONGEST_LABEL)
    return Box(box_id, look, name, detail, shortened(plain(tip), _LONGEST_TIP))
