"""Which story, option and fact of one version is which of another, told by what they say."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from difflib import SequenceMatcher
from typing import NamedTuple, TypeVar

from undo_author.facts.uses import FactUses
from undo_author.format.scalars import folded
from undo_author.model.cards import FateId, Story, TextCard
from undo_author.model.case import Draft
from undo_author.model.ref import ref_at
from undo_author.model.renaming import Renaming

Name = TypeVar("Name", bound=Hashable)
Content = tuple[str, ...]

# A Chinese or Japanese character counts as a word.
WORD = r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+"
_ALIKE = 0.5  # The share of their words that two versions of one text have in common, at least.
_WORTH_A_MOVE = 0.1  # How much more alike, in that share, each moved card must be for it.
GONE = "\0"  # Marks the label of an option that has no counterpart.


class Counterparts(NamedTuple):
    """A numbered card with no counterpart gets its number with a minus."""

    renaming: Renaming = Renaming()
    text_cards: Mapping[tuple[str, int], int] = {}  # By `solution` or `instruction`, and place.


def find_counterparts(old: Draft, new: Draft) -> Counterparts:
    stories = _stories(old, new)
    labels = {
        card: label
        for number, story in old.story_by_number.items()
        if (other := new.story_by_number.get(stories.get(number, number)))
        for card, label in _options(old, story, new, other).items()
    }
    renaming = Renaming(stories, labels)
    text_cards = {
        (kind, before): after
        for kind in ("solution", "instruction")
        for before, after in _in_sequence(
            *(_text_cards(getattr(draft, f"{kind}s")) for draft in (old, new))
        ).items()
    }
    return Counterparts(renaming._replace(facts=_facts(old, new, renaming)), text_cards)


def _text_cards(cards: Iterable[TextCard]) -> dict[int, Content]:
    return {number: (card.title, card.text) for number, card in enumerate(cards, 1)}


def _stories(old: Draft, new: Draft) -> dict[int, int]:
    if any(len(draft.story_by_number) < len(draft.stories) for draft in (old, new)):
        return {}

    def content(draft: Draft, story: Story) -> Content:
        clue = draft.clue_by_number.get(story.number)
        options = sorted(option.text for option in story.options)
        heads = story.title, story.when, story.where
        return (
            *heads,
            story.text,
            clue.text if clue else "",
            *options,
            *story.reveals,
            repr(story.needs or ""),
        )

    return _in_sequence(*({s.number: content(d, s) for s in d.stories} for d in (old, new)))


def _in_sequence(old: dict[int, Content], new: dict[int, Content]) -> dict[int, int]:
    """The numbers that change."""
    olds, news = list(old), list(new)
    # Cards that say the same, as placeholders do, can be told apart only by their neighbours.
    blocks = SequenceMatcher(
        None, list(old.values()), list(new.values()), False
    ).get_matching_blocks()
    pairs = {olds[a + step]: news[b + step] for a, b, size in blocks for step in range(size)}
    pairs = _without_idle_moves(old, new, pairs | most_alike(old, new, pairs))
    # What is left between the same two neighbours was rewritten.
    left, right = _gaps(olds, pairs), _gaps(news, {n: n for n in pairs.values()})
    for after, numbers in left.items():
        if len(numbers) == len(right.get(after, ())):
            pairs.update(zip(numbers, right[after], strict=True))
    taken = set(pairs.values())
    pairs |= {n: n if n in new and n not in taken else -n for n in old if n not in pairs}
    return {before: after for before, after in pairs.items() if before != after}


def _without_idle_moves(
    old: dict[Name, Content], new: dict[Name, Content], pairs: dict[Name, Name]
) -> dict[Name, Name]:
    """Cards keep their names where a chain of moves explains the new texts no better.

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
    """The numbers with no pair, by the new number of the card before them."""
    gaps: dict[int, list[int]] = {}
    last = 0
    for number in numbers:
        if number in paired:
            last = paired[number]
        else:
            gaps.setdefault(last, []).append(number)
    return gaps


def most_alike(
    old: dict[Name, Content], new: dict[Name, Content], done: dict[Name, Name]
) -> dict[Name, Name]:
    """Among equals, a name goes with itself."""
    taken = set(done.values())
    olds = {name: _words(content) for name, content in old.items() if name not in done}
    news = {name: _words(content) for name, content in new.items() if name not in taken}
    # Only things that share one of their rarest words are compared, so thousands stay quick.
    having: dict[str, list[Name]] = {}
    for name, words in news.items():
        for word in words:
            having.setdefault(word, []).append(name)
    ranked = []
    for name, words in olds.items():
        rarest = sorted(
            (word for word in words if word in having), key=lambda w: (len(having[w]), w)
        )
        for other in dict.fromkeys(other for word in rarest[:8] for other in having[word][:20]):
            share = _share(words, news[other])
            if share >= _ALIKE:
                ranked.append(((old[name] != new[other], -share, name != other), name, other))
    pairs = {}
    for _, name, other in sorted(ranked, key=lambda entry: entry[0]):
        if name not in pairs and other not in taken:
            pairs[name] = other
            taken.add(other)
    return pairs


def _words(content: Content) -> set[str]:
    return set(re.findall(WORD, " ".join(content).casefold()))


def _share(words: set[str], others: set[str]) -> float:
    return 2 * len(words & others) / (len(words) + len(others) or 1)


def _options(old: Draft, story: Story, new: Draft, other: Story) -> dict[FateId, str]:
    texts = Counter(o.text for o in story.options) | Counter(o.text for o in other.options)

    def contents(draft: Draft, story: Story) -> dict[str, Content]:
        """The fate's text speaks only for an option whose own text is not the only one."""
        fates = {
            o.label: draft.fate_by_id.get(FateId(story.number, o.label)) for o in story.options
        }
        return {
            o.label: (o.text, fate.text)
            if texts[o.text] > 1 and (fate := fates[o.label])
            else (o.text,)
            for o in story.options
        }

    before, after = contents(old, story), contents(new, other)
    pairs = _without_idle_moves(before, after, most_alike(before, after, {}))
    free = [label for label in after if label not in pairs.values()]
    pairs |= {label: label for label in before if label not in pairs and label in free}
    left, free = (
        [label for label in before if label not in pairs],
        [f for f in free if f not in pairs.values()],
    )
    pairs |= dict(
        zip(
            left,
            free if len(left) == len(free) == 1 else [f"{label}{GONE}" for label in left],
            strict=True,
        )
    )
    return {FateId(story.number, label): to for label, to in pairs.items() if label != to}


def _facts(old: Draft, new: Draft, renaming: Renaming) -> dict[str, str]:
    """A fact with another id is the same where its text is alike, or the same cards name it."""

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
