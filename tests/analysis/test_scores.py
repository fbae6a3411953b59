import pytest

from tests.helpers import enumeration
from tests.helpers.enumeration import replay
from tests.helpers.random_cases import small_case
from undo_author.analysis.figures import Figures
from undo_author.game import play


@pytest.mark.parametrize("first", range(0, 400, 100))
def test_range_and_guessing_table_equal_enumeration(first):
    for seed in range(first, first + 100):
        case = small_case(seed)
        figures = Figures(case)
        expected = enumeration.random_play(case)
        assert figures.guessing.distribution == expected, seed
        assert figures.guessing.win == sum(p for s, p in expected.items() if case.is_win(s)), seed
        assert figures.range.scores == tuple(sorted(expected)), seed
        for route, score in [(figures.range.best, max), (figures.range.worst, min)]:
            end = replay(case, route)
            assert play.is_over(case, end), seed
            assert play.score(case, end) == score(expected), seed
