from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from itertools import combinations, product
from math import prod
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.advisor.advisor import QUICK, Advisor, Effort
from game.advisor.die import DieModel
from game.advisor.goals import Beat, Contain, MeanScore, Utility, worth
from game.advisor.problem import Decision, Problem
from systems.solver.splitting import HandTable
from tests.systems.solver.tables import CLASSIC, JOURNEY

NORMAL = DieModel()
LIGHT = DieModel((1, 1, 1, 0, 0, 0))
HEAVY = DieModel((0, 0, 1, 1, 1, 1))
WILD = DieModel(wild=True)
ECHO = DieModel(echo=True)
HELD = DieModel(held=True)
TABLE = HandTable(CLASSIC)
FIVE_ALIKE = Contain("x_of_a_kind", 5)


def advise(dice, faces, rerolls, goal, table=TABLE, inverted=False, advisor=None):
    problem = Problem(tuple(dice), tuple(faces or [None] * len(dice)), table, rerolls, inverted)
    return (advisor or Advisor()).advise(problem, goal)


def test_three_fives_become_five_in_two_rerolls():
    advice = advise([NORMAL] * 5, [5, 5, 5, 1, 2], 2, FIVE_ALIKE)
    assert (advice.value, advice.exact, advice.move) == (
        pytest.approx((11 / 36) ** 2),
        True,
        Decision((0, 1, 2)),
    )


def test_five_alike_in_three_throws_has_its_well_known_chance():
    advice = advise([NORMAL] * 5, None, 2, FIVE_ALIKE)
    assert (advice.value, advice.move) == (pytest.approx(2783176 / 6**10), None)


def test_six_bare_dice_average_324_in_journey():
    assert round(advise([NORMAL] * 6, None, 3, MeanScore(), HandTable(JOURNEY)).value) == 324


def test_a_goal_already_met_stands():
    assert advise([NORMAL] * 5, [5, 5, 5, 1, 2], 3, Beat(89)).move == Decision((0, 1, 2, 3, 4))


def test_a_wild_is_turned_to_finish_a_hand():
    advice = advise([NORMAL] * 4 + [WILD], [4, 4, 4, 4, 1], 0, FIVE_ALIKE)
    assert (advice.value, advice.move.turn) == (1, ((4, 4),))


def test_a_wild_is_turned_and_kept_for_an_echo_to_copy():
    advice = advise([WILD, ECHO], [1, 2], 1, MeanScore())
    assert (advice.value, advice.move) == (33, Decision((0,), ((0, 6),)))


def test_unknown_held_faces_are_averaged():
    assert advise([HELD, HELD, LIGHT], None, 0, Contain("x_of_a_kind")).value == pytest.approx(1 / 36)


def test_a_utility_may_be_any_function_of_the_score():
    assert advise([NORMAL], None, 1, Utility(lambda score: -score)).value == pytest.approx(-(7 + 8.5) / 2)


def test_eight_different_dice_are_solved_exactly():
    dice = [DieModel((1, 1, 1, 0, 0, extra)) for extra in range(1, 9)]
    assert advise(dice, None, 0, Beat(0)).exact


def brute_force(problem, goal):
    """Plays out every keep and every fall, die by die. Gives best play's value, and the value of a move."""
    dice = problem.dice
    sources = [position for position, die in enumerate(dice) if not die.echo]
    free = [position for position, die in enumerate(dice) if not die.held]

    @cache
    def falls(kept):
        thrown = [position for position in free if kept[position] is None]
        echoes = [position for position in thrown if dice[position].echo and sources]
        found = Counter()
        for drawn in product(range(1, 7), repeat=len(thrown)):
            faces = list(kept)
            for position, face in zip(thrown, drawn, strict=True):
                faces[position] = 7 - face if dice[position].mirror else face
            chance = prod(
                dice[p].weights[f - 1] / sum(dice[p].weights) for p, f in zip(thrown, drawn, strict=True)
            )
            for copied in product(sources, repeat=len(echoes)):
                for position, source in zip(echoes, copied, strict=True):
                    faces[position] = faces[source]
                final = tuple(7 - f if problem.inverted and p in thrown else f for p, f in enumerate(faces))
                found[final] += chance / len(sources) ** len(echoes)
        return found

    @cache
    def after(faces, keep, rerolls):
        if len(keep) == len(dice):
            return worth(goal, problem.table, replace(problem, faces=faces).counting, problem.table.score)
        return throwing(tuple(face if p in keep else None for p, face in enumerate(faces)), rerolls - 1)

    @cache
    def throwing(kept, rerolls):
        return sum(chance * best(faces, rerolls) for faces, chance in falls(kept).items() if chance)

    @cache
    def best(faces, rerolls):
        turns = product(*(range(1, 7) if die.wild else [face] for die, face in zip(dice, faces, strict=True)))
        thrown = [
            some for size in range(len(free) + 1 if rerolls else 1) for some in combinations(free, size)
        ]
        keeps = [tuple(p for p in range(len(dice)) if p not in some) for some in thrown]
        return max(after(turned, keep, rerolls) for turned in turns for keep in keeps)

    def of_move(move):
        faces = tuple(dict(move.turn).get(position, face) for position, face in enumerate(problem.faces))
        return after(faces, move.keep, problem.rerolls)

    return (best if problem.thrown else throwing)(problem.faces, problem.rerolls), of_move


