import pytest

from tests.data.base.scenes import FULL_RUN, JUNK, PUSH, SIXES, STRAIGHT, Scene, made

pytestmark = pytest.mark.release("1.0")


def test_straightedge_raises_straights_alone():
    assert Scene("straightedge").play(*STRAIGHT) == 180 * 16 // 10 + 10


def test_matchmaker_raises_the_base_of_pairs():
    assert Scene("matchmaker 3 3").play(3, 3) == (10 + 45 + 6) * 3 // 2


def test_lone_wolf_makes_singles_count():
    assert Scene("lone_wolf 1 4").play(1, 4) == (5 + 20 + 1 + 5 + 20 + 4) * 14 // 10


def test_yin_and_yang_raises_parity_hands():
    assert Scene("yin_yang 2 2 4 4 6").play(2, 2, 4, 4, 6) == (40 + 18) * (2 + 2) * 13 // 10


def test_heavy_thumb_tilts_the_dice_beside_it():
    scene = Scene("heavy_thumb 6 6")
    assert [die["weights"][5] for die in scene.state["dice"]] == [2, 1]
    assert scene.pulse() == made(points=25)


def test_pharaoh_levels_pyramids_and_multiplies_them():
    assert Scene("pharaoh").play(2, 2, 2, 3, 3, 6) == (45 + 13 + 18) * 35 // 10 * 12 // 10


def test_gavel_counts_the_upgrades_of_the_hand_played():
    scene = Scene("gavel")
    scene.do("give", kind="full_run")
    assert scene.pulse(*FULL_RUN) == made(mult=0.25 + 0.15)
    assert scene.pulse(*JUNK) == made()


def test_purist_wants_one_hand_and_nothing_over():
    scene = Scene("purist")
    assert (scene.pulse(*FULL_RUN), scene.pulse(*STRAIGHT)) == (made(xmult=2), made())


def test_joker_makes_a_wild_die_in_each_world():
    scene = Scene("6:wild joker+right 6").signal("world_start")
    assert scene.pulse() == made(mult=0.5, xmult=1.2**2)


def test_lawgiver_levels_every_hand_and_counts_upgrades():
    scene = Scene("lawgiver 4")
    scene.do("give", kind="pair")
    assert scene.play(4) == (5 + 1 + 1 + 4) * 2 * (120 + 6) // 100


