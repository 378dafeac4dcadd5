import pytest

from systems.economy.prices import list_price, refresh_price
from tests.data.base.scenes import JUNK, PUSH, STRAIGHT, Scene, made

pytestmark = pytest.mark.release("1.0")


def buy_an_upgrade(scene):
    offers = [scene.run.content[offer["kind"]].type for offer in scene.state["shop"]]
    scene.do("buy", offer=offers.index("hand"))


def half_price(scene, kind):
    return list_price(scene.world, f"base:{kind}") // 2


def test_piggy_bank_counts_up_to_fifty_dollars():
    assert Scene("piggy_bank", money=7).pulse() == made(points=40 + 7 * 6)
    assert Scene("piggy_bank", money=99).pulse() == made(points=40 + 50 * 6)


def test_nest_egg_gains_value_at_each_tally():
    scene = Scene("nest_egg").signal("tally").signal("tally")
    value = half_price(scene, "nest_egg") + 2 * 2
    assert scene.pulse() == made(points=value * 15)
    scene.do("sell", at=(0, 0))
    assert scene.money == value


def test_savings_book_raises_the_cap_on_interest():
    scene = Scene("savings_book", money=100).win()
    assert {"source": "interest", "amount": 5 + 3} in scene.state["tally"]
    assert scene.paid("savings_book") == 1


