import pytest

from tests.data.base.scenes import FULL_RUN, PUSH, Scene, made

pytestmark = pytest.mark.release("1.0")


def test_sprout_gives_five_points_a_level():
    assert Scene("sprout sprout*3").pulse() == made(points=5 + 3 * 5)


def test_seed_sows_the_free_slots_beside_it_and_the_sprouts_wait_a_round():
    scene = Scene("""
        . seed . .
        . 6    - .
    """)
    assert scene.pulse() == made()
    assert scene.count("sprout") == 3
    assert scene.pulse() == made(points=3 * 5)


def test_watering_can_feeds_the_plants_beside_it():
    assert Scene("sprout watering_can sprout sprout").pulse() == made(points=2 * (5 + 35) + 5)


def test_shamrock_counts_the_plants_beside_it():
    assert Scene("seed shamrock seed seed").pulse() == made(mult=0.15 + 2 * 0.08)


def test_strawberry_pays_for_matched_dice_and_runs_to_a_new_slot():
    scene = Scene(
        """
        - 4          -
        4 strawberry 1
    """,
        target=1,
    )
    assert scene.pulse() == made(points=2 * 20)
    assert scene.floor(1, 2) == "plain"


def test_dandelion_counts_its_diagonals():
    scene = Scene("""
        dandelion 1 -
        -         2 -
        -         - 3
    """)
    assert scene.pulse() == made(points=2 * 30)


def test_dandelion_seeds_on_a_flop():
    scene = Scene("""
        dandelion -
        -         .
    """).flop()
    assert scene.pulse() == made(points=4 * 5)


def test_beehive_visits_two_plants():
    assert Scene("sprout beehive sprout sprout").pulse() == made(points=3 * 5 + 2 * (5 + 40))


def test_wildflowers_count_plants_and_kinds_of_plant_anywhere():
    assert Scene("wildflowers - - - seed seed sprout").pulse() == made(points=3 * 15 + 5, mult=2 * 0.12)


def test_rainforest_multiplies_for_each_plant_within_two_steps():
    assert Scene("rainforest seed seed seed").pulse() == made(xmult=1.07**2)


def test_world_tree_lends_levels_and_puts_down_green_roots():
    scene = Scene("world_tree - - sprout")
    assert scene.pulse() == made(points=(1 + 2) * 5)
    assert scene.signal("world_start").count("green") == 2


def test_sunflower_counts_the_pips_that_it_faces():
    assert Scene("6 sunflower+right 2 3 4 5").pulse() == made(points=(2 + 3 + 4) * 11)


def test_daisy_gives_points_for_even_dice_and_mult_for_odd():
    scene = Scene("""
        2 daisy 4
        1 3     5
    """)
    assert scene.pulse() == made(points=2 * 30, mult=3 * 0.1)


def test_thistle_likes_unmatched_dice():
    assert Scene("4 4 thistle 1 6").pulse() == made(mult=2 * 0.35)


def test_bouquet_counts_different_faces():
    scene = Scene("""
        2 bouquet 2
        1 3       3
    """)
    assert scene.pulse() == made(mult=3 * 0.2)


def test_pea_pod_counts_the_dice_of_pairs_and_triplets():
    assert Scene("pea_pod").pulse(2, 2, 3, 3, 5, 5) == made(mult=6 * 0.1)
    assert Scene("pea_pod").pulse(*FULL_RUN) == made()


def test_bamboo_counts_matched_dice_in_line_at_a_push():
    assert Scene("1 2 bamboo+right 3 4 5 5").pushed() == made(mult=5 * 0.2, xmult=PUSH)


def test_lotus_needs_five_matched_dice():
    scene = Scene("""
        1 lotus 2
        3 4     5
    """)
    assert scene.pulse() == made(xmult=1.9)
    assert scene.pulse(1, 2, 3, 4, 4) == made()


def test_cactus_counts_empty_cells():
    assert Scene(". cactus .").pulse() == made(points=6 * 22)


def test_acorn_becomes_an_oak_at_its_seventh_tally():
    scene = Scene("acorn").grown(0, 0, 5)
    assert scene.pulse() == made(points=30)
    assert scene.signal("tally").kind(0, 0) == "acorn"
    assert scene.signal("tally").kind(0, 0) == "great_oak"


def test_great_oak_shades_the_dice():
    assert Scene("great_oak 1 2 3").pulse() == made(points=2 * 40, xmult=1.5)


def test_apple_tree_drops_an_apple_that_keeps_three_rounds():
    scene = Scene("apple_tree .")
    assert scene.pulse(3, 3, 3, 3, 1, 1) == made(mult=0.4)
    assert scene.at(1, 0)["doom"] == 3 - 1


def test_fern_spreads_moss_and_pays_for_it():
    scene = Scene("fern .")
    assert scene.slot(1, 0)["augments"] == ["base:mossy"]
    assert scene.pulse() == made(points=50)


def test_greenhouse_raises_a_plant_at_the_tally():
    assert Scene("greenhouse sprout*4").pulse() == made(points=4 * 5, xmult=1.2 + 4 * 0.03)
    scene = Scene("gear greenhouse sprout").signal("tally")
    assert (scene.at(0, 0)["level"], scene.at(2, 0)["level"]) == (1, 1 + 1)


def test_flytrap_eats_only_what_was_created():
    scene = Scene("sprout flytrap .").spawn("sprout", (2, 0))
    assert scene.pulse() == made(points=5, mult=0.25, xmult=1.4)
    assert scene.pulse() == made(points=5, mult=0.25)


def test_money_tree_pays_for_its_neighbours():
    assert Scene("sprout money_tree piggy_bank").win().paid("money_tree") == 1 + 2 * 1


def test_ivy_climbs_on_plants_and_serpents():
    scene = Scene("seed ivy brood_nest").grown(1, 0, 3).signal("tally")
    assert scene.pulse() == made(mult=0.5 + (3 + 2 + 1) * 0.06, xmult=1.15)


def test_ladybird_grows_on_seedlings():
    assert Scene("""
        seed . ladybird
        -    . -
    """).pulse() == made(points=60 + 2 * 3)
