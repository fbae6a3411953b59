"""New cards and options that are still to write."""

from string import ascii_uppercase

from undo_author.edit.apply import EditFailed
from undo_author.edit.values import Add, Change
from undo_author.format.records import Fields
from undo_author.model.cards import FateId
from undo_author.model.case import Draft, KeyPath
from undo_author.words.catalogue import Words


def blank_clue(number: int, words: Words) -> Fields:
    return {"number": number, "title": words("skeleton.clue_title"), "text": words("skeleton.clue")}


def blank_fate(card: object, words: Words) -> Fields:
    return {"card": card, "points": 0, "text": words("skeleton.fate")}


def blank_at(draft: Draft, path: KeyPath) -> tuple[list[Change], KeyPath]:
    """The changes that add what belongs at a path, and the path at which to go on writing.

    A story's clue and an option's fate are asked for where the nested layout has them.
    """
    words = Words(draft.label_language)
    match path:
        case ("stories", int(index), "clue"):
            number = draft.stories[index].number
            place = sum(clue.number < number for clue in draft.clues)
            return [Add(("clues",), blank_clue(number, words))], ("clues", place, "title")
        case ("stories", int(index), "options", int(option), "fate"):
            card = FateId(draft.stories[index].number, draft.stories[index].options[option].label)
            place = sum(fate.id < card for fate in draft.fates)
            return [Add(("fates",), blank_fate(str(card), words))], ("fates", place, "text")
        case ("stories", int(index), "options"):
            return _option(draft, index, words)
        case ("fates", int(index), "bonuses"):
            return [Add(path, {"points": 1})], (*path, len(draft.fates[index].bonuses), "points")
        case ("endings",) if not draft.endings:
            # The usual endings are in force until now, so the writer starts from those.
            return [Add(path, dict(e.given())) for e in words.endings(draft)], (*path, 0, "text")
        case ("endings" | "solutions" | "instructions" as pile,):
            return [Add(path, {"text": "TODO"})], (pile, len(getattr(draft, pile)), "text")
    raise EditFailed("nothing can be added there")


def _option(draft: Draft, index: int, words: Words) -> tuple[list[Change], KeyPath]:
    story = draft.stories[index]
    taken = {option.label for option in story.options}
    label = next((letter for letter in ascii_uppercase if letter not in taken), None)
    if label is None:
        raise EditFailed("the story has an option for every letter")
    card = f"{story.number}{label}"
    has_fate = any(str(fate.id) == card for fate in draft.fates)
    option: Change = Add(("stories", index, "options"), {label: words("skeleton.option")})
    changes = [option] if has_fate else [option, Add(("fates",), blank_fate(card, words))]
    # Single letters are read in the order of the alphabet, and other labels in the file's.
    are_letters = all(len(other) == 1 for other in taken)
    place = sum(other < label for other in taken) if are_letters else len(story.options)
    return changes, ("stories", index, "options", place, "text")
