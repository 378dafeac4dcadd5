"""What the planner knows of ranks, twins, pairs and builds."""

from math import log
from random import Random

import pytest

from components.economy import Offer
from game.bots.planner.anvil import Anvil
from game.bots.planner.appraisal import Appraiser
from game.bots.planner.liking import Liking
from game.bots.planner.planner import Planner
from game.bots.planner.plans import Plan
from game.bots.planner.practice import Practice
from game.testing import Table
from tests.game.bots.test_bots import CROSS, shop_with, turn

ITEMS = """
[item.lock]
name = "Lock"
price = 4
traits = ["fiscal"]
shape = "king 3"
trigger = "pulse"
filter = { is = "item", traits = "serpent" }
body = [{ do = "mult", amount = 5, each = "target" }]

[item.key]
name = "Key"
price = 4
traits = ["serpent"]
trigger = "flop"
body = [{ do = "points", amount = 1 }]

[item.ruin]
name = "Ruin"
trigger = "pulse"
body = [{ do = "target", share = 9 }]
changes = [{ figure = "banks", set = 1 }]
"""


def mod_in(folder):
    (folder / "mod.toml").write_text('id = "m"\nname = "M"\nversion = "1"\napi = 2\ndepends = ["base"]\n')
    (folder / "items.toml").write_text(ITEMS)
    return folder


def test_a_rank_adds_as_much_again_as_the_first_gave():
    table = Table("shamrock*2 normal")
    rank = Anvil(table.world).next_rank(Table.cell(0, 0), share=0.5)
    # Half the score grows by a half. The anvil asks 3 + 2 + 0.75, and 0.6 of $3, each rounded down.
    assert (rank.gain, rank.price) == (pytest.approx(log(1.25)), 6)


def test_money_goes_to_the_best_rank_first():
    table = Table("shamrock shamrock normal")
    shares = {Table.cell(0, 0): 0.2, Table.cell(1, 0): 0.8}
    assert Anvil(table.world).gain_from(4, shares) == pytest.approx(log(1.8))
    assert Anvil(table.world).gain_from(2, shares) == pytest.approx(log(1.8) / 2)


def test_a_twin_is_bought_for_its_rank():
    table = shop_with(
        Table(CROSS.replace(". normal . normal", ". normal sunflower*6 normal")), 4, "sunflower"
    )
    turn(Planner(table.run, Random(0)))
    assert [item["level"] for item in table.state["items"]] == [7]


def test_two_items_that_work_only_together_are_bought_together(tmp_path):
    table = shop_with(
        Table(". . normal normal\nnormal normal", mods=[mod_in(tmp_path)]), 8, "m:lock", "m:key"
    )
    turn(Planner(table.run, Random(0)))
    assert (table.count("m:lock"), table.count("m:key")) == (1, 1)


def test_a_find_that_is_too_dear_is_reserved():
    table = shop_with(Table(CROSS), 0, "shamrock", "lotus")
    for command in Planner(table.run, Random(0)).turn():
        if command["do"] in ("continue", "dare"):
            break
        table.run.apply(command)
    assert [offer.kind for _, offer in table.world.query(Offer) if offer.reserved] == ["base:lotus"]


@pytest.mark.parametrize(("build", "skulls"), [((), 0), (("base:skull",), 1)])
def test_a_favoured_item_is_bought_before_it_pays(build, skulls):
    table = shop_with(Table(CROSS), 2, "skull")
    turn(Planner(table.run, Random(0), Liking(build=frozenset(build))))
    assert table.count("skull") == skulls


def test_a_practice_that_loses_the_run_gives_no_appraisal(tmp_path):
    table = shop_with(Table("m:ruin normal normal", mods=[mod_in(tmp_path)]), 0)
    assert Appraiser(table.run, Practice(table.world)).appraise(Plan(())) is None


def test_the_planner_moves_no_die_to_where_it_would_be_eaten():
    table = shop_with(Table(". normal normal normal normal\naltar . . . ."), 0)
    turn(Planner(table.run, Random(0)))
    assert len(table.state["dice"]) == 4