def test_trapdoor_lowers_the_bar():
    scene = Scene("trapdoor").roll(*STRAIGHT).push()
    assert (scene.state["bar"], scene.state["mult"]) == (190 * 80 // 100, "0.4")


def test_mulligan_grants_a_reroll_at_a_push():
    scene = Scene("mulligan").roll(*STRAIGHT).push()
    assert (scene.state["rerolls"], scene.state["mult"]) == (3 + 1, "0.12")


def test_rain_check_carries_a_pulse_into_the_next_round():
    assert Scene("rain_check sprout").flop().pulse() == made(points=150 + 2 * 5)
    assert Scene("1 rain_check 2 3 4 5 5").pushed() == made(points=2 * 30, xmult=PUSH)


def test_stunt_double_raises_both_stakes():
    scene = Scene("stunt_double", target=10_000)
    assert scene.pushed() == made(xmult=PUSH + 0.25)
    assert scene.flop().state["target"] == 10_000 + 500 + 1000


def test_parachute_opens_once_a_level():
    assert Scene("parachute").pushed() == made(xmult=PUSH * 1.2)
    scene = Scene("parachute", banks=4).flop()
    assert (scene.state["banks"], scene.state["xmult"]) == (4, "1.3")
    assert scene.flop().state["banks"] == 4 - 1


def test_parachute_saves_a_flop_on_the_last_bank():
    assert Scene("parachute", banks=1).flop().state["phase"] == "level"


def test_high_wire_must_be_pushed():
    scene = Scene("high_wire")
    assert scene.play(*SIXES) == 0
    assert scene.pushed() == made(xmult=PUSH * 1.65)


def test_time_loop_pulses_its_neighbours_at_each_push():
    scene = Scene("time_loop sprout", target=100_000)
    assert scene.pushed() == made(points=2 * 5, mult=0.5, xmult=PUSH)
    assert scene.state["target"] == 100_000 + 5000


def test_mirage_lays_slots_that_last_two_rounds():
    scene = Scene("mirage 6")
    assert (scene.count("plain"), scene.slot(2, 2)["doom"], scene.floor(1, 2)) == (2 + 15, 2, "")
    scene.do("sell", at=(0, 0))
    scene.pulse()
    assert scene.count("plain") == 2 + 15
    scene.pulse()
    assert scene.count("plain") == 2


def test_back_room_holds_more_and_offers_more():
    scene = Scene("back_room", consumables=["nudge", "nudge"])
    scene.do("give", kind="nudge")
    assert scene.pulse() == made(points=60 + 3 * 40)
    assert len(scene.shop().state["shop"]) == len(Scene("sprout").shop().state["shop"]) + 1


def test_squatter_claims_a_slot_with_a_hand_of_six():
    scene = Scene("squatter")
    assert (scene.pulse(*STRAIGHT), scene.count("plain")) == (made(), 7)
    assert (scene.pulse(*FULL_RUN), scene.count("plain")) == (made(points=70), 7 + 1)


def test_alarm_clock_makes_the_item_ahead_answer_pushes():
    scene = Scene("alarm_clock+right sprout")
    assert scene.pulse() == made()
    assert scene.pushed() == made(points=5, mult=0.25, xmult=PUSH)


def test_fisheye_widens_its_neighbours():
    assert Scene("fisheye sunflower+right 1 1 1 2 6").pulse() == made(points=(1 + 1 + 1 + 2) * 11)


def test_jester_changes_a_neighbours_trigger():
    scene = Scene("jester sprout")
    assert scene.describe(1, 0) in ("Each push: +5 points.", "Each reroll: +5 points.")
    assert scene.pulse() == made(xmult=1.25)


def test_notary_stamps_new_triggers_and_shapes():
    scene = Scene("notary - alarm_clock+right sprout - stencil+right seed")
    assert scene.pulse() == made(mult=0.4 + 2 * 0.15)


def test_loophole_keeps_its_dice_good_against_a_boss():
    scene = Scene("loophole 6 6", modifiers=["no_6s"])
    assert scene.play(6, 6) == (5 + 6) * 15 // 10
    assert Scene("loophole").pulse() == made(xmult=1.2)


def test_cartographer_may_chart_a_special_slot():
    scene = Scene("cartographer", target=1).fated()
    scene.pulse()
    assert (scene.odds, sum(map(scene.count, ["blue", "red", "silver", "teal"]))) == ([0.6], 1)


def test_leap_day_adds_a_bank_and_counts_rounds():
    scene = Scene("leap_day", banks=None)
    assert scene.state["banks"] == 4 + 1
    assert (scene.pulse(), scene.pulse()) == (made(mult=0.3), made(mult=2 * 0.3))


def test_four_leaf_clovers_double_each_others_luck():
    scene = Scene("four_leaf_clover four_leaf_clover - four_leaf_clover").fated()
    assert scene.pulse() == made(xmult=2**3)
    assert scene.odds == [0.5, 0.5, 0.25]


def test_devils_bargain_costs_a_bank():
    scene = Scene("devils_bargain", banks=None)
    assert (scene.state["banks"], scene.pulse()) == (4 - 1, made(xmult=2))


def test_lobbyist_buys_a_lower_target():
    scene = Scene("lobbyist", target=1000)
    assert scene.signal("level_start").state["target"] == 1000
    scene.do("setup", money=12, target=1000)
    assert (scene.signal("level_start").state["target"], scene.money) == (1000 - 250, 12 - 2 * 2)


def test_spin_doctor_levels_an_item_whose_trigger_changes():
    scene = Scene("alarm_clock+right sprout spin_doctor 6 6")
    assert scene.at(1, 0)["level"] == 1 + 1
    assert scene.throw().lock(0).reroll().banks() == made(mult=0.08)
