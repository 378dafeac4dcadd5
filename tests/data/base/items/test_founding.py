import pytest

from game.testing import Table
from tests.data.base.scenes import Scene, made
from tests.playing import classic, defined, of_dice, tally

PRICES = {
    "extra_reroll": 10,
    "even_steven": 15,
    "odd_todd": 15,
    "lucky_penny": 8,
    "insurance": 12,
    "high_roller": 20,
    "loaded_dice": 18,
}


def test_each_is_unique_in_both_modes_and_has_its_classic_price():
    items = {name: defined(classic(), name) for name in PRICES}
    assert {name: item.price for name, item in items.items()} == PRICES
    assert all(item.unique and set(item.pools) == {"main", "classic"} for item in items.values())


@pytest.mark.covers("extra_reroll")
def test_extra_reroll_never_accumulates():
    table = Table(items=["extra_reroll"])
    for _ in range(3):
        assert table.state["rerolls"] == 3 + 1
        table.play()


@pytest.mark.covers("even_steven", "high_roller")
def test_even_steven_counts_dice_in_a_hand_or_not_and_high_roller_adds_before_it():
    assert classic(items=["even_steven"]).play(5, 5, 5, 2, 4) == 90 * (1 + 2 * 0.5)
    assert classic(items=["even_steven"], dice=6).play(5, 5, 5, 2, 4, 6) == 225
    assert classic(items=["even_steven", "high_roller"], dice=6).play(5, 5, 5, 2, 4, 6) == 262


@pytest.mark.covers("odd_todd")
def test_odd_todd_adds_to_the_same_mult():
    assert classic(items=["odd_todd"]).play(5, 5, 5, 1, 2) == 90 * (1 + 4 * 0.5)
    assert classic(items=["odd_todd", "even_steven"]).play(5, 5, 5, 1, 2) == 90 * (1 + 5 * 0.5)


def test_once_means_once_even_on_a_blue_slot():
    assert Scene("high_roller+blue even_steven+blue odd_todd+blue").pulse() == made(points=15, mult=6 * 0.5)


@pytest.mark.covers("lucky_penny")
def test_lucky_penny_pays_last_at_the_tally():
    assert list(tally(classic(items=["lucky_penny"]).win()).items())[-1] == ("lucky_penny", 3)


@pytest.mark.covers("insurance", "insured")
def test_insurance_saves_the_first_glass_die_of_each_round():
    scene = Scene("3:glass 3:glass 3:glass insurance").fated()
    for _ in range(2):
        scene.pulse()
        assert [scene.kind(x, 0) for x in range(3)] == ["glass", "normal", "normal"]


def test_insurance_is_not_spent_on_a_die_that_cannot_shatter():
    scene = Scene("3:glass+white 3:glass insurance").fated()
    scene.pulse()
    assert scene.count("glass") == 2


@pytest.mark.covers("loaded_dice", "loaded")
def test_loaded_dice_tilts_normal_dice_and_no_others():
    table = classic(items=["loaded_dice"], dice=["normal", "glass"])
    assert of_dice(table, "weights") == [[0.8, 0.8, 1.0, 1.1, 1.2, 1.3], [1] * 6]
