"""Circles and chains of `follows_from`."""

from collections.abc import Iterable, Sequence
from graphlib import CycleError, TopologicalSorter

from undo_author.facts.conditions import facts_in
from undo_author.model.cards import Fact


def circles(facts: Iterable[Fact]) -> list[list[str]]:
    """Returns the largest groups of these facts in which each follows from all the others.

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

    graph: nx.DiGraph[str] = nx.DiGraph((f, p) for f, parts in premises.items() for p in parts)
    rank = {fact: index for index, fact in enumerate(premises)}
    groups = []
    for group in nx.strongly_connected_components(graph):
        first = min(group, key=lambda fact: rank.get(fact, 0))
        if len(group) > 1 or graph.has_edge(first, first):
            inside: nx.DiGraph[str] = nx.DiGraph(
                (f, p) for f in group for p in premises[f] if p in group
            )
            groups.append(list(nx.dfs_preorder_nodes(inside, first)))
    return sorted(groups, key=lambda group: rank[group[0]])


def deduction_depth(facts: Sequence[Fact]) -> int:
    """Count the steps in the longest chain of `follows_from`. Going round a circle adds none."""
    leader = {fact: circle[0] for circle in circles(facts) for fact in circle}
    premises: dict[str, set[str]] = {}
    for fact in facts:
        own = leader.get(fact.id, fact.id)
        others = {leader.get(premise, premise) for premise in facts_in(fact.follows_from)}
        premises.setdefault(own, set()).update(others - {own})
    depth: dict[str, int] = {}
    for name in TopologicalSorter(premises).static_order():
        depth[name] = max((depth[premise] + 1 for premise in premises.get(name, ())), default=0)
    return max(depth.values(), default=0)
