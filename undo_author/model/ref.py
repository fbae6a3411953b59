"""The name of one card, option, fact or ending, whatever the layout and order of the file."""

from typing import NamedTuple

from undo_author.model.cards import FateId
from undo_author.model.case import Deck, KeyPath
from undo_author.support.words import quoted


class Ref(NamedTuple):
    kind: str  # story, clue, option, fate, fact, ending, solution or instruction
    id: (
        int | FateId | str
    )  # A number, a card such as 4B, a fact's id, or a place in a pile, from 1.

    @property
    def name(self) -> str:
        return str(self.id)

    @property
    def number(self) -> int:
        """Its own number, or its story's for an option or fate. 0 where it has none."""
        own = self.id.story if isinstance(self.id, FateId) else self.id
        return own if isinstance(own, int) else 0

    @property
    def label(self) -> str:
        """The label of an option or fate, and otherwise empty."""
        return self.id.label if isinstance(self.id, FateId) else ""

    def __str__(self) -> str:
        """As in JSON: `story:4`."""
        return f"{self.kind}:{self.name}"


def ref_at(deck: Deck, path: KeyPath) -> Ref | None:
    """What a key path leads into. None for the keys of the whole case."""
    match path:
        case ("stories", int(index), "options", int(option), *_):
            story = deck.stories[index]
            return Ref("option", FateId(story.number, story.options[option].label))
        case ("stories", int(index), *_):
            return Ref("story", deck.stories[index].number)
        case ("clues", int(index), *_):
            return Ref("clue", deck.clues[index].number)
        case ("fates", int(index), *_):
            return Ref("fate", deck.fates[index].id)
        case ("facts", int(index), *_):
            return Ref("fact", deck.facts[index].id)
        case ("endings" | "solutions" | "instructions" as pile, int(index), *_):
            return Ref(pile[:-1], index + 1)
    return None


def name_of(deck: Deck, path: KeyPath) -> str:
    """The designer's name for what a key path leads into: `story 4`, `option 4B`, `the case`."""
    ref = ref_at(deck, path)
    if path[:1] == ("people",) and path[1:]:
        return f"person {quoted(deck.people[int(path[1])].name)}"
    if ref is None:
        return f"the {path[1]} target" if path[:1] == ("targets",) and path[1:] else "the case"
    if ref.kind == "fact":
        return f"fact {quoted(ref.name)}"
    if not ref.number:  # Its number could not be read.
        return f"option {ref.label}" if ref.kind == "option" else f"this {ref.kind}"
    return f"{ref.kind} {ref.name}"


def address(deck: Deck, path: KeyPath) -> str:
    """A key path that stays the same when other cards come, go or move: `story:4/needs`."""
    ref = ref_at(deck, path)
    if ref is None:
        return "/".join(map(str, path))
    name = f"ending:{deck.endings[int(path[1])].bounds}" if ref.kind == "ending" else str(ref)
    keys = path[4 if ref.kind == "option" else 2 :]
    return "/".join([name, *(key for key in keys if isinstance(key, str))])
