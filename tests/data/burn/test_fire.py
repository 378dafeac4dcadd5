"""Dice stand far from the drawing unless it holds some."""

import pytest

from game.testing import Table, bare_world, code_of, content_with, run_system
from systems.definitions.needs import is_needed

THROW = (1, 2, 3, 4, 5, 6)


def lit(table):
    """The cells of the drawing that the last command set alight, in order."""
    left, top = table.cell(0, 0)
    return [(e.at[0] - left, e.at[1] - top) for e in table.events if e.type == "burn:ignited"]


@pytest.mark.covers("burn:torch")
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


@pytest.mark.covers("burn:flammable", "burn:burnable")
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


@pytest.mark.covers("burn:roasting", "burn:smelting", "burn:popping", "burn:baking")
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


@pytest.mark.covers("burn:hearth")
def test_a_hearth_burns_from_the_start_of_each_round():
    table = Table("burn:firewood+burn:hearth")
    assert table.slot(0, 0)["burning"] is True
    table.play(*THROW)
    assert table.slot(0, 0)["burning"] is True


@pytest.mark.covers("burn:lamp_oil", "burn:tinderbox")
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
        ("burn:eternal_flame", True),
        ("burn:hearth", True),
    ],
)
def test_shops_offer_fuel_only_to_a_player_with_a_flame(plot, offered):
    assert is_needed(Table(plot).world, content_with()["burn:bellows"]) == offered


def banked(plot, *faces, **setup):
    table = Table(plot, **setup)
    table.play(*faces or THROW)
    return table.banked


@pytest.mark.covers("burn:flames", "burn:ignition")
def test_the_looks_name_what_the_rules_give():
    content, table = content_with(), Table("burn:hearth")
    assert table.slot(0, 0)[content["burn:flames"].field]
    assert content["burn:ignition"].event in [event.type for event in table.events]


@pytest.mark.covers("roasting", "smelting", "popping", "baking")
@pytest.mark.parametrize(
    ("raw", "cooked"),
    [("raw_meat", "cooked_meat"), ("iron_ore", "iron_bar"), ("corn", "popcorn"), ("clay", "firebrick")],
)
def test_fire_cooks_an_item_and_keeps_its_rank(raw, cooked):
    table = Table(f"burn:eternal_flame burn:{raw}*2")
    assert (table.at(1, 0)["kind"], table.at(1, 0)["level"]) == (f"burn:{cooked}", 2)
