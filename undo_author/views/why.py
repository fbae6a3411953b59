"""What `why` says."""

from collections.abc import Iterator

from undo_author.analysis.figures import Figures
from undo_author.analysis.ways.finder import Way
from undo_author.analysis.why import Explanation
from undo_author.facts.conditions import in_words
from undo_author.facts.evidence import Quote
from undo_author.model.cards import Clue, Fact, Fate, FateId, Story
from undo_author.model.case import Case
from undo_author.model.ref import name_of
from undo_author.rules.fairness import obstacle_in_words
from undo_author.support.words import (
    capitalised,
    counted,
    listed,
    numbered,
    quoted,
    shortened,
    signed,
)
from undo_author.views.blocks import Heading, Item, Items, Paragraph, TextBlock
from undo_author.views.changes import changes_table
from undo_author.views.verdict import uncounted_in
from undo_author.words.card_markup import plain
from undo_author.words.catalogue import ENGLISH

_WITHOUT = {
    "fact": "If players never learnt it",
    "story": "Without the story, its clue and its fates",
    "clue": "If the clue told players nothing",
    "fate": "Without the fate and its option",
}


def why_blocks(figures: Figures, explanation: Explanation) -> Iterator[TextBlock]:
    case, thing = figures.case, explanation.thing
    name = quoted(thing.ref.name) if thing.ref.kind == "fact" else thing.ref.name
    text = f": {shortened(plain(thing.item.text), 160)}" if thing.item.text else ""
    yield Heading(f"{capitalised(thing.ref.kind)} {name}{text}", level=0)
    yield from map(Paragraph, _description(explanation))
    if explanation.evidence:
        yield Heading("The words that tell it" if thing.ref.kind == "fact" else "What it tells")
        yield Items(
            [_quote(case, quote, thing.ref.kind == "fact") for quote in explanation.evidence]
        )
    yield Heading(f"The cheapest ways to {_aim(thing.item)}")
    if explanation.ways:
        yield Items([Item(_way_text(case, way)) for way in explanation.ways])
    if explanation.obstacle:
        reason = obstacle_in_words(explanation.obstacle, figures.model)
        yield Paragraph(f"No game gets there: {reason}.", tone="bad")
    if not explanation.complete:
        yield Paragraph("The search reached its limit, so lists may be short.", tone="doubt")
    yield Heading("What depends on it")
    yield from map(Paragraph, _dependents(explanation) or ["Nothing."])
    is_death = thing.item == case.death_card
    yield Heading(
        "If the story and its clue told players nothing" if is_death else _WITHOUT[thing.ref.kind]
    )
    yield from map(
        Paragraph, _losses(explanation) or ["Every fact and decision stays within reach."]
    )
    yield changes_table(explanation.figures, "Now", "Then")
    if caveat := uncounted_in(case, ENGLISH):
        yield Paragraph(caveat, tone="doubt")


def _quote(case: Case, quote: Quote, by_card: bool) -> Item:
    name = name_of(case, quote.card) if by_card else quoted(quote.fact)
    if quote.found:
        return Item(f'{name}: "{quote.found.words}"')
    lost = "still to write" if quote.is_placeholder else f'"{quote.words}" is no longer on the card'
    return Item(f"{name}: {lost}", tone="doubt")


def _description(explanation: Explanation) -> list[str]:
    item = explanation.thing.item
    if isinstance(item, Fate):
        return [" ".join([f"Points: {signed(item.points)}.", *ENGLISH.counted_rules(item)])]
    if isinstance(item, Story) and item.has_decision:
        return [f"It needs {in_words(item.needs)}." if item.needs else "It needs no fact."]
    if not isinstance(item, Fact):
        return []
    cards = listed(card.replace(":", " ") for card in explanation.revealed_by)
    parts = {
        "It is revealed by": cards,
        "It follows from": in_words(item.follows_from) if item.follows_from else "",
        "It is a red herring, exposed by": listed(item.refuted_by, "or"),
    }
    return [f"{opening} {rest}." for opening, rest in parts.items() if rest]


def _aim(item: Story | Clue | Fate | Fact) -> str:
    if isinstance(item, Story) and item.has_decision:
        return "arrive prepared"
    return "learn it" if isinstance(item, Fact) else "turn it up"


def _way_text(case: Case, way: Way) -> str:
    if not way.turns:
        return "Free: players have it from the start."
    steps = []
    for story, clue, option in way.turns:
        fate = case.fate_by_id[FateId(story, option)] if option else None
        matters = fate and (fate.id in way.needed.fates or fate.time_cards or fate.magnifiers)
        is_late = story in way.late
        step = f"story {story}" + ("" if clue is None or is_late else f" with clue {clue}")
        step += f", choosing {option}" if matters else ""
        steps.append(f"{step}, and after its fate clue {clue}" if is_late else step)
    time_cards, magnifiers = way.cost
    cost = f"{counted(time_cards, 'time card')}, {counted(magnifiers, 'magnifier')}"
    return f"{cost}: {'; then '.join(steps)}."


def _dependents(explanation: Explanation) -> list[str]:
    facts, decisions, ruled_out, tempted, herrings, bonuses = explanation.dependents
    parts = {
        "It leads to": listed(map(quoted, facts), most=24),
        "It helps to decide": numbered("story", tuple(decisions)) if decisions else "",
        "It helps to rule out": listed(ruled_out),
        "It tempts players to": listed(tempted),
        "It helps to expose": listed(map(quoted, herrings)),
        "It bears on a bonus of": listed(bonuses),
    }
    return [f"{opening} {rest}." for opening, rest in parts.items() if rest]


def _losses(explanation: Explanation) -> list[str]:
    facts, decisions, herrings = explanation.losses
    parts = {
        "No game would learn": listed(map(quoted, facts), "or", most=24),
        "No game would arrive prepared at story": listed(decisions, "or"),
        "No game would expose": listed(map(quoted, herrings), "or"),
    }
    return [f"{opening} {rest}." for opening, rest in parts.items() if rest]
