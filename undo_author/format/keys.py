"""Format 1 as data: every key, the kind of its value and what it means.

The reader and the published schema both follow this table.
"""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from undo_author.model import limits
from undo_author.model.look import ByPile


class Simple(Enum):
    TEXT = auto()
    NAME = auto()  # Text in a list, where a comma separates and cuts nothing.
    RULE = auto()
    LANGUAGE = auto()
    FLAG = auto()
    PERCENT = auto()
    CARD = auto()
    LABEL = auto()
    FACT = auto()
    CONDITION = auto()
    FILE = auto()
    SIZE = auto()
    COLOUR = auto()


@dataclass(frozen=True)
class Whole:
    lowest: int | None = None
    limit: int = 10**limits.DIGITS - 1


@dataclass(frozen=True)
class ListOf:
    item: "Kind"
    limit: int = limits.NODES


@dataclass(frozen=True)
class MapOf:
    key: Simple
    value: "Record"
    example: str
    limit: int = limits.NODES


@dataclass(frozen=True)
class Key:
    kind: "Kind"
    meaning: str
    required: bool = False


@dataclass(frozen=True, eq=False)
class Record:
    noun: str
    keys: dict[str, Key]
    short: str | None = None  # The key that a bare value stands for.

    @cached_property
    def required(self) -> list[str]:
        return [name for name, key in self.keys.items() if key.required]

    @cached_property
    def prose_keys(self) -> frozenset[str]:
        return frozenset(name for name, key in self.keys.items() if holds_prose(key.kind))

    def comma_cuts(self, name: str) -> bool:
        """Whether a comma may be part of this key's value, as in prose or in `12,5 %`."""
        return name in self.prose_keys or (
            name in self.keys and self.keys[name].kind is Simple.PERCENT
        )

    def inside(self, owner: str, without: str, short: str) -> "Record":
        """This card as it is written inside its owner, which gives it its number."""
        keys = {name: key for name, key in self.keys.items() if name != without}
        return Record(f"{self.noun} inside its {owner}", keys, short)


Kind = Simple | Whole | ListOf | MapOf | Record

_TEXT = Simple.TEXT
_FACTS = ListOf(Simple.FACT)
_POINTS = Whole(limit=limits.POINTS)
MARKUP = " Use **bold** and *italic*; a blank line starts a paragraph."
_ON_ALL = {
    "notes": Key(_TEXT, "Your own notes. Players never see them."),
    "ignore": Key(ListOf(Simple.RULE), "Names of rules that should keep quiet about this item."),
}
_REVEALS = {"reveals": Key(_FACTS, "The facts that players learn from this card.")}
_IMAGE = {
    "image": Key(Simple.FILE, "A PNG, JPEG or SVG for its front: a path from this file's folder.")
}

