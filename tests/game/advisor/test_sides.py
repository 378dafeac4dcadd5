"""The advisor on dice with any sides, and on hands that bend."""

import json
from dataclasses import replace
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.advisor.advisor import INTERACTIVE, QUICK, THOROUGH, Advisor, Effort
from game.advisor.counsel import Questions
from game.advisor.die import DieModel
from game.advisor.goals import Beat, Contain, MeanScore, Utility
from game.advisor.plays import play_of, plays_of
from game.advisor.pool import Pool
from game.advisor.problem import Decision, Problem
from game.advisor.reading import read_problem
from game.cli import main
from game.testing import Table
from systems.solver.bends import Bends
from systems.solver.knapsack import pack
from systems.solver.patterns import count_faces
from systems.solver.splitting import HandTable
from tests.game.advisor.brute_force import brute_force
from tests.systems.solver.tables import CLASSIC, JOURNEY

NORMAL = DieModel()
EIGHT = DieModel((1,) * 8, values=(1, 2, 3, 4, 5, 6, 7, 8))
BLANK = DieModel(values=(0,) * 6)
JOKER = DieModel(wild_sides=frozenset({1}))
TABLE = HandTable(CLASSIC)
ONES_AS_SIXES = Bends(counts_as=(6, 2, 3, 4, 5, 6, 7, 8))


def advise(dice, faces, rerolls, goal, table=TABLE, effort=THOROUGH):
    problem = Problem(tuple(dice), tuple(faces or [None] * len(dice)), table, rerolls)
    return Advisor(effort).advise(problem, goal)


@pytest.mark.parametrize(
    ("dice", "rerolls", "hand", "bends", "chance"),
    [
        ([EIGHT] * 2, 0, "pair", Bends(), 1 / 8),
        ([EIGHT] * 5, 0, "large_straight", Bends(), 4 * 120 / 8**5),
        ([DieModel(values=(1, 1, 1, 6, 6, 6))] * 3, 0, "x_of_a_kind", Bends(), 1 / 4),
        ([DieModel(values=(0, 0, 0, 6, 6, 6))] * 2, 1, "pair", Bends(), (3 / 4) ** 2),
        ([JOKER, NORMAL], 0, "pair", Bends(), 1 / 6 + 5 / 36),
        ([replace(NORMAL, values=(6,) * 6, worn=frozenset({1}))] * 2, 0, "pair", Bends(), 25 / 36),
        ([NORMAL] * 2, 0, "pair", ONES_AS_SIXES, (4 + 4) / 36),
        ([NORMAL] * 4, 0, "large_straight", Bends(spared=1), 3 * 24 / 6**4),
        ([NORMAL] * 5, 0, "large_straight", Bends(gaps=1), 6 * 120 / 6**5),
        ([NORMAL] * 4, 0, "large_straight", Bends(spared=1, gaps=1), 9 * 24 / 6**4),
    ],
)
def test_chances_worked_out_by_hand(dice, rerolls, hand, bends, chance):
    advice = advise(dice, None, rerolls, Contain(hand), HandTable(CLASSIC, bends=bends))
    assert (advice.value, advice.exact) == (pytest.approx(chance), True)


def test_a_wild_side_is_turned_as_high_as_the_pool_goes():
    assert advise([JOKER, EIGHT], [1, 8], 0, MeanScore()).move == Decision((0, 1), ((0, 8),))


@pytest.mark.parametrize("dice", [1, 6, 30])
def test_blanks_score_nothing(dice):
    assert advise([BLANK] * dice, [0] * dice, 2, MeanScore(), effort=QUICK).value == 0
    assert advise([BLANK] * dice, None, 2, MeanScore(), effort=QUICK).value == 0


@st.composite
def any_dice(draw):
    count = draw(st.sampled_from([6, 8]))
    some_sides = st.frozensets(st.integers(1, count), max_size=2)
    wild_sides, power = (
        draw(some_sides),
        draw(st.sampled_from(["mirror", "echo", "wild", "held", *[None] * 4])),
    )
    values = draw(st.lists(st.integers(0, 8), min_size=count, max_size=count))
    die = DieModel(
        tuple(draw(st.lists(st.sampled_from([1, 1, 3, 0]), min_size=count, max_size=count).filter(any))),
        void=draw(st.frozensets(st.integers(1, 8), max_size=1)),
        values=tuple(side if side in wild_sides else value for side, value in enumerate(values, 1)),
        wild_sides=wild_sides,
        worn=draw(some_sides),
    )
    if power == "wild":
        die = replace(die, worn=frozenset(), wild_sides=frozenset())
    return replace(die, **{power: True}) if power else die


@st.composite
def any_tables(draw):
    swaps = draw(st.dictionaries(st.integers(1, 8), st.integers(1, 8), max_size=2))
    counts_as = tuple(swaps.get(face, face) for face in range(1, 9))
    bends = Bends(draw(st.integers(0, 2)), draw(st.integers(0, 1)), counts_as, draw(st.booleans()))
    return HandTable(draw(st.sampled_from([CLASSIC, JOURNEY])), bends=bends)


@st.composite
def problems(draw):
    kinds = draw(st.lists(any_dice(), min_size=1, max_size=3))
    dice = (*kinds, *kinds)[: draw(st.sampled_from([3, 2]))]
    sides = tuple(draw(st.integers(1, len(die.values))) for die in dice)
    faces = tuple(die.values[side - 1] for die, side in zip(dice, sides, strict=True))
    problem = Problem(dice, faces, draw(any_tables()), draw(st.integers(0, 2)), draw(st.booleans()), sides)
    return problem.before_a_throw() if draw(st.booleans()) else problem


