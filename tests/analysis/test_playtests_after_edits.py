"""After any chain of edits, the counts are those of the cards that each group really had.

Each card's `notes` say which card it is. No log holds them, so only the tally here can go by them.
"""

from collections import Counter
from random import Random

import pytest

from bench.players import log_of, results_of, simulated_game
from tests.helpers.logs import as_version_2
from tests.helpers.samples import FROZEN_GAMES, document
from undo_author.analysis.playtests.playtest import Preparation
from undo_author.analysis.playtests.results import Flag
from undo_author.facts.deduction import Deduction
from undo_author.facts.knowledge import is_prepared
from undo_author.game.logs.code import codes_in, to_code
from undo_author.game.progress import Game, Step

CUP = document((FROZEN_GAMES / "the-second-cup.yaml").read_bytes()).case
WORDS = sorted({word for story in CUP.stories for word in story.text.split()})


class Scene:
    """A story with its clue, options and fates."""

    def __init__(self, number):
        story = CUP.story_by_number[number]
        self.story = story.replace(notes=f"story {number}")
        self.clue = CUP.clue_by_number[number].replace(notes=f"clue {number}")
        self.options = [
            (option.replace(notes=str(fate.id)), fate.replace(bonuses=(), reveals=()))
            for option, fate in zip(story.options, CUP.fates_of(story), strict=True)
        ]
        self.is_reworded = False


def case_of(scenes):
    stories, clues, fates = [], [], []
    for number, scene in enumerate(scenes, 1):
        labelled = list(zip("ABC", scene.options, strict=False))
        options = tuple(option.replace(label=label) for label, (option, _) in labelled)
        stories.append(scene.story.replace(number=number, options=options))
        clues += [scene.clue.replace(number=number)] if scene.clue else []
        fates += [fate.replace(story=number, label=label) for label, (_, fate) in labelled]
    return CUP.replace(stories=tuple(stories), clues=tuple(clues), fates=tuple(fates))


def rewritten(card, rng, length=30):
    text = " ".join(rng.sample(WORDS, length))
    return card.replace(text=text, notes=text)


def mended(card, rng):
    words = card.text.split()
    place = rng.randrange(len(words))
    words[place] = rng.choice([f"the {words[place]}", f"{words[place]}s"])
    return card.replace(text=" ".join(words))


def inserted(scenes, place, rng):
    scene = Scene(1)
    scene.story, scene.clue = rewritten(scene.story, rng), rewritten(scene.clue, rng)
    scene.options = [(rewritten(o, rng, 8), rewritten(f, rng)) for o, f in scene.options]
    scenes.insert(place, scene)


def edit(scenes, kind, rng):
    place = rng.choice([n for n, s in enumerate(scenes) if s.options and not s.is_reworded])
    scene = scenes[place]
    (option, fate), *others = scene.options
    match kind:
        case "insert":
            inserted(scenes, place, rng)
        case "remove":
            del scenes[place]
        case "move":
            scenes.insert(rng.randrange(len(scenes)), scenes.pop(place))
        case "swap":
            rng.shuffle(scene.options)
        case "points":
            scene.options[0] = (option, fate.replace(points=rng.randint(-3, 3)))
        case "mend":
            scene.story, scene.clue = mended(scene.story, rng), mended(scene.clue, rng)
            scene.options[0] = (mended(option, rng), fate)
        case "new option":
            scene.options = [(rewritten(option, rng, 8), fate), *others]
        case "new clue":
            scene.clue = rewritten(scene.clue, rng)
        case "no clue":
            scene.clue = None
    scene.is_reworded = kind in ("points", "mend", "new option", "new clue", "no clue")


def history(rng, kinds, edits):
    """Today's case, and the games that were played before each edit and after the last."""
    scenes, games = [Scene(story.number) for story in CUP.stories], []
    for kind in [*rng.choices(kinds, k=edits), None]:
        case = case_of(scenes)
        games += [simulated_game(case, rng, prepared=0.6) for _ in range(rng.randint(0, 2))]
        if kind:
            edit(scenes, kind, rng)
    return case, games


def decisions_in(game):
    """Each story, the option taken there, and the stories and clues that were face up."""
    then, replay = game.case, Game.start(game.case)
    for move in game.moves:
        if move.step is Step.CHOOSE:
            state, story = replay.state, then.story_by_number[replay.state.visiting]
            cards = [then.story_by_number[n] for n in state.stories]
            cards += [then.clue_by_number[n] for n in state.clues]
            yield story, next(o for o in story.options if o.label == move.card), cards
        replay = replay.after(move)


