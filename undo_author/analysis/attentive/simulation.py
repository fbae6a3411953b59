"""One kind of table plays all its games, turn by turn. Every integer here is a mask of games."""

from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum

from undo_author.analysis.attentive.dice import Die, dice_for, shuffled, split
from undo_author.analysis.attentive.tally import Tally
from undo_author.analysis.fact_gates import FactGates
from undo_author.analysis.score_model import ScoreModel, bits
from undo_author.analysis.steps import BITS_PER_STEP, Steps
from undo_author.facts.conditions import facts_in


class Habit(StrEnum):
    """The attentive table, and those that differ from it in one thing."""

    ATTENTIVE = "attentive"
    IN_ORDER = "in_order"
    BACKWARDS = "backwards"
    EAGER = "eager"  # Reads a clue on every turn that it can, of any face-up story.
    UNLUCKY = "unlucky"  # Every guess falls on an open option with the fewest points.


class Simulation:
    def __init__(self, fact_gates: FactGates, habit: Habit, steps: Steps) -> None:
        self._circuit = fact_gates
        self._habit = habit
        self._steps = steps
        self._board = model = fact_gates.model
        self._turns = model.most_turns
        self._slots = max((len(stop.picks) for stop in model.stops), default=0)
        self.dice = dice_for(self._dice_needed())
        self._weight = 1 + self.dice.games // (8 * BITS_PER_STEP)
        everyone, case = self.dice.everyone, model.case
        self._cone = fact_gates.cone(
            [node for scene in fact_gates.scenes for node in scene.conditions]
            + [node for herring, facts in fact_gates.herrings.items() for node in (herring, *facts)]
        )
        self._known = defaultdict(int, dict.fromkeys(fact_gates.setup, everyone))
        picks = [pick for stop in model.stops for pick in stop.picks]
        time_bound = case.time_cards + 1 + sum(abs(pick.time_cards) for pick in picks)
        self._time = Tally(everyone, case.time_cards, time_bound)
        magnifier_bound = case.magnifiers + sum(abs(pick.magnifiers) for pick in picks)
        self._magnifiers = Tally(everyone, case.magnifiers, magnifier_bound)
        self._read = [0] * len(model.stops)
        # By stop, the few picks that need more than a count. The turns are spent on these.
        slots = [list(enumerate(scene.choices)) for scene in fact_gates.scenes]
        self._ruled_out_by = [
            [(slot, c.ruled_out_by) for slot, c in each if c.ruled_out_by is not None]
            for each in slots
        ]
        self._lures = [[(slot, h) for slot, c in each for h in c.tempted_by] for each in slots]
        self._effects = [
            [
                (slot, pick, choice)
                for (slot, choice), pick in zip(each, stop.picks, strict=True)
                if choice.reveals or pick.time_cards or pick.magnifiers
            ]
            for each, stop in zip(slots, model.stops, strict=True)
        ]
        # What happened, by stop.
        self.visited = [0] * len(model.stops)
        self.guessed = [0] * len(model.stops)
        self.chosen = [[0] * len(stop.picks) for stop in model.stops]
        self._had = [
            {fact_gates.node[fact]: 0 for fact in facts_in(stop.story.needs)}
            for stop in model.stops
        ]
        self.tempted: defaultdict[tuple[int, int, int], int] = defaultdict(int)
        self._play()

    def scores(self, model: ScoreModel) -> dict[int, int]:
        """How many games end with each score, by `board`: ours, or one with other points."""
        everyone = self.dice.everyone
        bound = sum(abs(pick.points) for stop in model.stops for pick in stop.picks)
        bound += sum(map(abs, model.bonus_points))
        cost = bound.bit_length() * self._weight
        score = Tally(everyone, 0, bound)
        spoilt = [0] * len(model.bonus_points)
        for stop, visited, chosen in zip(model.stops, self.visited, self.chosen, strict=True):
            self._steps.spend(len(chosen) * (cost + stop.named_by.bit_count()))
            for bonus in bits(stop.required_by):
                spoilt[bonus] |= everyone ^ visited
            for pick, games in zip(stop.picks, chosen, strict=True):
                score.add(games, pick.points)
                for bonus in bits(pick.spoils):
                    spoilt[bonus] |= games
        self._steps.spend(len(spoilt) * cost)
        for games, points in zip(spoilt, model.bonus_points, strict=True):
            score.add(everyone ^ games, points)
        counts = score.counts()
        self._steps.spend(4 * len(counts))
        return counts

    def _dice_needed(self) -> Iterator[Die]:
        stops = self._board.stops
        # Clues pile up unread only while the table waits for a magnifier.
        piles = self._habit is Habit.EAGER and any(p.magnifiers > 0 for s in stops for p in s.picks)
        for turn in range(self._turns):
            if self._habit not in (Habit.IN_ORDER, Habit.BACKWARDS):
                yield Die(turn, "story", len(stops) - turn)
            yield from (Die(turn, "option", faces) for faces in range(2, self._slots + 1))
            yield from (Die(turn, "clue", faces) for faces in range(2, turn + 2) if piles)

    def _play(self) -> None:
        stops = self._board.stops
        per_turn = sum(
            4 + 2 * len(stop.picks) + len(scene.reveals) + len(scene.clue or ()) + len(wanted)
            + sum(len(choice.reveals) + 2 * len(choice.tempted_by) for choice in scene.choices)
            for stop, scene, wanted in zip(stops, self._circuit.scenes, self._had, strict=True)
        )  # fmt: skip
        per_turn += self._slots**2 + sum(1 + len(f) for f in self._circuit.herrings.values())
        self._steps.spend(self._turns * per_turn * self._weight)
        playing = self.dice.everyone
        for turn in range(self._turns):
            here = self._arrivals(turn, playing)
            self._time.add(playing, -1)
            for stop, games in here.items():
                self.visited[stop] |= games
                self._learn(self._circuit.scenes[stop].reveals, games)
            self._cone.close(self._known, self._steps, self._weight)
            if readers := playing & self._magnifiers.floor_at_zero():
                self._read_clues(turn, here, readers)
            self._decide(turn, here)
            playing &= self._time.floor_at_zero()
            if not playing:
                break

    def _arrivals(self, turn: int, playing: int) -> dict[int, int]:
        count = len(self._board.stops)
        if self._habit is Habit.IN_ORDER:
            return {turn: playing}
        if self._habit is Habit.BACKWARDS:
            return {count - 1 - turn: playing}
        return dict(enumerate(split(playing, shuffled(self.dice, count, self._turns)[turn], count)))

    def _learn(self, facts: tuple[int, ...], games: int) -> None:
        for node in facts:
            self._known[node] |= games

    def _unprepared(self, stop: int, games: int) -> int:
        needs = self._circuit.scenes[stop].needs
        return 0 if needs is None else games ^ games & self._known[needs]

    def _read_clues(self, turn: int, here: dict[int, int], readers: int) -> None:
        scenes = self._circuit.scenes
        if self._habit is Habit.EAGER:
            offered = [
                0 if scene.clue is None else readers & (visited ^ read)
                for scene, visited, read in zip(scenes, self.visited, self._read, strict=True)
            ]
            self._steps.spend(len(offered) * (turn // 8 + 1) * self._weight)
            reads = dict(enumerate(self.dice.pick_one(offered, turn, "clue")))
        else:
            reads = {
                stop: self._unprepared(stop, games & readers)
                for stop, games in here.items()
                if scenes[stop].clue is not None
            }
        spent = 0
        for stop, games in reads.items():
            self._learn(scenes[stop].clue or (), games)
            self._read[stop] |= games
            spent |= games
        self._magnifiers.add(spent, -1)
        self._cone.close(self._known, self._steps, self._weight)

    def _decide(self, turn: int, here: dict[int, int]) -> None:
        believed = {}
        for herring, refuters in self._circuit.herrings.items():
            believed[herring] = self._known[herring]
            for node in refuters:
                believed[herring] ^= believed[herring] & self._known[node]
        offered = [0] * self._slots
        for stop, games in here.items():
            self._offer(stop, games, believed, offered)
        picked = self.dice.pick_one(offered, turn, "option")
        for stop, games in here.items():
            chosen = self.chosen[stop]
            for slot in range(len(chosen)):
                chosen[slot] |= games & picked[slot]
            for slot, pick, choice in self._effects[stop]:
                choosers = games & picked[slot]
                self._learn(choice.reveals, choosers)
                self._time.add(choosers, pick.time_cards)
                self._magnifiers.add(choosers, pick.magnifiers)

    def _offer(self, stop: int, games: int, believed: dict[int, int], offered: list[int]) -> None:
        """For each pick of the stop, add to `offered` the games that might take it."""
        known, scene = self._known, self._circuit.scenes[stop]
        prepared = games if scene.needs is None else games & known[scene.needs]
        guessing = games ^ prepared
        if guessing:
            self.guessed[stop] |= guessing
            had = self._had[stop]
            for node in had:
                had[node] |= guessing & known[node]
        guesses = [guessing] * len(scene.choices)
        for slot, node in self._ruled_out_by[stop]:
            guesses[slot] = guessing ^ guessing & known[node]
        if self._habit is Habit.UNLUCKY:
            guesses = self._worst(stop, guesses)
        elif self._lures[stop]:
            guesses = self._tempting(stop, guesses, believed)
        for slot, choice in enumerate(scene.choices):
            offered[slot] |= guesses[slot] | prepared if choice.best else guesses[slot]

    def lacked(self, stop: int) -> dict[int, int]:
        """For each fact of the stop's `needs`, the games that guessed there without it."""
        return {node: self.guessed[stop] ^ games for node, games in self._had[stop].items()}

    def _worst(self, stop: int, still_open: list[int]) -> list[int]:
        by_points: defaultdict[int, int] = defaultdict(int)
        picks = self._board.stops[stop].picks
        for pick, games in zip(picks, still_open, strict=True):
            by_points[pick.points] |= games
        taken = 0
        for points, games in sorted(by_points.items()):
            by_points[points], taken = games ^ games & taken, taken | games
        return [g & by_points[pick.points] for pick, g in zip(picks, still_open, strict=True)]

    def _tempting(self, stop: int, still_open: list[int], believed: dict[int, int]) -> list[int]:
        drawn, anywhere = [0] * len(still_open), 0
        for slot, herring in self._lures[stop]:
            games = still_open[slot] & believed[herring]
            self.tempted[herring, stop, slot] |= games
            drawn[slot] |= games
            anywhere |= games
        if not anywhere:
            return still_open
        return [d | games ^ games & anywhere for d, games in zip(drawn, still_open, strict=True)]
