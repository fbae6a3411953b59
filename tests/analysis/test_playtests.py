"""What simulated games show, also after the case has changed under them."""

from itertools import product
from math import prod
from random import Random

import pytest

from bench.players import cold_read, log_of, results_of, simulated_game
from bench.playtests import false_flags, planted_giveaway, skill_error
from tests.helpers.random_cases import sound_case
from tests.helpers.samples import FROZEN_GAMES, document
from undo_author.analysis.figures import Figures
from undo_author.analysis.playtests.playtest import Change, Preparation
from undo_author.analysis.playtests.rates import Rate, chance_of, is_beyond
from undo_author.analysis.playtests.results import Flag
from undo_author.analysis.review import review
from undo_author.model.cards import FateId

CUP, WATER = (
    document((FROZEN_GAMES / f"{name}.yaml").read_bytes()).case
    for name in ("the-second-cup", "osterwasser")
)


def games(case, count, seed=1, **habits):
    rng = Random(seed)
    return [simulated_game(case, rng, **habits) for _ in range(count)]


def flags_in(results):
    return {story.story.number: story.flags for story in results.stories if story.flags}


def test_the_chance_of_so_many_hits_is_that_of_enumeration():
    rng = Random(1)
    for _ in range(100):
        chances = [rng.choice([1 / 3, 0.5, 0.15, 1]) for _ in range(rng.randint(0, 7))]
        hits = rng.randint(0, len(chances))
        ways = (way for way in product((0, 1), repeat=len(chances)) if sum(way) >= hits)
        odds = (prod(c if hit else 1 - c for hit, c in zip(w, chances, strict=True)) for w in ways)
        assert chance_of(hits, chances) == pytest.approx(sum(odds))
    assert chance_of(150, [1 / 3] * 401) == pytest.approx(chance_of(150, [1 / 3] * 400), abs=0.005)


def test_intervals_and_estimates():
    assert Rate(8, 10).interval == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert [rate.estimate for rate in (Rate(12, 14), Rate(9, 13), Rate(0, 0))] == [81, 67, None]


def test_a_log_of_an_unchanged_case_is_read_as_play_reviews_it():
    for seed in range(200):
        case = sound_case(seed)
        (game,) = games(case, 1, seed, prepared=0.7)
        if game.moves:
            (test,) = results_of(case, [log_of(game)]).games
            prepared = {
                Preparation.PREPARED: True,
                Preparation.UNPREPARED: False,
                Preparation.UNKNOWN: None,
            }
            read = [(case.fate_by_id[d.card], prepared[d.preparation]) for d in test.decisions]
            reviewed = [decision[:2] for decision in review(game, Figures(case)).decisions]
            assert (read, test.score) == (reviewed, game.score)


@pytest.mark.parametrize("case", [CUP, WATER], ids=["cup", "water"])
def test_what_is_planted_is_found(case):
    rng = Random(1)
    assert skill_error(case, rng) <= 5
    found = [planted_giveaway(case, rng, 8).flags for _ in range(10)]
    assert found.count([Flag.GIVES_ITSELF_AWAY]) >= 7
    assert sum(false_flags(case, rng) for _ in range(20)) <= 6


def test_each_flag_needs_more_than_chance():
    logs = list(map(log_of, games(CUP, 8, prepared=0, avoided=13)))
    found = flags_in(results_of(CUP, logs))
    assert (found[6], found[13]) == ([Flag.NOT_UNDERSTOOD], [Flag.NEVER_VISITED])
    assert flags_in(results_of(CUP, logs[:1])) == {}


def test_many_games_flag_no_trifle():
    blind = [1 / 3] * 300
    assert chance_of(120, blind) < 0.01
    assert (is_beyond(120, blind), is_beyond(170, blind)) == (False, True)


def test_one_cold_read_can_judge_the_case_and_three_a_story():
    def reads(count):
        def pick(story):
            return CUP.best_labels(story)[0] if story.number <= 7 else None

        return results_of(CUP, [cold_read(CUP, pick) for _ in range(count)])

    assert (reads(1).wording_tells, flags_in(reads(1)), flags_in(reads(2))) == (True, {}, {})
    assert flags_in(reads(3)) == {number: [Flag.GIVES_ITSELF_AWAY] for number in range(1, 8)}
    assert not results_of(CUP, [cold_read(CUP, lambda story: "A")]).wording_tells


def shuffled(case, rng):
    """With every story renumbered and every option moved, and the new name of each fate."""
    old = [story.number for story in case.stories]
    numbers = dict(zip(old, rng.sample(old, len(old)), strict=True))
    names = {}
    for story in case.decisions:
        labels = [option.label for option in story.options]
        for label, new in zip(labels, rng.sample(labels, len(labels)), strict=True):
            names[FateId(story.number, label)] = FateId(numbers[story.number], new)

    def story(card):
        options = (o.replace(label=names[card.number, o.label].label) for o in card.options)
        in_order = tuple(sorted(options, key=lambda option: option.label))
        return card.replace(number=numbers[card.number], options=in_order)

    def fate(card):
        bonuses = tuple(
            b.replace(
                if_up=tuple(map(names.get, b.if_up)), unless_up=tuple(map(names.get, b.unless_up))
            )
            for b in card.bonuses
        )
        return card.replace(**names[card.id]._asdict(), bonuses=bonuses)

    clues = (clue.replace(number=numbers[clue.number]) for clue in case.clues)
    return names, case.replace(
        stories=tuple(sorted(map(story, case.stories), key=lambda card: card.number)),
        clues=tuple(sorted(clues, key=lambda card: card.number)),
        fates=tuple(sorted(map(fate, case.fates), key=lambda card: card.id)),
    )


