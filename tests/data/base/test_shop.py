"""Journey's shop."""

import pytest

from components.economy import Offer
from game.testing import Refused, Table
from systems.economy.prices import list_price
from tests.playing import conquer, next_level, of_dice, offers


def kinds(table):
    return [offer["kind"] for offer in table.state["shop"]]


def stocked(table, **kinds):
    """Put these kinds on these shelves, in place of the shop's own offers."""
    for entity, _ in table.world.query(Offer):
        table.world.delete(entity)
    for shelf, kind in kinds.items():
        table.world.spawn(Offer(f"base:{kind}", shelf))
    return table


@pytest.mark.parametrize(("level", "last"), [(3, "consumable"), (4, "hand"), (6, "consumable"), (7, "hand")])
def test_a_shop_has_four_items_and_three_supplies_but_no_slot_and_nothing_twice(level, last):
    table = Table(". normal normal normal normal normal normal", level=level).shop(money=10**6)
    for _ in range(20):
        sorts = [table.run.content[kind].type.replace("material", "die") for kind in kinds(table)]
        assert sorts == ["item"] * 4 + ["die", "consumable", last]
        assert len(set(kinds(table))) == 7
        table.do("refresh")


@pytest.mark.parametrize("seed", "abc")
def test_the_first_shop_has_only_common_items_that_score_on_a_spark(seed):
    table = Table(seed=seed).shop()
    wares = [table.run.content[kind] for kind in kinds(table)]
    assert [(ware.rarity, ware.trigger) for ware in wares] == [("common", "spark")] * 4
    assert all({"points", "mult"} & {effect.do for effect in ware.effects} for ware in wares)


def test_a_refresh_costs_more_each_time_and_afresh_in_the_next_shop():
    table, prices = Table().shop(money=100), []
    for _ in range(3):
        before = kinds(table)
        prices.append(table.state["refresh_price"])
        table.do("refresh")
        assert kinds(table) != before
    assert prices[0] < prices[1] < prices[2] and table.money == 100 - sum(prices)
    assert next_level(table).shop().state["refresh_price"] == prices[0]


def test_a_reserved_offer_outlasts_refreshes_and_is_in_the_next_shop():
    table = Table(level=2).shop(money=100)
    kept, size = kinds(table)[1], len(kinds(table))
    table.do("reserve", offer=0)
    table.do("reserve", offer=1)
    table.do("refresh")
    assert [offer["kind"] for offer in table.state["shop"] if offer["reserved"]] == [kept]
    assert next_level(table).state["shop"] == []
    assert kept in kinds(conquer(table).shop()) and len(kinds(table)) == size
    assert not any(offer["reserved"] for offer in table.state["shop"])


def test_buying_pays_the_price_and_takes_the_offer_off_the_shelf():
    table = Table(". . normal").shop(money=100)
    position, offer = offers(table, "items")[0]
    table.do("buy", offer=position, at=(1, 0))
    assert (table.at(1, 0)["kind"], table.money) == (offer["kind"], 100 - offer["price"])
    assert offer["kind"] not in kinds(table)


@pytest.mark.parametrize(("x", "levels"), [(0, [1, 2]), (1, [1])])
def test_a_die_is_added_on_a_free_slot_or_replaces_one(x, levels):
    table = stocked(Table(". heavy*2").shop(money=100), dice="odd")
    [(position, offer)] = offers(table, "dice")
    table.do("buy", offer=position, at=(x, 0))
    assert (table.at(x, 0)["kind"], of_dice(table, "level")) == (offer["kind"], levels)


def test_a_die_has_one_material_at_most():
    table = Table("normal+marble")
    table.do("give", kind="steel", at=(0, 0))
    assert table.at(0, 0)["augments"] == ["base:steel"]


@pytest.mark.parametrize(
    ("shelf", "money", "reason"),
    [
        ("items", 99, "every slot is taken"),
        ("dice", 99, "every slot is taken"),
        ("consumables", 99, "no room for another consumable"),
        ("materials", 99, "Choose what gets"),
        ("hands", 0, r"and you have \$0"),
    ],
)
def test_a_refused_purchase_says_why_and_changes_nothing(shelf, money, reason):
    table = Table(consumables=["second_wind"] * 2).shop(money=money)
    stocked(table, items="daisy", dice="odd", consumables="nudge", materials="ruby", hands="pair")
    before = table.state
    with pytest.raises(Refused, match=reason):
        table.do("buy", offer=offers(table, shelf)[0][0])
    assert table.state == before


def test_the_pool_stops_at_thirty():
    table = stocked(Table(".", dice=30).shop(money=10**6), dice="odd")
    with pytest.raises(Refused, match="30 is the most"):
        table.do("buy", offer=offers(table, "dice")[0][0], at=(0, 0))


def test_selling_pays_half_and_never_takes_the_last_die():
    table = Table("odd_todd wild normal", consumables=["second_wind"]).shop(money=0)
    table.do("sell", at=(0, 0))
    table.do("sell", at=(1, 0))
    table.do("discard", consumable=0)
    sold = ("base:odd_todd", "base:wild", "base:second_wind")
    assert table.money == sum(list_price(table.world, kind) // 2 for kind in sold)
    with pytest.raises(Refused, match="last die"):
        table.do("sell", at=(2, 0))


@pytest.mark.parametrize("x", [0, 1])
def test_the_anvil_raises_any_item_or_die_at_a_rising_price(x):
    table, purse = Table("high_roller normal").shop(money=999), [999]
    for _ in range(2):
        table.do("upgrade", at=(x, 0))
        purse.append(table.money)
    assert table.at(x, 0)["level"] == 3 and 0 < purse[0] - purse[1] < purse[1] - purse[2]


def test_upgrades_are_offered_only_for_hands_that_can_be_made():
    table, seen = Table(dice=3, difficulty="master", level=4).shop(money=10**6), set()
    for _ in range(10):
        seen |= {offer["kind"] for _, offer in offers(table, "hands")}
        table.do("refresh")
    assert seen == {"base:x_of_a_kind"}


def test_shopping_never_shifts_the_dice_or_the_guards():
    def after(refreshes):
        table = Table(level=4).shop(money=999)
        for _ in range(refreshes):
            table.do("refresh")
            table.do("buy", offer=offers(table, "hands")[0][0])
        return next_level(table).roll().faces, table.reroll().faces, table.state["guards"]

    assert after(0) == after(3)
