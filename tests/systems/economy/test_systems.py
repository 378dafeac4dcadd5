"""Each system of the tally and the shop, alone."""

from components.economy import Offer, ShopVisit, Tally, Wallet
from components.progress import Progress, Stakes
from game.testing import run_system
from systems.economy.shop import stock_shop
from systems.economy.tally import close_tally, pay_items, pay_tally
from systems.plot.items import place_item
from tests.systems.worlds import holding


def test_pay_tally_counts_interest_on_what_was_held_before():
    world = holding(Progress("tally", 1), Stakes(80, 80, 80), Wallet(14), mode="classic")
    run_system(world, pay_tally)
    assert world.one(Tally).lines == (("reward", 80 // 8), ("interest", 14 // 5))
    assert world.one(Wallet).money == 14 + 10 + 2


def test_pay_items():
    world = holding(Tally((("reward", 5),)))
    place_item(world, "base:lucky_penny", (0, 0))
    run_system(world, pay_items)
    assert (world.one(Tally).lines, world.one(Wallet).money) == ((("reward", 5), ("base:lucky_penny", 3)), 3)


def test_close_tally():
    world = holding(Tally((("reward", 5),)))
    run_system(world, close_tally)
    assert world.one(Tally) == Tally()


def test_stock_shop_keeps_only_what_was_reserved():
    world = holding(Progress("shop", 1), ShopVisit(refreshes=3), mode="classic")
    world.spawn(Offer("base:seed", "items", reserved=True))
    world.spawn(Offer("base:skull", "items"))
    run_system(world, stock_shop)
    shelf = [offer for _, offer in world.query(Offer) if offer.shelf == "items"]
    assert (len(shelf), shelf[0], world.one(ShopVisit)) == (3, Offer("base:seed", "items"), ShopVisit())
    assert Offer("base:skull", "items") not in shelf