def edited(case, pile, change):
    return case.replace(**{pile: tuple(map(change, getattr(case, pile)))})


def with_typos(case):
    def typo(card):
        return card.replace(text=card.text[:7] + "q" + card.text[7:])

    case = edited(edited(case, "clues", typo), "fates", typo)
    return edited(case, "stories", lambda s: typo(s).replace(options=tuple(map(typo, s.options))))


def summary(results, names=None):
    return [
        (
            [((names or {}).get(d.card, d.card), d.preparation, d.is_best) for d in t.decisions],
            t.score,
        )
        for t in results.playtests
    ]


@pytest.mark.parametrize("case", [CUP, WATER], ids=["cup", "water"])
def test_logs_count_in_full_after_typos_swaps_and_a_renumbering(case):
    logs = [*map(log_of, games(case, 6, prepared=0.7)), cold_read(case, lambda story: "B")]
    before = results_of(case, logs)
    assert summary(results_of(with_typos(case), logs)) == summary(before)
    for seed in range(5):
        names, changed = shuffled(case, Random(seed))
        assert summary(results_of(changed, logs)) == summary(before, names)


def test_where_texts_do_not_tell_cards_apart_nothing_is_misread():
    """These cases have no texts at all, so no change can be followed for sure."""
    for seed in range(300):
        case = sound_case(seed)
        logs = [log_of(game) for game in games(case, 1, seed, prepared=0.5) if game.moves]
        names, changed = shuffled(case, Random(seed))
        before, after = summary(results_of(case, logs), names), summary(results_of(changed, logs))
        for (was, score), (now, new_score) in zip(before, after, strict=False):
            # Twins with the same points may have changed places unseen.
            alike = {(changed.fate_by_id[card].points, is_best) for card, _, is_best in was}
            assert {(changed.fate_by_id[card].points, is_best) for card, _, is_best in now} <= alike
            assert new_score in (None, score)


def test_new_points_give_a_new_score_and_a_new_best():
    (game,) = games(CUP, 1, prepared=1, unprepared=1)
    changed = edited(CUP, "fates", lambda fate: fate.replace(points=-fate.points))
    (test,) = results_of(changed, [log_of(game)]).games
    assert (test.score, test.log.score, test.doubts) == (-game.score, game.score, [])
    assert not any(decision.is_best for decision in test.decisions)


def rewritten(number, **changes):
    return edited(CUP, "stories", lambda s: s.replace(**changes) if s.number == number else s)


def test_a_rewritten_option_costs_its_decision_and_the_score():
    (game,) = games(CUP, 1)
    card = min(game.state.fates)
    *others, last = CUP.story_by_number[card.story].options
    changed = rewritten(card.story, options=(*others, last.replace(text="Sing to her instead.")))
    (test,) = results_of(changed, [log_of(game)]).games
    assert (test.doubts, test.score) == ([(card, card.story, Change.OPTIONS)], None)
    assert len(test.decisions) == len(game.state.fates) - 1


def test_a_story_that_says_more_prepares_nobody_who_played_before():
    logs = list(map(log_of, games(CUP, 5)))
    death = CUP.death_card
    changed = rewritten(
        death.number, text=f"{death.text} She had no nose.", reveals=(*CUP.fact_by_id,)
    )
    before, after = (results_of(case, logs) for case in (CUP, changed))
    assert after.scores == before.scores
    assert 0 < len(after.decisions) <= len(before.decisions.made(Preparation.PREPARED))
    doubts = [doubt for game in after.games for doubt in game.doubts]
    assert {doubt.change for doubt in doubts} == {Change.EARLIER_CARD}
    assert len(doubts) + len(after.decisions) == len(before.decisions)


def test_nor_does_one_that_they_visited():
    (game,) = games(CUP, 1)
    first = CUP.story_by_number[int(game.moves[0].card)]
    changed = rewritten(first.number, text="She had no nose.", reveals=(*CUP.fact_by_id,))
    before, after = (results_of(case, [log_of(game)]).decisions for case in (CUP, changed))
    assert len(before.made(Preparation.UNPREPARED)) > 0
    assert len(after) <= len(before.made(Preparation.PREPARED))


def test_a_few_letters_with_new_points_are_no_typo():
    (game,) = games(CUP, 1)
    card = min(game.state.fates)
    changed = edited(with_typos(CUP), "fates", lambda f: f.replace(points=9) if f.id == card else f)
    assert [doubt.played for doubt in results_of(changed, [log_of(game)]).games[0].doubts] == [card]


def test_other_time_cards_keep_the_decisions_but_give_no_score():
    logs = list(map(log_of, games(CUP, 2)))
    for time_cards in (8, 10):
        results = results_of(CUP.replace(time_cards=time_cards), logs)
        assert (results.decisions, results.scores) == (results_of(CUP, logs).decisions, [])


def test_a_story_that_came_after_the_games_is_not_called_unvisited():
    extra = CUP.stories[-1].replace(number=14, text="The attic is let again.")
    results = results_of(CUP.replace(stories=(*CUP.stories, extra)), map(log_of, games(CUP, 8)))
    assert results.stories[-1].flags == []
