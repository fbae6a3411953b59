"""One kind of table plays all its games, turn by turn. Every integer here is a mask of games."""

from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum
from fractions import Fraction
from functools import reduce
from operator import or_

from undo_author.analysis.attentive.dice import Dice, Die, dice_for, shuffled, split
from undo_author.analysis.attentive.tally import Tally
from undo_author.analysis.fact_gates import FactGates
from undo_author.analysis.score_model import ScoreModel, bits
from undo_author.analysis.steps import BITS_PER_STEP, Steps
from undo_author.facts.conditions import facts_in
from undo_author.model.cards import Skill


class Habit(StrEnum):
    """The attentive table, and those that differ from it in one thing."""

    ATTENTIVE = "attentive"
    IN_ORDER = "in_order"
    BACKWARDS = "backwards"
    EAGER = "eager"  # Reads a clue on every turn that it can, of any face-up story.
    UNLUCKY = "unlucky"  # Every guess falls on an open option with the fewest points.
    EARLY = "early"  # Picks among the face-down stories with the lowest numbers.
    LATE = "late"
    CURIOUS = "curious"  # Also reads the clue of a story with no decision.
    SHARP = "sharp"  # Finds a best option two times in three while unprepared.


ROUTES = (Habit.ATTENTIVE, Habit.EARLY, Habit.LATE)
_NEAR_THE_END = 3  # The stories among which an early or a late table picks.


