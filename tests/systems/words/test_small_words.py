"""`else`, picks, debt, luck, and the counts and triggers of a level's course."""

import pytest

from components.hands import HandUpgrades
from game.api import area_of
from game.testing import Refused, Table
from tests.systems.modding import write_mod

ONE, TWO = '{ do = "points", amount = 1 }', '{ do = "points", amount = 2 }'
RICH = '{ count = "money", at_least = 5 }'
PULSE = 'trigger = "pulse"'
ITEMS = {
    "either": f"{PULSE}; when = {RICH}; body = {ONE}; else = {TWO}",
    "step": f'{PULSE}; body = {{ do = "points", amount = 1, when = {RICH}, else = {TWO} }}',
    "hungry": f'{PULSE}; shape = "rook 1"; body = {{ do = "destroy", pick = "first", else = {TWO} }}',
    "card": 'changes = { figure = "debt", add = 20 }',
    "bones": 'trigger = "losing"; when = { count = "percent_scored", at_least = 25 }; '
    'body = [{ do = "target", share = -1 }, { do = "destroy", on = "self" }]',
    "cat": 'trigger = "losing"; body = [{ do = "banks", amount = 1 }, { do = "destroy", on = "self" }]',
    "perk": 'trigger = "shop_end"; body = { do = "copy_consumable" }',
    "fool": 'trigger = "use"; body = { do = "copy_consumable", which = "last_used" }',
    "sharp": 'trigger = "hand"; hands = "pairs"; '
    f'when = {{ count = "level_plays", at_least = 2 }}; body = {ONE}',
    "loyal": f'trigger = "play"; when = "favourite"; body = {ONE}',
    "scorer": f'{PULSE}; body = {{ do = "points", amount = 1, each = "score" }}',
    "aimer": f"{PULSE}; "
    f'body = {{ do = "points", amount = 1, each = {{ count = "target_score", per = 100 }} }}',
    "lucky": 'shape = "all"; changes = { figure = "luck", times = 5 }',
    "patron": f'{PULSE}; body = {{ do = "boost", figure = "rerolls", add = 1, when = {RICH}, else = {TWO} }}',
    "timid": 'prevents = { what = "reroll" }',
    "ape": f'{PULSE}; shape = "rook 1"; when = {RICH}; body = {ONE}; else = {{ do = "mimic" }}',
    "aping": f'{PULSE}; shape = "rook 1"; '
    f'body = {{ do = "points", amount = 1, when = {RICH}, else = {{ do = "mimic" }} }}',
    "coach": 'changes = { figure = "hand_base", of = "triplets", add = 1 }; trigger = "level_start"; '
    'body = { do = "upgrade_hand", which = "all", of = "triplets" }',
    "picky": f"{PULSE}; when = {{ filter = {{ growing = true, edge = true }} }}; body = {ONE}",
}


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    mod = write_mod(tmp_path_factory.mktemp("words"), ITEMS)
    (mod / "slots.toml").write_text(f'[slot.coin]\nname = "Coin"\n{PULSE}\nchance = 0.2\nbody = {ONE}')
    return lambda plot, **setup: Table(plot, mods=mod, **setup)


def points(scene, *faces):
    scene.play(*faces)
    return scene.banked[0]


@pytest.mark.parametrize("item", ["t:either", "t:step"])
def test_else_runs_when_the_condition_fails(table, item):
    assert [points(table(item, money=money)) for money in (5, 4)] == [1, 2]
    assert "; otherwise +2 points" in table(item).describe(0, 0)


def test_else_runs_when_there_is_nothing_to_act_on_and_first_goes_by_reading_order(table):
    scene = table("t:card t:hungry t:lucky")
    assert (points(scene), scene.count("t:card"), scene.count("t:lucky")) == (0, 0, 1)
    assert [points(scene), points(scene)] == [0, 2]


def test_debt_lets_money_fall_below_nothing_and_earns_no_interest(table):
    scene = table("t:card . .").shop(money=0)
    price = scene.state["shop"][0]["price"]
    scene.do("buy", offer=0)
    assert scene.money == -price
    scene.do("sell", at=(0, 0))
    with pytest.raises(Refused, match=r"you can spend \$0"):
        scene.do("refresh")
    assert all(line["amount"] >= 0 for line in scene.win().state["tally"])


@pytest.mark.parametrize(("target", "phase"), [(120, "tally"), (121, "lost")])
def test_a_run_that_is_about_to_be_lost_can_be_saved(table, target, phase):
    scene = table("t:bones normal normal", target=target, banks=1)
    assert (scene.play(5, 5), scene.state["phase"]) == (30, phase)


def test_a_bank_given_at_the_last_moment_plays_on(table):
    scene = table("t:cat", banks=1)
    scene.play()
    assert (scene.state["phase"], scene.state["banks"]) == ("level", 1)
    scene.play()
    assert scene.state["phase"] == "lost"


def test_consumables_are_copied(table):
    scene = table("t:perk normal t:fool", consumables=["chisel"]).shop()
    scene.do("continue")
    scene.do("use", consumable=0, at=(1, 0), side=1, face=6)
    scene.do("use_item", item=1)
    assert [held["kind"] for held in scene.state["consumables"]] == ["base:chisel"] * 2


def test_the_counts_of_a_level(table):
    scene = table("t:sharp normal normal")
    assert [points(scene, 5, 5), points(scene, 5, 5)] == [0, 1]
    scene.shop().do("continue")
    assert points(scene, 5, 5) == 0
    scene = table("t:loyal normal normal")
    assert [points(scene, 5, 5), points(scene, 1, 2)] == [1, 0]
    scene = table("t:scorer t:aimer normal normal", target=950)
    assert [points(scene, 5, 5), points(scene, 5, 5)] == [9, 30 + 9 + 9]


def test_luck_reaches_slots_and_glass(table):
    scene = table("t:lucky normal+t:coin glass")
    assert [points(scene), scene.count("glass"), points(scene), points(scene)] == [1 + 10, 0, 1, 1]


def test_two_keys_of_a_condition_are_joined_by_and(table):
    assert "if it is grown and at the plot's edge" in table("t:picky").describe(0, 0)


def test_an_area_is_its_cells(table):
    scene = table("t:hungry")
    area = area_of(scene.world, scene.entity(0, 0))
    assert (6, 5) in area and (6, 6) not in area
    assert tuple(area) == area.cells == ((5, 4), (4, 5), (6, 5), (5, 6))


def test_the_else_of_a_boost_to_the_run_waits_for_it_to_fail(table):
    assert [points(table("t:patron", money=money)) for money in (5, 4)] == [0, 2]


def test_an_item_needs_no_shape_to_forbid_a_command(table):
    with pytest.raises(Refused, match="Timid prevents that"):
        table("t:timid").roll().reroll()


@pytest.mark.parametrize("item", ["t:ape", "t:aping"])
def test_what_mimics_under_else_cannot_be_mimicked(table, item):
    assert points(table(f"{item} {item} t:either")) == 2 + 2


def test_three_of_a_kind_is_upgraded_as_a_triplet_while_a_rule_singles_it_out(table):
    upgrades = dict(table("t:coach").world.one(HandUpgrades).counts)
    assert upgrades == {"base:x_of_a_kind": 1, "base:full_house": 1, "base:two_triplets": 1}
