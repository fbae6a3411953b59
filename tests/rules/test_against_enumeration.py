"""Every rule that needs a search, against all the games of small random cases."""

import json
from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from tests.helpers import enumeration
from tests.helpers.layouts import as_data
from tests.helpers.random_cases import sound_case
from tests.helpers.samples import document
from undo_author.facts.deduction import Deduction
from undo_author.facts.knowledge import is_prepared, revealed_facts
from undo_author.game import play
from undo_author.rules.catalogue import RULES


class Truth:
    """Each method is named after a rule, and gives what that rule should point at."""

    def __init__(self, case):
        self.case = case
        self.states = enumeration.all_states(case)
        self.known = enumeration.knower(case)
        self.ends = [state for state in self.states if play.is_over(case, state)]
        self.scores = {play.score(case, state) for state in self.ends}
        self.wins = sorted(filter(case.is_win, self.scores))
        self.asking = [story for story in case.decisions if story.needs is not None]
        self.table = enumeration.Table(case)
        tempting = {h for s in case.stories for option in s.options for h in option.tempted_by}
        self.herrings = {f.id for f in case.facts if f.refuted_by or f.id in tempting}

    def can_prepare(self, story, known):
        return any(is_prepared(story, known(s)) for s in self.states if s.visiting == story.number)

    def preparable(self):
        return [story for story in self.asking if self.can_prepare(story, self.known)]

    def story_paths(self, stories):
        return [("stories", self.case.stories.index(story), "needs") for story in stories]

    def win_rate(self, letter=None):
        shares = enumeration.random_play(self.case, letter)
        return sum(share for score, share in shares.items() if self.case.is_win(score))

    def unpreparable_decision(self):
        return self.story_paths(s for s in self.asking if not self.can_prepare(s, self.known))

    def herring_needed(self):
        truthful = Deduction(fact for fact in self.case.facts if fact.id not in self.herrings)

        def known(state):
            return truthful.known(set(revealed_facts(self.case, state)) - self.herrings)

        return self.story_paths(s for s in self.preparable() if not self.can_prepare(s, known))

    def unrefuted_herring(self):
        learnt = set().union(*map(self.known, self.ends))
        return [
            ("facts", index, "refuted_by")[: 3 if fact.refuted_by else 2]
            for index, fact in enumerate(self.case.facts)
            if fact.id in self.herrings and learnt.isdisjoint(fact.refuted_by)
        ]

    def is_deadlock(self, group):
        numbers = {story.number for story in group}

        def known(state):
            fates = frozenset(fate for fate in state.fates if fate.story not in numbers)
            return self.known(state._replace(fates=fates))

        return not any(self.can_prepare(story, known) for story in group)

    def decision_deadlock(self):
        stories = self.preparable()
        return any(self.is_deadlock(g) for n in (2, 3, 4) for g in combinations(stories, n))

    def impossible_bonus(self):
        earned = {pair for end in self.ends for pair in play.earned_bonuses(self.case, end.fates)}
        return [
            ("fates", index, "bonuses", position)
            for index, fate in enumerate(self.case.fates)
            for position, bonus in enumerate(fate.bonuses)
            if (fate, bonus) not in earned
        ]

    def unwinnable(self):
        return not self.wins

    def unreachable_ending(self):
        endings = enumerate(self.case.endings)
        return [("endings", i) for i, ending in endings if not any(map(ending.holds, self.scores))]

    def needs_luck(self):
        return (
            bool(self.wins and self.asking)
            and enumeration.guaranteed(self.case, late=True) < self.wins[0]
        )

    def letter_bias(self):
        decisions = self.case.decisions
        offered = Counter(option.label for story in decisions for option in story.options)
        letters = [letter for letter, count in offered.items() if count > len(decisions) / 2]
        return any(self.win_rate(letter) >= Fraction(1, 2) for letter in letters)

    def off_target(self):
        rates = {"guessing": self.win_rate(), "attentive": self.table.win}
        return [
            ("targets", table, key)
            for table, rate in rates.items()
            for key, is_off in (("min", rate < Fraction(1, 4)), ("max", rate > Fraction(1, 2)))
            if is_off and (self.asking or table == "guessing")
        ]

    def rarely_prepared(self):
        visits, guesses = self.table.visits, self.table.guesses
        rare = (s for s in self.asking if guesses[s.number] > visits[s.number] * Fraction(4, 5))
        return self.story_paths(rare)


NAMES = [name for name in RULES if hasattr(Truth, name.replace("-", "_"))]


def entangled(case, rng):
    """More fates that reveal what another story needs, and bonuses that bar a whole story."""
    stories, fates = list(case.stories), list(case.fates)
    for story in case.decisions:
        fate = rng.choice(fates)
        fact = case.facts[0].replace(id=f"x{story.number}", follows_from=None, refuted_by=())
        barred = tuple(other.id for other in case.fates_of(rng.choice(case.decisions)))
        bonuses = tuple(bonus.replace(unless_up=barred) for bonus in fate.bonuses)
        fates[fates.index(fate)] = fate.replace(reveals=(*fate.reveals, fact.id), bonuses=bonuses)
        stories[stories.index(story)] = story.replace(needs=fact.id)
        case = case.replace(facts=(*case.facts, fact))
    return case.replace(stories=tuple(stories), fates=tuple(fates))


@pytest.mark.parametrize("first", [0, 100])
def test_rules_agree_with_enumeration(first):
    fired = Counter()
    for seed in range(first, first + 100):
        case = sound_case(seed) if seed % 4 else entangled(sound_case(seed), Random(seed))
        band = {"min": 25, "max": 50}
        data = as_data(case, nested=False) | {"targets": {"guessing": band, "attentive": band}}
        context = document(json.dumps(data)).context
        assert context.case.facts_are_sound
        truth = Truth(context.case)
        for name in NAMES:
            found = [problem.at for problem in RULES[name].find(context)]
            expected = getattr(truth, name.replace("-", "_"))()
            same = (
                bool(found) == expected if isinstance(expected, bool) else {*found} == {*expected}
            )
            assert same, (seed, name, found, expected)
            fired[name] += bool(found)
    assert len(NAMES) == 11
    assert min(fired.values()) >= 2, fired
