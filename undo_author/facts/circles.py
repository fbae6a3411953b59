"""Facts that follow from each other."""

from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter

from undo_author.facts.conditions import facts_in
from undo_author.model.cards import Fact


def circles(facts: Iterable[Fact]) -> list[list[str]]:
    """The largest groups among these facts in which each one leads to all, itself included.

    A knot with millions of cycles is one group. Where a group is a plain ring, each fact in its
    list follows from the next.
    """
    premises = {fact.id: facts_in(fact.follows_from) for fact in facts}
    try:
        TopologicalSorter(premises).prepare()
    except CycleError:
        pass
    else:
        return []  # The usual case, which need not wait for networkx to load.
    import networkx as nx

    graph: nx.DiGraph[str] = nx.DiGraph(premises)
    rank = {fact: index for index, fact in enumerate(premises)}
    groups = []
    for group in nx.strongly_connected_components(graph):
        first = min(group, key=lambda fact: rank.get(fact, 0))
        if len(group) > 1 or graph.has_edge(first, first):
            inside = nx.DiGraph({f: [p for p in premises[f] if p in group] for f in group})
            groups.append(list(nx.dfs_preorder_nodes(inside, first)))
    return sorted(groups, key=lambda group: rank[group[0]])
