"""Every figure by plain enumeration over the rules of play. Slow, and plainly right."""

from collections import Counter
from fractions import Fraction
from functools import cache

from undo_author.game import play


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
