"""What changed between two versions of a case. Layout, order and spelling of ids are no change."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from undo_author.analysis.counterparts import GONE, Counterparts, equal_pairs, find_counterparts
from undo_author.facts.conditions import in_words
from undo_author.facts.uses import CONDITION_KEYS, FACT_KEYS
from undo_author.format.keys import CASE, Role
from undo_author.format.scalars import folded
from undo_author.model.cards import AtLeast, Bonus, Ending, FateId, Frozen, Skill, Target, Targets
from undo_author.model.case import Draft
from undo_author.model.ref import Ref
from undo_author.support.words import listed, signed

_SETTINGS = ("revision", "language", "authors", "notes", "ignore", "time_cards", "magnifiers")
_IDENTITY = {"number", "story", "label", "id", "options", "name", "evidence"}

Kind = Literal["story", "option", "fact", "solution", "instruction"]


class KeyChange(NamedTuple):
    key: str
    old: str | None  # In words. None where the key is absent.
    new: str | None


class CardChange(NamedTuple):
    card: str  # `story 4`, `option 4B`, `fact motive`, `ending 2`, or `case` for the top keys.
    change: Literal["added", "removed", "changed"]
    keys: list[KeyChange]


class CardMove(NamedTuple):
    kind: Kind
    old: Ref | None  # None for a card that was inserted.
    new: Ref | None  # None for one that was removed.


def matched_changes(old: Draft, new: Draft) -> tuple[Counterparts, list[CardChange]]:
    """Return what moved and what changed. A move counts only if it leaves fewer changes."""
    readings = [
        (same, card_changes(old, new, same))
        for same in (Counterparts(), find_counterparts(old, new))
    ]
    return min(readings, key=lambda reading: sum(len(change.keys) for change in reading[1]))


def card_changes(old: Draft, new: Draft, same: Counterparts) -> list[CardChange]:
    """List the changes by each card's new name. A removed card keeps its old name."""
    before, after = _cards(old, new, same), _cards(new, new, Counterparts())
    changes = []
    for identity in sorted({*before, *after}):
        name, old_values = before.get(identity, ("", {}))
        name, new_values = after.get(identity, (name, {}))
        keys = [
            KeyChange(key, _words(key, old_values.get(key)), _words(key, new_values.get(key)))
            for key in {**old_values, **new_values}
            if _meaning(key, _renamed(key, old_values.get(key), same))
            != _meaning(key, new_values.get(key))
        ]
        if identity not in before or identity not in after:
            changes.append(CardChange(name, "added" if identity in after else "removed", keys))
        elif keys:
            changes.append(CardChange(name, "changed", keys))
    return changes


def _renamed(key: str, value: object, same: Counterparts) -> object:
    return same.renaming.within(value) if key in (*FACT_KEYS, "bonuses") else value


_Identity = tuple[int, int, str, int]  # The pile, a number, a name, and which of its doubles.
_Values = dict[str, object]


def _cards(draft: Draft, newest: Draft, same: Counterparts) -> dict[_Identity, tuple[str, _Values]]:
    targets = draft.targets or Targets()
    top = {key: getattr(draft, key) for key in (*CASE.having(Role.PROSE), *_SETTINGS)}
    top |= {f"targets: {table}": target for table, target in targets.given().items()}
    top |= _inner_keys("skill", draft.skill or Skill())
    top |= _inner_keys("deck", draft.look)
    cards: dict[_Identity, tuple[str, _Values]] = {(0, 0, "", 0): ("case", top)}
    copies: Counter[tuple[int, int, str]] = Counter()
    for place, name, item in _items(draft, newest, same):
        values = {key: value for key, value in item.given().items() if key not in _IDENTITY}
        for fact, quotes in getattr(item, "evidence", ()):
            values[f"evidence: {same.renaming.within(fact)}"] = ", ".join(f'"{q}"' for q in quotes)
        cards[(*place, copies[place])] = name, values
        copies[place] += 1
    return cards


def _inner_keys(owner: str, record: Frozen) -> _Values:
    values: _Values = {}
    for key, value in record.given().items():
        name = f"{owner}: {key}"
        values |= _inner_keys(name, value) if isinstance(value, Frozen) else {name: value}
    return values


