import pytest

from tests.data.base.scenes import STRAIGHT, Scene, made

pytestmark = pytest.mark.release("1.0")


def test_mockingbird_mimics_only_common_items():
    assert Scene("sprout mockingbird great_oak").pulse() == made(points=2 * 5, xmult=1.5)


def test_understudy_pays_for_each_activation_beside_it():
    assert Scene("sprout+blue understudy sprout").pulse() == made(points=3 * (5 + 40))


def test_puppeteer_reaches_a_knights_leap():
    scene = Scene("""
        puppeteer apple -
        -         -     sprout
    """)
    assert scene.pulse() == made(points=2 * 5, mult=0.4)


def test_parrot_mimics_from_its_own_cell_at_its_own_level():
    scene = Scene("""
        - 6
        3 sunflower
        - parrot
    """)
    assert scene.pulse() == made(points=2 * 6 * 11)
    assert Scene("parrot*2+right sprout*5").pulse() == made(points=2 * 5 + 5 * 5)


def test_parrots_do_not_mimic_each_other_or_unique_items():
    assert Scene("parrot+right parrot+left parrot+right high_roller").pulse() == made(points=15)


def test_chorus_counts_what_has_activated_before_it():
    assert Scene("sprout+blue chorus sprout").pulse() == made(points=3 * 5, xmult=1.1 + 2 * 0.09)


def test_hall_of_mirrors_pulses_its_corners_again():
    scene = Scene("""
        sprout apple           6:normal+marble
        -      hall_of_mirrors -
    """)
    assert scene.pulse() == made(points=2 * (5 + 20), mult=0.4, xmult=1.1**2)


def test_paper_dolls_join_hands():
    scene = Scene("paper_doll .").fated().signal("tally")
    assert (scene.odds, scene.pulse()) == ([0.5], made(points=2 * (40 + 15)))


def test_stork_pays_for_births_and_for_the_newborn():
    assert Scene("stork .").spawn("apple", (1, 0)).pulse() == made(points=50 + 60 + 30, mult=0.4)


def test_accordion_unfolds_to_both_sides():
    scene = Scene("accordion 6")
    scene.pulse()
    assert (scene.kind(0, 0), scene.floor(-1, 0), scene.count("plain")) == ("", "plain", 2 + 1)


def test_accordion_waits_until_it_has_room():
    scene = Scene(". accordion 6")
    scene.pulse()
    assert scene.kind(1, 0) == "accordion"


def test_rabbits_breed():
    scene = Scene("rabbit .").fated().signal("tally")
    assert (scene.odds, scene.pulse()) == ([0.6], made(mult=2 * (0.3 + 0.04)))


def test_photocopier_lends_two_copies_a_round():
    scene = Scene(". sprout photocopier sprout .")
    assert [scene.pulse()[0] for _ in range(2)] == [4 * 5, 4 * 5]


def test_quilt_adds_a_patch_when_a_slot_is_made():
    scene = Scene("1 quilt 2 - cornerstone")
    assert (scene.pulse(), scene.count("plain")) == (made(points=2 * 35), 4 + 1 + 1)


def test_loom_weaves_a_lasting_copy_in_each_world():
    scene = Scene(". loom+right sprout").signal("world_start")
    assert scene.pulse() == made(points=2 * 5, xmult=1.2 + 0.08)


def test_doppelganger_doubles_its_neighbours_up_to_its_own_level():
    scene = Scene(". sprout*3 doppelganger*2 great_oak .")
    assert scene.pulse() == made(points=(3 + 2) * 5, xmult=1.5**2)


def test_twin_cherries_count_the_commonest_face():
    scene = Scene("""
        2 twin_cherries 2
        2 5             5
    """)
    assert scene.pulse() == made(points=3 * 45)


def test_bookends_want_a_match_on_both_sides():
    scene = Scene("3 bookends 3")
    assert (scene.pulse(), scene.pulse(3, 4)) == (made(mult=0.9), made())


def test_echo_drum_pulses_matched_dice_again():
    assert Scene("4:normal+marble echo_drum 1:normal+marble 4").pulse() == made(points=3 * 20 + 28)


def test_tailor_counts_augments_and_hears_new_ones():
    scene = Scene("6:normal+lead tailor 6", consumables=["amulet"])
    scene.do("use", consumable=0, at=(2, 0))
    assert scene.pulse() == made(points=40, mult=0.2 + 2 * 0.08)


def test_copycat_may_turn_a_die_to_the_commonest_face():
    scene = Scene("copycat+right 1 4 4 6").fated().throw().reroll(1, 4, 4, 6)
    assert (scene.odds, scene.faces) == ([0.4], [4, 4, 4, 6])


def test_spindle_dresses_a_die_each_level():
    scene = Scene("spindle 6").signal("level_start")
    assert scene.pulse() == made(points=25, mult=0.3)


def test_deja_vu_repeats_half_of_each_hand():
    assert Scene("deja_vu").pulse(*STRAIGHT) == made(points=180 // 10 * 5 + 10 // 10 * 5)


def test_cobweb_shares_its_augments():
    scene = Scene("cobweb+shiny 6")
    assert scene.pulse() == made(points=2 * 25, mult=2 * 0.3)


def test_chameleon_counts_traits_and_hears_rerolls():
    scene = Scene("seed chameleon forger", consumables=["lucky_dip"])
    assert scene.pulse() == made(mult=3 * 0.13)
    scene.do("use", consumable=0, at=(0, 0))
    assert scene.state["mult"] == "0.5"


def test_kaleidoscope_rerolls_the_item_ahead():
    scene = Scene("kaleidoscope+right seed*2")
    scene.pulse()
    assert scene.kind(1, 0) != "seed"
    assert (scene.at(1, 0)["level"], scene.state["points"]) == (2, 180)


def test_butterfly_grows_on_rerolls_anywhere():
    scene = Scene("butterfly - - sprout+pink").grown(0, 0, 2)
    assert scene.pulse() == made(points=5, xmult=1.35 + 2 * 0.05)
    assert scene.growth(0, 0) == 2 + 1


def test_stencil_gives_the_item_ahead_a_queens_shape():
    assert Scene("stencil+right sunflower 2 3").pulse() == made(points=25 + (2 + 3) * 11)


def test_graft_may_copy_a_plant_for_good():
    scene = Scene("gear graft sprout .").fated().signal("tally")
    assert (scene.odds, scene.kind(3, 0), scene.augments(3, 0)) == ([0.6], "sprout", [])
    assert Scene("sprout graft sprout").pulse() == made(points=2 * 5, mult=2 * 0.3)


def test_shadow_play_leaves_a_shade_that_leaves_nothing():
    assert Scene("shadow_play .").kind(1, 0) == "shade"
    scene = Scene("shadow_play seed").kill(1, 0)
    assert scene.pulse() == made(xmult=1.1)
    assert scene.kill(1, 0).kind(1, 0) == ""


def test_magpie_notices_new_augments_anywhere():
    assert Scene("magpie - - midas seed").pulse() == made(mult=0.4 + 0.06, xmult=1.15)


def test_a_heap_of_merged_sprouts_is_not_rerolled_into_a_mighty_item():
    scene = Scene("kaleidoscope+right sprout*50")
    scene.pulse()
    assert scene.at(1, 0)["level"] == 1
