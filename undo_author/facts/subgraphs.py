"""Parts of the fact graph. Each view keeps the ids and the kinds of the whole."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from undo_author.facts.graph import Edge, EdgeKind, FactGraph, fact_graph
from undo_author.facts.uses import FactUses
from undo_author.model.cards import Fact, FateId, Story
from undo_author.model.case import Deck, Draft
from undo_author.model.ref import Ref
from undo_author.support.groups import grouped

INTO_DECISIONS: tuple[EdgeKind, ...] = ("prepares", "rules_out", "tempts")
BETWEEN_FACTS = ("implies", "refutes")
OF_THE_RULES = ("unlocks", "offers")


class View(NamedTuple):
    graph: FactGraph
    decisions: list[Story]  # Any other story in the graph is there only as a card.
    focus: Ref | None = None


def with_unknown_facts(draft: Draft) -> Draft:
    """Returns the draft with a blank fact for each undeclared id, so that a picture shows it."""
    blanks = tuple(Fact(id=fact) for fact in FactUses(draft).unknown)
    return draft.replace(facts=draft.facts + blanks) if blanks else draft


def decision_nodes(deck: Deck) -> dict[Ref, Ref]:
    """Maps the node of each decision, and of each of its options, to that story's node."""
    return {
        node: Ref("story", story.number)
        for story in deck.decisions
        for node in (
            Ref("story", story.number),
            *(Ref("option", FateId(story.number, option.label)) for option in story.options),
        )
    }


def everything(deck: Deck) -> View:
    return View(fact_graph(deck), _decisions(deck))


def bearing(draft: Draft) -> View:
    """Return a view of every decision, the facts that bear on one, and the cards revealing them."""
    graph, decisions = fact_graph(draft), decision_nodes(draft)
    facts = {Ref("fact", fact) for fact in FactUses(draft).bearing}
    edges = [e for e in _knowledge(graph) if e.target in facts or e.target in decisions]
    return View(_part(graph, edges, set(decisions.values())), _decisions(draft))


def focused(deck: Deck, node: Ref) -> View:
    """Return a view of what one node needs and what needs it. A story or fate includes options."""
    graph, stories = fact_graph(deck), decision_nodes(deck)
    centre = {node, *(option for option, story in stories.items() if story == node)}
    centre |= {Ref("option", node.id)} if node.kind == "fate" else set()
    flow, edges = _flow(graph, BETWEEN_FACTS), _knowledge(graph)
    before = centre | _reach(
        _flow(graph, BETWEEN_FACTS, backwards=True), (e.source for e in edges if e.target in centre)
    )
    # What follows from a decision's own card is left out, or the view would be most of the case.
    onward = [] if node in stories else [e.target for e in edges if e.source in centre]
    after = centre | _reach(flow, onward)
    # Other stories appear only as cards that lead to the node, or as decisions that it leads to.
    before, after = (
        {other for other in side if other in centre or other.kind == "fact"}
        for side in (before, after)
    )
    kept = [edge for edge in edges if edge.target in before or edge.source in after]
    reached = {stories.get(other) for other in (node, *(edge.target for edge in kept))}
    decisions = [story for story in _decisions(deck) if Ref("story", story.number) in reached]
    return View(_part(graph, kept, {node}), decisions, node)


def cards_only(deck: Deck, view: View) -> View:
    """Return a view with one edge from each card straight to each decision that it feeds. The edge
    is of the first kind that fits: prepares, rules out, tempts, or refutes a red herring."""
    decisions = decision_nodes(deck)
    backwards = _flow(view.graph, ["implies"], backwards=True)
    sources = grouped(
        ((decisions.get(e.target, e.target), e.kind), e.source) for e in view.graph.edges
    )
    whole = fact_graph(deck)
    order = {node.id: place for place, node in enumerate(whole.nodes)}
    stories = [Ref("story", story.number) for story in view.decisions]
    edges = []
    for story in stories:
        uses = {kind: sources[story, kind] for kind in INTO_DECISIONS}
        uses["refutes"] = [f for herring in uses["tempts"] for f in sources[herring, "refutes"]]
        kinds: dict[Ref, EdgeKind] = {}
        for kind, facts in uses.items():
            for fact in _reach(backwards, facts):
                for card in sources.get((fact, "reveals"), ()):
                    kinds.setdefault(card, kind)
        edges += [Edge(card, story, kinds[card]) for card in sorted(kinds, key=order.__getitem__)]
    return view._replace(graph=_part(whole, edges, set(stories)))


def _decisions(deck: Deck) -> list[Story]:
    """Returns the stories with a decision in order, each number only once."""
    stories = {story.number: story for story in deck.decisions}
    return [stories[number] for number in sorted(stories)]


def _knowledge(graph: FactGraph) -> list[Edge]:
    return [edge for edge in graph.edges if edge.kind not in OF_THE_RULES]


def _flow(
    graph: FactGraph, kinds: Collection[str], backwards: bool = False
) -> dict[Ref, list[Ref]]:
    """Returns a graph of only the links between facts, so that no path runs through a story."""
    links = [(source, target) for source, target, kind in graph.edges if kind in kinds]
    return grouped((b, a) if backwards else (a, b) for a, b in links)


def _reach(flow: dict[Ref, list[Ref]], starts: Iterable[Ref]) -> set[Ref]:
    reached, fresh = set[Ref](), set(starts)
    while fresh:
        reached |= fresh
        fresh = {other for node in fresh for other in flow[node]} - reached
    return reached


def _part(graph: FactGraph, edges: list[Edge], also: Collection[Ref]) -> FactGraph:
    ends = {end for edge in edges for end in (edge.source, edge.target)}
    return FactGraph([node for node in graph.nodes if node.id in ends or node.id in also], edges)
