"""Dice stand far from the drawing unless it holds some."""

from fractions import Fraction

import pytest

from game.testing import Table, bare_world, code_of, content_with, run_system
from systems.definitions.needs import is_needed

pytestmark = pytest.mark.release("1.0")

THROW = (1, 2, 3, 4, 5, 6)


def lit(table):
    """The cells of the drawing that the last command set alight, in order."""
    left, top = table.cell(0, 0)
    return [(e.at[0] - left, e.at[1] - top) for e in table.events if e.type == "burn:ignited"]


def test_the_torch_lights_the_slots_in_rook_1():
    table = Table(". . .\n. burn:torch .\n. - .")
    table.play(*THROW)
    assert lit(table) == [(1, 0), (0, 1), (2, 1)]


def test_a_cell_catches_once_a_round_and_again_in_the_next():
    table = Table("burn:torch+blue . burn:torch")
    for _ in range(2):
        table.play(*THROW)
        assert lit(table) == [(1, 0)]
        assert "burning" not in table.slot(1, 0)


def test_plants_pass_the_fire_on_and_burn_up():
    table = Table("burn:torch sprout sprout high_roller sprout")
    table.play(*THROW)
    assert lit(table) == [(1, 0), (0, 0), (2, 0), (3, 0)]
    assert [table.at(x, 0).get("kind") for x in (1, 2, 3, 4)] == [
        None,
        None,
        "base:high_roller",
        "base:sprout",
    ]


def test_it_spreads_before_it_burns_up_whichever_augment_came_first():
    table = Table("burn:torch high_roller+burn:burnable+burn:flammable .")
    table.play(*THROW)
    assert (2, 0) in lit(table)
    assert not table.at(1, 0)


def test_burnable_alone_spreads_nothing_and_flammable_alone_survives():
    table = Table(". high_roller+burn:burnable burn:torch lucky_penny+burn:flammable .")
    table.play(*THROW)
    assert sorted(lit(table)) == [(1, 0), (2, 0), (3, 0), (4, 0)]
    assert (table.count("high_roller"), table.count("lucky_penny")) == (0, 1)


def test_a_white_slot_saves_a_plant_but_the_fire_goes_on():
    table = Table("burn:torch sprout+white .")
    table.play(*THROW)
    assert (2, 0) in lit(table)
    assert table.count("sprout") == 1


def test_a_flammable_die_carries_fire_and_is_unharmed():
    table = Table("burn:torch normal+burn:flammable .")
    table.play(4)
    assert (2, 0) in lit(table)
    assert table.count("normal") == 1


def test_plants_do_not_burn_without_the_mod():
    assert Table("sprout").at(0, 0)["augments"] == ["burn:flammable", "burn:burnable"]
    assert Table("sprout", without=["burn"]).at(0, 0)["augments"] == []


def test_a_plot_full_of_plants_burns_down_in_one_bank():
    plot = [{"at": [x, y], "item": "sprout"} for y in range(15) for x in range(21)]
    plot[0]["item"], plot[-1] = "burn:torch", {"at": [20, 14], "die": "normal"}
    table = Table()
    table.do("setup", plot=plot, target=10**9)
    assert table.play(3) == 5 + 3
    assert table.count("sprout") == 0


@pytest.mark.parametrize(
    ("raw", "cooked"),
    [("raw_meat", "cooked_meat"), ("iron_ore", "iron_bar"), ("corn", "popcorn"), ("clay", "firebrick")],
)
def test_fire_cooks_and_the_result_keeps_its_level(raw, cooked):
    table = Table(f"burn:flint_wheel+right burn:{raw}*3").roll(*THROW).reroll(*THROW)
    assert (table.at(1, 0)["kind"], table.at(1, 0)["level"]) == (f"burn:{cooked}", 3)
    assert content_with()[f"burn:{cooked}"].name in content_with().describe(f"burn:{raw}")