DICE = st.builds(
    replace,
    st.sampled_from(
        [
            NORMAL,
            LIGHT,
            HEAVY,
            WILD,
            ECHO,
            ECHO,
            HELD,
            replace(ECHO, held=True),
            DieModel((1, 2, 3, 4, 5, 9), True),
        ]
    ),
    void=st.sampled_from([frozenset(), frozenset(), frozenset({6}), frozenset({1, 3, 5})]),
)


@st.composite
def problems(draw):
    dice = tuple(draw(st.lists(DICE, min_size=1, max_size=3)))
    faces = tuple(draw(st.integers(1, 6)) for _ in dice)
    table = draw(st.sampled_from([TABLE, HandTable(JOURNEY)]))
    problem = Problem(dice, faces, table, draw(st.integers(0, 2)), draw(st.booleans()))
    return problem.before_a_throw() if draw(st.booleans()) else problem


@settings(max_examples=200)
@given(problems(), st.sampled_from([MeanScore(), Beat(25), Contain("pair"), Contain("high_roll")]))
def test_values_and_moves_equal_brute_force(problem, goal):
    advice = Advisor().advise(problem, goal)
    value, of_move = brute_force(problem, goal)
    assert advice.exact
    assert advice.value == pytest.approx(value)
    if problem.thrown:
        assert of_move(advice.move) == pytest.approx(value)


@settings(max_examples=80)
@given(problems())
def test_a_pool_worked_in_slices_equals_brute_force(problem):
    with patch("game.advisor.pool._SLICE", 0), patch("game.advisor.exact._MOST_CACHED_CELLS", 0):
        advice = Advisor().advise(problem, MeanScore())
    value, of_move = brute_force(problem, MeanScore())
    assert advice.value == pytest.approx(value)
    assert not problem.thrown or of_move(advice.move) == pytest.approx(value)


@pytest.mark.parametrize("inverted", [False, True])
@pytest.mark.parametrize(
    "dice", [(LIGHT, LIGHT, ECHO, ECHO), (WILD, HEAVY, ECHO, replace(ECHO, void=frozenset({2})))]
)
def test_several_echoes_equal_brute_force(dice, inverted):
    problem = Problem(dice, (1, 3, 2, 6), TABLE, 1, inverted)
    assert Advisor().advise(problem, MeanScore()).value == pytest.approx(brute_force(problem, MeanScore())[0])


@pytest.mark.parametrize("effort", [Effort(14, 2000, 800, 800), Effort(2, 2000, 800, 800), QUICK])
def test_estimates_are_marked_and_come_close(effort):
    dice = [NORMAL] * 3 + [HEAVY, HEAVY, DieModel((1, 1, 1, 1, 1, 2)), DieModel((1, 1, 1, 1, 2, 1))]
    estimate = advise(dice, None, 2, MeanScore(), advisor=Advisor(effort))
    assert not estimate.exact
    assert estimate.value == pytest.approx(advise(dice, None, 2, MeanScore()).value, rel=0.12)


def test_thirty_dice_are_sampled_and_gather_their_commonest_face():
    dice = [NORMAL] * 28 + [WILD, HELD]
    advice = advise(dice, [4] * 12 + [1, 2, 3] * 6, 2, MeanScore(), advisor=Advisor(QUICK))
    assert (advice.exact, advice.move) == (False, Decision((*range(12), 28, 29), ((28, 4),)))


def test_threads_may_share_an_advisor():
    shared = Advisor()
    with ThreadPoolExecutor(4) as threads:
        values = threads.map(
            lambda bar: advise([NORMAL] * 5, None, bar % 3, Beat(bar // 8), advisor=shared), range(99)
        )
    assert list(values) == [advise([NORMAL] * 5, None, bar % 3, Beat(bar // 8)) for bar in range(99)]
