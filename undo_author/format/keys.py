"""Format 1 as data: every key, the kind of its value, what it is for and what it means.

The reader, the writer, the schema, sheets, forms, translations and `diff` all follow this table.
"""

from dataclasses import dataclass
from enum import Enum, Flag, auto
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
    DATE = auto()


@dataclass(frozen=True)
class Whole:
    lowest: int | None = None
    limit: int = 10**limits.DIGITS - 1


@dataclass(frozen=True)
class ListOf:
    item: "Kind"
    limit: int = limits.NODES
    takes_evidence: bool = False  # Each of its facts may come with words of the card.


@dataclass(frozen=True)
class MapOf:
    key: Simple
    value: "Record"
    example: str
    limit: int = limits.NODES


class Role(Flag):
    NONE = 0
    PROSE = auto()  # Part of the writing: it takes markup, and may be a placeholder.
    SEEN = auto()  # Players see it. Prose that they see is translated.
    PLAY = auto()  # It bears on the game or its figures.
    HEADING = auto()  # It stands on one line above the card's text.


@dataclass(frozen=True)
class Key:
    label: str  # What a form calls it.
    kind: "Kind"
    role: Role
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
    def text_keys(self) -> frozenset[str]:
        return frozenset(name for name, key in self.keys.items() if holds_text(key.kind))

    def having(self, role: Role, but: Role = Role.NONE) -> list[str]:
        """The names of the keys that have all of `role` and none of `but`."""
        return [name for name, key in self.keys.items() if key.role & (role | but) == role]

    def comma_cuts(self, name: str) -> bool:
        """Whether a comma may be part of this key's value, as in prose or in `12,5 %`."""
        return name in self.text_keys or (
            name in self.keys and self.keys[name].kind is Simple.PERCENT
        )

    def inside(self, owner: str, without: str, short: str) -> "Record":
        """Returns the record of this card as written inside its owner, where it has no number."""
        keys = {name: key for name, key in self.keys.items() if name != without}
        return Record(f"{self.noun} inside its {owner}", keys, short)


Kind = Simple | Whole | ListOf | MapOf | Record

READ = Role.PROSE | Role.SEEN  # What players read.
_HEADING, _PLAY, _SEEN, _OWN = READ | Role.HEADING, Role.PLAY, Role.SEEN, Role.NONE
_TEXT, _FLAG, _PERCENT, _CONDITION = Simple.TEXT, Simple.FLAG, Simple.PERCENT, Simple.CONDITION
_FACTS, _CARDS, _FONT = ListOf(Simple.FACT), ListOf(Simple.CARD), ListOf(Simple.FILE)
REVEALS = ListOf(Simple.FACT, takes_evidence=True)
_POINTS, _GAIN, _STOCK = (
    Whole(None, limits.POINTS),
    Whole(None, limits.STOCK),
    Whole(0, limits.STOCK),
)
MARKUP = " Use **bold** and *italic*; a blank line starts a paragraph."
_SIZE = ": tarot, poker, bridge, mini, or millimetres. The default is "
_BY_PILE = {name: name.replace("_", " ") for name in ByPile.defaults} | {"death": "death card"}

# A table reads best with one key to a row or two.
# fmt: off
_ON_ALL = {
    "notes": Key("Notes", _TEXT, _OWN, "Your own notes. Players never see them."),
    "ignore": Key("Silenced rules", ListOf(Simple.RULE), _OWN,
        "Names of rules that should keep quiet about this item."),
}
_REVEALS = Key("Tells players", REVEALS, _PLAY,
    "The facts that players learn from this card, each with the words that tell it if you like.")
_PICTURED = {
    "image": Key("Picture", Simple.FILE, _SEEN,
        "A PNG, JPEG or SVG for its front: a path from this file's folder."),
    "image_focus": Key("Part that stays", _PERCENT, _SEEN,
        "Which part of a tall picture stays on the card: from 0, its top, to 100, its foot."),
}

