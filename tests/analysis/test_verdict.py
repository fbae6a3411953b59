from fractions import Fraction

import pytest

from undo_author.analysis.verdict import Kind, judge
from undo_author.model.cards import Ending
from undo_author.model.case import Case


@pytest.mark.parametrize(
    ("scores", "guaranteed", "guessing", "attentive", "kind"),
    [
        (range(5), (4, 4), 0, 0, Kind.UNWINNABLE),
        (range(9), (2, 4), 60, 90, Kind.NEEDS_LUCK),
        (range(9), None, 50, None, Kind.LUCK_WINS),
        (range(9), (4, 5), 5, 50, Kind.UNKNOWN),
        (None, (5, 5), 5, 50, Kind.UNKNOWN),
        (range(12), (5, 5), 5, 50, Kind.UNKNOWN),
        (range(9), (5, 8), 20, 25, Kind.THOUGHT_IS_WASTED),
        (range(9), (5, 5), 2, 10, Kind.HARD),
        (range(9), (5, 5), 5, 50, Kind.FAIR),
        (range(9), (5, 5), 5, 90, Kind.EASY),
    ],
)
def test_verdict(scores, guaranteed, guessing, attentive, kind):
    case = Case(endings=(Ending(max=4), Ending(min=5, max=9, saved=True), Ending(min=10)))
    rates = (None if rate is None else Fraction(rate, 100) for rate in (guessing, attentive))
    guessing, attentive = rates
    assert (
        judge(case, scores, guaranteed, guessing, attentive, [attentive], lambda: True).kind is kind
    )


@pytest.mark.parametrize(
    ("routes", "kind"),
    [
        ((50, 35, 65), Kind.FAIR),
        ((50, 34, 65), Kind.ROUTE_DECIDES),
        ((25, 10, 20), Kind.HARD),
        ((18, 30, 30), Kind.FAIR),
        ((80, 95, 95), Kind.EASY),
        ((6, 6, 90), Kind.THOUGHT_IS_WASTED),
    ],
)
def test_the_three_routes(routes, kind):
    case = Case(endings=(Ending(max=4), Ending(min=5, saved=True)))
    rates = [Fraction(rate, 100) for rate in routes]
    found = judge(case, range(9), (5, 5), Fraction(5, 100), rates[0], rates, lambda: True)
    assert found.kind is kind
