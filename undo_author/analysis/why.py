"""How players get to one thing, what rests on it, and what breaks without it."""

from collections import defaultdict
from typing import NamedTuple

from undo_author.analysis import variants
from undo_author.analysis.changes import FigureChange, figure_changes
from undo_author.analysis.figures import Figures
from undo_author.analysis.ways.finder import Finder, Goal, Way
from undo_author.analysis.ways.obstacles import Obstacle, obstacle
from undo_author.facts.evidence import Quote, quotes_in
from undo_author.facts.graph import Edge, fact_graph
from undo_author.format.card_names import Found
from undo_author.model.cards import Clue, Fact, Fate, FateId, Story
from undo_author.model.case import Case
from undo_author.model.ref import Ref, ref_at
from undo_author.support.groups import grouped

_WAYS_SHOWN = 4


class Dependents(NamedTuple):
    facts: list[str]  # What it reveals, and what follows with its help.
    decisions: list[int]
    ruled_out: list[str]  # Options, such as 4B.
    tempted: list[str]
    herrings: list[str]  # Those that it helps to expose.
    bonuses: list[FateId]  # The fates with a bonus that names it.


class Losses(NamedTuple):
    """What some game reaches with the thing, and provably none without it."""

    facts: list[str]
    decisions: list[int]
    herrings: list[str]


class Explanation(NamedTuple):
    thing: Found
    revealed_by: list[str]  # For a fact: ids of the fact graph.
    ways: list[Way]  # To know a fact, to be prepared at a story, or to turn up a clue or fate.
    obstacle: Obstacle | None  # Why there is no way.
    dependents: Dependents
    losses: Losses
    figures: list[FigureChange]  # With the thing, and without it.
    complete: bool  # False if a search for ways or losses reached its limit.
    evidence: list[Quote]  # For a fact on any card, or on a card for any fact.


def explain(figures: Figures, thing: Found) -> Explanation:
    """Work out what leads to a card or fact and what hangs on it. The facts must be sound."""
    finder = Finder(figures.gates)
    goal = _goal(finder, thing.item)
    ways, complete = finder.cheapest(goal, _WAYS_SHOWN)
    edges = fact_graph(figures.case).edges
    dependents = _dependents(figures.case, thing, edges)
    without = Figures(_without(figures.case, thing.item))
    losses = _losses(figures.finder, without.finder, dependents)
    return Explanation(
        thing,
        [str(edge.source) for edge in edges if edge.target == thing.ref and edge.kind == "reveals"],
        ways,
        obstacle(finder, goal) if complete and not ways else None,
        dependents,
        losses,
        figure_changes(figures, without),
        complete and min(figures.finder.steps.left, without.finder.steps.left) >= 0,
        [
            quote
            for quote in quotes_in(figures.case)
            if thing.ref in (Ref("fact", quote.fact), ref_at(figures.case, quote.card))
        ],
    )


def _goal(finder: Finder, item: Story | Clue | Fate | Fact) -> Goal:
    if isinstance(item, Fact):
        return Goal((finder.gates.node[item.id],))
    number = item.story if isinstance(item, Fate) else item.number
    story = finder.gates.model.index.get(number)
    if story is None:
        return Goal()  # The death card and its clue are up from the start.
    if isinstance(item, Story):
        return finder.prepared_at(story)
    if isinstance(item, Clue):
        return Goal(cards=finder.sources.clue(story))
    return Goal(cards=finder.sources.fate(item.id))


def _without(case: Case, item: Story | Clue | Fate | Fact) -> Case:
    if isinstance(item, Fact):
        return variants.without_facts(case, {item.id})
    if isinstance(item, Fate):
        return variants.without_fate(case, item.id)
    return (variants.without_story if isinstance(item, Story) else variants.with_blank_clue)(
        case, item.number
    )


def _dependents(case: Case, thing: Found, edges: list[Edge]) -> Dependents:
    outgoing = grouped((edge.source, edge) for edge in edges)
    queue, seen = [thing.ref], {thing.ref}
    reached: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for node in queue:
        for _, target, kind in outgoing[node]:
            reached[kind][target.name] = None
            if kind in ("reveals", "implies", "unlocks", "offers") and target not in seen:
                seen.add(target)
                queue.append(target)
    bonuses = [
        fate.id
        for fate in case.fates
        if any(Ref("fate", card) in seen for b in fate.bonuses for card in (*b.if_up, *b.unless_up))
    ]
    return Dependents(
        [node.name for node in queue[1:] if node.kind == "fact"],
        [story.number for story in case.decisions if str(story.number) in reached["prepares"]],
        [str(fate.id) for fate in case.fates if str(fate.id) in reached["rules_out"]],
        [str(fate.id) for fate in case.fates if str(fate.id) in reached["tempts"]],
        sorted(reached["refutes"]),
        bonuses,
    )


def _losses(before: Finder, after: Finder, dependents: Dependents) -> Losses:
    # Every goal is tried, since a fate that gives time or a magnifier helps with any of them.
    def is_lost(old: Goal, new: Goal) -> bool:
        return after.is_possible(new) is False and bool(before.is_possible(old))

    gates = before.gates
    decisions = [
        number
        for number, story in after.gates.model.index.items()
        if after.gates.stories[story].needs is not None
        and is_lost(before.prepared_at(gates.model.index[number]), after.prepared_at(story))
    ]
    herrings = [
        gates.facts[node]
        for node, refuters in gates.herrings.items()
        if is_lost(Goal(refuters), Goal(refuters))
    ]
    goals = {fact: Goal((gates.node[fact],)) for fact in dependents.facts}
    return Losses(
        [fact for fact, goal in goals.items() if is_lost(goal, goal)], decisions, herrings
    )
