"""Cards: prose that the case has outgrown. Both rules load their patterns only when they run."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from undo_author.format.prose import prose_in
from undo_author.model.cards import FateId
from undo_author.model.case import NO_NUMBER, Draft, KeyPath
from undo_author.model.finding import Problem, Severity, Span
from undo_author.model.ref import address, name_of
from undo_author.rules.context import Context
from undo_author.rules.rule import Family, Requires, rule
from undo_author.support.actions import how
from undo_author.support.words import capitalised, counted, listed, quoted, runs

if TYPE_CHECKING:
    from undo_author.words.mentions import Mention

hint = rule(Family.CARDS, Severity.HINT, Requires.CARDS)

_STOCKS = {"time_cards": "time card", "magnifiers": "magnifier"}


@hint
def stale_reference(context: Context) -> Iterator[Problem]:
    """Prose that names a card that does not exist, or instructions that the case has outgrown.

    Players will look for that card, or set the game up wrong. English and German are read: "story
    9", "fates 4B and 7A", "Hinweis 17", "neun Zeitkarten". On an instruction card it also finds
    the wrong number of time cards or magnifiers, a setup that turns up another story than the death
    card, and a winning score ("with 3 or more, she lives") that is not the one of the `endings`.

    Mend: correct the text. With `--prose`, the commands that change a case do that themselves.

    ```diff
     stories:
       - {number: 1, death: true, text: The cellar burns.}
     instructions:
    -  - text: Turn up story 12.
    +  - text: Turn up story 1.
    ```
    """
    draft, text = context.draft, context.source.lines.text
    for path, _ in prose_in(draft):
        if path[1:] and (place := context.source.place(path)):
            start, end = place.value.span
            found = [*_stale(draft, path, text[start:end])]
            found += _wrong_rules(draft, text[start:end]) if path[0] == "instructions" else ()
            for span, name, wrong, help in found:
                yield Problem(
                    path,
                    f"{capitalised(name_of(draft, path))} {wrong}",
                    help,
                    span=Span(start + span.start, start + span.end),
                    about=f"{address(draft, path)}/{name}",
                )


def _stale(draft: Draft, path: KeyPath, text: str) -> Iterator[tuple[Span, str, str, str]]:
    from undo_author.words.mentions import card_mentions, counts

    for mention in card_mentions(text):
        if mention.is_sure and mention.number and (there := _instead_of(draft, mention)):
            name = f"{mention.kind} {mention.number}{mention.label}"
            wrong = f"names {name}, which does not exist"
            yield Span(mention.start, mention.end), name, wrong, f"Correct the text: {there}."
    said = [c for c in counts(text) if c.thing in _STOCKS] if path[0] == "instructions" else []
    told = {count.thing for count in said if count.number == getattr(draft, count.thing)}
    for thing, number, start, end, is_setup in said:
        stock = getattr(draft, thing)
        if is_setup and thing not in told and (thing,) not in draft.unread:
            wrong = f"speaks of {counted(number, _STOCKS[thing])}, and the case has {stock}"
            yield Span(start, end), thing, wrong, f"Correct the text, or set `{thing}: {number}`."


def _wrong_rules(draft: Draft, text: str) -> Iterator[tuple[Span, str, str, str]]:
    """Where some instruction is right about the death card or the score, others may add to it."""
    from undo_author.words.mentions import DEATH_CARD, opened_stories, winning_scores

    rules, win = "\n\n".join(card.text for card in draft.instructions), draft.winning_score
    deaths = [story.number for story in draft.stories if story.death]
    opened = {mention.number for mention in opened_stories(rules)}
    if len(deaths) == 1 and deaths[0] not in opened:
        for mention in opened_stories(text):
            story = draft.story_by_number.get(mention.number or 0)
            if story and (story.has_decision or not DEATH_CARD.search(rules)):
                wrong = (
                    f"has players turn up story {story.number}, and the death card is {deaths[0]}"
                )
                help = f"Correct the text: the game starts with story {deaths[0]}."
                yield Span(mention.start, mention.end), "death", wrong, help
    is_read = not any(path[0] == "endings" for path in draft.unread)
    if is_read and win is not None and win not in (said.number for said in winning_scores(rules)):
        for _, number, start, end, _ in winning_scores(text):
            wrong = f"says that a score of {number} wins, and by the endings it takes {win}"
            yield Span(start, end), "win", wrong, "Correct the text, or the `endings`."


def _instead_of(draft: Draft, mention: "Mention") -> str | None:
    """What the case has, where it lacks the card. A missing clue or fate has its own finding."""
    kind, number = mention.kind, mention.number or 0
    if kind in ("solution", "instruction"):
        count = len(getattr(draft, f"{kind}s"))
        return f"the case has {counted(count, kind)}" if 0 < count < number else None
    if NO_NUMBER in draft.story_by_number or draft.any_unread("stories"):
        return None
    if number not in draft.story_by_number:
        return f"the stories are {listed(runs(draft.story_by_number)) or 'still to write'}"
    labels = [option.label for option in draft.story_by_number[number].options]
    if kind in ("fate", "option") and mention.label not in ("", *labels):
        cards = listed(FateId(number, label) for label in labels)
        return f"story {number} has {cards or 'no options'}"
    return None


@hint
def dates_out_of_order(context: Context) -> Iterator[Problem]:
    """Two stories whose `when` runs against their numbers.

    Players lay the stories out by number, and read the row as a timeline. Only a date that can be
    read for certain counts: one with a year, in English or German, and with no word such as
    "before" or "around".

    Mend: correct the date, or move the story with `undo-author edit move`.

    ```diff
     stories:
       - {number: 1, when: 1 May 1888, decision: false, text: Ada buys oil.}
    -  - {number: 2, when: 2 April 1888, death: true, text: The cellar burns.}
    +  - {number: 2, when: 2 June 1888, death: true, text: The cellar burns.}
    ```
    """
    from undo_author.words.dates import period_of

    stories = context.draft.stories
    dated = {i: p for i, s in enumerate(stories) if s.number and (p := period_of(s.when))}
    rivals: dict[int, set[int]] = {index: set() for index in dated}
    for one, period in dated.items():
        for other in dated:
            if stories[one].number < stories[other].number and dated[other].is_before(period):
                rivals[one].add(other)
                rivals[other].add(one)
    # The story that clashes with most others is the one that is out of place.
    while any(rivals.values()):
        index = max(rivals, key=lambda i: (len(rivals[i]), i))
        others = rivals.pop(index)
        for other in others:
            rivals[other].remove(index)
        far = max(others, key=lambda other: (abs(other - index), other))
        story, rival = stories[index], stories[far]
        yield Problem(
            ("stories", index, "when"),
            f"Story {story.number} is set {'before' if far < index else 'after'} story "
            f"{rival.number}: {quoted(story.when)} against {quoted(rival.when)}",
            f"Correct the date, or {how('move story', story=story.number, to=rival.number)}.",
            ((f"the date of story {rival.number}", ("stories", far, "when")),),
        )
