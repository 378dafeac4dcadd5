import pytest

from tests.data.base.scenes import FULL_RUN, PUSH, SIXES, Scene, made

pytestmark = pytest.mark.release("1.0")


def test_snake_eyes_grow_on_ones():
    scene = Scene("1 snake_eyes 1 1")
    assert scene.pulse() == made(mult=0.15 + 2 * 0.04)
    assert scene.pulse() == made(mult=0.15 + 4 * 0.04)


def test_adder_grows_on_straights():
    scene = Scene("adder")
    assert scene.pulse(*SIXES) == made(points=50)
    assert scene.pulse(*FULL_RUN) == made(points=50 + 15)


def test_rattler_grows_on_matched_dice_at_a_push():
    assert Scene("1 rattler 2 3 4 5 5").pushed() == made(mult=0.4 + 2 * 0.04, xmult=PUSH)


def test_inchworm_nudges_the_rerolled_die_ahead():
    scene = Scene("inchworm+right 2 2").throw().reroll(3, 3)
    assert scene.faces == [3 + 1, 3]
    assert scene.lock(0).reroll(1, 1).banks() == made(points=30 + 4)


def test_boa_grows_on_three_alike():
    scene = Scene("""
        2 boa 2
        - 2   -
    """)
    assert scene.pulse() == made(mult=0.3 + 0.1)
    assert scene.pulse(1, 2, 2) == made(mult=0.3 + 0.1)


def test_tapeworm_counts_plays_of_that_hand():
    scene = Scene("tapeworm")
    assert [scene.pulse(*faces)[0] for faces in (SIXES, SIXES, FULL_RUN)] == [10, 2 * 10, 10]


def test_scale_mail_levels_the_highest_die():
    scene = Scene("2 scale_mail 5:normal*2", target=1)
    assert scene.pulse() == made(points=(1 + 2) * 18 + 6)
    assert [die["level"] for die in scene.state["dice"]] == [1, 2 + 1]


def test_python_may_swallow_the_winning_hand():
    scene = Scene("python", target=1).fated()
    assert scene.pulse(*FULL_RUN) == made(mult=0.4)
    assert (scene.odds, scene.hand_level("full_run")) == ([0.5], 2)


def test_garter_snake_grows_on_unused_banks():
    scene = Scene("garter_snake", target=1, banks=4)
    scene.pulse()
    scene.do("setup")
    assert scene.pulse() == made(points=50 + 3 * 12)


def test_speckled_egg_hatches_on_leaving_a_level():
    scene = Scene("4 speckled_egg*2 4", target=1).fated()
    assert scene.pulse() == made(points=2 * 2 * 15)
    scene.do("continue")
    hatched = scene.run.content[scene.at(1, 0)["kind"]]
    assert hatched.id != "base:speckled_egg"
    assert ("base:serpent" in hatched.traits, scene.at(1, 0)["level"], scene.odds) == (True, 2, [0.35])


def test_basking_rock_counts_its_neighbours_growth():
    assert Scene("seed basking_rock seed").grown(0, 0, 4).grown(2, 0, 6).pulse() == made(
        points=50 + (4 + 6) * 3
    )


def test_earthworm_burrows_a_slot_a_level():
    scene = Scene("earthworm+right").signal("tally")
    assert (scene.floor(1, 0), scene.kind(1, 0)) == ("plain", "earthworm")
    assert scene.pulse() == made(points=20)


def test_brood_nest_feeds_serpents_alone():
    scene = Scene("seed brood_nest adder").signal("tally")
    assert (scene.growth(0, 0), scene.growth(2, 0)) == (0, 1)
    assert Scene("brood_nest brood_nest").pulse() == made(xmult=1.15**2)


def test_snake_charmer_wakes_the_nearest_serpent():
    assert Scene("snake_charmer+right sprout old_tortoise").pulse() == made(points=5, mult=0.3 + 2 * 0.22)


def test_basilisk_costs_a_reroll():
    scene = Scene("basilisk+right seed").grown(1, 0, 10)
    assert scene.state["rerolls"] == 3 - 1
    assert scene.pulse() == made(xmult=1.5 + 10 * 0.02)
    assert scene.state["rerolls"] == 3 - 1


def test_leviathan_doubles_growth_and_counts_the_grown():
    scene = Scene("leviathan adder seed").grown(1, 0, 1)
    assert scene.pulse(*FULL_RUN) == made(points=50 + (1 + 2) * 15, xmult=1.15)


def test_old_tortoise_counts_worlds():
    assert Scene("old_tortoise", level=11).pulse() == made(mult=3 * 0.22)


def test_shed_skin_grows_when_a_neighbour_visits_the_anvil():
    scene = Scene("shed_skin seed").shop(money=99)
    scene.do("upgrade", at=(1, 0))
    scene.do("setup")
    assert scene.pulse() == made(mult=0.4 + 0.2)


def test_coiled_viper_strikes_only_after_a_push():
    scene = Scene("coiled_viper").grown(0, 0, 3)
    assert scene.pulse() == made()
    assert scene.pushed() == made(xmult=PUSH * (1.1 + 4 * 0.1))
    assert scene.growth(0, 0) == 4 * 0.75 + 1


def test_hydra_gains_a_level_at_each_tally():
    assert Scene("hydra").signal("tally").signal("tally").pulse() == made(xmult=1.3 + 2 * 0.06)


def test_dragon_egg_hatches_two_worlds_on():
    scene = Scene("dragon_egg").signal("world_start")
    assert scene.pulse() == made(mult=0.4)
    assert scene.signal("world_start").kind(0, 0) == "dragon"


def test_dragon_counts_the_pips_in_its_cone():
    assert Scene("6 dragon+right 2 3 4 5").pulse() == made(xmult=2 + (2 + 3 + 4) * 0.08)


def test_ouroboros_grows_on_its_own_growth():
    assert Scene("ouroboros").grown(0, 0, 9).signal("tally").pulse() == made(
        xmult=1.5 + (9 + 1) * 1.15 * 0.12
    )


def test_sidewinder_grows_as_it_slides():
    scene = Scene("sidewinder+right .")
    assert scene.pushed() == made(mult=0.3 + 0.04, xmult=PUSH)
    assert scene.at(1, 0)["facing"] == "left"


def test_two_headed_snake_mimics_with_its_own_growth():
    scene = Scene("adder two_headed_snake+right seed").signal("tally")
    assert scene.pulse(*SIXES) == made(points=50 + (50 + 2 * 15))


def test_forbidden_fruit_levels_every_hand_at_each_third_tally():
    scene = Scene("forbidden_fruit").grown(0, 0, 2)
    assert scene.play(*FULL_RUN) == (80 + 21) * 45 // 10
    assert scene.signal("tally").play(*FULL_RUN) == (80 + 24 + 21) * 5