def test_another_mod_can_add_a_recipe_and_its_plants_burn(tmp_path):
    (tmp_path / "mod.toml").write_text('id = "bakery"\napi = 2')
    (tmp_path / "bread.toml").write_text(
        '[item.wheat]\nname = "Wheat"\ntraits = ["botanic"]\n'
        '[recipe.mint]\nname = "Minting"\nrequires = "burn"\nraw = "high_roller"\ncooked = "lucky_penny"'
    )
    table = Table("high_roller burn:torch bakery:wheat", mods=[tmp_path])
    table.play(*THROW)
    assert (table.at(0, 0)["kind"], table.at(2, 0)) == ("base:lucky_penny", {})
    assert "bakery:mint" not in content_with(tmp_path, without=["burn"]).definitions


def test_a_hearth_burns_from_the_start_of_each_round():
    table = Table("burn:firewood+burn:hearth")
    assert table.slot(0, 0)["burning"] is True
    assert table.state["points"] == 140


def test_the_consumables_add_fuel_and_a_hearth():
    table = Table("high_roller .", consumables=["burn:lamp_oil", "burn:tinderbox"])
    table.do("use", consumable=0, at=(0, 0))
    table.do("use", consumable=0, at=(1, 0))
    assert (table.at(0, 0)["augments"], table.slot(1, 0)["kind"]) == (["burn:flammable"], "burn:hearth")


def test_putting_out_fires_alone():
    world, burn = bare_world(), code_of("burn")
    slot = world.spawn(burn.Burning())
    run_system(world, burn.put_out_fires)
    assert not world.has(slot, burn.Burning)


@pytest.mark.parametrize(
    ("plot", "offered"),
    [
        ("burn:powder_keg", False),
        ("burn:bellows", False),
        ("burn:torch", True),
        ("burn:fuse", True),
        ("burn:hearth", True),
    ],
)
def test_shops_offer_fuel_only_to_a_player_with_a_flame(plot, offered):
    assert is_needed(Table(plot).world, content_with()["burn:bellows"]) == offered


def banked(plot, *faces, **setup):
    table = Table(plot, **setup)
    table.play(*faces or THROW)
    return table.banked


def test_blowtorch_scores_for_what_it_lights():
    assert banked("burn:blowtorch+right . - . .") == (2 * 35, 0, 1)


def test_burning_glass_lights_high_dice():
    assert banked("normal normal burn:burning_glass normal", 6, 2, 5) == (0, 2 * Fraction("0.25"), 1)


def test_flint_wheel_sweeps_round_with_each_reroll():
    table = Table(". . .\n. burn:flint_wheel .\n. . .").roll(*THROW).reroll().reroll()
    assert table.state["points"] == 3 * 30 + 2 * 30
    assert table.at(1, 1)["facing"] == "down"


def test_volcano_erupts_at_a_push():
    table = Table(". burn:volcano .").roll(*THROW).push()
    assert Fraction(table.state["xmult"]) == Fraction("1.15") * Fraction("1.12") ** 2


def test_firewood_lights_the_next_log():
    assert banked("burn:torch burn:firewood burn:firewood*2") == ((1 + 2) * (140 + 70), 0, 1)


def test_fuse_carries_fire_across_a_gap():
    assert banked("burn:torch burn:fuse+right - . burn:firewood") == (140 + 70, 2 * Fraction("0.2"), 1)


def test_a_push_lights_a_fuse():
    assert Table("burn:fuse+right . . .").roll(*THROW).push().state["mult"] == "0.6"


def test_firework_pulses_and_lights_its_diagonals():
    plot = "- - glass\nburn:torch burn:firework\n- - burn:firewood"
    assert banked(plot, 3) == (10 + 10 + 140 + 2 * 70, 0, Fraction("1.2"))


@pytest.mark.parametrize(("faces", "xmult"), [((4, 4), Fraction("1.2")), ((4, 5), 1)])
def test_two_matched_dice_light_a_firework(faces, xmult):
    assert banked("normal - normal\n- burn:firework", *faces) == (0, 0, xmult)


