"""Which story, option and fact of one version is which of another, told by what they say.

`diff`, merges and translations all ask here, so that they agree on what has moved.
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple, TypeVar

from undo_author.facts.uses import FactUses
from undo_author.format.scalars import folded
from undo_author.model.cards import FateId, Story
from undo_author.model.case import Draft
from undo_author.model.ref import ref_at
from undo_author.model.renaming import Renaming
from undo_author.support.groups import grouped

Name = TypeVar("Name", bound=Hashable)
Content = tuple[str, ...]

# A Chinese or Japanese character counts as a word.
WORD = r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+"
_ALIKE = 0.5  # The share of their words that two versions of one text have in common, at least.
_WORTH_A_MOVE = 0.1  # How much more alike, in that share, each moved card must be for it.
_TELLING = 6  # Words. Two cards that alone share texts of this length are one card.
GONE = "\0"  # Marks the label of an option that has no counterpart.


class Counterparts(NamedTuple):
    """The new name of each card that moved. One that is gone gets its number with a minus."""

    renaming: Renaming = Renaming()
    text_cards: Mapping[tuple[str, int], int] = {}  # By `solution` or `instruction`, and place.


def find_counterparts(old: Draft, new: Draft) -> Counterparts:
    """Find the stories, options, facts and text cards that have another name in `new`."""
    has_twins = any(len(draft.story_by_number) < len(draft.stories) for draft in (old, new))
    stories = {} if has_twins else match_cards(_stories(old), _stories(new), _uses_of(old, new))
    labels = {
        FateId(number, label): to
        for number, story in old.story_by_number.items()
        if (other := new.story_by_number.get(stories.get(number, number)))
        for label, to in match_options(_options(old, story), _options(new, other)).items()
    }
    renaming = Renaming(stories, labels)
    text_cards = {
        (kind, before): after
        for kind in ("solution", "instruction")
        for before, after in match_cards(_text_cards(old, kind), _text_cards(new, kind)).items()
    }
    return Counterparts(renaming._replace(facts=_facts(old, new, renaming)), text_cards)


def _text_cards(draft: Draft, kind: str) -> dict[int, Content]:
    return {n: (card.title, card.text) for n, card in enumerate(getattr(draft, f"{kind}s"), 1)}


def _stories(draft: Draft) -> dict[int, Content]:
    """Return the texts that players read on each story, its clue, its options and its fates."""
    texts = {s.number: [s.title, s.when, s.where, s.text] for s in draft.stories}
    for story in draft.stories:
        clue = draft.clue_by_number.get(story.number)
        texts[story.number] += (clue.title, clue.text) if clue else ()
        texts[story.number] += (text for pair in _options(draft, story).values() for text in pair)
    return {number: tuple(sorted(filter(None, own))) for number, own in texts.items()}


def _uses_of(*drafts: Draft) -> list[dict[int, str]]:
    return [{s.number: repr((s.reveals, s.needs)) for s in draft.stories} for draft in drafts]


def _options(draft: Draft, story: Story) -> dict[str, Content]:
    fates = (draft.fate_by_id.get(FateId(story.number, option.label)) for option in story.options)
    pairs = zip(story.options, fates, strict=True)
    return {option.label: (option.text, fate.text if fate else "") for option, fate in pairs}


def match_cards(
    old: dict[int, Content], new: dict[int, Content], marks: Sequence[Mapping[int, str]] = ({}, {})
) -> dict[int, int]:
    """Return the new number of each card in a row that has moved, or minus its own if it is gone.

    `marks` hold, for the old and the new row, what else tells cards with the same texts apart.
    """
    olds, news = list(old), list(new)
    # Cards that say the same, as placeholders do, can be told apart only by their neighbours.
    rows = [[(row[n], own.get(n)) for n in row] for row, own in zip((old, new), marks, strict=True)]
    blocks = SequenceMatcher(None, rows[0], rows[1], False).get_matching_blocks()
    pairs = {olds[a + step]: news[b + step] for a, b, size in blocks for step in range(size)}
    pairs |= most_alike(old, new, pairs)
    pairs = _without_idle_moves(old, new, _sharing_texts(old, new, pairs) | pairs)
    # What is left between the same two neighbours was rewritten.
    left, right = _gaps(olds, pairs), _gaps(news, {n: n for n in pairs.values()})
    for after, numbers in left.items():
        if len(numbers) == len(right.get(after, ())):
            pairs.update(zip(numbers, right[after], strict=True))
    taken = set(pairs.values())
    pairs |= {n: n if n in new and n not in taken else -n for n in old if n not in pairs}
    return {before: after for before, after in pairs.items() if before != after}


def _sharing_texts(
    old: dict[int, Content], new: dict[int, Content], done: dict[int, int]
) -> dict[int, int]:
    """Pair the cards that were mostly rewritten, by the texts that only they have."""
    holders = Counter(text for row in (old, new) for card in row.values() for text in set(card))
    taken = set(done.values())
    owner = {text: n for n in new if n not in taken for text in new[n] if holders[text] == 2}
    shared: Counter[tuple[int, int]] = Counter()
    for number in sorted(old.keys() - done):
        for text in filter(owner.__contains__, old[number]):
            shared[number, owner[text]] += len(_words((text,)))
    return _in_turn(pair for pair, words in shared.most_common() if words >= _TELLING)


def _in_turn(candidates: Iterable[tuple[Name, Name]]) -> dict[Name, Name]:
    """Accept each pair unless an earlier one has taken either of its names."""
    pairs: dict[Name, Name] = {}
    taken = set()
    for name, other in candidates:
        if name not in pairs and other not in taken:
            pairs[name] = other
            taken.add(other)
    return pairs


def _without_idle_moves(
    old: dict[Name, Content], new: dict[Name, Content], pairs: dict[Name, Name]
) -> dict[Name, Name]:
    """Undo each chain of moves that explains the new texts no better than staying put.

    Otherwise a placeholder that has been written out would seem to have moved to the next one.
    """

    def fit(name: Name, other: Name) -> float:
        return (old[name] == new[other]) + _share(_words(old[name]), _words(new[other]))

    kept, waiting = dict(pairs), {name: to for name, to in pairs.items() if name != to}
    targets = set(waiting.values())
    # An open chain is walked from its start. What remains are rings.
    for name in sorted(waiting, key=targets.__contains__):
        chain = {}
        while name in waiting:
            chain[name] = waiting.pop(name)
            name = chain[name]
        names = list(dict.fromkeys([*chain, *chain.values()]))
        if all(name in old and name in new for name in names):
            moved = sum(fit(name, to) - _WORTH_A_MOVE for name, to in chain.items())
            if moved <= sum(fit(name, name) for name in names):
                kept |= {name: name for name in names}
    return kept


def _gaps(numbers: list[int], paired: dict[int, int]) -> dict[int, list[int]]:
    """Group the numbers with no pair by the new number of the card before them."""
    gaps: dict[int, list[int]] = {}
    last = 0
    for number in numbers:
        if number in paired:
            last = paired[number]
        else:
            gaps.setdefault(last, []).append(number)
    return gaps


def equal_pairs(
    old: Mapping[Name, Hashable], new: Mapping[Name, Hashable], done: dict[Name, Name]
) -> dict[Name, Name]:
    """Pair the things outside `done` that are equal. Several equal ones pair in their order."""
    taken = set(done.values())
    free = grouped((new[name], name) for name in reversed(list(new)) if name not in taken)
    return {name: free[old[name]].pop() for name in old if name not in done and free[old[name]]}


def most_alike(
    old: dict[Name, Content], new: dict[Name, Content], done: dict[Name, Name]
) -> dict[Name, Name]:
    """Pair the things outside `done` that share most words. In a tie, each keeps its name."""
    taken = set(done.values())
    olds = {name: _words(content) for name, content in old.items() if name not in done}
    news = {name: _words(content) for name, content in new.items() if name not in taken}
    # Only things that share one of their rarest words are compared, so thousands stay quick.
    having = grouped((word, name) for name, words in news.items() for word in words)
    ranked = []
    for name, words in olds.items():
        rarest = sorted(
            (word for word in words if word in having), key=lambda w: (len(having[w]), w)
        )
        for other in dict.fromkeys(other for word in rarest[:8] for other in having[word][:20]):
            share = _share(words, news[other])
            if share >= _ALIKE:
                ranked.append(((old[name] != new[other], -share, name != other), name, other))
    return _in_turn(entry[1:] for entry in sorted(ranked, key=lambda entry: entry[0]))


def _words(content: Content) -> set[str]:
    return set(re.findall(WORD, " ".join(content).casefold()))


def _share(words: set[str], others: set[str]) -> float:
    return 2 * len(words & others) / (len(words) + len(others) or 1)


def match_options(old: dict[str, Content], new: dict[str, Content]) -> dict[str, str]:
    """Return the new label of each option that has moved, or its own with `GONE` after it.

    An option's content is its text and its fate's. The latter counts only where the first repeats.
    """
    texts = Counter(own[0] for own in old.values()) | Counter(own[0] for own in new.values())
    before, after = (
        {label: own if texts[own[0]] > 1 else own[:1] for label, own in options.items()}
        for options in (old, new)
    )
    pairs = _without_idle_moves(before, after, most_alike(before, after, {}))
    pairs |= {label: label for label in old.keys() - pairs & new.keys() - pairs.values()}
    left, free = sorted(old.keys() - pairs), sorted(new.keys() - pairs.values())
    for label in left:
        pairs[label] = free[0] if len(left) == len(free) == 1 else f"{label}{GONE}"
    return {label: pairs[label] for label in old if pairs[label] != label}


def _facts(old: Draft, new: Draft, renaming: Renaming) -> dict[str, str]:
    """Find the renamed facts: those with a like text, or that the same cards name."""

    def only_in(draft: Draft, other: Draft) -> dict[str, Content]:
        known = {folded(name) for name in other.fact_by_id}
        return {fact.id: (fact.text,) for fact in draft.facts if folded(fact.id) not in known}

    gone, come = only_in(old, new), only_in(new, old)
    pairs = most_alike(gone, come, {})
    uses = (
        _uses(old, gone.keys() - pairs, renaming),
        _uses(new, come.keys() - pairs.values(), Renaming()),
    )
    return pairs | {name: uses[1][places] for places, name in uses[0].items() if places in uses[1]}


def _uses(draft: Draft, facts: set[str], renaming: Renaming) -> dict[frozenset[object], str]:
    mentions = FactUses(draft).mentions if facts else {}
    return {
        frozenset(
            (renaming.ref(ref), m.key) for m in mentions[fact] if (ref := ref_at(draft, m.item))
        ): fact
        for fact in sorted(facts)
        if fact in mentions
    }
