"""Plain values to cards. Both layouts end up in the same sorted piles, and their places too."""

from collections.abc import Callable
from typing import Any, TypeVar

from undo_author.format.records import Fields
from undo_author.format.reveals import by_fact
from undo_author.format.source import Place
from undo_author.model.cards import (
    Bonus,
    Clue,
    Ending,
    Evidence,
    Fact,
    Fate,
    FateId,
    Option,
    Person,
    Skill,
    Story,
    Target,
    Targets,
    TextCard,
)
from undo_author.model.case import NO_NUMBER, Draft
from undo_author.model.look import ByPile, Fonts, Look, Sizes

Card = TypeVar("Card")


def build_draft(fields: Fields, root: Place) -> Draft:
    """Builds the Draft, and moves the places under `root` to their cards' key paths in it."""
    fields.pop("format", None)
    clues = [
        (Clue(number=f.pop("number", NO_NUMBER), **_split(f)), p)
        for f, p in _items(fields, root, "clues")
    ]
    fates = [
        (_fate(f.pop("card", FateId(NO_NUMBER, "")), f), p)
        for f, p in _items(fields, root, "fates")
    ]
    stories = [(_story(f, p, clues, fates), p) for f, p in _items(fields, root, "stories")]
    if targets := {name: Target(**f) for name, f in fields.pop("targets", {}).items() if f}:
        fields["targets"] = Targets(**targets)
    if skill := fields.pop("skill", None):
        fields["skill"] = Skill(**skill)
    return Draft(
        look=_look(fields.pop("deck", {})),
        stories=_pile(root, "stories", stories, lambda story: story.number),
        clues=_pile(root, "clues", clues, lambda clue: clue.number),
        fates=_pile(root, "fates", fates, lambda fate: fate.id),
        facts=tuple(Fact(id=name, **f) for name, f in fields.pop("facts", {}).items()),
        people=tuple(Person(name=name, **f) for name, f in fields.pop("people", {}).items()),
        endings=tuple(Ending(**f) for f in fields.pop("endings", ())),
        solutions=tuple(TextCard(**f) for f in fields.pop("solutions", ())),
        instructions=tuple(TextCard(**f) for f in fields.pop("instructions", ())),
        **fields,
    )


def _split(card: Fields) -> Fields:
    """Parts the evidence from the facts in a card's `reveals`."""
    reveals = card.get("reveals", ())
    if evidence := tuple(item for item in reveals if isinstance(item, Evidence)):
        return card | {"reveals": tuple(by_fact(reveals)), "evidence": evidence}
    return card


def _look(fields: Fields) -> Look:
    parts = {"sizes": Sizes, "fonts": Fonts, "colours": ByPile, "backs": ByPile}
    return Look(**{name: parts[name](**f) if name in parts else f for name, f in fields.items()})


def _items(fields: Fields, place: Place, key: str) -> list[tuple[Fields, Place]]:
    return [(item, place.children[key].children[i]) for i, item in enumerate(fields.pop(key, ()))]


def _story(
    fields: Fields, place: Place, clues: list[tuple[Clue, Place]], fates: list[tuple[Fate, Place]]
) -> Story:
    """Takes the clue and fates that are written inside the story out to their piles."""
    number = fields.setdefault("number", NO_NUMBER)
    if "clue" in fields:
        clues.append(
            (Clue(number=number, **_split(fields.pop("clue"))), place.children.pop("clue"))
        )
    options = []
    for index, (label, option) in enumerate(fields.pop("options", {}).items()):
        if "fate" in option:
            inside = place.children["options"].children[index].children.pop("fate")
            fates.append((_fate(FateId(number, label), option.pop("fate")), inside))
        options.append(Option(label=label, **option))
    labels = [option.label for option in options]
    if labels != sorted(labels) and all(len(label) == 1 for label in labels):
        order = sorted(range(len(labels)), key=labels.__getitem__)
        places = place.children["options"].children
        places.update({new: places[old] for new, old in enumerate(order)})
        options = [options[old] for old in order]
    return Story(options=tuple(options), **_split(fields))


def _fate(card: FateId, fields: Fields) -> Fate:
    bonuses = tuple(
        Bonus(points=f.get("points", 0), if_up=f.get("if", ()), unless_up=f.get("unless", ()))
        for f in fields.pop("bonuses", ())
    )
    fields.setdefault("points", 0)
    return Fate(story=card.story, label=card.label, bonuses=bonuses, **_split(fields))


def _pile(
    root: Place, key: str, cards: list[tuple[Card, Place]], order: Callable[[Card], Any]
) -> tuple[Card, ...]:
    """Sorts the cards and their places. Cards with the same number keep the file's order."""
    cards.sort(key=lambda pair: (order(pair[0]), (pair[1].value.alias or pair[1].value).start))
    if cards:
        pile = root.children.setdefault(key, Place(None, cards[0][1].value))
        pile.children = {index: place for index, (_, place) in enumerate(cards)}
    return tuple(card for card, _ in cards)
