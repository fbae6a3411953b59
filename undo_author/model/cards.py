"""The cards and facts of a case. Texts are as typed; fact ids are as `facts` declares them."""

import re
from decimal import Decimal
from math import inf
from typing import Any, ClassVar, NamedTuple, NoReturn, Self, dataclass_transform

_REQUIRED = object()
PLACEHOLDER = re.compile(r"\s*TODO\b")  # At the start of a text that is still to write.


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Frozen:
    """A record whose fields are given by name. Frozen dataclasses would do, but compiling them
    costs a twelfth of a run of `check`."""

    defaults: ClassVar[dict[str, Any]] = {}

    def __init_subclass__(cls) -> None:
        own = {name: vars(cls).get(name, _REQUIRED) for name in cls.__annotations__}
        cls.defaults = cls.defaults | own

    def __init__(self, **values: Any) -> None:
        vars(self).update(values)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.given() == other.given()

    def __hash__(self) -> int:
        return hash(tuple(self.given().values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{k}={v!r}' for k, v in self.given().items())})"

    def replace(self, **changes: Any) -> Self:
        kept = {name: value for name, value in vars(self).items() if name in self.defaults}
        return type(self)(**kept | changes)

    def given(self) -> dict[str, Any]:
        """The fields that differ from their defaults."""
        values = ((name, getattr(self, name), usual) for name, usual in self.defaults.items())
        return {name: value for name, value, usual in values if value != usual}


class AtLeast(Frozen):
    """A condition over two or more different parts: all of them, any one, or a number between."""

    count: int
    of: tuple["str | AtLeast", ...]


Condition = str | AtLeast


def at_least(count: int, parts: tuple[Condition, ...]) -> Condition:
    """Returns the condition that `count` of the parts hold, or the part itself if it is alone."""
    return parts[0] if len(parts) == 1 else AtLeast(count=count, of=parts)


class FateId(NamedTuple):
    story: int
    label: str

    def __str__(self) -> str:
        return f"{self.story}{self.label}"


class Evidence(NamedTuple):
    """The words with which a card tells a fact that it reveals."""

    fact: str
    quotes: tuple[str, ...]


class Annotatable(Frozen):
    """Anything that may carry the designer's notes and silence rules."""

    text: str = ""
    notes: str = ""
    ignore: tuple[str, ...] = ()


class Pictured(Annotatable):
    """An item that is printed as a card."""

    image: str = ""  # A path from the case file's folder.
    image_focus: Decimal | None = None  # In percent, from its top.


class Option(Annotatable):
    label: str
    ruled_out_by: Condition | None = None
    tempted_by: tuple[str, ...] = ()


class Story(Pictured):
    number: int
    title: str = ""
    when: str = ""
    where: str = ""
    death: bool = False
    decision: bool = True
    reveals: tuple[str, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    needs: Condition | None = None
    options: tuple[Option, ...] = ()

    @property
    def has_decision(self) -> bool:
        return self.decision and not self.death


class Clue(Pictured):
    number: int
    title: str = ""
    reveals: tuple[str, ...] = ()
    evidence: tuple[Evidence, ...] = ()


class Bonus(Frozen):
    """Extra points that count if its fate and all of `if_up` are up, and none of `unless_up`."""

    points: int
    if_up: tuple[FateId, ...] = ()
    unless_up: tuple[FateId, ...] = ()


class Fate(Pictured):
    story: int
    label: str
    points: int
    reveals: tuple[str, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    time_cards: int = 0
    magnifiers: int = 0
    bonuses: tuple[Bonus, ...] = ()
    special_rule: str = ""

    @property
    def id(self) -> FateId:
        return FateId(self.story, self.label)


class Fact(Annotatable):
    id: str
    follows_from: Condition | None = None
    refuted_by: tuple[str, ...] = ()


class Ending(Pictured):
    min: int | None = None
    max: int | None = None
    saved: bool = False

    @property
    def low(self) -> float:
        return -inf if self.min is None else self.min

    @property
    def high(self) -> float:
        return inf if self.max is None else self.max

    def holds(self, score: int) -> bool:
        return self.low <= score <= self.high

    @property
    def bounds(self) -> str:
        """The band in English: `3 to 4`, `9 and up`."""
        if self.min is None:
            return "any score" if self.max is None else f"{self.max} and below"
        if self.max is None:
            return f"{self.min} and up"
        return str(self.min) if self.min == self.max else f"{self.min} to {self.max}"


class TextCard(Pictured):
    """A solution or an instruction card."""

    title: str = ""


class Person(Frozen):
    name: str
    also: tuple[str, ...] = ()  # The other names by which the cards call them.
    born: str = ""  # A year or a date, as typed.
    died: str = ""
    notes: str = ""


class Target(Frozen):
    """Inclusive bounds on a win rate, in percent."""

    min: Decimal | None = None
    max: Decimal | None = None

    @property
    def bounds(self) -> str:
        low, high = (None if b is None else f"{b.normalize():f}%" for b in (self.min, self.max))
        if low and high:
            return f"{low} to {high}"
        return f"at least {low}" if low else f"at most {high or '100%'}"


class Targets(Frozen):
    guessing: Target | None = None
    attentive: Target | None = None
    every_route: Target | None = None


class Skill(Frozen):
    """How often players take a best option, in percent."""

    prepared: Decimal | None = None
    unprepared: Decimal | None = None
