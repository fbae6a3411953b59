"""Who appears on which card, and how old they are there."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from undo_author.format.keys import READ
from undo_author.format.prose import prose_in
from undo_author.model.cards import Person
from undo_author.model.case import Deck
from undo_author.model.ref import Ref, ref_at
from undo_author.support.groups import grouped
from undo_author.words.dates import Moment, Period, life_date, period_of
from undo_author.words.names import NameFinder

# These go with a name, and are nobody's name alone.
_TITLES = frozenset(
    """the old young little mr mrs ms miss dr doctor sir lady lord aunt uncle father mother
    sister brother captain director professor madame der die herr frau fräulein tante onkel
    doktor vater mutter schwester bruder pfarrer alte kleine
    """.split()  # noqa: SIM905
)


class Age(NamedTuple):
    """In whole years. The two differ where the dates leave open if the birthday has passed."""

    low: int
    high: int

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


class Scene(NamedTuple):
    """One person at the time of one story."""

    story: int
    cards: list[Ref]  # Those of the story, its clue and its fates that name the person.
    age: Age | None  # None unless both dates are certain, and the person may be alive.
    absence: Literal["unborn", "dead"] | None

    @property
    def mark(self) -> str:
        """The age or a sign for a chart, in brackets where only the clue or a fate names them."""
        mark = str(self.age or {"unborn": "*", "dead": "†", None: "●"}[self.absence])
        return "" if not self.cards else mark if self.cards[0].kind == "story" else f"({mark})"


class Life(NamedTuple):
    person: Person
    scenes: list[Scene]  # One for each story, whether it names the person or not.
    other_cards: list[Ref]  # The endings, solutions and instructions that name the person.


def names_of(deck: Deck) -> dict[str, list[int]]:
    """Maps every name by which prose may call someone to their indices in `people`.

    A word of a longer name counts if nobody shares it, and it is no title and no ordinary word.
    """
    called = (dict.fromkeys(map(str.strip, (person.name, *person.also))) for person in deck.people)
    names = dict(grouped((name, index) for index, own in enumerate(called) for name in own))
    words = {(word, i) for name, owners in names.items() for word in name.split() for i in owners}
    sharers = Counter(word for word, _ in words)
    ordinary = _TITLES.union(*(re.findall(r"\w+", text) for _, text in prose_in(deck)))
    for word, index in sorted(words):
        if (
            sharers[word] == 1
            and word.isalpha()
            and word[:2].istitle()
            and word[1:]
            and word.lower() not in ordinary
        ):
            names.setdefault(word, [index])
    return names


def lives(deck: Deck) -> list[Life]:
    """Returns each person with the cards that name them and their age at each story."""
    cards: list[dict[Ref, None]] = [{} for _ in deck.people]
    for index, card in _named(deck):
        cards[index][card] = None
    times = {number: period_of(story.when) for number, story in deck.story_by_number.items()}
    found = []
    for person, own in zip(deck.people, cards, strict=True):
        born, died = life_date(person.born), life_date(person.died)
        in_row = [c for c in own if c.kind in ("story", "clue", "fate") and c.number in times]
        scenes = [
            _scene(number, [card for card in in_row if card.number == number], time, born, died)
            for number, time in times.items()
        ]
        found.append(Life(person, scenes, [card for card in own if card not in in_row]))
    return found


def _named(deck: Deck) -> Iterator[tuple[int, Ref]]:
    """Yields a person's index and each card that names them. An option counts as its story."""
    names = names_of(deck) if deck.people else {}
    finder = NameFinder(names)
    for path, text in prose_in(deck, READ) if names else ():
        if card := ref_at(deck, path[:2]):
            for found in finder.found_in(text, deck.language):
                yield from ((index, card) for index in names[found.name])


def _scene(
    story: int, cards: list[Ref], time: Period | None, born: Period | None, died: Period | None
) -> Scene:
    if time and died and died.is_before(time):
        return Scene(story, cards, None, "dead")
    if not (time and born):
        return Scene(story, cards, None, None)
    if time.is_before(born):
        return Scene(story, cards, None, "unborn")
    age = Age(max(0, _years(born.latest, time.earliest)), _years(born.earliest, time.latest))
    return Scene(story, cards, age, None)


def _years(start: Moment, end: Moment) -> int:
    return end[0] - start[0] - (end[1:3] < start[1:3])
