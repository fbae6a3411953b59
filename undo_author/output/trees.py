"""The graph in the terminal: one tree for each decision, down to the cards that supply it."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from undo_author.facts.graph import fact_graph
from undo_author.facts.subgraphs import BETWEEN_FACTS, View
from undo_author.facts.uses import FactUses
from undo_author.model.cards import AtLeast, Condition, Story
from undo_author.model.case import Draft
from undo_author.model.ref import Ref
from undo_author.output.terminal import Line, one_line, width_of
from undo_author.support.groups import grouped
from undo_author.support.words import listed, shortened
from undo_author.words.card_markup import plain, plain_line

_DEEPEST = 16  # A fact further down starts a tree of its own.
_SHORTEST, _LONGEST = 15, 240  # Characters of a text.
_ROLES = {
    "prepares": "prepared by",
    "rules_out": "options ruled out by",
    "tempts": "red herrings planted by",
    "refutes": "red herrings exposed by",
}
_STROKES = {True: ("├─ ", "└─ ", "│  "), False: ("|- ", "`- ", "|  ")}


class Subtree(NamedTuple):
    line: Line
    children: tuple["Subtree", ...] = ()
    gloss: str = ""  # Follows as far as the terminal has room.


def drawn(trees: list[Subtree], with_box_lines: bool, columns: int | None) -> Iterator[Line]:
    fork, corner, trunk = _STROKES[with_box_lines]

    def below(tree: Subtree, indent: str) -> Iterator[Line]:
        for place, child in enumerate(tree.children, 1):
            is_last = place == len(tree.children)
            line = [(indent + (corner if is_last else fork), "dim"), *child.line]
            room = columns - sum(width_of(text) for text, _ in line) - 2 if columns else _LONGEST
            if child.gloss and room >= _SHORTEST:
                line.append(("  " + one_line(shortened(child.gloss, room)), "dim"))
            yield line
            yield from below(child, indent + ("   " if is_last else trunk))

    for place, tree in enumerate(trees):
        yield from [[], tree.line] if place else [tree.line]
        yield from below(tree, "")


def card_trees(view: View) -> list[Subtree]:
    """Return a tree of the cards that feed each decision, for a view without the facts."""
    cards = grouped(((e.target, str(e.kind)), _card(e.source)) for e in view.graph.edges)
    trees = []
    for story in view.decisions:
        fed = {r: cards.get((Ref("story", story.number), kind)) for kind, r in _ROLES.items()}
        children = [
            Subtree([(f"{role} ", ""), (listed(names, most=None), "green")])
            for role, names in fed.items()
            if names
        ]
        trees.append(
            Subtree(_heading(story), tuple(children) or (Subtree([("no card feeds it", "red")]),))
        )
    return trees


class FactTrees:
    """Draws facts as trees, each deduction once. A fact outside the view is only named."""

    def __init__(self, draft: Draft, view: View) -> None:
        self._draft, self._view = draft, view
        self._learnable = FactUses(draft).learnable
        self._in_view = [node.id.name for node in view.graph.nodes if node.id.kind == "fact"]
        self._followed = set(self._in_view)
        self._cards = fact_graph(draft).revealers()
        self._texts = {fact.id: shortened(plain(fact.text), _LONGEST) for fact in draft.facts}
        self._shown: dict[str, int] = {}  # With the story under which each was first drawn.
        self._story = 0
        self._put_off: deque[str] = deque()

    def trees(self) -> list[Subtree]:
        trees = []
        for story in self._view.decisions:
            self._story = story.number
            trees += [Subtree(_heading(story), tuple(self._parts(story))), *self._continued()]
        # Conclusions come first, so that their premises are shown under them.
        premises = {e.source.name for e in self._view.graph.edges if e.kind in BETWEEN_FACTS}
        rest = sorted(self._in_view, key=premises.__contains__)
        children = tuple(self._fact("", fact, 1) for fact in rest if fact not in self._shown)
        if children:
            trees += [Subtree([("Bearing on no decision", "bold")], children), *self._continued()]
        return trees

    def _parts(self, story: Story) -> Iterator[Subtree]:
        if story.needs is None:
            yield Subtree(
                [("has no `needs`: the card alone tells players which option is best", "")]
            )
        else:
            yield self._condition("needs ", story.needs, 1)
        for option in story.options:
            label = one_line(option.label)
            if option.ruled_out_by is not None:
                yield self._condition(f"{label} is ruled out by ", option.ruled_out_by, 1)
            for herring in option.tempted_by:
                yield self._fact(f"{label} tempts those who believe ", herring, 1)

    def _continued(self) -> Iterator[Subtree]:
        while self._put_off:
            fact = self._put_off.popleft()
            yield Subtree([(_id(fact), "bold cyan"), (", continued", "")], self._grounds(fact, 1))

    def _condition(self, lead: str, condition: Condition, depth: int) -> Subtree:
        if isinstance(condition, str):
            return self._fact(lead, condition, depth)
        parts = tuple(self._condition("", part, depth + 1) for part in condition.of)
        return Subtree([(lead + _quantifier(condition), "")], parts)

    def _fact(self, lead: str, name: str, depth: int) -> Subtree:
        fact = self._draft.fact_by_id[name]
        line: Line = [(lead, ""), (_id(name), "bold cyan")]
        if name not in self._learnable:
            line.append((" UNLEARNABLE", "bold red"))
        if fact.refuted_by:
            line.append((" RED HERRING", "bold yellow"))
        if name in self._cards:
            line.append((f" [{listed(map(_card, self._cards[name]), 'or')}]", "green"))
        has_grounds = name in self._followed and (fact.follows_from or fact.refuted_by)
        if has_grounds and name in self._shown:
            first = self._shown[name]
            return Subtree(
                [*line, (f" (see {'above' if first == self._story else f'story {first}'})", "dim")]
            )
        self._shown.setdefault(name, self._story)
        if has_grounds and depth >= _DEEPEST:
            self._put_off.append(name)
            return Subtree([*line, (" (continued below)", "dim")])
        return Subtree(
            line, self._grounds(name, depth + 1) if has_grounds else (), self._texts[name]
        )

    def _grounds(self, name: str, depth: int) -> tuple[Subtree, ...]:
        fact = self._draft.fact_by_id[name]
        children = []
        if fact.follows_from is not None:
            lead = "also follows from " if name in self._cards else "follows from "
            children.append(self._condition(lead, fact.follows_from, depth))
        children += [self._fact("refuted by ", other, depth) for other in fact.refuted_by]
        return tuple(children)


def _heading(story: Story) -> Line:
    about = one_line(
        shortened(
            ", ".join(filter(None, map(plain_line, (story.title, story.when, story.where)))), 80
        )
    )
    return [(f"Story {story.number}", "bold"), (f": {about}" if about else "", "")]


def _quantifier(condition: AtLeast) -> str:
    if condition.count == len(condition.of):
        return "all of"
    return "any of" if condition.count == 1 else f"at least {condition.count} of"


def _card(card: Ref) -> str:
    return one_line(f"{card.kind} {card.name}")


def _id(fact: str) -> str:
    return one_line(shortened(fact, _LONGEST))