@settings(max_examples=25, derandomize=True, deadline=None)
@given(problems(), st.sampled_from([MeanScore(), Beat(30), Utility(lambda score: score % 7)]), st.booleans())
def test_values_and_moves_equal_brute_force(problem, goal, sliced):
    most = 0 if sliced else 10**9
    with patch("game.advisor.pool._SLICE", most), patch("game.advisor.exact._MOST_CACHED_CELLS", most):
        advice = Advisor().advise(problem, goal)
    value, of_move = brute_force(problem, lambda counts: goal.of_score(problem.table.score(counts)))
    assert (advice.value, advice.exact) == (pytest.approx(value), True)
    assert not problem.thrown or of_move(advice.move) == pytest.approx(value)


@settings(max_examples=15, derandomize=True, deadline=None)
@given(problems())
def test_sampling_comes_near_the_exact_value(problem):
    problem = replace(problem.before_a_throw(), rerolls=0)
    sampled = Advisor(Effort(0, 0, 800, 800)).advise(problem, MeanScore())
    exact = Advisor().advise(problem, MeanScore()).value
    is_near = abs(sampled.value - exact) <= 2 * sampled.margin + 1e-9
    assert is_near or (any(die.can_turn for die in problem.dice) and sampled.value < exact)


@settings(max_examples=15, derandomize=True, deadline=None)
@given(any_tables(), st.lists(st.integers(1, 8), min_size=1, max_size=5))
def test_the_best_hands_of_many_throws_are_those_of_the_real_split(table, faces):
    counts = count_faces(faces)
    many, one = plays_of(table, 5, [pack(counts)], 1, 8), play_of(table, counts, 1)
    assert many.scores == one.scores


def test_a_held_die_is_held_at_one_of_its_own_faces():
    held = DieModel(held=True, values=(0, 0, 0, 6, 6, 8))
    assert advise([held, DieModel(values=(8,) * 6)], None, 0, Contain("pair")).value == pytest.approx(1 / 3)


@pytest.mark.parametrize(
    ("effort", "dice", "values"),
    [(INTERACTIVE, 6, (0, 2, 3, 4, 5, 6, 7, 8)), (THOROUGH, 8, (0, 1, 2, 3, 4, 5, 6, 1))],
)
def test_the_hardest_pools_of_six_and_eight_can_be_solved(effort, dice, values):
    pool = (DieModel((n + 1, *[1] * 7), values=values, wild_sides=frozenset({8})) for n in range(dice))
    problem = Problem(tuple(pool), (None,) * dice, TABLE, 3)
    assert effort.can_solve(problem, Pool.of(problem))


def forged(*sides):
    return Table(dice=[{"die": "normal", "sides": each} for each in sides])


def test_the_side_that_is_up_is_read_from_the_run():
    table = forged([1, 1, "blank", "wild", 7, 8], *[[7] * 6] * 2).roll(4, 7, 7)
    assert Questions.of(table.run).hint(Advisor()).move.turn == ((0, 7),)
    table.do("choose", die=0, face=1)
    assert Questions.of(table.run).hint(Advisor()).move.turn == ((0, 7),)


def test_the_hint_knows_what_sevens_and_blanks_would_bank():
    sides = [[1, 2, "blank", 6, 7, 8]] * 5
    situation = Questions.of(forged(*sides).roll(7, 7, 0, 8, 7).run).situation
    assert situation.total == forged(*sides).play(7, 7, 0, 8, 7)


def test_a_pool_of_blanks_is_hopeless():
    table = forged(*[["blank"] * 6] * 6).roll()
    assert read_problem(table.run).thrown
    assert Questions.of(table.run).hint(Advisor(INTERACTIVE)).value <= 0


def test_the_command_takes_sevens_and_eights(capsys):
    main(["odds", "5", "6", "7", "8", "1", "--rerolls", "1", "--hand", "large_straight", "--json"])
    reply = json.loads(capsys.readouterr().out)
    assert reply == {"value": pytest.approx(1 / 6), "exact": True, "keep": [0, 1, 2, 3]}


def test_the_command_refuses_a_blank_on_a_die_that_has_none(capsys):
    assert main(["odds", "1", "0"]) == 2
    assert "no blank side" in capsys.readouterr().err


def test_the_command_takes_kinds_with_blank_and_wild_sides(capsys):
    main(["odds", "1", "0", "8", "--dice", "harlequin_die,ghost_die,octo_die", "--rerolls", "0", "--json"])
    assert json.loads(capsys.readouterr().out)["turn"] == [{"die": 0, "face": 8}]


@pytest.mark.parametrize(
    ("items", "hand", "chance"),
    [
        (["shortcut", "stepping_stones"], "large_straight", 9 * 24 / 6**4),
        (["handstand"], "x_of_a_kind:4", (2**4 + 4) / 6**4),
    ],
)
def test_the_command_follows_items_that_bend_hands(capsys, items, hand, chance):
    main(["odds", "--dice", "4", "--rerolls", "0", "--hand", hand, "--json", *(f"--item={i}" for i in items)])
    assert json.loads(capsys.readouterr().out)["value"] == pytest.approx(chance)


def test_ones_that_count_as_sixes_are_kept_and_valued():
    table = Table(items=["handstand"]).roll(1, 1, 6, 6, 2, 3)
    questions = Questions.of(table.run)
    assert Advisor().advise(questions.situation.problem, MeanScore()).move.keep == (0, 1, 2, 3)
    assert questions.situation.total == Table(items=["handstand"]).play(1, 1, 6, 6, 2, 3)