class Simulation:
    def __init__(
        self, gates: FactGates, habit: Habit, steps: Steps, dice: Dice | None = None
    ) -> None:
        """Play at once. `dice` asks for another sample than the usual games."""
        self._gates = gates
        self._habit = habit
        self._steps = steps
        self._model = model = gates.model
        self._turns = model.most_turns
        self._slots = max((len(story.options) for story in model.stories), default=0)
        skill = (model.case.skill or Skill()).given()
        if habit is Habit.UNLUCKY:
            skill.pop("unprepared", None)
        self._skill = {half: Fraction(percent) / 100 for half, percent in skill.items()}
        if habit is Habit.SHARP:
            self._skill["unprepared"] = Fraction(2, 3)
        self.dice = dice or dice_for(self._dice_needed())
        self._weight = 1 + self.dice.games // (8 * BITS_PER_STEP)
        everyone, case = self.dice.everyone, model.case
        self._upstream = gates.upstream(
            [node for gated in gates.stories for node in gated.conditions]
            + [node for herring, facts in gates.herrings.items() for node in (herring, *facts)]
        )
        self.known = defaultdict(int, dict.fromkeys(gates.setup, everyone))
        options = [option for story in model.stories for option in story.options]
        time_bound = case.time_cards + 1 + sum(abs(option.time_cards) for option in options)
        self._time = Tally(everyone, case.time_cards, time_bound)
        magnifier_bound = case.magnifiers + sum(abs(option.magnifiers) for option in options)
        self._magnifiers = Tally(everyone, case.magnifiers, magnifier_bound)
        self._read = [0] * len(model.stories)
        # By story, the few options that need more than a count. The turns are spent on these.
        slots = [list(enumerate(gated.options)) for gated in gates.stories]
        self._ruled_out_by = [
            [(slot, c.ruled_out_by) for slot, c in each if c.ruled_out_by is not None]
            for each in slots
        ]
        self._lures = [[(slot, h) for slot, c in each for h in c.tempted_by] for each in slots]
        self._effects = [
            [
                (slot, option, gated_option)
                for (slot, gated_option), option in zip(each, story.options, strict=True)
                if gated_option.reveals or option.time_cards or option.magnifiers
            ]
            for each, story in zip(slots, model.stories, strict=True)
        ]
        # What happened, by story.
        self.visited = [0] * len(model.stories)
        self.guessed = [0] * len(model.stories)
        self.chosen = [[0] * len(story.options) for story in model.stories]
        self._had = [
            {gates.node[fact]: 0 for fact in facts_in(story.card.needs)} for story in model.stories
        ]
        self.tempted: defaultdict[tuple[int, int, int], int] = defaultdict(int)
        self._play()

    def scores(self, model: ScoreModel) -> dict[int, int]:
        """Count the games by their score, under `model`, which may have other points than ours."""
        counts = self.tally(model).counts()
        self._steps.spend(4 * len(counts))
        return counts

    def tally(self, model: ScoreModel) -> Tally:
        """Add up the score of each game."""
        everyone = self.dice.everyone
        bound = sum(abs(option.points) for story in model.stories for option in story.options)
        bound += sum(map(abs, model.bonus_points))
        cost = bound.bit_length() * self._weight
        score = Tally(everyone, 0, bound)
        spoilt = [0] * len(model.bonus_points)
        for story, visited, chosen in zip(model.stories, self.visited, self.chosen, strict=True):
            self._steps.spend(len(chosen) * (cost + story.named_by.bit_count()))
            for bonus in bits(story.required_by):
                spoilt[bonus] |= everyone ^ visited
            for option, games in zip(story.options, chosen, strict=True):
                score.add(games, option.points)
                for bonus in bits(option.spoils):
                    spoilt[bonus] |= games
        self._steps.spend(len(spoilt) * cost)
        for games, points in zip(spoilt, model.bonus_points, strict=True):
            score.add(everyone ^ games, points)
        return score

    def _dice_needed(self) -> Iterator[Die]:
        model = self._model
        # Clues pile up unread only while the table waits for a magnifier.
        piles = self._habit is Habit.EAGER and model.most_magnifiers > model.case.magnifiers
        for turn in range(self._turns):
            if self._habit not in (Habit.IN_ORDER, Habit.BACKWARDS):
                yield self._story_die(turn)
            yield from (Die(turn, half, share.denominator) for half, share in self._skill.items())
            yield from (Die(turn, "option", faces) for faces in range(2, self._slots + 1))
            yield from (Die(turn, "clue", faces) for faces in range(2, turn + 2) if piles)

    def _story_die(self, turn: int) -> Die:
        face_down = len(self._model.stories) - turn
        is_near = self._habit in (Habit.EARLY, Habit.LATE)
        return Die(turn, "story", min(face_down, _NEAR_THE_END) if is_near else face_down)

    def _play(self) -> None:
        per_turn = sum(
            4 + len(gated.reveals) + len(gated.clue or ()) + len(wanted)
            + sum(2 + len(option.reveals) + 2 * len(option.tempted_by) for option in gated.options)
            for gated, wanted in zip(self._gates.stories, self._had, strict=True)
        )  # fmt: skip
        per_turn += self._slots**2 + sum(1 + len(f) for f in self._gates.herrings.values())
        self._steps.spend(self._turns * per_turn * (1 + bool(self._skill)) * self._weight)
        playing = self.dice.everyone
        for turn in range(self._turns):
            here = self._arrivals(turn, playing)
            self._time.add(playing, -1)
            for story, games in here.items():
                self.visited[story] |= games
                self._learn(self._gates.stories[story].reveals, games)
            self._deduce()
            if readers := playing & self._magnifiers.floor_at_zero():
                self._read_clues(turn, here, readers)
            self._decide(turn, here)
            playing &= self._time.floor_at_zero()
            if not playing:
                break

    def _arrivals(self, turn: int, playing: int) -> dict[int, int]:
        count = len(self._model.stories)
        if self._habit is Habit.IN_ORDER:
            return {turn: playing}
        if self._habit is Habit.BACKWARDS:
            return {count - 1 - turn: playing}
        if self._habit in (Habit.EARLY, Habit.LATE):
            row = range(count) if self._habit is Habit.EARLY else range(count - 1, -1, -1)
            return self._near_the_end(turn, playing, row[: turn + _NEAR_THE_END])
        return dict(enumerate(split(playing, shuffled(self.dice, count, self._turns)[turn], count)))

    def _near_the_end(self, turn: int, playing: int, row: range) -> dict[int, int]:
        # The games by the number of face-down stories that they will still pass over.
        passing = [games & playing for games in self.dice.roll(self._story_die(turn))]
        here = {}
        for story in row:
            up = self.visited[story]
            arriving = [games ^ games & up for games in passing]
            here[story] = arriving[0]
            passing = [
                games & up | on for games, on in zip(passing, [*arriving[1:], 0], strict=True)
            ]
        return here

    def _learn(self, facts: tuple[int, ...], games: int) -> None:
        for node in facts:
            self.known[node] |= games

    def _deduce(self) -> None:
        self._upstream.close(self.known, self._steps, self._weight)

    def _unprepared(self, story: int, games: int) -> int:
        needs = self._gates.stories[story].needs
        return 0 if needs is None else games ^ games & self.known[needs]

    def _read_clues(self, turn: int, here: dict[int, int], readers: int) -> None:
        stories = self._gates.stories
        if self._habit is Habit.EAGER:
            offered = [
                0 if gated.clue is None else readers & (visited ^ read)
                for gated, visited, read in zip(stories, self.visited, self._read, strict=True)
            ]
            self._steps.spend(len(offered) * (turn // 8 + 1) * self._weight)
            reads = dict(enumerate(self.dice.pick_one(offered, turn, "clue")))
        else:
            reads = {
                story: games & readers
                if self._habit is Habit.CURIOUS and not self._model.stories[story].card.has_decision
                else self._unprepared(story, games & readers)
                for story, games in here.items()
                if stories[story].clue is not None
            }
        spent = 0
        for story, games in reads.items():
            self._learn(stories[story].clue or (), games)
            self._read[story] |= games
            spent |= games
        self._magnifiers.add(spent, -1)
        self._deduce()

    def _decide(self, turn: int, here: dict[int, int]) -> None:
        believed = {}
        for herring, refuters in self._gates.herrings.items():
            believed[herring] = self.known[herring]
            for node in refuters:
                believed[herring] ^= believed[herring] & self.known[node]
        offered = [0] * self._slots
        right = {half: self.dice.chance(turn, half, share) for half, share in self._skill.items()}
        for story, games in here.items():
            self._offer(story, games, believed, right, offered)
        picked = self.dice.pick_one(offered, turn, "option")
        for story, games in here.items():
            chosen = self.chosen[story]
            for slot in range(len(chosen)):
                chosen[slot] |= games & picked[slot]
            for slot, option, gated_option in self._effects[story]:
                choosers = games & picked[slot]
                self._learn(gated_option.reveals, choosers)
                self._time.add(choosers, option.time_cards)
                self._magnifiers.add(choosers, option.magnifiers)

    def _offer(
        self,
        story: int,
        games: int,
        believed: dict[int, int],
        right: dict[str, int],
        offered: list[int],
    ) -> None:
        """For each option of the story, add to `offered` the games that might take it.

        `right` has the games that would choose well, for each half of the skill that is given.
        """
        known, gated = self.known, self._gates.stories[story]
        prepared = games if gated.needs is None else games & known[gated.needs]
        guessing = games ^ prepared
        if guessing:
            self.guessed[story] |= guessing
            had = self._had[story]
            for node in had:
                had[node] |= guessing & known[node]
        sure, erring = prepared, 0
        if right:
            sure = prepared & right.get("prepared", prepared) | guessing & right.get(
                "unprepared", 0
            )
            guessing = 0 if "unprepared" in right else guessing
            erring = games ^ sure ^ guessing
        still_open = [guessing if option.best else guessing | erring for option in gated.options]
        for slot, node in self._ruled_out_by[story]:
            still_open[slot] ^= still_open[slot] & known[node]
        if erring:  # Where no other option is open, they cannot go wrong.
            sure |= erring ^ erring & reduce(or_, still_open)
        if self._habit is Habit.UNLUCKY:
            worst = self._worst(story, [each & guessing for each in still_open])
            tempted = self._tempting(story, [each & erring for each in still_open], believed)
            still_open = list(map(or_, worst, tempted))
        elif self._lures[story]:
            still_open = self._tempting(story, still_open, believed)
        for slot, option in enumerate(gated.options):
            offered[slot] |= still_open[slot] | sure if option.best else still_open[slot]

    def lacked(self, story: int) -> dict[int, int]:
        """Map each fact of the story's `needs` to the games that guessed there without it."""
        return {node: self.guessed[story] ^ games for node, games in self._had[story].items()}

    def _worst(self, story: int, still_open: list[int]) -> list[int]:
        by_points: defaultdict[int, int] = defaultdict(int)
        options = self._model.stories[story].options
        for option, games in zip(options, still_open, strict=True):
            by_points[option.points] |= games
        taken = 0
        for points, games in sorted(by_points.items()):
            by_points[points], taken = games ^ games & taken, taken | games
        return [g & by_points[option.points] for option, g in zip(options, still_open, strict=True)]

    def _tempting(self, story: int, still_open: list[int], believed: dict[int, int]) -> list[int]:
        drawn, anywhere = [0] * len(still_open), 0
        for slot, herring in self._lures[story]:
            games = still_open[slot] & believed[herring]
            self.tempted[herring, story, slot] |= games
            drawn[slot] |= games
            anywhere |= games
        if not anywhere:
            return still_open
        return [d | games ^ games & anywhere for d, games in zip(drawn, still_open, strict=True)]
