"""The graph of facts across the cards. An edge runs the way knowledge flows."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple, get_args

from undo_author.facts.conditions import facts_in
from undo_author.model.cards import FateId
from undo_author.model.case import Deck
from undo_author.model.ref import Ref, ref_at
from undo_author.support.groups import grouped

if TYPE_CHECKING:
    import networkx as nx

NodeKind = Literal["story", "clue", "option", "fate", "fact"]
EdgeKind = Literal[
    "reveals", "implies", "prepares", "unlocks", "offers", "rules_out", "tempts", "refutes"
]


class Node(NamedTuple):
    id: Ref
    text: str


class Edge(NamedTuple):
    source: Ref
    target: Ref
    kind: EdgeKind


class FactGraph(NamedTuple):
    """The cards and facts of a case and the links between them, as plain lists."""

    nodes: list[Node]
    edges: list[Edge]

    def to_networkx(self) -> "nx.MultiDiGraph[str]":
        """Returns a multigraph, since one fact can both rule out an option and make it tempting."""
        import networkx as nx

        graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
        for node in self.nodes:
            graph.add_node(str(node.id), kind=node.id.kind, text=node.text)
        for edge in self.edges:
            graph.add_edge(str(edge.source), str(edge.target), key=edge.kind, kind=edge.kind)
        return graph

    def revealers(self) -> dict[str, list[Ref]]:
        """Map each fact's id to the cards that reveal it. A fact that is on no card is absent."""
        return grouped((e.target.name, e.source) for e in self.edges if e.kind == "reveals")


def fact_graph(deck: Deck) -> FactGraph:
    """Build the fact graph of a case, leaving out edges to missing cards and unknown facts."""
    texts = ((ref_at(deck, path), item.text) for path, item in deck.items())
    nodes = {ref: Node(ref, text) for ref, text in texts if ref and ref.kind in get_args(NodeKind)}
    edges = dict.fromkeys(e for e in _edges(deck) if e.source in nodes and e.target in nodes)
    return FactGraph(list(nodes.values()), list(edges))


def _edges(deck: Deck) -> Iterator[Edge]:
    def into(target: Ref, kind: EdgeKind, facts: list[str] | tuple[str, ...]) -> list[Edge]:
        return [Edge(Ref("fact", fact), target, kind) for fact in facts]

    def reveals(card: Ref, facts: tuple[str, ...]) -> list[Edge]:
        return [Edge(card, Ref("fact", fact), "reveals") for fact in facts]

    for story in deck.stories:
        node = Ref("story", story.number)
        yield from reveals(node, story.reveals)
        yield from into(node, "prepares", facts_in(story.needs))
        yield Edge(node, Ref("clue", story.number), "unlocks")
        for option in story.options:
            card = FateId(story.number, option.label)
            yield Edge(node, Ref("option", card), "offers")
            yield Edge(Ref("option", card), Ref("fate", card), "unlocks")
            yield from into(Ref("option", card), "rules_out", facts_in(option.ruled_out_by))
            yield from into(Ref("option", card), "tempts", option.tempted_by)
    for clue in deck.clues:
        yield from reveals(Ref("clue", clue.number), clue.reveals)
    for fate in deck.fates:
        yield from reveals(Ref("fate", fate.id), fate.reveals)
    for fact in deck.facts:
        yield from into(Ref("fact", fact.id), "implies", facts_in(fact.follows_from))
        yield from into(Ref("fact", fact.id), "refutes", fact.refuted_by)
