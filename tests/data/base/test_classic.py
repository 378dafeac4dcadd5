from collections import Counter
from itertools import pairwise

import pytest

from game.testing import Refused
from systems.dice.pool import POOL_SIZE
from systems.economy.shop import DIE_UPGRADES
from systems.hands.playing import HAND_UPGRADES
from tests.data.base.items.test_founding import PRICES
from tests.playing import begun, classic, conquer, in_force, next_level, of_dice, offers, short, tally


@pytest.mark.covers("classic", "five_dice")
def test_the_start():
    table = begun("classic")
    state = table.state
    assert of_dice(table, "kind") == ["base:normal"] * 5 and of_dice(table, "face") == [None] * 5
    names = ("phase", "level", "target", "money", "rerolls", "banks", "map", "position", "world")
    assert [state[name] for name in names] == ["level", 1, 40, 0, 3, 1, None, None, None]
    with pytest.raises(Refused, match='Classic has no "push"'):
        table.roll(*[6] * 5).push()


@pytest.mark.parametrize(
    ("level", "target"), [(1, 40), (2, 54), (3, 72), (4, 98), (10, 595), (200, 40 * 135**199 // 100**199)]
)
def test_targets_are_exact_and_no_boss_scales_them(level, target):
    assert classic(level=level, target=None, modifiers=["miser"]).state["target"] == target


def test_targets_stop_at_the_cap():
    assert classic(level=10_000, target=None).state["target"] == 10**999


def test_one_bank_short_of_the_target_loses():
    table = begun("classic")
    assert (table.play(1, 2, 4, 5, 6), table.state["phase"], table.run.legal()) == (11, "lost", [])


def test_every_fourth_level_has_one_of_the_five_bosses_and_one_can_come_twice():
    table, bosses = begun("classic"), {}
    for level in range(1, 81):
        bosses[level] = in_force(table)
        next_level(table)
    met = [names[0] for names in bosses.values() if names]
    assert [level for level, names in bosses.items() if names] == list(range(4, 81, 4))
    assert set(met) == {"lockdown", "inverter", "collector", "miser", "silencer"}
    assert any(first == second for first, second in pairwise(met))


@pytest.mark.parametrize(
    ("target", "money", "lines"),
    [
        (90, 4, {"reward": 90 // 8, "rerolls": 2}),
        (46, 14, {"reward": 5, "rerolls": 2, "interest": 2}),
        (45, 25, {"reward": 5, "overkill": 90 // 10, "rerolls": 2, "interest": 5}),
        (8, 999, {"reward": 5, "overkill": 90 // 10, "rerolls": 2, "interest": 5}),
    ],
)
def test_the_tally_is_paid_at_the_winning_bank(target, money, lines):
    table = classic(target=target, money=money, banks=None)
    table.roll().reroll(5, 5, 5, 1, 2).bank()
    assert (tally(table), table.money) == (lines, money + sum(lines.values()))


def test_the_tally_counts_the_rerolls_that_the_round_really_had():
    assert tally(conquer(classic(items=["extra_reroll"], modifiers=["miser"])))["rerolls"] == 3 + 1 - 2


def test_the_shop_has_three_dice_three_items_five_hands_and_one_more_die():
    table = classic().shop()
    assert Counter(o["shelf"] for o in table.state["shop"]) == {
        "dice": 3,
        "items": 3,
        "hands": 5,
        "extra_die": 1,
    }
    assert {offer["price"] for _, offer in offers(table, "dice")} == {8}
    assert {offer["price"] for _, offer in offers(table, "hands")} == {5}
    assert all(offer["price"] == PRICES[short(offer["kind"])] for _, offer in offers(table, "items"))
    assert {command["do"] for command in table.shop(money=99).run.legal()} == {"buy", "upgrade", "continue"}


def test_a_bought_die_replaces_the_one_chosen():
    table = classic(plot="normal glass*2").shop(money=8)
    position, offer = offers(table, "dice")[0]
    with pytest.raises(Refused, match="Choose the die"):
        table.do("buy", offer=position)
    table.do("buy", offer=position, at=(1, 0))
    assert (of_dice(table, "kind"), of_dice(table, "level")) == (["base:normal", offer["kind"]], [1, 1])
    assert table.money == 0


def buy_all(table, shelf, kind=None, shops=1):
    """Buy from one shelf in each of so many shops. Gives the prices."""
    paid = []
    for _ in range(shops):
        for position, offer in offers(table.shop(money=10**6), shelf)[::-1]:
            if kind in (None, short(offer["kind"])):
                table.do("buy", offer=position)
                paid.append(offer["price"])
        table.do("continue")
    return paid


def test_the_plot_grows_to_fit_and_what_is_owned_is_never_offered():
    table = begun("classic")
    assert sorted(buy_all(table, "items", shops=4)) == sorted(PRICES.values())
    assert len(table.state["slots"]) == 5 + 7


def test_a_hand_has_five_upgrades_at_rising_prices():
    assert buy_all(classic(dice=2), "hands", "pair", shops=7) == [5 + 5 * u * u for u in range(5)]


def test_the_pool_grows_to_ten_at_rising_prices():
    table = classic()
    paid = buy_all(table, "extra_die", shops=7)
    assert (len(table.faces), paid) == (10, sorted(set(paid)))


def test_a_die_has_three_upgrades_and_an_item_none():
    table = classic(plot="glass high_roller").shop(money=999)
    table.do("give", kind="glass", at=(2, 0))
    for _ in range(3):
        table.do("upgrade", at=(2, 0))
    for x in (1, 2):
        with pytest.raises(Refused, match="highest level"):
            table.do("upgrade", at=(x, 0))


@pytest.mark.covers("limit_breaker")
def test_the_limit_breaker_comes_from_level_ten_doubles_in_price_and_raises_the_caps():
    table = classic(level=9)
    assert buy_all(table, "limits", shops=3) == [500, 1000]
    caps = [table.world.figure(cap) for cap in (HAND_UPGRADES, DIE_UPGRADES, POOL_SIZE)]
    assert caps == [5 + 2 * 5, 3 + 2 * 2, 10 + 2 * 2]
    assert tally(table.win())["interest"] == 5 + 2 * 3
