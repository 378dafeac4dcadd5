import pytest

from tests.data.base.scenes import Scene, made

pytestmark = pytest.mark.release("1.0")


def test_skull_destroys_items_beside_it_but_never_dice():
    scene = Scene("""
        seed skull seed
        -    6     -
    """)
    assert scene.pulse() == made(points=2 * 5)
    assert (scene.count("seed"), scene.count("normal")) == (0, 1)


def test_seed_and_skull_farm_the_column_between_them():
    scene = Scene("""
        -    . -
        seed . skull
        -    . -
    """)
    assert [scene.pulse()[0] for _ in range(2)] == [3 * 5, 3 * 5]


def test_rats_score_while_they_live_and_when_they_die():
    scene = Scene(". rat_nest .")
    assert [scene.pulse()[0] for _ in range(4)] == [2 * 20, 2 * 20, 2 * 20, 2 * (20 + 30)]


def test_crow_feeds_on_deaths_and_unmatched_dice():
    scene = Scene("seed crow 1 6").kill(0, 0)
    assert scene.pulse() == made(points=2 * 50, mult=0.15)


def test_scythe_reaps_only_what_was_created():
    scene = Scene("""
        . .      seed
        - scythe -
    """).spawn("seed", (0, 0), (1, 0))
    assert scene.pulse() == made(mult=0.25 + 2 * 0.3)
    assert scene.count("seed") == 1


def test_ossuary_remembers_every_death():
    assert Scene("ossuary - - seed seed").kill(3, 0).kill(4, 0).pulse() == made(points=80 + 2 * 5)


def test_funeral_bell_tolls_twice_a_round():
    scene = Scene("seed seed funeral_bell+right sprout seed").kill(0, 0).kill(1, 0).kill(4, 0)
    assert scene.pulse() == made(points=2 * (60 + 5) + 25 + 5)


def test_grim_ledger_counts_the_runs_dead():
    assert Scene("grim_ledger seed seed").kill(1, 0).kill(2, 0).pulse() == made(xmult=1.3 + 2 * 0.01)


def test_pale_rider_breeds_rats_and_rides_them_down():
    scene = Scene("""
        pale_rider - -
        -          - .
        -          . -
    """)
    assert scene.pulse() == made(points=2 * 30, xmult=1.35**2)


def test_black_cat_counts_doomed_items():
    assert Scene("seed+doomed black_cat seed").pulse() == made(mult=0.2 + 0.15)


def test_wreath_saves_two_a_round():
    scene = (
        Scene("""
        -    seed   -
        seed wreath seed
    """)
        .kill(1, 0)
        .kill(0, 1)
        .kill(2, 1)
    )
    assert scene.count("seed") == 2
    assert scene.pulse() == made(mult=2 * 0.5)


def test_open_grave_leaves_two_slots_after_three_rounds():
    scene = Scene("3 open_grave 4")
    assert [scene.pulse()[0] for _ in range(3)] == [(3 + 4) * 7] * 3
    assert (scene.count("open_grave"), scene.count("plain")) == (0, 3 + 2)


def test_cursed_doll_trades_life_for_levels():
    scene = Scene("cursed_doll+right sprout")
    assert scene.at(1, 0)["doom"] == 6
    assert scene.pulse() == made(points=(1 + 3) * 5)


def test_coffin_raises_one_item_a_round():
    scene = Scene("sprout*3 coffin seed").kill(0, 0).kill(2, 0)
    assert scene.pulse() == made(points=5, mult=0.5)


def test_haunted_house_haunts_a_neighbour_and_pays_for_it():
    scene = Scene("haunted_house seed")
    assert scene.augments(1, 0) in (["haunted"], ["volatile"])
    assert scene.pulse() == made(points=60)


def test_plague_mask_may_doom_another_item():
    scene = Scene("plague_mask - - seed").fated()
    assert scene.pulse() == made(xmult=1.8)
    assert (scene.odds, scene.at(3, 0)["doom"]) == ([0.25], 4 - 1)


def test_obelisk_counts_the_doomed_and_raises_a_black_slot():
    scene = Scene("seed+doomed obelisk 6:normal+doomed", target=1)
    assert scene.pulse() == made(xmult=1.2 + 2 * 0.15)
    assert scene.count("black") == 1


def test_knucklebones_pay_for_low_faces():
    scene = Scene("""
        1 knucklebones 2
        3 -            -
    """)
    assert scene.pulse() == made(points=2 * 75)


def test_mourner_gains_from_a_flop_now_and_for_good():
    scene = Scene("mourner").flop()
    assert scene.pulse() == made(points=50 + 20, mult=1)
    assert scene.pulse() == made(points=50 + 20)


def test_thirteen_wants_exactly_thirteen_pips():
    scene = Scene("""
        6 thirteen 6
        - 1        -
    """)
    assert scene.pulse() == made(points=40, xmult=1.8)
    assert scene.pulse(6, 6, 2) == made(points=40)


def test_banshee_may_shatter_a_die():
    scene = Scene("6:heavy banshee 6:heavy").fated()
    assert scene.pulse() == made(xmult=1.1**2)
    assert (scene.odds, scene.count("heavy")) == ([0.25], 1)


def test_broken_mirror_grows_on_the_dice_that_it_breaks():
    scene = Scene("6 broken_mirror 6 6").fated()
    scene.pulse()
    assert scene.odds == [0.1, 0.1]
    assert scene.pulse() == made(mult=2 * 0.25)


def test_last_rites_wait_for_the_last_bank():
    scene = Scene("last_rites", banks=2)
    assert scene.pulse() == made(mult=0.5)
    assert scene.pulse() == made(mult=0.5, xmult=3)


def test_altar_takes_a_die_for_good():
    scene = Scene("altar+right 6 6")
    assert scene.pulse(6) == made(xmult=1.6 + 0.8)


def test_altar_never_takes_the_last_die():
    assert Scene("altar+right 6").pulse() == made(xmult=1.6)


def test_prospector_sometimes_strikes_gold():
    scene = Scene("prospector seed").fated().kill(1, 0)
    assert (scene.odds, scene.count("golden")) == ([0.1], 1)
    assert Scene("prospector seed").fated(False).kill(1, 0).count("golden") == 0


def test_maggot_drains_one_created_item_a_pulse():
    scene = Scene(". maggot .").spawn("seed", (0, 0), (2, 0)).grown(1, 0, 4)
    assert scene.pulse() == made(mult=0.15 + (4 + 1) * 0.06)


def test_buzzsaw_cuts_what_it_turns_to_face():
    assert Scene("buzzsaw .").spawn("sprout", (1, 0)).pulse() == made(points=70, mult=0.6)
