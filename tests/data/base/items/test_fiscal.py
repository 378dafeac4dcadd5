import pytest

from components.economy import Offer
from systems.economy.prices import offer_price
from tests.data.base.scenes import PUSH, Scene, made
from tests.playing import tally


@pytest.mark.covers("piggy_bank")
def test_piggy_bank():
    assert Scene("5 piggy_bank 5 5", money=27).pulse() == made(2 * 27 * 2)


@pytest.mark.covers("nest_egg")
def test_nest_egg():
    scene = Scene("nest_egg").win().shop(0)
    scene.do("sell", at=(0, 0))
    assert scene.money == 2 + 2


@pytest.mark.covers("savings_book")
def test_savings_book():
    assert tally(Scene("savings_book", money=50).win())["interest"] == 5 + 3


@pytest.mark.covers("strongbox")
def test_strongbox():
    assert Scene("5 strongbox 5 5", money=27).pulse() == made(mult=2 * 2 * 0.2)


@pytest.mark.covers("bearer_bond")
def test_bearer_bond():
    scene = Scene("bearer_bond").signal("world_start")
    scene.do("sell", at=(0, 0))
    assert scene.money == 2 + 15


@pytest.mark.covers("bullion")
def test_bullion():
    assert Scene("bullion", money=27).pulse() == made(xmult=1.15)
    assert Scene("bullion", money=27).pushed() == made(xmult=1.15 * PUSH * 1.15)


@pytest.mark.covers("tycoon")
def test_tycoon():
    assert Scene("tycoon sprout", money=30).pulse() == made(3 * 5)


@pytest.mark.covers("receipt")
def test_receipt():
    assert Scene("5 receipt 5 5").signal("bought").pulse() == made(2 * 2 * 2)


@pytest.mark.covers("coupon")
def test_coupon():
    scene = Scene("coupon").shop()
    assert offer_price(scene.world, Offer("base:bullion", "items")) == 10 - 1


@pytest.mark.covers("appraiser")
def test_appraiser():
    assert Scene("5 appraiser 5 5\n. bullion").pulse()[0] == 2 * 5 * 2 * 2


@pytest.mark.covers("title_deed")
def test_title_deed():
    scene = Scene("title_deed", money=5)
    assert (scene.count("plain"), scene.money) == (1 + 6 + 1, 1)


@pytest.mark.covers("window_shopper")
def test_window_shopper():
    assert Scene("5 window_shopper 5 5").signal("refresh").pulse() == made(mult=2 * 0.1)


@pytest.mark.covers("pawnbroker")
def test_pawnbroker():
    scene = Scene("pawnbroker daisy")
    scene.do("sell", at=(1, 0))
    assert scene.pulse() == made(xmult=1.2)


@pytest.mark.covers("vending_machine")
def test_vending_machine():
    assert len(Scene("vending_machine").shop().state["consumables"]) == 1


@pytest.mark.covers("credit_card")
def test_credit_card():
    assert Scene("5 credit_card 5 5", money=1).pulse() == made(mult=1)


@pytest.mark.covers("wishing_well")
def test_wishing_well():
    scene = Scene("6 wishing_well 5 6 6 5")
    scene.pulse()
    assert scene.money == 1


@pytest.mark.covers("ante")
def test_ante():
    assert Scene("ante 2 shamrock . 2 2 2", money=1).pushed()[0] == 3 * 10 * 3


@pytest.mark.covers("blackjack")
def test_blackjack():
    assert Scene("6 blackjack 6\n. 6").pulse()[1] == pytest.approx(3 * 0.5)
    assert Scene("5 blackjack 5\n. 5").pulse()[1] == pytest.approx(0)


@pytest.mark.covers("hedged_bet")
def test_hedged_bet():
    assert Scene("hedged_bet").flop().money == 3


@pytest.mark.covers("fruit_machine")
def test_fruit_machine():
    assert Scene("5 fruit_machine 5 5").pulse()[1] == pytest.approx(2 * 0.4)
    assert Scene("5 fruit_machine 5").pulse()[1] == pytest.approx(0)


@pytest.mark.covers("bookmaker")
def test_bookmaker():
    assert Scene("2 bookmaker 2 2 2").pushed()[0] == 4 * (204 // 5) * 3


@pytest.mark.covers("jeweller")
def test_jeweller():
    scene = Scene("5 jeweller . 5").fated()
    scene.pulse()
    assert [len(die["augments"]) for die in scene.state["dice"]] == [1, 0]


@pytest.mark.covers("roulette")
def test_roulette():
    assert Scene("roulette").fated().pushed() == made(xmult=2 * PUSH)
    assert Scene("roulette", money=5).flop().money == 1


@pytest.mark.covers("royal_mint")
def test_royal_mint():
    scene = Scene("5 royal_mint . 5").fated()
    scene.pulse()
    assert scene.floor(0, 0) == "golden"


@pytest.mark.covers("midas")
def test_midas():
    scene = Scene("5 midas 5 5")
    scene.pulse()
    assert scene.money == 2


@pytest.mark.covers("compound_interest")
def test_compound_interest():
    assert Scene("5 compound_interest 5 5").grown(1, 0, 4).pulse() == made(2 * 12 * 2)
    assert Scene("compound_interest", money=100).win().growth(0, 0) == 6


@pytest.mark.covers("turnstile")
def test_turnstile():
    assert Scene("- shamrock\n5 turnstile 5 5").pulse()[0] == 2 * 20


@pytest.mark.covers("forger")
def test_forger():
    assert Scene("5 forger 5 5\n- .\n- piggy_bank", money=10).pulse() == made(2 * 10 * 2)
