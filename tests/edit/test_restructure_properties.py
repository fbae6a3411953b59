"""Restructuring on generated cases in every style. `EXAMPLES=2000` makes a long run."""

import json
import os
import re
from random import Random

import pytest

from tests.helpers.styles import STYLES, comments_of, styled_case
from undo_author.document.document import Document
from undo_author.edit.apply import EditFailed
from undo_author.edit.restructure import insert_story, move_story, remove_story, rename_fact, swap
from undo_author.model.cards import FateId

every_seed = pytest.mark.parametrize("seed", range(int(os.environ.get("EXAMPLES", 40))))


def figures_of(document):
    figures = document.figures
    sure = figures.guaranteed
    return figures.range.scores, figures.guessing, sure and (sure.low, sure.high)


def by_content(draft):
    """What belongs together and what names what, told by the texts alone."""
    stories = {story.number: story.text for story in draft.stories}
    options = {FateId(s.number, o.label): o.text for s in draft.stories for o in s.options}
    facts = {fact.id: fact.text for fact in draft.facts}
    return (
        {
            stories[clue.number]: (clue.text, [facts[f] for f in clue.reveals])
            for clue in draft.clues
        },
        {
            options[fate.id]: (
                stories[fate.story],
                fate.points,
                [[options[c] for c in (*b.if_up, *b.unless_up)] for b in fate.bonuses],
            )
            for fate in draft.fates
        },
    )


def edits_with_opposites(draft, rng):
    count = len(draft.stories)
    one, other = rng.randint(1, count), rng.randint(1, count)
    yield move_story, (one, other), (other, one)
    yield swap, (one, other), (one, other)
    for story in [story for story in draft.stories if len(story.options) > 1][:2]:
        pair = [FateId(story.number, option.label) for option in rng.sample(story.options, 2)]
        yield swap, pair, pair
    fact, name = rng.choice(draft.facts).id, rng.choice(["new-id", "Tür offen", "x"])
    yield rename_fact, (fact, name), (name, fact)


def hold_properties(document, seed, edit, there, back):
    after = edit(document, *there).document
    assert not after.reading.faults
    assert figures_of(after) == figures_of(document)
    assert by_content(after.draft) == by_content(document.draft)
    assert comments_of(after.data) == comments_of(document.data)
    if STYLES[seed % len(STYLES)] == "json":
        json.loads(after.text)
    assert edit(after, *back).document.data == document.data


@every_seed
def test_move_swap_and_rename_keep_the_game_and_can_be_undone(seed):
    document = Document("", styled_case(seed))
    for edit, there, back in edits_with_opposites(document.draft, Random(seed)):
        hold_properties(document, seed, edit, there, back)


@every_seed
def test_with_anchors_they_do_the_same_or_name_the_anchor(seed):
    document, refusals = Document("", styled_case(seed, anchors=True)), []
    for edit, there, back in edits_with_opposites(document.draft, Random(seed)):
        try:
            hold_properties(document, seed, edit, there, back)
        except EditFailed as failure:
            refusals.append((edit, str(failure)))
    assert all(edit is not rename_fact and "anchor `&a" in why for edit, why in refusals)


@every_seed
@pytest.mark.parametrize("anchors", [False, True])
def test_insert_then_remove_gives_the_same_bytes(seed, anchors):
    document = Document("", styled_case(seed, anchors))
    count = len(document.draft.stories)
    for number in {1, Random(seed).randint(1, count), count + 1}:
        after = insert_story(document, number).document
        assert [story.number for story in after.case.stories] == list(range(1, count + 2))
        assert after.draft.story_by_number[number].text.startswith("TODO")
        assert comments_of(after.data) == comments_of(document.data)
        assert remove_story(after, number).document.data == document.data


@every_seed
def test_remove_shows_every_comment_that_goes_and_leaves_no_name_behind(seed):
    document = Document("", styled_case(seed))
    for story in document.draft.stories[1:]:
        done = remove_story(document, story.number)
        shown = re.findall(r"# c\d+;", str(done.taken_out))
        assert {*comments_of(done.document.data), *shown} == set(comments_of(document.data))
        (clues, fates), (old_clues, old_fates) = map(
            by_content, (done.document.draft, document.draft)
        )
        assert clues == {text: clue for text, clue in old_clues.items() if text != story.text}
        assert set(fates) == {text for text, fate in old_fates.items() if fate[0] != story.text}
        for text, (_, _, bonuses) in fates.items():
            before = {option for bonus in old_fates[text][2] for option in bonus}
            assert all(before.issuperset(bonus) for bonus in bonuses)