def assert_cards_tally(results, games, met):
    tests = list(zip(games, results.games, strict=True))

    def tally(card, pile, number):
        hits = total = 0
        for game, test in tests:
            then = [c.number for c in getattr(game.case, pile) if c.notes == card.notes]
            is_named = number in test.row.unsure
            met.update(named=is_named, not_had=not then)
            if then and not is_named:
                hits, total = hits + (then[0] in getattr(game.state, pile)), total + 1
        return hits, total

    for counted in results.stories:
        assert counted.visits == tally(counted.story, "stories", counted.story.number)
    for number, rate in results.clues.items():
        assert rate == tally(results.case.clue_by_number[number], "clues", number)


def assert_decisions_tally(case, game, test, met):
    today = {card.notes: card for card in (*case.stories, *case.clues)}
    doubted = {doubt.played.story for doubt in test.doubts}
    expected, points = [], []
    for story, option, cards in decisions_in(game):
        now = today.get(story.notes)
        labels = {o.notes: o.label for o in now.options} if now else {}
        is_same = labels.keys() == {o.notes for o in story.options}
        kept = [today[card.notes] for card in cards if card.notes in today]
        known = Deduction(case.facts).known(fact for card in kept for fact in card.reveals)
        is_ready = is_same and is_prepared(now, known)
        is_counted = is_same and (is_ready or len(kept) == len(cards))
        met.update(counted=is_counted, doubted=not is_counted)
        assert (story.number in doubted) != is_counted
        points.append(case.fate_by_id[now.number, labels[option.notes]].points if is_same else None)
        if is_counted:
            label = labels[option.notes]
            preparation = Preparation.PREPARED if is_ready else Preparation.UNPREPARED
            expected.append(((now.number, label), preparation, label in case.best_labels(now)))
    assert [(d.card, d.preparation, d.is_best) for d in test.decisions] == expected
    assert test.score == (None if None in points else sum(points))


EDITS = ["insert", "remove", "move", "swap", "points", "mend", "new option", "new clue", "no clue"]


def test_every_count_is_that_of_the_cards_that_each_group_had():
    met = Counter()
    for seed in range(60):
        case, games = history(Random(seed), EDITS, edits=5)
        results = results_of(case, [next(codes_in(to_code(log_of(game)))) for game in games])
        assert_cards_tally(results, games, met)
        for game, test in zip(games, results.games, strict=True):
            assert_decisions_tally(case, game, test, met)
    assert (met["named"], min(met["not_had"], met["counted"], met["doubted"]) > 100) == (0, True)


@pytest.mark.parametrize("kind", ["insert", "remove"])
def test_a_game_of_version_2_counts_rightly_or_is_named(kind):
    met = Counter()
    for seed in range(25):
        case, games = history(Random(seed), [kind, kind, "swap", "mend", "new option"], edits=3)
        results = results_of(case, [as_version_2(log_of(game)) for game in games])
        assert_cards_tally(results, games, met)
    assert met["named"] > 0


def test_the_case_as_it_was_tells_what_a_game_of_version_2_had():
    met = Counter()
    for seed in range(15):
        case, games = history(Random(seed), EDITS, edits=4)
        logs, earlier = [as_version_2(log_of(g)) for g in games], [g.case for g in games]
        results = results_of(case, logs, earlier)
        assert_cards_tally(results, games, met)
        assert not any(game.row.is_inferred or game.row.unsure for game in results.games)


@pytest.mark.parametrize("saved", [lambda log: log, as_version_2], ids=["version 3", "version 2"])
def test_a_new_story_is_not_called_unvisited_and_an_old_one_still_is(saved):
    rng, scenes = Random(1), [Scene(story.number) for story in CUP.stories]
    logs = [saved(log_of(simulated_game(case_of(scenes), rng, avoided=13))) for _ in range(3)]
    inserted(scenes, 2, rng)
    results = results_of(case_of(scenes), logs)
    never = [s.story.number for s in results.stories if Flag.NEVER_VISITED in s.flags]
    assert (never, results.stories[2].visits, results.clues[3]) == ([14], (0, 0), (0, 0))


@pytest.mark.parametrize("saved", [lambda log: log, as_version_2], ids=["version 3", "version 2"])
def test_a_missing_the_costs_no_game_its_score(saved):
    game = simulated_game(CUP, Random(1))
    log = saved(log_of(game))
    for story in CUP.decisions:
        for place, option in enumerate(story.options):
            options = list(story.options)
            options[place] = option.replace(text=option.text.replace(" ", " the ", 1))
            changed = story.replace(options=tuple(options))
            case = CUP.replace(stories=tuple(changed if s == story else s for s in CUP.stories))
            (test,) = results_of(case, [log]).games
            assert (test.score, test.doubts) == (game.score, [])
