"""The bots at dares and encounters."""

from random import Random

import pytest

from game.bots.greedy import Greedy
from game.bots.planner.planner import Planner
from game.bots.planner.ventures import can_afford_dare
from game.simulation.playout import Playout
from game.simulation.summary import Summary
from game.testing import Table


def given(kind, money=0, **options):
    table = Table(**options).shop(money=money)
    table.do("give", kind=kind)
    return table.run


@pytest.mark.parametrize(("items", "affordable"), [([], False), (["sprout*5000"], True)])
def test_only_a_strong_plot_can_afford_a_dare(items, affordable):
    run = given("tall_order", items=items)
    before = run.view()
    assert (can_afford_dare(run), run.view()) == (affordable, before)


def test_the_planner_keeps_the_item_that_makes_its_score():
    run = given("gravedigger", items=["high_roller*5000"])
    [command] = Planner(run, Random(0)).turn()
    assert command["option"] != 0


@pytest.mark.parametrize(("money", "option"), [(11, None), (12, 0)])
def test_greedy_pays_money_if_it_can(money, option):
    assert list(Greedy(given("old_master", money), Random(0)).turn()) == [{"do": "pick", "option": option}]


def test_a_summary_adds_dares_up():
    summary, playout = Summary(frozenset()), Playout("seed")
    playout.dares.update(offered=3, taken=1)
    summary.add(playout)
    summary.add(playout)
    assert summary.as_json()["dares"] == {"offered": 6, "taken": 2, "won": 0}
