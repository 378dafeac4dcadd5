import json
from decimal import Decimal
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.advisor.advisor import QUICK, THOROUGH, Advisor, Effort
from game.advisor.die import DieModel
from game.advisor.goals import Beat, Contain, MeanScore
from game.advisor.margins import best_play_range, rounded
from game.advisor.pool import Pool
from game.advisor.problem import Problem
from game.cli import main
from systems.solver.splitting import HandTable
from tests.systems.solver.tables import CLASSIC

NORMAL, WILD, ECHO, HELD = DieModel(), DieModel(wild=True), DieModel(echo=True), DieModel(held=True)
LIGHT, HEAVY = DieModel((1, 1, 1, 0, 0, 0)), DieModel((0, 0, 1, 1, 1, 1))
ODD, EVEN = DieModel((1, 0, 1, 0, 1, 0)), DieModel((0, 1, 0, 1, 0, 1))
TABLE = HandTable(CLASSIC)


def unthrown(dice, rerolls):
    return Problem(tuple(dice), (None,) * len(dice), TABLE, rerolls)


@pytest.mark.parametrize(
    ("value", "margin", "shown"),
    [(0.08667, 0.0213, ("0.09", "0.03")), (1758.68, 41, ("1760", "50")), (0.444, 0.089, ("0.4", "0.2"))],
)
def test_a_value_ends_at_its_margins_one_digit(value, margin, shown):
    assert tuple(f"{number:f}" for number in rounded(value, margin)) == shown


@given(st.integers(0, 10**9), st.integers(1, 10**7))
def test_rounding_never_narrows_the_range(value, margin):
    shown, widened = rounded(value / 1000, margin / 1000)
    assert abs(shown - Decimal(value) / 1000) + Decimal(f"{margin / 1000:.6g}") <= widened


@pytest.mark.parametrize("chance", [0.001, 0.07, 0.5, 0.99])
def test_the_range_holds_a_known_chance_19_times_in_20(chance):
    rng = Random(0)
    samples = ([rng.random() < chance for _ in range(300)] for _ in range(400))
    ranges = [best_play_range(results, is_chance=True, shortfall=0) for results in samples]
    assert sum(low <= chance <= high for low, high in ranges) >= 0.93 * 400


@pytest.mark.parametrize("goal", [MeanScore(), Beat(800), Contain("x_of_a_kind", 6)])
def test_the_margin_reaches_best_play_and_not_only_the_rule_of_thumb(goal):
    problem = unthrown([NORMAL, LIGHT, HEAVY, ODD, EVEN, ODD, EVEN, WILD, ECHO], 3)
    sampled = Advisor(Effort(20, 1000, 1200, 1200)).advise(problem, goal)
    assert not sampled.exact
    assert abs(sampled.value - Advisor().advise(problem, goal).value) <= sampled.margin


def test_every_set_of_held_faces_counts_against_the_effort():
    free = [NORMAL, NORMAL, LIGHT, HEAVY, ODD, ODD, EVEN, EVEN, WILD, ECHO]
    unknown = unthrown([HELD] * 3 + free, 3)
    known = Problem(unknown.dice, (1,) * 13, TABLE, 3)
    assert [THOROUGH.can_solve(problem, Pool.of(problem)) for problem in (known, unknown)] == [True, False]


def test_seventeen_dice_are_solved_exactly(capsys):
    main(["odds", "--dice", "17", "--rerolls", "3", "--beat", "10000", "--json"])
    assert json.loads(capsys.readouterr().out) == {
        "value": pytest.approx(0.06661, abs=5e-6),
        "exact": True,
        "keep": None,
    }


def test_a_sampled_answer_gives_its_margin(capsys):
    """Of 22 dice, no two faces can both show 12 times, so the chance is six binomial tails."""
    question = ["odds", "--dice", "22", "--rerolls", "0", "--hand", "x_of_a_kind:12"]
    main([*question, "--json"])
    reply = json.loads(capsys.readouterr().out)
    assert not reply["exact"]
    assert abs(reply["value"] - 0.000339) <= reply["margin"] <= 0.003
    main(question)
    assert f"{100 * reply['value']:g}%, give or take {100 * reply['margin']:g}%" in capsys.readouterr().out


def test_a_bot_still_solves_fourteen_like_dice():
    problem = unthrown([NORMAL] * 14, 3)
    assert QUICK.can_solve(problem, Pool.of(problem))
