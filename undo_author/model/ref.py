"""The name of one card, option, fact or ending, whatever the layout and order of the file."""

from typing import NamedTuple

from undo_author.model.cards import FateId
from undo_author.model.case import Deck, KeyPath
from undo_author.support.words import quoted


class Ref(NamedTuple):
    kind: str  # story, clue, option, fate, fact, ending, solution or instruction
    name: str  # `4`, `4B`, a fact's id, or the place of an ending or solution, from 1.

    @classmethod
    def of(cls, kind: str, name: int | str | FateId) -> "Ref":
        return cls(kind, str(name))

    def __str__(self) -> str:
        """As in JSON: `story:4`."""
        return f"{self.kind}:{self.name}"


def ref_at(deck: Deck, path: KeyPath) -> Ref | None:
    """What a key path leads into. None for the keys of the whole case."""
    match path:
        case ("stories", int(index), "options", int(option), *_):
            story = deck.stories[index]
            return Ref.of("option", FateId(story.number, story.options[option].label))
        case ("stories", int(index), *_):
            return Ref.of("story", deck.stories[index].number)
        case ("clues", int(index), *_):
            return Ref.of("clue", deck.clues[index].number)
        case ("fates", int(index), *_):
            return Ref.of("fate", deck.fates[index].id)
        case ("facts", int(index), *_):
            return Ref("fact", deck.facts[index].id)
        case ("endings" | "solutions" | "instructions" as pile, int(index), *_):
            return Ref.of(pile[:-1], index + 1)
    return None


def name_of(deck: Deck, path: KeyPath) -> str:
    """The designer's name for what a key path leads into: `story 4`, `option 4B`, `the case`."""
    ref = ref_at(deck, path)
    if ref is None:
        return f"the {path[1]} target" if path[:1] == ("targets",) and path[1:] else "the case"
    if ref.kind == "fact":
        return f"fact {quoted(ref.name)}"
    if ref.name.startswith("0"):  # Its number could not be read.
        return f"option {ref.name[1:]}" if ref.kind == "option" else f"this {ref.kind}"
    return f"{ref.kind} {ref.name}"


def address(deck: Deck, path: KeyPath) -> str:
    """A key path that stays the same when other cards come, go or move: `story:4/needs`."""
    ref = ref_at(deck, path)
    if ref is None:
        return "/".join(map(str, path))
    name = f"ending:{deck.endings[int(path[1])].bounds}" if ref.kind == "ending" else str(ref)
    keys = path[4 if ref.kind == "option" else 2 :]
    return "/".join([name, *(key for key in keys if isinstance(key, str))])
