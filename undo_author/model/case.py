"""A deck of cards: as written (`Draft`), and as a game that can be played (`Case`)."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, Literal, TypeVar

from undo_author.model import cards
from undo_author.model.look import Look
from undo_author.model.phrasing import Phrasing
from undo_author.support.languages import base

# The way to a value in a Draft, such as ("stories", 0, "options", 2, "ruled_out_by").
KeyPath = tuple[str | int, ...]

# Stands for a story, clue or fate number that could not be read.
NO_NUMBER = 0

AnyDeck = TypeVar("AnyDeck", bound="Deck")

# For a case that has none of its own. `Words.endings` gives them their texts.
DEFAULT_ENDINGS = (
    *(cards.Ending(min=low, max=high) for low, high in ((None, -1), (0, 2), (3, 4))),
    *(cards.Ending(min=low, max=high, saved=True) for low, high in ((5, 6), (7, 8), (9, None))),
)


class Deck(cards.Frozen):
    """What Draft and Case share. Stories, clues and fates are sorted, whatever the file's order."""

    title: str = ""
    revision: str = ""
    language: str = "en"
    authors: tuple[str, ...] = ()
    notes: str = ""
    ignore: tuple[str, ...] = ()
    time_cards: int = 9
    magnifiers: int = 4
    targets: cards.Targets | None = None
    skill: cards.Skill | None = None
    look: Look = Look()
    people: tuple[cards.Person, ...] = ()
    stories: tuple[cards.Story, ...] = ()
    clues: tuple[cards.Clue, ...] = ()
    fates: tuple[cards.Fate, ...] = ()
    facts: tuple[cards.Fact, ...] = ()
    endings: tuple[cards.Ending, ...] = ()
    solutions: tuple[cards.TextCard, ...] = ()
    instructions: tuple[cards.TextCard, ...] = ()
    phrasing: Phrasing | None = None  # Only a translation gives it one.

    def as_a(self, kind: type[AnyDeck], **changes: Any) -> AnyDeck:
        """The same cards as a Draft or as a Case."""
        return kind(**{name: getattr(self, name) for name in Deck.defaults} | changes)

    def items(self) -> Iterator[tuple[KeyPath, cards.Annotatable]]:
        """Every card, option, fact and ending, with its key path."""
        for pile in ("stories", "clues", "fates", "facts", "endings", "solutions", "instructions"):
            for index, item in enumerate(getattr(self, pile)):
                yield (pile, index), item
                for position, option in enumerate(item.options if pile == "stories" else ()):
                    yield (pile, index, "options", position), option

    @cached_property
    def story_by_number(self) -> dict[int, cards.Story]:
        return {story.number: story for story in self.stories}

    @cached_property
    def clue_by_number(self) -> dict[int, cards.Clue]:
        return {clue.number: clue for clue in self.clues}

    @cached_property
    def fate_by_id(self) -> dict[cards.FateId, cards.Fate]:
        return {fate.id: fate for fate in self.fates}

    @cached_property
    def fact_by_id(self) -> dict[str, cards.Fact]:
        return {fact.id: fact for fact in self.facts}

    @property
    def decisions(self) -> list[cards.Story]:
        return [story for story in self.stories if story.has_decision]

    @cached_property
    def offered(self) -> frozenset[cards.FateId]:
        """The fates that the decisions' options call for."""
        return frozenset(cards.FateId(s.number, o.label) for s in self.decisions for o in s.options)

    @property
    def label_language(self) -> Literal["en", "de"]:
        """The language of our own labels for this case, unless a translation brings its own."""
        return "de" if base(self.language) == "de" else "en"

    @property
    def bands(self) -> tuple[cards.Ending, ...]:
        """The endings in force: the designer's own, or else the default ones."""
        return self.endings or DEFAULT_ENDINGS

    @property
    def winning_score(self) -> int | None:
        """The score from which players win. None unless just the scores from there up do."""
        low = min((e.min for e in self.bands if e.saved and e.min is not None), default=None)
        if low is None:
            return None
        is_clear = all(e.saved == (e.min is not None and e.min >= low) for e in self.bands)
        return low if is_clear else None

    def ending_for(self, score: int) -> cards.Ending | None:
        return next((ending for ending in self.bands if ending.holds(score)), None)

    def is_win(self, score: int) -> bool:
        ending = self.ending_for(score)
        return ending is not None and ending.saved


class Draft(Deck):
    """The cards as written, gaps and doubles included."""

    # Values that could not be read, or only by a guess. Their fields hold a stand-in.
    unread: frozenset[KeyPath] = frozenset()
    has_duplicate_keys: bool = False

    @cached_property
    def _unread_keys(self) -> set[tuple[str, ...]]:
        return {tuple(step for step in path if isinstance(step, str)) for path in self.unread}

    def any_unread(self, *keys: str) -> bool:
        """Whether any card has these keys unread, as in `any_unread("fates", "points")`."""
        return keys in self._unread_keys

    @cached_property
    def _paths(self) -> dict[tuple[str, object], KeyPath]:
        ids: dict[str, list[object]] = {
            "stories": [story.number for story in self.stories],
            "fates": [fate.id for fate in self.fates],
            "facts": [fact.id for fact in self.facts],
        }
        return {
            (pile, card): (pile, index)
            for pile, names in ids.items()
            for index, card in enumerate(names)
        }

    def story_path(self, number: int) -> KeyPath:
        return self._paths["stories", number]

    def option_path(self, card: cards.FateId) -> KeyPath:
        labels = [option.label for option in self.story_by_number[card.story].options]
        return (*self.story_path(card.story), "options", labels.index(card.label))

    def fate_path(self, fate: cards.FateId) -> KeyPath:
        return self._paths["fates", fate]

    def fact_path(self, fact: str) -> KeyPath:
        return self._paths["facts", fact]


class Case(Deck):
    """A defined game.

    It has one death card and no card twice. Every decision has options and every option a fate;
    a story with no decision has no options. Stray clues and fates are left out, so a bonus may
    name a fate that is never up. A story may lack its clue.
    """

    # False after an error in the facts. Only the range and the guessing table then have a meaning.
    facts_are_sound: bool = True

    @cached_property
    def death_card(self) -> cards.Story:
        return next(story for story in self.stories if story.death)

    def is_aside(self, number: int) -> bool:
        """Whether a story starts face down and has no decision."""
        story = self.story_by_number[number]
        return not (story.death or story.decision)

    def fates_of(self, story: cards.Story) -> list[cards.Fate]:
        """The story's fates, in the order of its options."""
        return [
            self.fate_by_id[cards.FateId(story.number, option.label)] for option in story.options
        ]

    def best_labels(self, story: cards.Story) -> list[str]:
        """The options with the story's highest `points`."""
        fates = self.fates_of(story)
        highest = max((fate.points for fate in fates), default=0)
        return [fate.label for fate in fates if fate.points == highest]

    @property
    def unmodelled_fates(self) -> list[cards.Fate]:
        """The fates whose free-text `special_rule` no figure counts."""
        return [fate for fate in self.fates if fate.special_rule]
