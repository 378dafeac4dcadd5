import pytest

from tests.data.base.scenes import PUSH, Scene, made


@pytest.mark.covers("plain")
def test_a_plain_slot_does_nothing():
    scene = Scene("sprout+plain")
    assert (scene.pulse(), scene.money) == (made(points=5), 0)


@pytest.mark.covers("blue")
def test_a_blue_slot_pulses_an_item_twice():
    assert Scene("sprout+blue").pulse() == made(points=2 * 5)


@pytest.mark.covers("blue")
def test_a_blue_slot_repeats_a_dies_ability_and_material_but_not_its_mark():
    assert Scene("6:even+blue+marble+star_mark*6").pulse() == made(points=2 * (5 + 20) + 80)


@pytest.mark.covers("blue")
def test_glass_on_a_blue_slot_has_only_one_chance_to_shatter():
    scene = Scene("6:glass+blue").fated(False)
    assert (scene.pulse(), scene.odds) == (made(points=2 * 10), [0.2])


@pytest.mark.covers("white")
def test_a_white_slot_protects_an_item_from_all_but_itself():
    scene = Scene("seed+white skull - cornerstone+white")
    assert scene.pulse() == made()
    assert (scene.count("seed"), scene.count("cornerstone")) == (1, 0)


@pytest.mark.covers("white")
def test_a_white_slot_keeps_glass_whole():
    scene = Scene("6:glass+white 6:glass").fated()
    scene.pulse()
    assert (scene.kind(0, 0), scene.kind(1, 0)) == ("glass", "normal")


@pytest.mark.covers("pink")
def test_a_pink_slot_rerolls_its_item_within_its_rarity():
    scene = Scene("bullion*2+pink")
    scene.pulse()
    assert scene.kind(0, 0) != "bullion"
    assert scene.run.content[scene.at(0, 0)["kind"]].rarity == scene.run.content["base:bullion"].rarity
    assert scene.at(0, 0)["level"] == 2


@pytest.mark.covers("pink")
def test_a_pink_slot_rerolls_a_material_but_gives_none():
    scene = Scene("6:normal+pink+marble 6:normal+pink")
    scene.pulse()
    [material] = scene.augments(0, 0)
    assert (material != "marble", scene.augments(1, 0)) == (True, [])


@pytest.mark.covers("golden")
def test_a_golden_slot_pays_once_for_an_item_that_activated():
    scene = Scene("sprout+golden+echoing fisheye+golden")
    scene.pulse()
    assert scene.money == 1


@pytest.mark.covers("golden")
def test_a_golden_slot_pays_for_a_matched_die():
    scene = Scene("4:normal+golden 4:normal+golden 1:normal+golden")
    scene.pulse()
    assert scene.money == 2


@pytest.mark.covers("golden")
def test_a_golden_slot_pays_nothing_for_the_dice_of_a_flop():
    scene = Scene("1:normal+golden 1 1 1 1 1").flop()
    assert scene.money == 0


@pytest.mark.covers("green")
def test_a_green_slot_may_raise_a_level_at_the_tally():
    scene = Scene("sprout+green").fated().signal("tally")
    assert (scene.odds, scene.at(0, 0)["level"]) == ([0.5], 1 + 1)


@pytest.mark.covers("red")
def test_a_red_slot_gives_mult_only_while_it_holds_something():
    assert Scene("sprout+red red").pulse() == made(points=5, mult=0.3)


@pytest.mark.covers("purple")
def test_a_purple_slot_widens_an_item_and_tilts_a_die():
    scene = Scene("lighthouse+purple 6:normal+purple")
    assert (len(scene.at(0, 0)["targets"]), scene.at(1, 0)["weights"]) == (3 + 1, [1, 1, 1, 1, 1, 2])


@pytest.mark.covers("black")
def test_a_black_slot_multiplies_and_takes_its_item_in_four_rounds():
    scene = Scene("sprout+black")
    assert [scene.pulse() for _ in range(5)] == [made(points=5, xmult=1.25)] * 4 + [made()]


@pytest.mark.covers("orange")
def test_an_orange_slot_pulses_at_each_push():
    assert Scene("sprout+orange").pushed() == made(points=2 * 5, xmult=PUSH)


@pytest.mark.covers("teal")
def test_a_teal_slot_keeps_its_item_on_and_its_die_good():
    scene = Scene("sprout+teal 6:normal+teal 6", modifiers=["no_6s", "item_disabled"])
    assert scene.play(6, 6) == 5 + 6 + 5


@pytest.mark.covers("teal")
def test_what_a_teal_slot_makes_in_a_flop_goes_into_the_next_round():
    assert Scene("sprout+teal").flop().pulse() == made(points=2 * 5)


@pytest.mark.covers("brass")
def test_a_brass_slot_turns_things_at_each_reroll():
    scene = Scene("seed+brass 2:normal+brass").throw().reroll(4)
    assert (scene.at(0, 0)["facing"], scene.faces) == ("right", [4 + 1])


@pytest.mark.covers("silver")
def test_a_silver_slot_lends_two_levels():
    assert Scene("sprout+silver").pulse() == made(points=(1 + 2) * 5)
