from functools import partial
from random import Random

from game.bots.forging import best_forging
from game.bots.planner.liking import Liking
from game.bots.planner.planner import is_shunned
from game.bots.planner.plans import Plans
from game.testing import Table
from tests.data.base.scenes import Scene


def test_a_plain_pool_has_a_one_recut_to_a_six():
    use, gain = best_forging(Table(consumables=["chisel"]).run, 0)
    assert (use["side"], use["face"]) == (1, 6) and gain > 0


def test_a_pool_is_forged_towards_what_it_has_most_of():
    table = Table(dice=["snake_die", "snake_die", "normal"], consumables=["chisel"])
    assert best_forging(table.run, 0)[0]["face"] == 1


def test_a_die_is_made_for_the_item_beside_it():
    scene = Scene("1 1 1 1 1 1 strawberry", consumables=["tweezers"])
    use, _ = best_forging(scene.run, 0)
    assert (use["at"], use["side"], use["to_side"]) == (scene.cell(5, 0), 1, 5)


def test_a_planner_that_never_forges_neither_uses_nor_buys_the_means():
    run = Table(consumables=["chisel"]).run
    tastes = (partial(is_shunned, handicap) for handicap in (None, "no_forging"))
    counts = [len(list(Plans(run, Random(0), {}, {}, Liking(), shuns).using())) for shuns in tastes]
    assert counts == [1, 0]
    plans = Plans(run, Random(0), {}, {}, Liking(), partial(is_shunned, "no_forging"))
    assert not list(plans.acquiring({"do": "buy", "offer": 0}, "base:lathe"))
