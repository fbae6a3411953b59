"""Whether two texts, or two cards, are one that was edited or two different ones."""

from collections.abc import Callable, Iterable

from undo_author.analysis.counterparts import Name, most_alike
from undo_author.model.cards import PLACEHOLDER
from undo_author.words.sentences import sentences

# The texts of a card. The first is its main one. One that is not written yet is empty.
Texts = tuple[str, ...]

_TELLING = 20  # Letters. Two texts that share a sentence of this length are versions of one.


def written(texts: Iterable[str]) -> Texts:
    return tuple("" if PLACEHOLDER.match(text) else text.strip() for text in texts)


def are_alike(one: str, other: str) -> bool:
    if one == other or most_alike({0: (one,)}, {0: (other,)}, {}):
        return True
    shared = set(map(str.strip, sentences(one))) & set(map(str.strip, sentences(other)))
    return any(len(sentence) >= _TELLING for sentence in shared)


def is_replaced(old: Texts, new: Texts, least: int = 1) -> bool:
    """Whether a card's main text is gone, with most of its texts and at least `least` of them."""
    if not old[0] or are_alike(old[0], new[0]):
        return False
    own = [text for text in old if text]
    gone = sum(not any(are_alike(text, other) for other in new if other) for text in own)
    return gone >= least and 2 * gone > len(own)


def twins_of(ours: dict[Name, Texts], theirs: dict[Name, Texts]) -> dict[Name, Name]:
    """Pair the cards that both sides added, as happens when the same sheets are merged again."""
    twins = most_alike(ours, theirs, {})

    def pair(are_twins: Callable[[Name, Name], bool]) -> None:
        for name in ours:
            free = (other for other in theirs if other not in twins.values())
            if name not in twins and (found := [o for o in free if are_twins(name, o)]):
                twins[name] = name if name in found else found[0]

    pair(lambda a, b: bool(ours[a][0]) and are_alike(ours[a][0], theirs[b][0]))
    pair(lambda a, b: a == b and not (any(ours[a]) and any(theirs[b])))
    pair(lambda a, b: not any(ours[a] + theirs[b]))
    return twins