def test_strongbox_counts_money_and_guards_fiscal_items():
    scene = Scene("lucky_penny strongbox seed", money=13).kill(0, 0).kill(2, 0)
    assert (scene.count("lucky_penny"), scene.count("seed")) == (1, 0)
    assert scene.pulse() == made(mult=13 // 4 * 0.15)


def test_bearer_bond_matures_world_by_world():
    scene = Scene("bearer_bond").signal("world_start").signal("world_start")
    assert scene.pulse() == made(mult=0.3 + 2 * 0.4)
    scene.do("sell", at=(0, 0))
    assert scene.money == half_price(scene, "bearer_bond") + 2 * 12


def test_travelling_to_a_world_matures_a_bond():
    scene = Scene("bearer_bond", level=5).shop()
    scene.do("continue")
    scene.do("travel", to=next(command["to"] for command in scene.run.legal() if command["do"] == "travel"))
    assert scene.growth(0, 0) == 1


def test_bullion_multiplies_by_the_hoard():
    assert Scene("bullion", money=54).pulse() == made(xmult=1.2 + 54 // 5 * 0.08)


def test_tycoon_lends_a_level_for_every_fifteen_dollars():
    assert Scene("tycoon sprout sprout", money=31).pulse() == made(points=(1 + 2) * 5 + 5)


def test_receipt_grows_with_each_purchase():
    scene = Scene("receipt").shop(money=99)
    buy_an_upgrade(scene)
    scene.do("setup")
    assert scene.pulse() == made(points=40 + 10)


def test_coupon_takes_a_dollar_off_items():
    plain, cheap = (Scene(plot).shop().state["shop"] for plot in ("sprout", "coupon"))
    scene = Scene("coupon").shop(money=99)
    assert cheap[0]["price"] == list_price(scene.world, cheap[0]["kind"]) - 1
    assert plain[0]["price"] == list_price(scene.world, plain[0]["kind"])
    buy_an_upgrade(scene)
    assert scene.state["points"] == 60


def test_appraiser_values_its_neighbours():
    scene = Scene("seed appraiser fisheye")
    assert scene.pulse() == made(points=(half_price(scene, "seed") + half_price(scene, "fisheye")) * 12)


def test_title_deed_buys_a_slot_each_level():
    scene = Scene("title_deed 6", money=5)
    assert (scene.count("plain"), scene.money) == (2 + 1, 5 - 1)
    assert scene.pulse() == made(points=2 * 5)
    assert Scene("title_deed 6", money=4).count("plain") == 2


def test_window_shopper_grows_on_cheaper_refreshes():
    scene = Scene("window_shopper").shop(money=99)
    assert refresh_price(scene.world) == refresh_price(Scene("sprout").shop().world) - 1
    scene.do("refresh")
    scene.do("setup")
    assert scene.pulse() == made(mult=0.3 + 0.12)


def test_pawnbroker_ignores_what_was_never_bought():
    scene = Scene("pawnbroker seed .").spawn("sprout", (2, 0))
    scene.do("sell", at=(1, 0))
    scene.do("sell", at=(2, 0))
    assert scene.pulse() == made(xmult=1.15 + 0.06)


def test_vending_machine_charges_only_for_what_it_gives():
    scene = (
        Scene("vending_machine", money=5, consumables=["second_wind"])
        .signal("shop_start")
        .signal("shop_start")
    )
    assert (len(scene.state["consumables"]), scene.money) == (2, 5 - 1)
    scene.do("use", consumable=0)
    assert scene.pulse() == made(mult=1.2)


def test_credit_card_works_while_it_can_be_paid():
    scene = Scene("credit_card", money=3)
    assert scene.pulse() == made(xmult=1.8)
    assert scene.pulse() == made()
    assert scene.money == 3 - 2


def test_wishing_well_pays_for_high_faces():
    scene = Scene(
        """
        5 wishing_well 6
        - 4            -
    """,
        target=1,
    )
    assert scene.pulse() == made(points=2 * 35)
    assert scene.paid("wishing_well") == 2


def test_ante_pays_at_a_push():
    scene = Scene("1 ante 2 3 4 5 5").fated()
    assert scene.pushed() == made(points=2 * 25, xmult=PUSH)
    assert (scene.odds, scene.money) == ([0.3], 1)


def test_blackjack_busts_above_twenty_one():
    scene = Scene("""
        6 blackjack 6
        - 6         3
    """)
    assert scene.pulse() == made(mult=0.6)
    assert scene.pulse(6, 6, 6, 4) == made()
    assert scene.pulse(4, 4, 4, 3) == made()


def test_hedged_bet_saves_part_of_the_pot():
    scene = Scene("hedged_bet")
    assert scene.roll(*STRAIGHT).push(*JUNK).bank() == (180 + 10) * 60 // 100
    assert scene.money == 2
    assert scene.pulse() == made(points=100)
    assert Scene("hedged_bet").roll(*STRAIGHT).push().state["points"] == 110


def test_fruit_machine_pays_for_three_in_its_row():
    scene = Scene("2 2 fruit_machine 2 5")
    assert scene.pulse() == made(mult=2)
    assert scene.pulse(2, 2, 5, 5) == made()
    assert scene.money == 1


def test_bookmaker_counts_the_pot():
    assert Scene("bookmaker").pushed() == made(mult=190 // 50 * 0.2, xmult=PUSH)


def test_jeweller_sets_a_die_and_pays_for_materials():
    scene = Scene("6:normal+marble jeweller 6")
    assert len(scene.augments(2, 0)) == 1
    assert Scene("6:normal+marble jeweller 6:normal+lead").pulse() == made(points=20, mult=2 * 0.25)


def test_roulette_raises_the_stakes_both_ways():
    scene = Scene("roulette", money=9)
    assert scene.pushed() == made(xmult=PUSH * 1.45)
    assert scene.flop().money == 9 - 4


def test_royal_mint_gilds_a_slot_for_a_fee():
    scene = Scene("royal_mint 6", money=9)
    assert (scene.floor(1, 0), scene.signal("level_start").money) == ("golden", 9 - 3)
    assert scene.pulse() == made(xmult=1.25)


def test_midas_gilds_a_neighbour_each_level():
    scene = Scene("seed midas 6")
    assert scene.pulse() == made(xmult=1.15)
    assert scene.signal("level_start").pulse() == made(xmult=1.15**2)


def test_compound_interest_grows_on_money_held():
    assert Scene("compound_interest", money=39).signal("tally").pulse() == made(mult=0.5 + 39 // 10 * 0.12)


def test_turnstile_saves_its_fares_for_the_tally():
    scene = Scene("turnstile flywheel", target=1).grown(0, 0, 3)
    assert scene.pulse() == made(points=35, mult=0.3)
    assert (scene.paid("turnstile"), scene.growth(0, 0)) == ((3 + 1) // 2, 0)


def test_forger_copies_a_fiscal_item_for_four_rounds():
    scene = Scene("seed forger piggy_bank .")
    assert (scene.kind(3, 0), scene.at(3, 0)["doom"]) == ("piggy_bank", 4)
    assert scene.pulse() == made(points=2 * 40)
