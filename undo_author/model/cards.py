"""The cards and facts of a case. Texts are as typed; fact ids are as `facts` declares them."""

from dataclasses import dataclass, fields
from decimal import Decimal
from functools import cache
from typing import Any, NamedTuple, Self, dataclass_transform


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Frozen:
    """Every subclass is a frozen dataclass whose fields are given by name."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)

    def replace(self, **changes: Any) -> Self:
        return type(self)(**{name: getattr(self, name) for name in self.defaults()} | changes)

    @classmethod
    @cache
    def defaults(cls: Any) -> dict[str, Any]:
        """By field. That of a required field equals no value."""
        return {field.name: field.default for field in fields(cls)}

    def given(self) -> dict[str, Any]:
        """The fields that differ from their defaults."""
        values = ((name, getattr(self, name), usual) for name, usual in self.defaults().items())
        return {name: value for name, value, usual in values if value != usual}


class AtLeast(Frozen):
    """A condition over two or more different parts: all of them, any one, or a number between."""

    count: int
    of: tuple["str | AtLeast", ...]


Condition = str | AtLeast


def at_least(count: int, parts: tuple[Condition, ...]) -> Condition:
    """The one spelling of a condition: a group of one part is that part."""
    return parts[0] if len(parts) == 1 else AtLeast(count=count, of=parts)


class FateId(NamedTuple):
    story: int
    label: str

    def __str__(self) -> str:
        return f"{self.story}{self.label}"


class Item(Frozen):
    """Anything that may carry the designer's notes and silence rules."""

    text: str = ""
    notes: str = ""
    ignore: tuple[str, ...] = ()


class Option(Item):
    label: str
    ruled_out_by: Condition | None = None
    tempted_by: tuple[str, ...] = ()


class Story(Item):
    number: int
    title: str = ""
    when: str = ""
    where: str = ""
    death: bool = False
    decision: bool = True
    reveals: tuple[str, ...] = ()
    needs: Condition | None = None
    options: tuple[Option, ...] = ()

    @property
    def has_decision(self) -> bool:
        return self.decision and not self.death


class Clue(Item):
    number: int
    title: str = ""
    reveals: tuple[str, ...] = ()


class Bonus(Frozen):
    """Counts when its own fate and all of `if_up` are up, and none of `unless_up` is."""

    points: int
    if_up: tuple[FateId, ...] = ()
    unless_up: tuple[FateId, ...] = ()


class Fate(Item):
    story: int
    label: str
    points: int
    reveals: tuple[str, ...] = ()
    time_cards: int = 0
    magnifiers: int = 0
    bonuses: tuple[Bonus, ...] = ()
    special_rule: str = ""

    @property
    def id(self) -> FateId:
        return FateId(self.story, self.label)


class Fact(Item):
    id: str
    follows_from: Condition | None = None
    refuted_by: tuple[str, ...] = ()


class Ending(Item):
    min: int | None = None
    max: int | None = None
    saved: bool = False

    def holds(self, score: int) -> bool:
        return (self.min is None or self.min <= score) and (self.max is None or score <= self.max)

    @property
    def bounds(self) -> str:
        """The band in English: `3 to 4`, `9 and up`."""
        if self.min is None:
            return "any score" if self.max is None else f"{self.max} and below"
        if self.max is None:
            return f"{self.min} and up"
        return str(self.min) if self.min == self.max else f"{self.min} to {self.max}"


class TextCard(Item):
    """A solution or an instruction card."""

    title: str = ""


class Target(Frozen):
    """Inclusive bounds on a win rate, in percent."""

    min: Decimal | None = None
    max: Decimal | None = None


class Targets(Frozen):
    guessing: Target | None = None
    attentive: Target | None = None
