"""Every key, with good and bad values, in every style of YAML."""

import os
import re
from random import Random

import pytest

from tests.helpers.styles import comments_of, styled_case
from undo_author.document.document import Document
from undo_author.edit.apply import EditFailed
from undo_author.edit.values import Add, Remove, Set, change_values
from undo_author.format import keys
from undo_author.format.keys import ListOf, MapOf, Record, Simple, Whole
from undo_author.format.nodes import Scalar
from undo_author.format.writing.outline import outline_of
from undo_author.format.writing.spelling import as_json

SEEDS = range(int(os.environ.get("EXAMPLES", 8)))
TEXTS = ["No", "3", "a: b, #c", "Long " * 30 + "one.", "Two\n\n- rows", '\'Tis "so" 😀', "null"]
# What is typed, and what it means.
GOOD = {
    Simple.TEXT: [*zip(TEXTS, TEXTS, strict=True), (" Cut \r\nshort ", "Cut\nshort")],
    Simple.FLAG: [(True, True), ("no", False)],
    Simple.PERCENT: [("50 %", 50), (50, 50)],
    Simple.LANGUAGE: [("pt-BR", "pt-BR")],
    Simple.NAME: [("Doe, J.", "Doe, J.")],
    Simple.RULE: [("Idle-Clue", "idle-clue")],
    Simple.CARD: [("77 b", "77B")],
    Simple.FACT: [("new one", "new one"), ("no", "no")],
    Simple.FILE: [("art/a b.png", "art/a b.png")],
    Simple.SIZE: [("Poker", "poker"), ("70x120", "70 x 120")],
    Simple.DATE: [(1942, "1942"), ("1942-05-03", "1942-05-03"), ("3 May  1942", "3 May 1942")],
    Simple.COLOUR: [("#ABC", "#aabbcc")],
    Simple.CONDITION: [
        (["p"], "p"),
        (["p", {"any": ["q", "r"]}], ["p", {"any": ["q", "r"]}]),
        ({"at_least": "2", "of": ["p", "q", "r"]}, {"at_least": 2, "of": ["p", "q", "r"]}),
    ],
}
NEVER_GOOD = [{"odd": 1}, [[[]]], [None], {"any": []}, {"at_least": 3, "of": ["p"]}]
JUNK = [*NEVER_GOOD, "", " ", 0, -1, 1.5, 10**30, True, "\0", "\ud800", {}, [1, "x"], "*a", "1e5"]
JARGON = re.compile(r"YAML|[`{[]|--|read back|\w_\w")


def _good(kind, rng):
    if isinstance(kind, Whole):
        number = rng.randint(70, 80)
        return rng.choice([number, str(number), f"+{number}"]), number
    if kind is keys.REVEALS and rng.random() < 0.7:
        one, two = rng.sample(TEXTS, 2)
        return {"p": one, "q": None, "r": [one, two]}, [{"p": one}, "q", {"r": [one, two]}]
    if isinstance(kind, ListOf):
        typed, meant = _good(kind.item, rng)
        return [typed], [meant]
    if isinstance(kind, MapOf):
        typed, meant = _good(kind.value, rng)
        return {"X": typed}, {"X": meant}
    if isinstance(kind, Record):
        pairs = {k: _good(kind.keys[k].kind, rng) for k in kind.required or list(kind.keys)[:1]}
        return tuple({name: pair[side] for name, pair in pairs.items()} for side in (0, 1))
    return rng.choice(GOOD[kind])


def _fields(record, data, path, rng):
    """The path of each key, on one item of each list."""
    for name, key in record.keys.items():
        if name in ("format", "clue", "fate"):
            continue
        yield (*path, name), key
        kind, inner = key.kind, data.get(name, {})
        if isinstance(kind, Record):
            yield from _fields(kind, inner, (*path, name), rng)
        item = getattr(kind, "item", None) or getattr(kind, "value", None)
        if isinstance(item, Record) and inner:
            index = rng.randrange(len(inner))
            yield from _fields(item, _step(inner, index), (*path, name, index), rng)


