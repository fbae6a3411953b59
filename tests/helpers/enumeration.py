"""Every figure by plain enumeration over the rules of play. Slow, and plainly right."""

from collections import Counter
from fractions import Fraction
from functools import cache

from undo_author.facts.conditions import facts_in
from undo_author.facts.deduction import Deduction
from undo_author.facts.knowledge import is_believed, is_prepared, open_options, revealed_facts
from undo_author.game import play


def replay(case, turns):
    state = play.setup(case)
    for turn in turns:
        state = play.play_turn(case, state, turn)
    return state


def random_play(case, letter=None):
    """The distribution of a random route, picking `letter` where offered and else at random."""

    @cache
    def rest(state):
        if play.is_over(case, state):
            return {play.score(case, state): Fraction(1)}
        shares = Counter()
        stories = play.face_down_stories(case, state)
        for story in stories:
            labels = [option.label for option in case.story_by_number[story].options] or [None]
            labels = [letter] if letter in labels else labels
            for label in labels:
                after = play.play_turn(case, state, play.Turn(story, None, label))
                for score, share in rest(after).items():
                    shares[score] += share / len(stories) / len(labels)
        return shares

    return dict(rest(play.setup(case)))


def knower(case):
    deduction = Deduction(case.facts)
    return cache(lambda state: deduction.known(revealed_facts(case, state)))


def after_choice(case, state, label):
    return play.end_turn(case, play.choose(case, state, label) if label else state)


def ends_of_turn(case, state, label, late):
    """With `late`, a magnifier may also follow the fate."""
    chosen = play.choose(case, state, label) if label else state
    clues = play.readable_clues(case, chosen) if late else []
    moments = [chosen, *(play.read_clue(case, chosen, clue) for clue in clues)]
    return [play.end_turn(case, moment) for moment in moments]


def moments_of_decision(case, state):
    """Every way through the first two steps of a turn."""
    for story in play.face_down_stories(case, state):
        arrived = play.visit(case, state, story)
        yield arrived
        for clue in play.readable_clues(case, arrived):
            yield play.read_clue(case, arrived, clue)


def guaranteed_from(case, given=(), late=False):
    """The guaranteed score as a function of the state. Players are prepared at `given`."""
    known = knower(case)

    def then(state, label):
        return max(map(value, ends_of_turn(case, state, label, late)))

    def decide(state):
        story = case.story_by_number[state.visiting]
        if story.number in given or is_prepared(story, known(state)):
            labels = play.choices(case, state) or [None]
            return max(then(state, label) for label in labels)
        options = open_options(case, story, known(state))
        return min(then(state, option.label) for option in options)

    @cache
    def value(state):
        if play.is_over(case, state):
            return play.score(case, state)
        return max(map(decide, moments_of_decision(case, state)))

    return value


def guaranteed(case, given=(), late=False):
    return guaranteed_from(case, given, late)(play.setup(case))


def all_states(case):
    """Every state of every legal game: between turns, and at the moments of decision."""
    seen, waiting = set(), [play.setup(case)]
    while waiting:
        state = waiting.pop()
        if state in seen:
            continue
        seen.add(state)
        if state.visiting is not None:
            labels = play.choices(case, state) or [None]
            waiting += [end for label in labels for end in ends_of_turn(case, state, label, True)]
        elif not play.is_over(case, state):
            waiting += moments_of_decision(case, state)
    return seen


class Table:
    """The attentive table, or one with another habit. Every count is a chance per game."""

    def __init__(self, case, habit="attentive"):
        self.case, self.habit, self.known = case, habit, knower(case)
        self.scores, self.visits, self.guesses = Counter(), Counter(), Counter()
        self.lost, self.lacked, self.misled = Counter(), Counter(), Counter()
        going = {(play.setup(case), frozenset()): Fraction(1)}
        while going:
            before, going = going, Counter()
            for (state, misled), chance in before.items():
                if play.is_over(case, state):
                    self.scores[play.score(case, state)] += chance
                    self.misled.update(dict.fromkeys(misled, chance))
                    continue
                for moment, share in self.arrivals(state):
                    for after, herrings, part in self.decide(moment, chance * share):
                        going[after, misled | herrings] += part
        self.win = sum(share for score, share in self.scores.items() if case.is_win(score))

    def arrivals(self, state):
        case = self.case
        stories = play.face_down_stories(case, state)
        ends = {"in_order": stories[:1], "backwards": stories[-1:]}
        stories = (ends | {"early": stories[:3], "late": stories[-3:]}).get(self.habit, stories)
        for story in stories:
            arrived = play.visit(case, state, story)
            clues = play.readable_clues(case, arrived)
            if self.habit != "eager":
                card = case.story_by_number[story]
                ready = is_prepared(card, self.known(arrived))
                ready &= self.habit != "curious" or card.has_decision
                clues = [clue for clue in clues if clue == story and not ready]
            moments = [play.read_clue(case, arrived, clue) for clue in clues] or [arrived]
            yield from ((moment, Fraction(1, len(stories) * len(moments))) for moment in moments)

    def decide(self, state, chance):
        case, known = self.case, self.known(state)
        story = case.story_by_number[state.visiting]
        if not story.has_decision:
            yield play.end_turn(case, state), frozenset(), chance
            return
        points = {fate.label: fate.points for fate in case.fates_of(story)}
        best = case.best_labels(story)
        self.visits[story.number] += chance
        lures = {label: set() for label in best}
        if not is_prepared(story, known):
            self.guesses[story.number] += chance
            for fact in facts_in(story.needs):
                self.lacked[story.number, fact] += chance * (fact not in known)
            lures = {
                option.label: {h for h in option.tempted_by if is_believed(case, h, known)}
                for option in open_options(case, story, known)
            }
            if self.habit == "unlucky":
                worst = min(points[label] for label in lures)
                lures = {label: set() for label in lures if points[label] == worst}
            lures = {label: herrings for label, herrings in lures.items() if herrings} or lures
        picks = [(label, herrings, chance / len(lures)) for label, herrings in lures.items()]
        half = "prepared" if is_prepared(story, known) else "unprepared"
        skill = getattr(case.skill, half, None)
        if (half, self.habit) == ("unprepared", "sharp"):
            skill = Fraction(200, 3)
        if skill is not None and (half, self.habit) != ("unprepared", "unlucky"):
            others = {
                option.label: {h for h in option.tempted_by if is_believed(case, h, known)}
                for option in open_options(case, story, known)
                if option.label not in best
            }
            others = {label: herrings for label, herrings in others.items() if herrings} or others
            right = Fraction(skill) / 100 if others else 1
            picks = [(label, (), chance * right / len(best)) for label in best]
            picks += [(x, lure, chance * (1 - right) / len(others)) for x, lure in others.items()]
        for label, herrings, part in (pick for pick in picks if pick[2]):
            self.lost[story.number] += part * (points[best[0]] - points[label])
            misled = frozenset(() if label in best else herrings)
            yield after_choice(case, state, label), misled, part
