"""What bears on one decision, as a tree: the facts that it uses, and the grounds of each.

It stops there, since all that lies behind a deduction is often most of the case. A fact that bears
twice has two boxes, so that no lines cross. Its grounds are drawn once, at the first decision.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from undo_author.facts.conditions import facts_in, required_in
from undo_author.facts.graph import fact_graph
from undo_author.facts.uses import FactUses
from undo_author.model.cards import Condition, Story
from undo_author.model.case import Case, Draft
from undo_author.model.ref import Ref
from undo_author.pictures.picture import Arrow, Box, Picture, fact_look
from undo_author.support.groups import grouped
from undo_author.support.words import shortened
from undo_author.words.card_markup import plain_line
from undo_author.words.catalogue import Words

_MOST_FACTS, _MOST_GROUNDS, _MOST_CARDS = 12, 10, 4
_LONGEST_TEXT = 160


class Branch(NamedTuple):
    look: str  # The kind of its box, as a key of BOXES.
    head: str = ""  # A first line in bold.
    text: str = ""
    foot: str = ""  # Where players learn it.
    arrow: str = ""  # The look of the arrow to the box that it bears on.
    branches: tuple["Branch", ...] = ()


class Grounds:
    def __init__(self, draft: Draft, words: Words) -> None:
        self._draft, self._words = draft, words
        self._learnable = FactUses(draft).learnable
        self._drawn_at: dict[str, int] = {}
        self._cards = fact_graph(draft).revealers()

    def sources(self, fact: str, most: int | None = None) -> str:
        """Say where a fact is learnt, as in `Clue 2, Story 4, deduction`."""
        cards = [
            self._words(f"card.{card.kind}", id=card.name).replace(" ", "\xa0")
            for card in self._cards.get(fact, ())
        ]
        shown = cards[:most] + ["…"] * (cards[:most] != cards)
        is_deduced = self._draft.fact_by_id[fact].follows_from is not None
        return ", ".join(shown + [self._words("graph.deduced")] * is_deduced)

    def of(self, case: Case, story: Story) -> Branch:
        roles = grouped((fact, (arrow, role)) for fact, arrow, role in self._roles(story))
        branches = [
            self._with_grounds(fact, its, story) for fact, its in [*roles.items()][:_MOST_FACTS]
        ]
        best = [option for option in story.options if option.label in case.best_labels(story)]
        return Branch(
            "decision",
            self._words("card.decision", id=story.number),
            _brief(" ".join(f"★\xa0{option.label}: {plain_line(option.text)}" for option in best)),
            _brief(plain_line(story.title or story.when)),
            branches=(*branches, *self._more(len(roles) - _MOST_FACTS)),
        )

    def _roles(self, story: Story) -> Iterator[tuple[str, str, str]]:
        """Yield each fact that a decision uses, with its kind of arrow and a label for its role."""
        words = self._words
        for fact, arrow in _premises(story.needs):
            yield fact, arrow, words(f"graph.{arrow}")
        options: dict[tuple[str, str, str], list[str]] = defaultdict(list)
        for option in story.options:
            for fact in facts_in(option.ruled_out_by):
                role = "rules_out" if fact == option.ruled_out_by else "helps_rule_out"
                options[fact, "rules_out", role].append(option.label)
        for option in story.options:
            for fact in option.tempted_by:
                options[fact, "tempts", "tempts"].append(option.label)
        for (fact, arrow, role), labels in options.items():
            yield fact, arrow, words(f"graph.{role}", options=words.listed(labels))

    def _with_grounds(self, name: str, roles: list[tuple[str, str]], story: Story) -> Branch:
        branch = self._fact(name, roles[0][0])._replace(head=" · ".join(r for _, r in roles))
        fact = self._draft.fact_by_id[name]
        grounds = [*_premises(fact.follows_from), *((f, "refutes") for f in fact.refuted_by)]
        if grounds and (first := self._drawn_at.setdefault(name, story.number)) != story.number:
            return branch._replace(foot=self._words("graph.see", sources=branch.foot, id=first))
        shown = (self._fact(*ground) for ground in grounds[:_MOST_GROUNDS])
        return branch._replace(branches=(*shown, *self._more(len(grounds) - _MOST_GROUNDS)))

    def _fact(self, name: str, arrow: str) -> Branch:
        fact = self._draft.fact_by_id[name]
        look, foot = fact_look(fact, self._learnable), self.sources(name, _MOST_CARDS)
        foot = self._words("legend.unlearnable") if look == "unlearnable" else foot
        return Branch(look, "", _brief(plain_line(fact.text) or name), foot, arrow)

    def _more(self, left_out: int) -> Iterator[Branch]:
        if left_out > 0:
            yield Branch("card", text=self._words("graph.more", n=left_out), arrow="opens")


def _premises(condition: Condition | None) -> list[tuple[str, str]]:
    required = required_in(condition)
    return [(fact, "needed" if fact in required else "helps") for fact in facts_in(condition)]


def _brief(text: str) -> str:
    return shortened(text, _LONGEST_TEXT)


def as_picture(tree: Branch, language: str) -> Picture:
    """Convert a tree into boxes and arrows, for Mermaid to lay out."""
    picture, numbers = Picture("", language, [], []), count()

    def add(branch: Branch) -> Ref:
        ref = Ref("box", next(numbers))
        detail = f"{branch.text} ({branch.foot})" if branch.foot else branch.text
        picture.boxes.append(Box(ref, branch.look, branch.head, detail))
        picture.arrows.extend([Arrow(add(other), ref, other.arrow) for other in branch.branches])
        return ref

    add(tree)
    return picture