def test_powder_kegs_set_each_other_off():
    assert banked("burn:torch burn:powder_keg burn:powder_keg+white") == (0, 0, Fraction("1.7") ** 2)


def test_phoenix_lights_itself_and_grows_with_each_fire():
    table = Table(". burn:phoenix")
    table.play(*THROW)
    table.play(*THROW)
    assert table.banked == (0, 0, Fraction("1.25") + Fraction("0.025"))
    assert lit(table) == [(1, 0), (0, 0)]


def test_phoenix_rises_again_with_no_levels_to_farm():
    table = Table("burn:phoenix*3+silver skull")
    table.play(*THROW)
    assert (table.at(0, 0)["kind"], table.at(0, 0)["level"]) == ("burn:phoenix", 1)


def test_bellows_fan_a_fire_nearby_and_count_the_flames():
    assert banked("burn:torch . . burn:bellows .") == (0, 2 * Fraction("0.2"), 1)
    assert banked("burn:torch . . . burn:bellows .") == (0, 0, 1)


def test_brazier_lights_one_and_pays_for_matched_dice_on_fire():
    plot = "normal burn:torch normal\nnormal normal burn:brazier"
    assert banked(plot, 4, 4, 4, 1) == (0, 0, Fraction("1.25") ** 3)


def test_charcoal_kiln_grows_on_what_burns():
    assert banked("burn:torch sprout sprout burn:charcoal_kiln") == (120 + 2 * 2 * 10, 0, 1)


def test_fire_policy_pays_twice_a_round():
    table = Table("burn:torch sprout sprout sprout\n- - burn:fire_policy")
    table.play(*THROW)
    assert (table.banked[0], table.money) == (2 * 40, 2)
    assert {"source": "burn:fire_policy", "amount": 2} in Table("burn:fire_policy").win().state["tally"]


def test_sprinkler_keeps_burning_plants_alive():
    assert banked("burn:torch sprout sprout burn:sprinkler") == (
        2 * 5,
        0,
        Fraction("1.25") + 2 * Fraction("0.1"),
    )


def test_firebreak_shields_its_neighbours_and_scores_for_fire_beyond():
    table = Table("- . -\n. burn:torch sprout burn:firebreak")
    table.play(*THROW)
    assert table.banked == (5, Fraction("0.5") + Fraction("0.15"), 1)
    assert table.count("sprout") == 1


def test_eternal_flame_grows_with_each_thing_lit():
    plot = "normal burn:torch normal\n- burn:eternal_flame"
    assert banked(plot, 1, 2) == (0, 0, Fraction("1.2") + 2 * Fraction("0.015"))


def test_pocket_sun_multiplies_for_every_fire():
    assert banked(". . burn:pocket_sun . .") == (0, 0, Fraction("1.04") ** 2)


def test_meat_is_worth_cooking():
    assert banked("burn:raw_meat normal", 1) == (50, 0, 1)
    assert banked("burn:torch burn:raw_meat normal", 1) == (150 + 30, 0, 1)


def test_iron_is_best_while_it_is_hot():
    assert banked("burn:iron_ore") == (0, Fraction("0.2"), 1)
    assert banked("burn:iron_bar") == (0, 0, Fraction("1.3"))
    assert banked("burn:torch burn:iron_ore") == (0, Fraction("0.4"), Fraction("1.3"))


def test_a_row_of_corn_pops_from_one_flame():
    assert banked("burn:corn burn:corn") == (2 * 50, 0, 1)
    assert banked("burn:torch burn:corn burn:corn") == (2 * 100, 2 * Fraction("0.2"), 1)


def test_clay_bakes_into_red_slots():
    assert banked("burn:clay .") == (60 + 3 * 30, 0, 1)
    table = Table("burn:torch burn:clay")
    table.play(*THROW)
    assert (table.count("red"), table.at(1, 0)) == (3, {})


def test_the_looks_name_what_the_rules_give():
    content, table = content_with(), Table("burn:hearth")
    assert table.slot(0, 0)[content["burn:flames"].field]
    assert content["burn:ignition"].event in [event.type for event in table.events]
