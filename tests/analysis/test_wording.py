from random import Random

import pytest

from tests.helpers import enumeration
from tests.helpers.samples import ROOT
from undo_author import load
from undo_author.analysis.figures import Figures
from undo_author.analysis.wording import win_by_form, wording_biases
from undo_author.model.cards import Clue, Ending, Fate, Option, Story
from undo_author.model.case import Case

VERBS = ["Lift", "Move", "Turn", "Bend", "Drop", "Open", "Shut", "Wipe", "Pull", "Push", "Kick"]
THINGS = ["gate", "lamp", "pail", "coat", "boat", "rope", "book", "door", "bell", "cart", "kite"]


def case_of(options, best):
    """`options` and `best` give three texts and a label for each of eleven stories."""
    stories, fates = [], []
    for n in range(1, 12):
        cards = tuple(Option(label=x, text=t) for x, t in zip("ABC", options(n), strict=True))
        stories.append(Story(number=n, text=f"She mends the harness{n}.", options=cards))
        fates += [Fate(story=n, label=x, points=int(x == best(n))) for x in "ABC"]
    return Case(
        time_cards=3,
        stories=(*stories, Story(number=12, death=True)),
        clues=tuple(Clue(number=n, title="The Key") for n in range(1, 12)),
        fates=tuple(fates),
        endings=(Ending(max=1), Ending(min=2, saved=True)),
    )


def alike(n):
    return [f"{VERBS[(n + k) % 11]} the {THINGS[(n + 3 * k) % 11]}." for k in range(3)]


def with_first(change, stories=11):
    return lambda n: [change(alike(n)[0]) if n <= stories else alike(n)[0], *alike(n)[1:]]


@pytest.mark.parametrize(
    ("change", "best_at", "stories", "expected"),
    [
        (lambda t: t.replace("the", "the old"), 8, 11, [("longest", "", 8, 11)]),
        (lambda t: t.replace("the", "the old"), 7, 11, []),
        (lambda t: t.replace("the ", ""), 9, 11, [("shortest", "", 9, 11)]),
        (lambda t: "Mend" + t[4:], 6, 6, [("story_words", "", 6, 6), ("opening", "Mend", 6, 6)]),
        (lambda t: t.replace("the", "key"), 6, 6, [("clue_title", "", 6, 6)]),
        (lambda t: "Let " + t[4:], 0, 10, [("opening", "Let", 0, 10)]),
        (lambda t: "Let " + t[4:], 0, 6, []),
        (lambda t: t[:-10] + " zu lassen", 0, 10, [("closing", "lassen", 0, 10)]),
        (lambda t: t.replace(" the ", ". So "), 0, 11, [("sentences", "", 0, 11)]),
    ],
)
def test_a_form_that_tells_is_found(change, best_at, stories, expected):
    case = case_of(with_first(change, stories), lambda n: "A" if n <= best_at else "BC"[n % 2])
    found = wording_biases(case)
    assert [(b.kind, b.word, b.hits, b.decisions) for b in found] == expected
    for bias in found:
        assert [*map(str, bias.options)] == [f"{n}A" for n in range(1, (best_at or stories) + 1)]


def test_the_win_rate_of_going_by_the_form_equals_enumeration():
    case = case_of(with_first(lambda t: t + " Now."), lambda n: "A" if n <= 9 else "B")
    shares = enumeration.random_play(case, "A")
    win = sum(share for score, share in shares.items() if case.is_win(score))
    assert win_by_form(Figures(case).model, wording_biases(case)[0]) == win


@pytest.mark.parametrize("name", ["the-second-cup", "osterwasser"])
def test_with_the_best_options_shuffled_it_fires_on_at_most_one_case_in_ten(name):
    case, rng = load(ROOT / f"tests/frozen/format-1/games/{name}.yaml"), Random(name)

    def shuffled():
        for story in case.decisions:
            fates = case.fates_of(story)
            for fate, other in zip(fates, rng.sample(fates, len(fates)), strict=True):
                yield fate.replace(points=other.points)

    fired = sum(bool(wording_biases(case.replace(fates=(*shuffled(),)))) for _ in range(300))
    assert 0 < fired <= 30
