"""What `people` says, and the same as a chart for the report."""

from collections.abc import Iterator
from functools import partial

from undo_author.analysis.people import Life, Scene
from undo_author.model.case import Deck
from undo_author.model.ref import Ref
from undo_author.pictures.people import people_chart
from undo_author.support.actions import how
from undo_author.support.words import capitalised
from undo_author.views.blocks import (
    Cell,
    Column,
    Heading,
    Paragraph,
    Table,
    TextBlock,
    chart,
)
from undo_author.words.card_markup import plain_line
from undo_author.words.catalogue import NONE, Words

_MOST_IN_A_CHART = 20  # Stories. More do not fit across a page.
_MOST_ROWS = 24  # Of one chart, which cannot run over a page's end.


def people_blocks(deck: Deck, lives: list[Life], words: Words) -> Iterator[TextBlock]:
    if not lives:
        yield Paragraph(f"The case lists nobody. {how('add people')}")
    for life in lives:
        person = life.person
        facts = [words("people.also", names=words.listed(person.also))] * bool(person.also)
        facts += [
            words(f"people.{k}", date=v) for k in ("born", "died") if (v := getattr(person, k))
        ]
        yield Heading(person.name + f" ({', '.join(facts)})" * bool(facts))
        if rows := [_row(deck, scene, words) for scene in life.scenes if scene.cards]:
            heads = {"story": 0, "when": 1, "age": 0, "cards": 2}
            yield Table([Column(words(f"people.{h}"), share) for h, share in heads.items()], rows)
        if life.other_cards:
            yield Paragraph(words("people.elsewhere", cards=_named(life.other_cards, words)))
        elif not rows:
            yield Paragraph(words("people.nowhere"), tone="doubt")
    if any(scene.cards and _age(scene, words) == NONE for life in lives for scene in life.scenes):
        yield Paragraph(words("people.no_age"), small=True)


def _row(deck: Deck, scene: Scene, words: Words) -> list[Cell]:
    when = plain_line(deck.story_by_number[scene.story].when)
    age = Cell(_age(scene, words), tone="doubt" if scene.absence else "")
    return [Cell(str(scene.story)), Cell(when), age, Cell(_named(scene.cards, words))]


def _age(scene: Scene, words: Words) -> str:
    return words(f"people.{scene.absence}") if scene.absence else str(scene.age or NONE)


def _named(cards: list[Ref], words: Words) -> str:
    return capitalised(", ".join(words(f"card.{card.kind}", id=card.name) for card in cards))


def people_in_a_report(deck: Deck, lives: list[Life], words: Words) -> Iterator[TextBlock]:
    if not (lives and deck.stories):
        return
    yield Heading(words("people.heading"), words("people.intro"))
    for top in range(0, len(lives), _MOST_ROWS):
        for left in range(0, len(deck.story_by_number), _MOST_IN_A_CHART):
            part = [
                life._replace(scenes=life.scenes[left : left + _MOST_IN_A_CHART])
                for life in lives[top : top + _MOST_ROWS]
            ]
            heads = (Column(str(scene.story), 1, "center") for scene in part[0].scenes)
            rows = [[Cell(lead=p.name), *(Cell(s.mark) for s in scenes)] for p, scenes, _ in part]
            stand_in = Table([Column(words("people.story")), *heads], rows)
            yield chart(partial(people_chart, deck, part, words), stand_in)
