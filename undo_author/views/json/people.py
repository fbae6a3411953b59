"""The JSON of `people`."""

from typing import Literal

from typing_extensions import TypedDict

from undo_author.analysis.people import Life
from undo_author.views.json.diff import Bounds


class Scene(TypedDict):
    """A person at the time of one story. `cards` are those of the story, its clue and its fates
    that name them, such as `clue:4`. `age` has two bounds, since a year alone leaves open whether
    the birthday has passed. It is null where a date is not certain, and with an `absence`."""

    story: int
    cards: list[str]
    age: Bounds | None
    absence: Literal["unborn", "dead"] | None


class Person(TypedDict):
    """`born` and `died` are as written. There is a scene for every story. `other_cards` are the
    endings, solutions and instructions that name the person."""

    name: str
    also: list[str]
    born: str | None
    died: str | None
    scenes: list[Scene]
    other_cards: list[str]


class Document(TypedDict):
    """What `undo-author people --format json` prints."""

    version: Literal[1]
    people: list[Person]


def document(lives: list[Life]) -> Document:
    return {"version": 1, "people": list(map(_person, lives))}


def _person(life: Life) -> Person:
    return {
        "name": life.person.name,
        "also": list(life.person.also),
        "born": life.person.born or None,
        "died": life.person.died or None,
        "scenes": [
            {
                "story": story,
                "cards": list(map(str, cards)),
                "age": {"low": age.low, "high": age.high} if age else None,
                "absence": absence,
            }
            for story, cards, age, absence in life.scenes
        ],
        "other_cards": list(map(str, life.other_cards)),
    }
