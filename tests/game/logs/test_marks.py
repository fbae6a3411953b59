import re
from random import Random

import pytest

from tests.helpers.samples import FROZEN_GAMES, document
from undo_author.game.logs.marks import mark_of, resembles

CASES = [document(path.read_bytes()).case for path in sorted(FROZEN_GAMES.glob("*.yaml"))]
STORIES = [story.text for case in CASES for story in case.stories if len(story.text) > 150]
OPTIONS = [option.text for case in CASES for story in case.stories for option in story.options]
SENTENCES = [sentence for text in STORIES for sentence in re.split(r"(?<=\.) ", text)]


def with_typo(text, rng):
    place, key = rng.randrange(len(text) - 1), rng.choice("etaoin")
    before, this, after = text[:place], text[place], text[place + 1 :]
    slips = [after, key + after, this + key + after, after[0] + this + after[1:]]
    return before + rng.choice(slips)


def test_form_makes_no_difference():
    assert mark_of("Die **Straße**,\n  café!") == mark_of("die strasse cafe")


@pytest.mark.parametrize("texts", [STORIES, OPTIONS, ["Wait.", "Run!", "灯油がこぼれた"]])
def test_one_typo_is_recognised(texts):
    rng = Random(1)
    assert all(resembles(mark_of(with_typo(text, rng)), text) for text in rng.choices(texts, k=150))


def test_three_typos_in_a_story_mostly_are():
    rng = Random(1)
    pairs = [(with_typo(with_typo(with_typo(t, rng), rng), rng), t) for t in STORIES * 5]
    assert sum(resembles(mark_of(old), new) for old, new in pairs) > 0.85 * len(pairs)


def test_no_card_passes_for_another():
    texts = sorted({*STORIES, *OPTIONS[::2]})
    assert [(a, b) for a in texts for b in texts if a != b and resembles(mark_of(a), b)] == []


def test_an_added_sentence_is_no_typo_and_a_replaced_one_seldom_passes_for_one():
    rng, passed = Random(1), 0
    for text in rng.choices(STORIES, k=600):
        sentences, new = re.split(r"(?<=\.) ", text), rng.choice(SENTENCES)
        assert len(new) < 10 or not resembles(mark_of(text), f"{text} {new}")
        sentences[rng.randrange(len(sentences))] = new
        passed += new not in text and resembles(mark_of(text), " ".join(sentences))
    assert passed <= 600 / 20


@pytest.mark.parametrize(
    ("old", "new", "is_same"),
    [
        ("Open shutter.", "Open the shutter.", True),
        ("Open the the shutter.", "Open the shutter.", True),
        ("Open a shutter.", "Open the shutter.", True),
        ("Stellt Lampe weg.", "Stellt eine Lampe weg.", True),
        ("Give tea.", "Give him tea.", True),
        ("Ouvrez volet.", "Ouvrez le volet.", True),
        ("Open open it.", "Open it.", True),
        ("Run to Ada.", "Run from Ada.", False),
        (f"{STORIES[0]} Go.", f"{STORIES[0]} Don't go.", False),
        ("Open the shutter.", "Open the red shutter now.", False),
        (f"{STORIES[0]} She did go.", f"{STORIES[0]} She did not go.", False),
        (f"{STORIES[0]} She did not go.", f"{STORIES[0]} She did go.", False),
    ],
    ids=range(12),
)
def test_a_small_word_is_a_slip_and_a_negation_is_none(old, new, is_same):
    assert resembles(mark_of(old), new) == is_same
