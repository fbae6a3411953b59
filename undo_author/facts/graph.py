"""The graph of facts across the cards. An edge runs the way knowledge flows."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple

from undo_author.facts.conditions import facts_in
from undo_author.model.cards import FateId
from undo_author.model.case import Deck

if TYPE_CHECKING:
    import networkx as nx

NodeKind = Literal["story", "clue", "option", "fate", "fact"]
EdgeKind = Literal[
    "reveals", "implies", "prepares", "unlocks", "offers", "rules_out", "tempts", "refutes"
]


class Node(NamedTuple):
    id: str  # story:1, clue:1, option:1A, fate:1A or fact:ID
    kind: NodeKind
    text: str


class Edge(NamedTuple):
    source: str
    target: str
    kind: EdgeKind


class FactGraph(NamedTuple):
    """Plain lists, for those who need not wait for networkx to load."""

    nodes: list[Node]
    edges: list[Edge]

    def to_networkx(self) -> "nx.MultiDiGraph[str]":
        """A multigraph, since one fact can both rule out an option and tempt players to it."""
        import networkx as nx

        graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
        for node in self.nodes:
            graph.add_node(node.id, kind=node.kind, text=node.text)
        for edge in self.edges:
            graph.add_edge(edge.source, edge.target, key=edge.kind, kind=edge.kind)
        return graph


def fact_graph(deck: Deck) -> FactGraph:
    """The graph of a Case, or of a Draft, whose missing cards and unknown facts are left out."""
    nodes = {node.id: node for node in _nodes(deck)}
    edges = dict.fromkeys(e for e in _edges(deck) if e.source in nodes and e.target in nodes)
    return FactGraph(list(nodes.values()), list(edges))


def _nodes(deck: Deck) -> Iterator[Node]:
    for story in deck.stories:
        yield Node(f"story:{story.number}", "story", story.text)
        for option in story.options:
            yield Node(f"option:{story.number}{option.label}", "option", option.text)
    yield from (Node(f"clue:{clue.number}", "clue", clue.text) for clue in deck.clues)
    yield from (Node(f"fate:{fate.id}", "fate", fate.text) for fate in deck.fates)
    yield from (Node(f"fact:{fact.id}", "fact", fact.text) for fact in deck.facts)


def _edges(deck: Deck) -> Iterator[Edge]:
    def into(target: str, kind: EdgeKind, facts: list[str] | tuple[str, ...]) -> list[Edge]:
        return [Edge(f"fact:{fact}", target, kind) for fact in facts]

    def reveals(card: str, facts: tuple[str, ...]) -> list[Edge]:
        return [Edge(card, f"fact:{fact}", "reveals") for fact in facts]

    for story in deck.stories:
        node = f"story:{story.number}"
        yield from reveals(node, story.reveals)
        yield from into(node, "prepares", facts_in(story.needs))
        yield Edge(node, f"clue:{story.number}", "unlocks")
        for option in story.options:
            card = FateId(story.number, option.label)
            yield Edge(node, f"option:{card}", "offers")
            yield Edge(f"option:{card}", f"fate:{card}", "unlocks")
            yield from into(f"option:{card}", "rules_out", facts_in(option.ruled_out_by))
            yield from into(f"option:{card}", "tempts", option.tempted_by)
    for clue in deck.clues:
        yield from reveals(f"clue:{clue.number}", clue.reveals)
    for fate in deck.fates:
        yield from reveals(f"fate:{fate.id}", fate.reveals)
    for fact in deck.facts:
        yield from into(f"fact:{fact.id}", "implies", facts_in(fact.follows_from))
        yield from into(f"fact:{fact.id}", "refutes", fact.refuted_by)
