"""No few cheap pieces make money, score, slots or ranks without bound."""

from dataclasses import replace

import pytest

from components.hands import HandUpgrades
from components.progress import Records
from game.testing import Refused, content_with
from systems.definitions.pieces import ItemDef
from tests.data.base.scenes import FullScene, Scene, made

PAYING = [
    item.id
    for item in content_with().all(ItemDef, "main")
    if any(effect.do == "money" for effect in item.effects)
]
"""These are all the items for sale, of any trait or mod, that can change your money."""


@pytest.mark.parametrize("kind", PAYING)
def test_no_item_mints_money_when_it_fires_at_every_throw(kind):
    scene = FullScene(f"alarm_clock+right {kind}\n6 6").grown(1, 0, 4)
    scene.throw().reroll().reroll().reroll()
    assert scene.money <= 6


@pytest.mark.parametrize("kind", PAYING)
def test_no_item_mints_money_through_a_mimic(kind):
    scene = FullScene(f"- {kind}\n6:normal+blue mockingbird+blue 6:normal+blue").fated()
    scene.pulse()
    assert scene.money <= 4


def test_a_mimic_keeps_to_the_limit_of_what_would_compound():
    plot = "- {}\n6:normal+blue mockingbird+blue 6:normal+blue"
    assert Scene(plot.format("basilisk")).pulse() == made(xmult=1.35**2)
    python = Scene(plot.format("python") + " 6 6 6 6").fated()
    python.pulse()
    assert python.hand_level("x_of_a_kind") == 2
    wrench = Scene(plot.format("wrench")).fated()
    wrench.pulse()
    assert wrench.at(1, 0)["level"] == 2
    rock = Scene(plot.format("basking_rock") + "\n- ivy").grown(1, 2, 1)
    rock.pulse()
    assert rock.growth(1, 2) == 2


def test_a_hoard_counts_only_so_far():
    assert Scene("5 strongbox 5 5", money=1000).pulse() == made(mult=2 * 5 * 0.2)
    assert Scene("bullion", money=1000).pulse() == made(xmult=1 + 3 * 0.15)


def test_the_dead_count_only_so_far():
    scene = Scene("5 ossuary 5 5 grim_ledger")
    scene.world.put(replace(scene.world.one(Records), destroyed=1000))
    assert scene.pulse() == made(2 * 60 * 2 * 2, xmult=1 + 5 * 0.2)


def test_upgrades_sales_copies_and_ranks_count_only_so_far():
    scene = Scene("lawgiver")
    scene.world.put(HandUpgrades((("base:pair", 30),)))
    assert scene.pulse() == made(xmult=1 + 10 * 0.2)
    assert Scene("pawnbroker").grown(0, 0, 50).pulse() == made(xmult=1 + 6 * 0.2)
    rats = [(x, y) for x in (0, 1, 3, 4) for y in (0, 1)]
    assert Scene(". . loom . .\n. . . . .").spawn("rat", *rats).pulse() == made(xmult=1 + 6 * 0.2)
    assert Scene("5 shed_skin 5 5\n- wreath*200").pulse() == made(2 * 25 * 4 * 2)


def test_a_flywheel_stops_gaining_speed():
    scene = Scene("5:normal+blue flywheel+blue 5:normal+blue")
    assert scene.pulse() == made(mult=0.1 * (1 + 2 + 3 + 4 + 5 + 6 + 6 + 6))


def test_a_basking_rock_does_not_mature_a_bond():
    scene = Scene("5 basking_rock 5 5\n- bearer_bond").grown(1, 1, 1)
    scene.pulse()
    assert scene.growth(1, 1) == 1


def test_a_bond_matures_four_times_at_most():
    scene = Scene("bearer_bond").grown(0, 0, 50)
    scene.do("sell", at=(0, 0))
    assert scene.money == 2 + 4 * 15


@pytest.mark.parametrize(
    ("bonus", "expected"),
    [
        ("crown_mark", made(xmult=1.5**2)),
        ("radiant", made(xmult=1.25**2)),
        ("crystal", made(xmult=1.4**2)),
        ("oak", made(3 + 6)),
    ],
)
def test_an_echo_drum_repeats_only_once_what_would_compound(bonus, expected):
    assert Scene(f"6:normal+{bonus} echo_drum*5 . 6").fated(comes_up=False).pulse() == expected


def test_an_echo_drum_repeats_a_coin_or_a_book_only_once():
    scene = Scene("6:coin_die echo_drum*5 6:normal+book_mark").fated()
    scene.pulse()
    assert (scene.money, scene.hand_level("pair")) == (2 * 2, 1 + 2)


def test_a_trapdoor_opens_six_times_a_round():
    scene = Scene("boa*4 6 6 6 6\n- trapdoor").throw().lock(0, 1, 2, 3)
    for _ in range(1 + 6):
        scene.push()
    with pytest.raises(Refused, match="does not beat the bar"):
        scene.push()


def test_a_lobbyist_of_high_rank_leaves_much_of_the_target():
    assert Scene("lobbyist*16", money=10, target=None).state["target"] == pytest.approx(
        0.45 * Scene(target=None).state["target"], abs=1
    )


@pytest.mark.parametrize("kind", ["cornerstone", "accordion", "burn:firebrick"])
def test_what_is_saved_from_being_used_up_makes_no_slots(kind):
    scene = FullScene(f"{kind} wreath")
    scene.pulse()
    assert len(scene.state["slots"]) == 2 + 6


def test_an_open_grave_that_fires_at_every_throw_digs_once_a_round():
    scene = Scene("alarm_clock+right open_grave").throw().reroll().reroll()
    assert len(scene.state["slots"]) == 2 + 6 + 2


def test_a_royal_mint_gilds_one_slot_a_round():
    scene = Scene("5 royal_mint 5 5").fated()
    scene.pulse()
    assert scene.count("golden") == 1


def test_eggs_and_saved_copies_bring_one_rank_only():
    nest = Scene("5 brood_nest*5 . 5").fated()
    nest.pulse()
    assert nest.at(2, 0)["level"] == 1
    copier = Scene(". photocopier*5 daisy*5\nwreath")
    assert copier.at(0, 0)["level"] == 5
    copier.pulse()
    assert copier.at(0, 0)["level"] == 1
