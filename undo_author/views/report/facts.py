"""The facts in a report: an overview, a picture for each decision, and a list."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from undo_author.facts import subgraphs
from undo_author.facts.evidence import quotes_in
from undo_author.model.case import Case, Draft
from undo_author.model.ref import Ref, ref_at
from undo_author.pictures import layout
from undo_author.pictures.grounds import Grounds
from undo_author.pictures.picture import Picture, picture_of
from undo_author.views.blocks import (
    Block,
    Cell,
    Column,
    Graph,
    Heading,
    Paragraph,
    Table,
    Tone,
    Tree,
)
from undo_author.words.card_markup import plain
from undo_author.words.catalogue import Words

_MOST_BOXES = 200
_MOST_DECISIONS = 40
_MOST_ABREAST = 16
_MARKS: dict[str, tuple[str, Tone]] = {
    "supplies": ("●", "good"),
    "feeds": ("○", "good"),
    "rules_out": ("×", ""),
    "tempts": ("▲", "doubt"),
    "refutes": ("△", "doubt"),
}


def fact_graph(draft: Draft, case: Case, words: Words) -> Iterator[Block]:
    draft = subgraphs.with_unknown_facts(draft)
    view = subgraphs.bearing(draft)
    picture = picture_of(draft, view)
    if not picture.arrows:
        yield Heading(words("graph.heading"), words("graph.empty"))
        return
    if len(picture.boxes) > _MOST_BOXES or len(view.decisions) > _MOST_DECISIONS:
        yield Heading(words("graph.heading"), words("graph.too_large"))
        return
    yield Heading(words("graph.heading"), words("graph.intro"))
    yield from _overview(picture_of(draft, subgraphs.cards_only(draft, view)), words)
    grounds = Grounds(draft, words)
    yield Heading(words("graph.decisions"), words("graph.decisions_intro"), level=2)
    trees = {story.number: grounds.of(case, story) for story in case.decisions}
    yield from (Tree(tree, words.language) for tree in trees.values() if tree.branches)
    if bare := [number for number, tree in trees.items() if not tree.branches]:
        yield Paragraph(words("graph.bare", n=len(bare), stories=words.listed(bare)))
    yield Heading(words("graph.facts"), level=2)
    yield _facts(draft, picture, grounds, words)
    # Names alone, so that it fits on a screen. Choosing a box shows its text.
    brief = replace(picture, title="", boxes=[box._replace(detail="") for box in picture.boxes])
    if not layout.is_too_tangled(brief):
        yield Graph(Heading(words("graph.whole"), words("graph.whole_intro"), level=2), brief)


def _overview(picture: Picture, words: Words) -> Iterator[Block]:
    """Lay out what bears on what, with a row for each card and a column for each decision."""
    if not picture.arrows:
        return
    key = (f"{_MARKS[look][0]}\xa0{words(f'matrix.{look}')}" for look in picture.arrow_legend)
    yield Heading(words("graph.overview"), "\u2003".join(key), level=2)
    marks = {(arrow.source, arrow.target): _MARKS[arrow.look] for arrow in picture.arrows}
    decisions = [box.id for box in picture.boxes if box.look == "decision"]
    cards = [box for box in picture.boxes if box.look != "decision"]
    for start in range(0, len(decisions), _MOST_ABREAST):
        shown = decisions[start : start + _MOST_ABREAST]
        rows = []
        for card in cards:
            found = [marks.get((card.id, decision), ("", "")) for decision in shown]
            if any(mark for mark, _ in found):
                cells = (Cell(mark, tone=tone) for mark, tone in found)
                rows.append([Cell(card.detail, card.name.replace(" ", "\xa0")), *cells])
        heads = (Column(decision.name, 1, "center") for decision in shown)
        yield Table([Column(words("graph.corner"), 8), *heads], rows, dense=True)


def _facts(draft: Draft, picture: Picture, grounds: Grounds, words: Words) -> Table:
    looks = {box.id: box.look for box in picture.boxes}
    rows, told = [], defaultdict(list)
    for quote in quotes_in(draft):
        if quote.found and (card := ref_at(draft, quote.card)):
            name = words(f"card.{card.kind}", id=card.name)
            told[quote.fact].append(words("graph.evidence", card=name, words=quote.found.words))
    for fact in draft.facts:
        if look := looks.get(Ref("fact", fact.id)):
            kind = "" if look == "fact" else words(f"legend.{look}")
            text = Cell(plain(fact.text), note=" · ".join(filter(None, [kind, *told[fact.id]])))
            rows.append([text, Cell(grounds.sources(fact.id)), Cell(note=fact.id)])
    heads = {"text": 3, "source": 1.6, "fact": 1}
    columns = [Column(words(f"graph.{head}"), share) for head, share in heads.items()]
    return Table(columns, rows, stacks=True)
