"""What stands on the two sides of each card. A back holds only what players may see face down."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from undo_author.model.cards import Ending, Fate, Story
from undo_author.model.case import Case
from undo_author.support.words import visible
from undo_author.words.card_markup import Run, paragraphs, plain_line
from undo_author.words.catalogue import Words, points

Pile = Literal["story", "solution", "endings", "instruction", "clue", "fate", "time", "magnifier"]
Prose = list[list[Run]]

_LARGE = ("story", "solution", "endings", "instruction")


@dataclass(frozen=True)
class Item:
    """An option, a special rule or an ending."""

    label: str
    prose: Prose


@dataclass(frozen=True)
class Face:
    badge: str = ""
    title: str = ""
    subtitles: list[str] = field(default_factory=list)
    figure: str = ""  # A fate's points.
    prose: Prose = field(default_factory=list)
    items: list[Item] = field(default_factory=list)

    @property
    def text(self) -> str:
        prose = self.prose + [paragraph for item in self.items for paragraph in item.prose]
        labels = [self.badge, self.title, *self.subtitles, *(item.label for item in self.items)]
        return "".join([*labels, *(run.text for paragraph in prose for run in paragraph)])


@dataclass(frozen=True)
class Card:
    pile: Pile
    id: str  # Within its pile. Empty where there is no telling them apart.
    front: Face
    back: Face
    death: bool = False

    @property
    def is_large(self) -> bool:
        return self.pile in _LARGE

    @property
    def name(self) -> str:
        return f"{self.pile} {self.id}" if self.id else f"the {self.pile} card"


def deck_of(case: Case, words: Words, ending_cards: Sequence[Card]) -> Iterator[Card]:
    yield from (_story(story, words) for story in case.stories)
    for number, card in enumerate(case.solutions, 1):
        front = Face(
            str(number), _line(card.title) or words("deck.solution"), prose=_prose(card.text)
        )
        back = Face(str(number), words("deck.solution"), [words("deck.sealed")])
        yield Card("solution", str(number), front, back)
    yield from ending_cards
    for number, card in enumerate(case.instructions, 1):
        title = words("deck.instruction")
        front = Face(str(number), _line(card.title) or title, prose=_prose(card.text))
        yield Card("instruction", str(number), front, Face(str(number), title))
    for clue in case.clues:
        back = Face(str(clue.number), _line(clue.title))
        yield Card("clue", back.badge, Face(back.badge, back.title, prose=_prose(clue.text)), back)
    yield from (_fate(fate, case) for fate in case.fates)
    time_card, magnifier = Face(title=words("deck.time_card")), Face(title=words("deck.magnifier"))
    yield from [Card("time", "", time_card, time_card)] * case.time_cards
    yield from [Card("magnifier", "", magnifier, magnifier)] * case.magnifiers


def endings_card(endings: Sequence[Ending], words: Words, badge: str = "") -> Card:
    items = [
        Item(words.bounds(e) + f" · {words('deck.saved')}" * e.saved, _prose(e.text))
        for e in endings
    ]
    back = Face(badge, words("deck.endings"), [words("deck.sealed")])
    return Card("endings", "", Face(badge, back.title, items=items), back)


def _story(story: Story, words: Words) -> Card:
    title, *rest = [_line(t) for t in (story.title, story.when, story.where) if t.strip()] or [""]
    number = str(story.number)
    options = [Item(visible(option.label), _prose(option.text)) for option in story.options]
    items = [Item(words("deck.death"), [])] if story.death else options
    front = Face(number, title, rest, prose=_prose(story.text), items=items)
    return Card("story", number, front, Face(number, title, rest), story.death)


def _fate(fate: Fate, case: Case) -> Card:
    rules = [Item("", _prose(rule)) for rule in Words(case.label_language).special_rules(fate)]
    name = visible(str(fate.id))
    front = Face(name, figure=points(fate.points), prose=_prose(fate.text), items=rules)
    return Card("fate", name, front, Face(name))


def _prose(text: str) -> Prose:
    return paragraphs(visible(text))


def _line(text: str) -> str:
    return visible(plain_line(text))
