"""Who is named on which card, and how old they are there."""

from typing import Literal, NamedTuple

from undo_author.analysis.people import lives
from undo_author.model.case import Draft
from undo_author.model.ref import Ref, ref_at
from undo_author.workspace.bridge.plain import Path


class NamedCard(NamedTuple):
    name: str
    path: Path


class Appearance(NamedTuple):
    story: int
    cards: list[NamedCard]  # Empty where the person is not named there.
    age: str  # Empty unless it is certain.
    absence: Literal["unborn", "dead"] | None


class PersonView(NamedTuple):
    at: int  # Their place among the people.
    name: str
    scenes: list[Appearance]
    other_cards: list[NamedCard]


def people_in(draft: Draft) -> list[PersonView]:
    if not draft.people:
        return []
    paths = {ref_at(draft, path): path for path, _ in draft.items()}

    def named(cards: list[Ref]) -> list[NamedCard]:
        return [NamedCard(f"{c.kind.title()} {c.name}", [*paths[c], "text"]) for c in cards]

    return [
        PersonView(
            at,
            life.person.name,
            [Appearance(s.story, named(s.cards), str(s.age or ""), s.absence) for s in life.scenes],
            named(life.other_cards),
        )
        for at, life in enumerate(lives(draft))
    ]
