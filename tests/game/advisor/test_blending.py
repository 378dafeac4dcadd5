"""The average pool that stands in for one that is too slow to solve."""

import pytest

from game.advisor.advisor import QUICK, Advisor
from game.advisor.blending import blended, without_rare_values
from game.advisor.die import DieModel
from game.advisor.goals import Contain
from game.advisor.problem import Problem
from game.advisor.reading import read_problem
from game.testing import Table

HANDS = read_problem(Table().roll().run).table
SIXES = DieModel(values=(6,) * 6)


def chance_of_alike(count, problem):
    return Advisor(QUICK).advise(problem, Contain("base:x_of_a_kind", count)).value


def test_a_die_that_is_void_throughout_joins_no_hand_of_the_average_pool():
    stone = DieModel(void=frozenset(range(1, 9)))
    problem = blended(Problem((stone, SIXES, SIXES, SIXES), (6, 6, 6, 6), HANDS, 2))
    assert (chance_of_alike(3, problem), chance_of_alike(4, problem)) == (1, 0)


def test_a_value_that_is_void_on_one_die_is_a_blank_there():
    hexed = DieModel(void=frozenset({6}))
    assert blended(Problem((hexed, DieModel()), (6, 6), HANDS, 1)).faces == (0, 6)


def test_the_average_die_misses_a_value_as_often_as_the_real_ones():
    # One die in eight never shows a 6, so the average one misses it three times running with chance 1/8.
    problem = blended(Problem((DieModel(values=(1,) * 6), *[SIXES] * 7), (None,) * 8, HANDS, 2))
    assert problem.dice[0].weights == pytest.approx((0.5, 0, 0, 0, 0, 0.5, 0))


def test_a_lone_seven_is_a_blank_but_a_pool_of_them_stays():
    sevens = DieModel(values=(7,) * 6)
    lone = Problem((DieModel(values=(1, 2, 3, 4, 5, 7)), SIXES), (7, 6), HANDS, 1)
    assert (without_rare_values(lone).faces, without_rare_values(lone).top) == ((0, 6), 6)
    assert without_rare_values(Problem((sevens, SIXES), (7, 6), HANDS, 1)).faces == (7, 6)