def _items(
    draft: Draft, newest: Draft, same: Counterparts
) -> Iterator[tuple[tuple[int, int, str], str, Frozen]]:
    new = same.renaming
    for story in draft.stories:
        yield (1, new.story(story.number), ""), f"story {story.number}", story
        for option in story.options:
            name = FateId(story.number, option.label)
            yield (1, *new.fate(name)), f"option {name}", option
    yield from (((2, new.story(c.number), ""), f"clue {c.number}", c) for c in draft.clues)
    yield from (((3, *new.fate(f.id)), f"fate {f.id}", f) for f in draft.fates)
    yield from (((4, 0, folded(new.within(f.id))), f"fact {f.id}", f) for f in draft.facts)
    yield from (((8, 0, p.name), f"person {p.name}", p) for p in draft.people)
    for number, ending in _numbered_endings(draft, newest):
        yield (5, number, ""), f"ending for {ending.bounds}", ending
    for pile, kind, cards in (
        (6, "solution", draft.solutions),
        (7, "instruction", draft.instructions),
    ):
        for n, card in enumerate(cards, 1):
            yield (pile, same.text_cards.get((kind, n), n), ""), f"{kind} {n}", card


def _numbered_endings(draft: Draft, newest: Draft) -> Iterator[tuple[int, Ending]]:
    """An ending has no id. It takes the number of the newest version's ending with the same text
    or, failing that, the same bounds."""

    old, new = (sorted(each.endings, key=lambda ending: ending.low) for each in (draft, newest))
    likenesses: list[Callable[[Ending], object]] = [
        lambda ending: ending,
        lambda ending: ending.text.strip(),
        lambda ending: ending.bounds,
    ]
    numbers: dict[int, int] = {}
    for likeness in likenesses:
        before, after = (dict(enumerate(map(likeness, endings))) for endings in (old, new))
        numbers |= equal_pairs(before, after, numbers)
    yield from ((number, old[at]) for at, number in numbers.items())
    yield from enumerate((e for at, e in enumerate(old) if at not in numbers), len(new))


def _meaning(key: str, value: object) -> object:
    """Reduce a value to a form in which two spellings of it are equal."""
    if isinstance(value, AtLeast):
        return value.count, frozenset(_meaning(key, part) for part in value.of)
    if isinstance(value, Bonus):
        return value.points, frozenset(value.if_up), frozenset(value.unless_up)
    if isinstance(value, tuple) and key != "authors":
        return Counter(_meaning("needs", part) for part in value) or None
    if isinstance(value, str):
        return folded(value) if key in CONDITION_KEYS else value.strip() or None
    return value


def _words(key: str, value: object) -> str | None:
    if value is None or value in ("", ()):
        return None
    if isinstance(value, AtLeast):
        return in_words(value)
    if isinstance(value, Target):
        return value.bounds
    if isinstance(value, Bonus):
        terms = (("if", value.if_up), ("unless", value.unless_up))
        named = (
            f" {word} {listed(cards, 'and' if word == 'if' else 'or', None)}"
            for word, cards in terms
            if cards
        )
        return signed(value.points) + "".join(named)
    if isinstance(value, tuple):
        return ", ".join(_words(key, part) or "" for part in value)
    if isinstance(value, bool):
        return str(value).lower()
    return signed(value) if key == "points" and isinstance(value, int) else str(value).strip()


def moves(old: Draft, new: Draft, same: Counterparts) -> list[CardMove]:
    """List the cards, options and facts that have another name in `new`."""
    renaming = same.renaming
    found = list(
        _moved_numbers(
            "story", {n: renaming.story(n) for n in old.story_by_number}, new.story_by_number
        )
    )
    found += [
        CardMove("option", Ref("option", card), Ref("option", renaming.fate(card)))
        for card, label in sorted(renaming.labels.items())
        if not label.endswith(GONE)
    ]
    found += [CardMove("fact", Ref("fact", a), Ref("fact", b)) for a, b in renaming.facts.items()]
    kinds: tuple[Kind, ...] = ("solution", "instruction")
    for kind in kinds:
        before, after = (range(1, len(getattr(draft, f"{kind}s")) + 1) for draft in (old, new))
        found += _moved_numbers(kind, {n: same.text_cards.get((kind, n), n) for n in before}, after)
    return found


def _moved_numbers(kind: Kind, numbers: dict[int, int], now: Iterable[int]) -> Iterator[CardMove]:
    present, kept = set(now), set(numbers.values())
    yield from (CardMove(kind, None, Ref(kind, number)) for number in sorted(present - kept))
    for old, new in numbers.items():
        if new != old or new not in present:
            yield CardMove(kind, Ref(kind, old), Ref(kind, new) if new in present else None)