BONUS = Record("a bonus", {
    "points": Key("Points", _POINTS, _PLAY, "The points that the bonus adds or takes away.", True),
    "if": Key("Only with", _CARDS, _PLAY, "Fates that must all be face up at the end, such as 4B."),
    "unless": Key("Not with", _CARDS, _PLAY, "Fates of which none may be face up at the end."),
})
FATE = Record("a fate", {
    "card": Key("Card", Simple.CARD, _PLAY,
        "The story's number and the option's label, such as 4B.", True),
    "points": Key("Points", _POINTS, _PLAY,
        "What this fate adds to the score, such as +2, 0 or -1.", True),
    "text": Key("Text", _TEXT, READ, "What else the card tells the players." + MARKUP),
    "reveals": _REVEALS,
    "time_cards": Key("Time cards", _GAIN, _PLAY, "Time cards won (+) or lost (-) at once."),
    "magnifiers": Key("Magnifiers", _GAIN, _PLAY, "Magnifiers won (+) or lost (-) at once."),
    "bonuses": Key("Bonuses", ListOf(BONUS), _PLAY,
        "Extra points that depend on which other fates are up."),
    "special_rule": Key("Special rule", _TEXT, READ | _PLAY,
        "A special rule in your own words. No figure can count it."),
    **_PICTURED,
    **_ON_ALL,
})
CLUE = Record("a clue", {
    "number": Key("Number", Whole(1), _PLAY,
        "The number of the story that this clue belongs to.", True),
    "title": Key("Title", _TEXT, _HEADING, "A word or two, seen while the clue is face down."),
    "text": Key("Text", _TEXT, READ,
        "What players read when they spend a magnifier." + MARKUP, True),
    **_PICTURED,
    "reveals": _REVEALS,
    **_ON_ALL,
})
OPTION = Record("an option", {
    "text": Key("Text", _TEXT, READ, "The small change that players can make." + MARKUP, True),
    "fate": Key("Fate", FATE.inside("option", "card", "points"), _PLAY,
        "Its fate card, or just the points."),
    "ruled_out_by": Key("Ruled out by", _CONDITION, _PLAY,
        "What players must know to see that this option is not the best."),
    "tempted_by": Key("Made tempting by", _FACTS, _PLAY,
        "Red herrings that draw unprepared players to this option."),
    **_ON_ALL,
}, short="text")
STORY = Record("a story", {
    "number": Key("Number", Whole(1), _PLAY,
        "The card's number. Count from 1, in the order of time.", True),
    "title": Key("Title", _TEXT, _HEADING, "A heading, seen while the card is face down."),
    "when": Key("Time", _TEXT, _HEADING,
        "The time of the scene, seen while the card is face down."),
    "where": Key("Place", _TEXT, _HEADING,
        "The place of the scene, seen while the card is face down."),
    "text": Key("Scene", _TEXT, READ, "The scene." + MARKUP, True),
    **_PICTURED,
    "death": Key("Death card", _FLAG, _PLAY,
        "true on the one card that tells the circumstances of death."),
    "decision": Key("Offers a decision", _FLAG, _PLAY,
        "false on any other card that offers no options."),
    "reveals": _REVEALS,
    "needs": Key("Needed to choose well", _CONDITION, _PLAY,
        "What players must know to tell which option is best."),
    "clue": Key("Clue", CLUE.inside("story", "number", "text"), _PLAY,
        "Its clue card, or just the text."),
    "options": Key("Options", MapOf(Simple.LABEL, OPTION, "A: Open the door."), _PLAY,
        "The choices on this card, by label: usually A, B and C."),
    **_ON_ALL,
})
FACT = Record("a fact", {
    "text": Key("Sentence", _TEXT, Role.PROSE, "The fact in a sentence.", True),
    "follows_from": Key("Follows from", _CONDITION, _PLAY,
        "What players must know to work this fact out."),
    "refuted_by": Key("Shown to be false by", _FACTS, _PLAY,
        "Marks a red herring. Any one of these facts exposes it."),
    **_ON_ALL,
}, short="text")
PERSON = Record("a person", {
    "also": Key("Also called", ListOf(Simple.NAME), _OWN, "Other names by which cards call them."),
    "born": Key("Born", Simple.DATE, _OWN, "The year or the date of their birth."),
    "died": Key("Died", Simple.DATE, _OWN, "The year or the date of their death."),
    "notes": _ON_ALL["notes"],
})
ENDING = Record("an ending", {
    "min": Key("Lowest score", Whole(), _PLAY,
        "The lowest score with this ending. Leave it out for no bound."),
    "max": Key("Highest score", Whole(), _PLAY,
        "The highest score with this ending. Leave it out for no bound."),
    "saved": Key("Players win", _FLAG, _PLAY,
        "true where the death is prevented, so that the players win."),
    "text": Key("Text", _TEXT, READ, "How the story ends." + MARKUP, True),
    **_PICTURED,
    **_ON_ALL,
})
TEXT_CARD = Record("a solution or instruction", {
    "title": Key("Title", _TEXT, _HEADING, "The card's heading."),
    "text": Key("Text", _TEXT, READ, "What the card says." + MARKUP, True),
    **_PICTURED,
    **_ON_ALL,
})
TARGET = Record("a target", {
    "min": Key("Lowest rate", _PERCENT, _PLAY, "The lowest win rate that you accept, in percent."),
    "max": Key("Highest rate", _PERCENT, _PLAY,
        "The highest win rate that you accept, in percent."),
})
TARGETS = Record("`targets`", {
    "guessing": Key("Players who guess", TARGET, _PLAY, "How often players who guess should win."),
    "attentive": Key("Players who reason", TARGET, _PLAY,
        "How often players who reason should win."),
    "every_route": Key("From every start", TARGET, _PLAY,
        "How often players who reason should win, wherever in the row they start."),
})
SKILL = Record("`skill`", {
    "prepared": Key("When prepared", _PERCENT, _PLAY,
        "How often prepared players take a best option, in percent."),
    "unprepared": Key("When not prepared", _PERCENT, _PLAY,
        "How often players who are not prepared find one."),
})
SIZES = Record("`sizes`", {
    "large": Key("Large cards", Simple.SIZE, _SEEN,
        f"Of stories and the other large cards{_SIZE}80 x 120."),
    "small": Key("Small cards", Simple.SIZE, _SEEN,
        f"Of clues, fates and the other small cards{_SIZE}56 x 87."),
})
FONTS = Record("`fonts`", {
    "text": Key("Font for prose", _FONT, _SEEN,
        "The files of the font for prose, or their folder."),
    "headings": Key("Font for headings", _FONT, _SEEN,
        "The files of the font for titles and numbers, or their folder."),
})
COLOURS = Record("`colours`", {
    name: Key(pile.capitalize(), Simple.COLOUR, _SEEN,
        f'The colour of the {pile}, in quotes, such as "#22364a".')
    for name, pile in _BY_PILE.items()
})
BACKS = Record("`backs`", {
    name: Key(pile.capitalize(), Simple.FILE, _SEEN, f"A picture for the back of the {pile}.")
    for name, pile in _BY_PILE.items()
})
DECK = Record("`deck`", {
    "sizes": Key("Sizes", SIZES, _SEEN, "The two sizes of the cards."),
    "fonts": Key("Fonts", FONTS, _SEEN, "Fonts of your own, from this file's folder or below."),
    "colours": Key("Colours", COLOURS, _SEEN, "A colour for each pile."),
    "backs": Key("Backs", BACKS, _SEEN, "A picture for each pile's back."),
    "usual_rules": Key("Print the usual rules", _FLAG, _SEEN,
        "true prints the usual rules if the case has no others."),
    "even_type": Key("One type size a pile", _FLAG, _SEEN,
        "true sets all cards of a pile in the size of type that its fullest card needs."),
})
GROUP = Record("a condition", {
    "any": Key("Any of", ListOf(_CONDITION), _PLAY, "Holds when players know any one of these."),
    "at_least": Key("At least", Whole(1), _PLAY,
        "How many of the items under `of` players must know."),
    "of": Key("Of these", ListOf(_CONDITION), _PLAY, "The items that `at_least` counts."),
})
CASE = Record("the top of the file", {
    "format": Key("Format", Whole(1), _OWN, "The version of the case format: 1."),
    "title": Key("Title", _TEXT, _HEADING, "The name of the case.", True),
    "revision": Key("Revision", _TEXT, _SEEN,
        "Tells this version from others, such as Draft 3. It stands on every card and in games."),
    "language": Key("Language", Simple.LANGUAGE, _OWN,
        "The language of the cards, such as en (default) or de."),
    "authors": Key("Authors", ListOf(Simple.NAME), _SEEN, "Who wrote the case."),
    "time_cards": Key("Time cards", _STOCK, _PLAY, "Time cards at setup. The default is 9."),
    "magnifiers": Key("Magnifiers", _STOCK, _PLAY, "Magnifiers at setup. The default is 4."),
    "targets": Key("Targets", TARGETS, _PLAY, "The win rates that you aim for."),
    "deck": Key("Look", DECK, _SEEN, "How the printed cards look."),
    "skill": Key("Skill", SKILL, _PLAY, "How well real players choose, as your playtests suggest."),
    "people": Key("People", MapOf(Simple.NAME, PERSON, "Ada: {born: 1861}", limits.PEOPLE), _OWN,
        "The people of the case, each under the name by which cards call them."),
    "stories": Key("Stories", ListOf(STORY, limits.STORIES), _PLAY, "The story cards.", True),
    "clues": Key("Clues", ListOf(CLUE), _PLAY,
        "The clue cards that are not written inside their stories."),
    "fates": Key("Fates", ListOf(FATE), _PLAY,
        "The fate cards that are not written inside their options."),
    "facts": Key("Facts",
        MapOf(Simple.FACT, FACT, "door-locked: The door was locked.", limits.FACTS), _PLAY,
        "What players can learn, each under an id of your choice."),
    "endings": Key("Endings", ListOf(ENDING), _PLAY,
        "The endings, by score. By default 5 points or more win."),
    "solutions": Key("Solutions", ListOf(TEXT_CARD), _SEEN, "The solution cards, in order."),
    "instructions": Key("Instructions", ListOf(TEXT_CARD), _SEEN,
        "The instruction cards, in order."),
    "notes": _ON_ALL["notes"],
    "ignore": Key("Silenced rules", ListOf(Simple.RULE), _OWN,
        "Names of rules that should keep quiet in this file."),
})
# fmt: on

RECORDS = (
    *(STORY, OPTION, CLUE, FATE, BONUS, FACT, ENDING, TEXT_CARD),
    *(TARGETS, SKILL, GROUP, PERSON, CASE),
)


def holds_text(kind: Kind) -> bool:
    return kind is _TEXT or (isinstance(kind, Record) and kind.short == "text")


def key_at(path: tuple[str | int, ...]) -> Key | None:
    """The key that a key path ends at or in."""
    key: Key | None = None
    kind: Kind = CASE
    for step in path:
        if isinstance(kind, Record):
            if (key := kind.keys.get(str(step))) is None:
                return None
            kind = key.kind
        elif isinstance(kind, ListOf | MapOf):
            kind = kind.item if isinstance(kind, ListOf) else kind.value
    return key


ALL_KEYS = frozenset(name for record in RECORDS for name in record.keys)
TEXT_KEYS = frozenset(name for record in RECORDS for name in record.text_keys)