def _step(data, step):
    if isinstance(data, dict):
        return list(data.values())[step] if isinstance(step, int) else data.setdefault(step, {})
    return data[step]


def _case(seed):
    """A case in some style of YAML, which also has people."""
    people = {"Ada": {"born": 1861, "also": ["Miss A."]}, "Bo": None}
    return change_values(Document("", styled_case(seed)), [Set(("people",), people)]).document


def _data(document):
    return as_json(outline_of(document.draft))


def _leaves(data, path=()):
    """Without the values that say no more than an absent key."""
    if isinstance(data, dict | list):
        for step, inner in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _leaves(inner, (*path, step))
    elif data is not None and data is not (path[-1] == "decision"):
        yield path, data


def _spellings(document, but):
    text = document.source.lines.text
    return {
        path: text[place.value.start : place.value.end]
        for path, place in document.source.walk()
        if isinstance(place.value, Scalar) and not place.children and path[: len(but)] != but
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_a_good_value_is_set_and_nothing_else_changes(seed):
    rng, before = Random(seed), _case(seed)
    for path, key in _fields(keys.CASE, _data(before), (), rng):
        clears = not key.required and rng.random() < 0.25
        typed, meant = (None, None) if clears else _good(key.kind, rng)
        try:
            edits, after = change_values(before, [Set(path, typed)])
        except EditFailed as refusal:
            assert "cannot be above" in str(refusal), (path, typed)  # noqa: PT017
            continue
        assert not after.reading.faults
        assert comments_of(after.data) == comments_of(before.data)
        if path[-1] in ("number", "card", "stories", "options"):  # Other cards follow these.
            continue
        expected = holder = _data(before)
        for step in path[:-1]:
            holder = _step(holder, step)
        holder[path[-1]] = {("time_cards",): 9, ("magnifiers",): 4}.get(path) if clears else meant
        assert dict(_leaves(_data(after))) == dict(_leaves(expected)), (path, typed)
        # A bare text or bare points must be spelt out anew when they get a second key.
        owner = before.source.place(path[:-1])
        if path[0] in ("clues", "fates") and len(path) == 1:
            continue
        but = path[:-1] if owner and isinstance(owner.value, Scalar) else path
        assert _spellings(before, but).items() <= _spellings(after, but).items(), (path, typed)
        if owner and path[1:]:
            lines = before.source.lines
            start = lines.in_original((owner.key or owner.value).span).start
            assert all(before.text.count("\n", e.span.start, start) <= 3 for e in edits)


@pytest.mark.parametrize("seed", SEEDS)
def test_any_other_value_is_taken_or_refused_for_its_field_in_plain_words(seed):
    rng, before = Random(seed), _case(seed)
    for path, _ in _fields(keys.CASE, _data(before), (), rng):
        value, step = rng.choice(JUNK), rng.choice([0, 99, -1, "odd"])
        for change in (Set(path, value), Add(path, value), Remove((*path, step))):
            try:
                after = change_values(before, [change]).document
            except EditFailed as refusal:
                said, field = str(refusal), refusal.path
            else:
                assert not after.reading.faults, change
                assert comments_of(after.data) == comments_of(before.data), change
                is_name = path[-1] in ("facts", "options", "reveals", "people")
                assert is_name or not any(change[-1] is bad for bad in NEVER_GOOD), change
                continue
            assert field[: len(path)] == path, change
            assert not JARGON.search(said), (change, said)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_removal_gives_the_same_cards_in_any_layout(seed):
    cases = (Document("", styled_case(seed + 100 * more)) for more in range(9))
    before = next(case for case in cases if case.draft.fates and case.draft.stories[1:])
    index, story = next((i, s) for i, s in enumerate(before.draft.stories) if s.options)
    after = change_values(before, [Remove(("stories", index, "options", 0))]).document.draft
    gone = (story.number, story.options[0].label)
    assert after.fates == tuple(fate for fate in before.draft.fates if fate.id != gone)
    after = change_values(before, [Remove(("stories", index))]).document.draft
    assert after.fates == tuple(f for f in before.draft.fates if f.story != story.number)
    assert after.clues == tuple(c for c in before.draft.clues if c.number != story.number)
