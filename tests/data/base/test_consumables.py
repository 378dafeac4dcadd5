import pytest

from game.run import Run, RunOptions
from game.testing import Refused, content_with
from systems.economy.acquiring import acquire
from tests.data.base.scenes import FULL_RUN, JUNK, SIXES, STRAIGHT, Scene, made


def use(scene, kind, **aim):
    scene.do("give", kind=kind)
    scene.do("use", consumable=0, **aim)
    return scene


@pytest.mark.covers("second_wind")
def test_second_wind_gives_two_rerolls_for_one_round():
    scene = use(Scene(""), "second_wind")
    assert scene.state["rerolls"] == 3 + 2
    scene.pulse()
    assert scene.state["rerolls"] == 3


@pytest.mark.covers("overtime")
def test_overtime_gives_a_bank():
    assert use(Scene("", banks=2), "overtime").state["banks"] == 2 + 1


@pytest.mark.covers("nudge", "spatula", "magnet_dust")
def test_dice_can_be_turned():
    assert use(Scene("1 2").throw(), "nudge", at=(0, 0), face=5).faces == [5, 2]
    assert use(Scene("1 2").throw(), "spatula", at=(1, 0)).faces == [1, 7 - 2]
    assert use(Scene("1 2 3 4").throw(), "magnet_dust", at=(1, 0), face=6).faces == [6, 6, 6, 4]


@pytest.mark.covers("limbo_stick")
def test_limbo_stick_turns_a_flop_into_a_bank():
    scene = use(Scene("").roll(*STRAIGHT).push(*JUNK), "limbo_stick")
    assert scene.bank() == (190 + 18 + 7 + 8 + 10 + 11) * 115 // 100


@pytest.mark.covers("tonic")
def test_tonic_multiplies_the_round():
    assert use(Scene(""), "tonic").pulse() == made(xmult=1.5)


@pytest.mark.covers("bribe")
def test_bribe_lowers_the_target():
    assert use(Scene("", target=1000), "bribe").state["target"] == 1000 - 250


@pytest.mark.covers("pardon")
def test_pardon_lifts_a_boss_for_a_round():
    scene = use(Scene("6", modifiers=["no_6s"]), "pardon")
    assert (scene.play(6), scene.play(6)) == (5 + 6, 0)


@pytest.mark.covers("jump_leads")
def test_jump_leads_spark_an_item_three_times():
    assert use(Scene("shamrock . 5 5").throw(), "jump_leads", at=(0, 0)).banks() == made(points=3 * 10 * 1.5)


@pytest.mark.covers("marble_polish")
def test_a_new_material_replaces_the_old():
    scene = use(Scene("1:normal+lead"), "marble_polish", at=(0, 0))
    assert (scene.augments(0, 0), scene.pulse()) == (["marble"], made(points=20))


@pytest.mark.covers("mystery_ore")
def test_mystery_ore_gives_some_material():
    scene = use(Scene("1"), "mystery_ore", at=(0, 0))
    assert [scene.run.content[kind].type for kind in scene.at(0, 0)["augments"]] == ["material"]


@pytest.mark.covers(
    "star_stamp", "heart_stamp", "coin_stamp", "crown_stamp", "spark_stamp", "wing_stamp", "book_stamp"
)
@pytest.mark.parametrize("sign", ["star", "heart", "coin", "crown", "spark", "wing", "book"])
def test_a_stamp_marks_the_side_chosen(sign):
    scene = use(Scene("1"), f"{sign}_stamp", at=(0, 0), face=3)
    assert [side["mark"] for side in scene.at(0, 0)["sides"]] == [
        None,
        None,
        f"base:{sign}_mark",
        None,
        None,
        None,
    ]


@pytest.mark.covers("lead_shot")
def test_lead_shot_lasts_beyond_the_level():
    assert use(Scene("1"), "lead_shot", at=(0, 0)).shop().at(0, 0)["weights"] == [1, 1, 1, 1, 1, 1 + 2]


@pytest.mark.covers("kiln")
def test_kiln_makes_fine_glass():
    assert use(Scene("1"), "kiln", at=(0, 0)).pulse() == made(points=10 + 3 * 5)


@pytest.mark.covers("jokers_kiss")
def test_jokers_kiss_makes_a_die_wild():
    scene = use(Scene("1"), "jokers_kiss", at=(0, 0)).throw()
    scene.do("choose", die=0, face=6)
    assert scene.bank() == 5 + 6


@pytest.mark.covers("spare_die")
def test_a_spare_die_joins_the_pool():
    assert use(Scene("3 ."), "spare_die", at=(1, 0)).play(3, 3) == (10 + 6) * 3 // 2


@pytest.mark.covers("whetstone")
def test_whetstone_adds_a_level():
    assert use(Scene("sprout"), "whetstone", at=(0, 0)).pulse() == made(points=(1 + 1) * 5)