BONUS = Record(
    "a bonus",
    {
        "points": Key(_POINTS, "The points that the bonus adds or takes away.", True),
        "if": Key(ListOf(Simple.CARD), "Fates that must all be face up at the end, such as 4B."),
        "unless": Key(ListOf(Simple.CARD), "Fates of which none may be face up at the end."),
    },
)
FATE = Record(
    "a fate",
    {
        "card": Key(Simple.CARD, "The story's number and the option's label, such as 4B.", True),
        "points": Key(_POINTS, "What this fate adds to the score, such as +2, 0 or -1.", True),
        "text": Key(_TEXT, "What else the card tells the players." + MARKUP),
        **_REVEALS,
        "time_cards": Key(Whole(limit=limits.STOCK), "Time cards won (+) or lost (-) at once."),
        "magnifiers": Key(Whole(limit=limits.STOCK), "Magnifiers won (+) or lost (-) at once."),
        "bonuses": Key(ListOf(BONUS), "Extra points that depend on which other fates are up."),
        "special_rule": Key(_TEXT, "A special rule in your own words. No figure can count it."),
        **_IMAGE,
        **_ON_ALL,
    },
)
CLUE = Record(
    "a clue",
    {
        "number": Key(Whole(1), "The number of the story that this clue belongs to.", True),
        "title": Key(_TEXT, "A word or two, seen while the clue is face down."),
        "text": Key(_TEXT, "What players read when they spend a magnifier." + MARKUP, True),
        **_IMAGE,
        **_REVEALS,
        **_ON_ALL,
    },
)
OPTION = Record(
    "an option",
    {
        "text": Key(_TEXT, "The small change that players can make." + MARKUP, True),
        "fate": Key(FATE.inside("option", "card", "points"), "Its fate card, or just the points."),
        "ruled_out_by": Key(
            Simple.CONDITION, "What players must know to see that this option is not the best."
        ),
        "tempted_by": Key(_FACTS, "Red herrings that draw unprepared players to this option."),
        **_ON_ALL,
    },
    short="text",
)
STORY = Record(
    "a story",
    {
        "number": Key(Whole(1), "The card's number. Count from 1, in the order of time.", True),
        "title": Key(_TEXT, "A heading, seen while the card is face down."),
        "when": Key(_TEXT, "The time of the scene, seen while the card is face down."),
        "where": Key(_TEXT, "The place of the scene, seen while the card is face down."),
        "text": Key(_TEXT, "The scene." + MARKUP, True),
        **_IMAGE,
        "death": Key(Simple.FLAG, "true on the one card that tells the circumstances of death."),
        "decision": Key(Simple.FLAG, "false on any other card that offers no options."),
        **_REVEALS,
        "needs": Key(Simple.CONDITION, "What players must know to tell which option is best."),
        "clue": Key(CLUE.inside("story", "number", "text"), "Its clue card, or just the text."),
        "options": Key(
            MapOf(Simple.LABEL, OPTION, "A: Open the door."),
            "The choices on this card, by label: usually A, B and C.",
        ),
        **_ON_ALL,
    },
)
FACT = Record(
    "a fact",
    {
        "text": Key(_TEXT, "The fact in a sentence.", True),
        "follows_from": Key(Simple.CONDITION, "What players must know to work this fact out."),
        "refuted_by": Key(_FACTS, "Marks a red herring. Any one of these facts exposes it."),
        **_ON_ALL,
    },
    short="text",
)
ENDING = Record(
    "an ending",
    {
        "min": Key(Whole(), "The lowest score with this ending. Leave it out for no bound."),
        "max": Key(Whole(), "The highest score with this ending. Leave it out for no bound."),
        "saved": Key(Simple.FLAG, "true where the death is prevented, so that the players win."),
        "text": Key(_TEXT, "How the story ends." + MARKUP, True),
        **_IMAGE,
        **_ON_ALL,
    },
)
TEXT_CARD = Record(
    "a solution or instruction",
    {
        "title": Key(_TEXT, "The card's heading."),
        "text": Key(_TEXT, "What the card says." + MARKUP, True),
        **_IMAGE,
        **_ON_ALL,
    },
)
TARGET = Record(
    "a target",
    {
        "min": Key(Simple.PERCENT, "The lowest win rate that you accept, in percent."),
        "max": Key(Simple.PERCENT, "The highest win rate that you accept, in percent."),
    },
)
TARGETS = Record(
    "`targets`",
    {
        "guessing": Key(TARGET, "How often players who guess should win."),
        "attentive": Key(TARGET, "How often players who reason should win."),
        "every_route": Key(
            TARGET, "How often players who reason should win, wherever in the row they start."
        ),
    },
)
SKILL = Record(
    "`skill`",
    {
        "prepared": Key(
            Simple.PERCENT, "How often prepared players take a best option, in percent."
        ),
        "unprepared": Key(Simple.PERCENT, "How often players who are not prepared find one."),
    },
)
_SIZE = ": tarot, poker, bridge, mini, or millimetres. The default is "
_FONT = ListOf(Simple.FILE)
_PILES = {name: name.replace("_", " ") for name in ByPile.defaults} | {"death": "death card"}
SIZES = Record(
    "`sizes`",
    {
        "large": Key(Simple.SIZE, f"Of stories and the other large cards{_SIZE}80 x 120."),
        "small": Key(Simple.SIZE, f"Of clues, fates and the other small cards{_SIZE}56 x 87."),
    },
)
FONTS = Record(
    "`fonts`",
    {
        "text": Key(_FONT, "The files of the font for prose, or their folder."),
        "headings": Key(_FONT, "The files of the font for titles and numbers, or their folder."),
    },
)
COLOURS = Record(
    "`colours`",
    {
        name: Key(Simple.COLOUR, f'The colour of the {pile}, in quotes, such as "#22364a".')
        for name, pile in _PILES.items()
    },
)
BACKS = Record(
    "`backs`",
    {
        name: Key(Simple.FILE, f"A picture for the back of the {pile}.")
        for name, pile in _PILES.items()
    },
)
DECK = Record(
    "`deck`",
    {
        "sizes": Key(SIZES, "The two sizes of the cards."),
        "fonts": Key(FONTS, "Fonts of your own, from this file's folder or below."),
        "colours": Key(COLOURS, "A colour for each pile."),
        "backs": Key(BACKS, "A picture for each pile's back."),
        "usual_rules": Key(Simple.FLAG, "true prints the usual rules if the case has no others."),
    },
)
GROUP = Record(
    "a condition",
    {
        "any": Key(ListOf(Simple.CONDITION), "Holds when players know any one of these."),
        "at_least": Key(Whole(1), "How many of the items under `of` players must know."),
        "of": Key(ListOf(Simple.CONDITION), "The items that `at_least` counts."),
    },
)
CASE = Record(
    "the top of the file",
    {
        "format": Key(Whole(1), "The version of the case format: 1."),
        "title": Key(_TEXT, "The name of the case.", True),
        "language": Key(Simple.LANGUAGE, "The language of the cards, such as en (default) or de."),
        "authors": Key(ListOf(Simple.NAME), "Who wrote the case."),
        "time_cards": Key(Whole(0, limits.STOCK), "Time cards at setup. The default is 9."),
        "magnifiers": Key(Whole(0, limits.STOCK), "Magnifiers at setup. The default is 4."),
        "targets": Key(TARGETS, "The win rates that you aim for."),
        "deck": Key(DECK, "How the printed cards look."),
        "skill": Key(SKILL, "How well real players choose, as your playtests suggest."),
        "stories": Key(ListOf(STORY, limits.STORIES), "The story cards.", True),
        "clues": Key(ListOf(CLUE), "The clue cards that are not written inside their stories."),
        "fates": Key(ListOf(FATE), "The fate cards that are not written inside their options."),
        "facts": Key(
            MapOf(Simple.FACT, FACT, "door-locked: The door was locked.", limits.FACTS),
            "What players can learn, each under an id of your choice.",
        ),
        "endings": Key(ListOf(ENDING), "The endings, by score. By default 5 points or more win."),
        "solutions": Key(ListOf(TEXT_CARD), "The solution cards, in order."),
        "instructions": Key(ListOf(TEXT_CARD), "The instruction cards, in order."),
        "notes": _ON_ALL["notes"],
        "ignore": Key(ListOf(Simple.RULE), "Names of rules that should keep quiet in this file."),
    },
)

RECORDS = (STORY, OPTION, CLUE, FATE, BONUS, FACT, ENDING, TEXT_CARD, TARGETS, SKILL, GROUP, CASE)


def holds_prose(kind: Kind) -> bool:
    return kind is _TEXT or (isinstance(kind, Record) and kind.short == "text")


ALL_KEYS = frozenset(name for record in RECORDS for name in record.keys)
PROSE_KEYS = frozenset(name for record in RECORDS for name in record.prose_keys)
