"""The browser's rules, logs and codes against those of game/, on seeded games."""

import json
from collections import Counter
from random import Random

from tests.helpers.random_cases import small_case
from undo_author.game import play
from undo_author.game.logs.code import codes_in, to_code
from undo_author.game.logs.log import Closing, Kind, Remark, validated
from undo_author.game.logs.recording import new_log, with_game
from undo_author.game.progress import Game, Move, Step
from undo_author.player.content import game_content
from undo_author.player.page import bundle

GAMES = 600
REPLAY = """(games) => JSON.parse(games).map(({deck, session, tried}) => {
    const states = [...session.moves, "last"].map((_, count) => {
        const state = replay(deck, session.moves.slice(0, count));
        const isLegal = (move) => {
            try { return !!after(deck, state, move); } catch { return false; }
        };
        const score = scoreOf(deck, state);
        return [
            tried.filter(isLegal), state.timeCards, state.magnifiers, score,
            endingFor(deck, score)?.saved ?? null, isDecided(deck, state), isOver(deck, state),
        ];
    });
    const log = gameLog(deck, session);
    return {states, log, code: toCode(log)};
})"""


def legal(game, moves):
    for move in moves:
        try:
            yield move, game.after(move)
        except play.IllegalMove:
            continue


def random_game(case, rng):
    numbers = [str(number) for number in range(len(case.stories) + 2)]
    tried = [Move(step, number) for step in (Step.VISIT, Step.CLUE) for number in numbers]
    tried += [*(Move(Step.CHOOSE, label) for label in "ABCD"), Move(Step.END)]
    game, states = Game.start(case, ("Ann", "Jörg 🎲")), []
    while True:
        ways, ending = dict(legal(game, tried)), case.ending_for(game.score)
        stocks = (game.state.time_cards, game.state.magnifiers, game.score)
        ends = (ending and ending.saved, game.is_decided, game.is_over)
        states.append([list(map(str, ways)), *stocks, *ends])
        if not ways or rng.random() < 0.01:
            return game, list(map(str, tried)), states
        game = rng.choice(list(ways.values()))


def test_the_browser_plays_and_writes_what_python_does(browser):
    asked, expected, met = [], [], Counter()
    for seed in range(GAMES):
        rng, case = Random(seed), small_case(seed, most_stories=7)
        game, tried, states = random_game(case, rng)
        remarks = {f.story: Remark(sure=rng.randint(1, 3), why="ß" * 70) for f in game.state.fates}
        said = {"remarks": remarks, "closing": Closing(theory="Öl", rating=seed % 5 + 1)}
        said["changes"] = seed
        log = with_game(new_log(case, Kind.GAME), game).model_copy(update=said)
        deck = game_content(case, case) | {"words": {}}
        session = log.model_dump(mode="json") | {"drafts": {}, "earlier": {}}
        asked.append({"deck": deck, "session": session, "tried": tried})
        expected.append((states, log))
        for fate in map(case.fate_by_id.get, game.state.fates):
            met.update(time=fate.time_cards > 0, less_time=fate.time_cards < 0)
            met.update(lens=fate.magnifiers > 0, less_lens=fate.magnifiers < 0)
        for _, bonus in play.earned_bonuses(case, game.state.fates):
            met.update(if_up=bool(bonus.if_up), unless_up=bool(bonus.unless_up))
    assert (len(met), min(met.values()) >= 10) == (6, True), met

    page = browser.new_page()
    page.add_script_tag(content=bundle("rules.js", "log.js", "code.js"))
    answers = json.loads(page.evaluate(f"(x) => JSON.stringify(({REPLAY})(x))", json.dumps(asked)))
    for answer, (states, log) in zip(answers, expected, strict=True):
        assert answer["states"] == states
        unprinted = log.case.model_copy(update={"fingerprint": ""})
        assert validated(answer["log"]) == log.model_copy(update={"case": unprinted})
        assert answer["code"] == to_code(log)
        untitled = unprinted.model_copy(update={"title": ""})
        assert list(codes_in(answer["code"])) == [log.model_copy(update={"case": untitled})]