@pytest.mark.covers(
    "glitter", "battery", "sunbeam", "gold_leaf", "tuning_fork", "spyglass", "tiara", "espresso"
)
@pytest.mark.covers("amulet", "bolts", "pep_talk", "horseshoe", "seance", "ball_bearing")
@pytest.mark.parametrize(
    ("kind", "augments"),
    [
        ("glitter", ["shiny"]),
        ("battery", ["charged"]),
        ("sunbeam", ["radiant"]),
        ("gold_leaf", ["gilded"]),
        ("tuning_fork", ["echoing"]),
        ("spyglass", ["farsighted"]),
        ("tiara", ["regal"]),
        ("espresso", ["tireless"]),
        ("amulet", ["warded"]),
        ("bolts", ["anchored"]),
        ("pep_talk", ["eager", "steady"]),
        ("horseshoe", ["lucky"]),
        ("seance", ["haunted", "volatile"]),
        ("ball_bearing", ["spinning"]),
    ],
)
def test_an_augment_goes_on_once(kind, augments):
    scene = use(Scene("seed"), kind, at=(0, 0))
    assert scene.augments(0, 0) == augments
    with pytest.raises(Refused, match="would do nothing"):
        use(scene, kind, at=(0, 0))
    assert len(scene.state["consumables"]) == 1


@pytest.mark.parametrize("kind", ["spyglass", "tiara"])
def test_a_shape_is_not_wasted_on_an_item_that_has_none(kind):
    with pytest.raises(Refused, match="would do nothing"):
        use(Scene("sprout"), kind, at=(0, 0))


@pytest.mark.covers("carbon_paper")
def test_carbon_paper_copies_at_level_one_and_never_a_unique_item():
    assert use(Scene("sprout*3 ."), "carbon_paper", at=(0, 0)).pulse() == made(points=(3 + 1) * 5)
    with pytest.raises(Refused):
        use(Scene("high_roller ."), "carbon_paper", at=(0, 0))


@pytest.mark.covers("lucky_dip")
def test_lucky_dip_raises_the_rarity():
    scene = use(Scene("sprout"), "lucky_dip", at=(0, 0))
    assert scene.run.content[scene.at(0, 0)["kind"]].rarity == "uncommon"


@pytest.mark.covers("soap")
def test_soap_washes_off_doom_nearby():
    scene = use(Scene("seed+doomed doomed+. seed+doomed seed+doomed"), "soap", at=(1, 0))
    assert [scene.augments(x, 0) for x in (0, 2, 3)] == [[], [], ["doomed"]]
    assert scene.slot(1, 0)["augments"] == []


@pytest.mark.covers("cherry_bomb")
def test_cherry_bomb_pays_for_what_it_destroys():
    scene = use(Scene("seed seed 6 seed"), "cherry_bomb", at=(1, 0))
    assert (scene.money, scene.count("seed"), scene.count("normal")) == (2 * 2, 1, 1)


@pytest.mark.covers("blue_paint", "white_paint", "pink_paint", "golden_paint", "green_paint", "red_paint")
@pytest.mark.covers(
    "purple_paint", "black_paint", "orange_paint", "teal_paint", "brass_paint", "silver_paint"
)
@pytest.mark.parametrize(
    "colour",
    [
        "blue",
        "white",
        "pink",
        "golden",
        "green",
        "red",
        "purple",
        "black",
        "orange",
        "teal",
        "brass",
        "silver",
    ],
)
def test_paint_changes_a_slot_under_its_item(colour):
    scene = use(Scene("sprout"), f"{colour}_paint", at=(0, 0))
    assert (scene.floor(0, 0), scene.kind(0, 0)) == (colour, "sprout")


@pytest.mark.covers("moss_spores", "copper_wire")
def test_slots_take_augments_too():
    assert use(Scene("sprout"), "moss_spores", at=(0, 0)).pulse() == made(points=5 + 2)
    assert use(Scene("5 5 coupon shamrock"), "copper_wire", at=(2, 0)).pulse() == made(points=10 * 1.5)


def prize(scene, kind):
    scene.do("give", kind=kind)
    return scene


@pytest.mark.covers("purse", "treasure")
def test_money_prizes_pay_at_once():
    assert prize(prize(Scene(""), "purse"), "treasure").money == 6 + 18


@pytest.mark.covers("allotment", "estate")
def test_land_prizes_extend_the_plot():
    assert prize(Scene("6"), "allotment").count("plain") == 1 + 2
    scene = prize(Scene("6"), "estate")
    assert (scene.count("plain"), scene.count("blue")) == (1 + 3, 1)


@pytest.mark.covers("lesson")
def test_a_lesson_upgrades_the_most_played_hand():
    scene = Scene("")
    for faces in (SIXES, FULL_RUN, FULL_RUN):
        scene.pulse(*faces)
    assert (prize(scene, "lesson").hand_level("full_run"), scene.hand_level("x_of_a_kind")) == (2, 1)


def test_a_lesson_passes_over_the_singles_that_are_left_over():
    scene = Scene("")
    scene.pulse(1, 2, 2, 3, 5, 6)
    assert (prize(scene, "lesson").hand_level("pair"), scene.hand_level("single")) == (2, 1)


@pytest.mark.covers("masterclass")
def test_a_masterclass_upgrades_every_hand():
    assert {hand["level"] for hand in prize(Scene(""), "masterclass").state["hands"]} == {2}


@pytest.mark.covers("stamina")
def test_stamina_gives_two_more_banks_in_every_later_level():
    run = Run.start(content_with(), RunOptions(seed="a", sandbox=True))
    run.apply({"do": "setup"})
    with run.world.transaction():
        acquire(run.world, "base:stamina", None)
    run.apply({"do": "setup", "level": 8})
    assert run.view()["banks"] == 4 + 2
