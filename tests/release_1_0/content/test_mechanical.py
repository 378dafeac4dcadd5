from fractions import Fraction

import pytest

from tests.data.base.scenes import PUSH, Scene, made

pytestmark = pytest.mark.release("1.0")


def test_two_gears_turn_each_other_up_to_their_limits():
    assert Scene("gear").pulse() == made(points=60)
    assert Scene("gear gear").pulse() == made(points=2 * (60 + 5 * 15))


def test_crank_counts_rerolled_dice_and_turns_the_item_ahead():
    scene = Scene("1 2 crank+right seed 3").throw().lock(0).reroll()
    assert (scene.state["points"], scene.at(3, 0)["facing"]) == (2 * 18, "right")


def test_compass_counts_items_that_face_its_way():
    assert Scene("seed seed+left compass seed").pulse() == made(mult=2 * 0.1)


def test_oil_can_adds_mult_and_activations():
    scene = Scene("""
        gear    gear
        oil_can -
    """)
    assert scene.pulse() == made(points=2 * (60 + (5 + 2) * 15), mult=2 * 0.2)


def test_dynamo_hears_five_rotations_a_round():
    assert Scene("dynamo gear").pulse() == made(points=60, mult=0.2)
    assert Scene("dynamo gear gear").pulse()[1] == 5 * Fraction("0.2")


def test_flywheel_gathers_speed():
    scene = Scene("flywheel")
    assert scene.pulse() == made(mult=0.3)
    assert scene.pulse() == made(mult=0.3 + 0.025)


def test_lighthouse_sweeps_a_quarter_turn_each_throw():
    scene = (
        Scene("""
        lighthouse+right 2 3
        6                - -
    """)
        .throw()
        .reroll(1, 1, 4)
    )
    assert scene.banks() == made(points=(2 + 3) * 10 + 4 * 10)


def test_turbine_turns_its_neighbours_and_multiplies():
    assert Scene("seed turbine seed").pulse() == made(xmult=1.12**2)


def test_perpetual_motion_hears_machines_anywhere():
    assert Scene("perpetual_motion - - gear sprout gear").pulse() == made(points=2 * 60 + 5, xmult=1.09**2)


def test_cornerstone_becomes_a_slot_in_the_first_empty_cell_above():
    scene = Scene("""
        .
        cornerstone
    """)
    scene.pulse()
    assert (scene.kind(0, 1), scene.floor(0, -1), scene.floor(0, -2)) == ("", "plain", "")


def test_cornerstone_can_be_aimed_and_levelled():
    scene = Scene("cornerstone*2+right .")
    scene.pulse()
    assert [scene.floor(x, 0) for x in (2, 3, 4)] == ["plain", "plain", ""]


def test_piston_pays_more_when_it_moves_something():
    scene = Scene("piston+right fisheye .")
    assert scene.pulse() == made(mult=0.25 + 0.25)
    assert (scene.kind(2, 0), scene.pulse()) == ("fisheye", made(mult=0.25))


def test_pendulum_swings_at_each_reroll():
    scene = Scene("pendulum+right .").throw().reroll().reroll()
    assert (scene.kind(0, 0), scene.banks()) == ("pendulum", made(points=2 * 40))


def test_bumper_car_swaps_at_a_push():
    scene = Scene("bumper_car seed")
    assert scene.pushed() == made(points=50, mult=0.25, xmult=PUSH)
    assert (scene.kind(0, 0), scene.kind(1, 0)) == ("seed", "bumper_car")


def test_carousel_carries_its_riders_clockwise_past_dice():
    scene = Scene("""
        - sprout   -
        . carousel apple
        - 6        -
    """)
    assert scene.pulse() == made(points=5 + 2 * 65, mult=0.4)
    assert (scene.kind(2, 1), scene.kind(0, 1)) == ("sprout", "apple")


def test_odometer_counts_the_players_moves_too():
    scene = Scene("odometer apple .")
    scene.do("move", source=(1, 0), to=(2, 0))
    assert scene.pulse() == made(points=80 + 4, mult=0.4)


def test_crane_builds_special_slots_and_counts_them():
    scene = Scene("crane red teal .", target=1)
    assert scene.pulse() == made(mult=0.5 + 2 * 0.25)
    assert scene.count("brass") + scene.count("orange") + scene.count("purple") == 1


def test_orrery_activates_all_that_it_carries():
    assert Scene("sprout orrery sprout").pulse() == made(points=2 * 2 * 5, mult=2 * 0.25)


def test_clamp_pays_for_locked_dice_at_a_reroll():
    assert Scene("1 clamp 2 3").throw().lock(0, 1).reroll().banks() == made(points=2 * 18)


def test_stopwatch_pays_for_rerolls_left():
    assert Scene("stopwatch").throw().reroll().banks() == made(mult=0.1 + 2 * 0.25)


def test_flipper_turns_ones_into_sixes():
    scene = Scene("1 flipper 2 1").throw()
    assert (scene.faces, scene.banks()) == ([6, 2, 1], made(mult=0.25))


def test_boiler_activates_its_line_at_a_push():
    assert Scene("sprout boiler+right sprout").pushed() == made(points=50 + 2 * 2 * 5, xmult=PUSH)


def test_wrench_may_widen_the_item_ahead_and_grows_on_it():
    scene = Scene("wrench+right sunflower").fated().signal("tally")
    assert (scene.odds, len(scene.at(1, 0)["targets"])) == ([0.5], 3 + 1)
    assert scene.pulse() == made(mult=0.3 + 0.15)


def test_dice_press_makes_a_die_in_each_world():
    scene = Scene("dice_press . 6").signal("world_start")
    assert (scene.kind(1, 0), scene.pulse(6, 6)) == ("heavy", made(mult=2 * 0.15))


def test_steamroller_raises_the_target():
    scene = Scene("steamroller+right 4 4 1", target=1000)
    assert (scene.pulse(), scene.state["target"]) == (made(xmult=1.24**2), 1000 + 50)


def test_relay_passes_an_activation_on():
    assert Scene("sprout relay+right apple").pulse() == made(points=5, mult=2 * 0.4, xmult=1.25)


def test_assembly_line_turns_out_a_copy_each_round():
    scene = Scene("sprout assembly_line+right .")
    assert [scene.pulse()[0] for _ in range(2)] == [2 * 5, 2 * 5]


def test_gearbox_drives_the_item_ahead():
    scene = Scene("gearbox+right cactus")
    assert scene.pulse() == made(points=7 * 22, mult=0.6)
    assert scene.describe(1, 0).startswith("When it or an item in KING 1 is rotated")


def test_whirligig_fans_the_plant_that_it_faces():
    assert Scene("whirligig+right sprout").throw().reroll().banks() == made(points=2 * 12 + 5 + 5)
