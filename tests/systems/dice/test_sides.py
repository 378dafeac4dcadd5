import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.dice import Rigged
from game.api import Cut, Die, dice, forge, side_up
from game.saves.run_format import from_document, to_document
from game.testing import Refused, Table, content_with, run_system
from game.view.things import view_die
from systems.flow.usual_round import forecast
from systems.plot.soundness import find_fault
from systems.store.places import cell_of
from systems.world.working import face_of

SEESAW = [1, 1, 1, 6, 6, 6]
EIGHT = [1, 2, 3, 4, 5, 6, 7, 8]


def table_of(*pool, kind="normal", **options):
    return Table(dice=[{"die": kind, "sides": each} for each in pool], **options)


def rolled_on(table, *sides):
    table.world.put(Rigged(sides=tuple(zip(dice(table.world), sides, strict=False))))
    return table.roll()


def test_a_straight_runs_on_through_eight():
    assert table_of(*[EIGHT] * 5).play(4, 5, 6, 7, 8) == 225


def test_a_blank_shows_nought_and_joins_no_hand():
    table = table_of(["blank"] * 6, ["blank"] * 6, SEESAW).roll(0, 0, 6)
    assert (table.faces, table.state["dice"][0]["values"]) == ([0, 0, 6], [0] * 6)
    assert table.lock(0).bank() == 5 + 6


def test_a_pool_of_blanks_can_be_thrown_and_banked():
    table = table_of(["blank"] * 8, modifiers=["lockdown"])
    assert (forecast(table.world).high, table.roll().reroll().bank()) == (0, 0)


def test_rigging_a_value_that_the_die_lacks_is_refused():
    with pytest.raises(Refused, match="die 1 has no 3"):
        table_of(EIGHT, SEESAW).roll(3, 3)


def test_turning_over_shows_the_opposite_side():
    assert table_of([2, 2, 3, 5, 8, "blank"], EIGHT, kind="mirror").roll(3, 2).faces == [5, 7]
    table = rolled_on(table_of([4, 1, 1, 1, 1, 4], consumables=["spatula"]), 1)
    table.do("use", consumable=0, at=table.state["dice"][0]["at"])
    assert (table.faces, table.state["dice"][0]["side"]) == ([4], 6)


@pytest.mark.parametrize(("side", "total"), [(4, 11), (5, 11 + 80), (6, 11)])
def test_a_mark_belongs_to_its_side_and_not_to_its_value(side, total):
    table = Table(dice=[{"die": "normal", "sides": SEESAW, "marks": {5: "star_mark"}}])
    assert rolled_on(table, side).bank() == total


def void_sides(table):
    return [side["void"] for side in table.state["dice"][0]["sides"]]


def test_wear_belongs_to_a_side_and_a_void_value_to_all_that_have_it():
    table = rolled_on(table_of(SEESAW, SEESAW, modifiers=["worn_sides"]), 5, 4)
    table.bank()
    assert void_sides(table) == [False, False, False, False, True, False]
    assert rolled_on(table, 5, 1).bank() == 5 + 1
    assert void_sides(table_of(SEESAW, modifiers=["no_1s"])) == [True] * 3 + [False] * 3


def test_a_worn_side_of_a_plain_die_stays_worn_when_it_is_recut():
    table = Table(dice=2, modifiers=["worn_sides"])
    table.play(3, 3)
    run_system(table.world, lambda world: forge(world, dice(world)[0], {3: Cut(5), 1: Cut(3)}))
    assert void_sides(table) == [False, False, True, False, False, False]


def test_a_wild_side_stays_up_as_it_is_turned_and_no_other_side_turns():
    table = table_of([1, 2, 3, 4, 5, "wild"], EIGHT).roll(6, 8)
    for face in (2, 8):
        table.do("choose", die=0, face=face)
        assert (table.faces[0], table.state["dice"][0]["side"]) == (face, 6)
    with pytest.raises(Refused, match="wild side"):
        table.reroll(5, 8).do("choose", die=0, face=2)


def test_recutting_the_side_that_is_up_changes_the_face():
    table = Table(dice=2).roll(2, 6)
    run_system(table.world, lambda world: forge(world, dice(world)[0], {2: Cut(6)}))
    assert (table.faces, table.bank()) == ([6, 6], 33)


def test_a_die_given_only_a_face_lies_on_the_first_side_that_has_it():
    table = table_of(SEESAW).roll()
    [die] = dice(table.world)
    table.world.add(die, Die(6))
    assert (side_up(table.world, die), table.bank()) == (4, 11)


def test_a_recast_die_loses_the_sides_and_marks_that_its_new_kind_lacks():
    table = Table(dice=[{"die": "octo_die", "marks": {8: "star_mark"}}], consumables=["kiln"]).roll(8)
    table.do("use", consumable=0, at=table.state["dice"][0]["at"])
    assert (table.faces, table.state["dice"][0]["weights"], find_fault(table.world)) == ([6], [1] * 6, None)


def test_the_usual_round_plays_the_true_sides_and_bends():
    """Three sixes and two blanks are worth (30 + 18) × 2, and no push can beat them."""
    pool = ([6] * 6, [6] * 6, SEESAW, ["blank"] * 6)
    assert forecast(table_of(*pool, items=["handstand"], without=["enemies"]).world).high == 96


def mod_with(tmp_path, die):
    (tmp_path / "mod.toml").write_text('id = "odd"\nname = "Odd"\nversion = "1"\napi = 2\n')
    (tmp_path / "dice.toml").write_text(f'[die.own]\nname = "Own"\n{die}\n')
    (tmp_path / "cat.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"/>')
    return tmp_path


@pytest.mark.parametrize(
    ("die", "cause"),
    [
        ("sides = [1, 2, 3, 4, 5]", "six or eight sides, not 5"),
        ("sides = []", "six or eight sides, not 0"),
        ("sides = [1, 2, 3, 4, 5, 9]", "not 9"),
        ("sides = [1, 2, 3, 4, 5, true]", "from 1 to 8"),
        ("sides = [1, 2, 3, 4, 5, { value = 0 }]", "not 0"),
        ("weights = [1, 1, 1, 1, 1, 1]\nsides = [1, 2, 3, 4, 5, 6, 7, 8]", "each of the 8 sides, not 6"),
    ],
)
def test_bad_sides_are_errors_with_the_file_and_line(tmp_path, die, cause):
    with pytest.raises(Exception, match=f"dice.toml(:|, line )3.*{cause}"):
        content_with(mod_with(tmp_path, die))


def test_a_mods_side_has_its_mark_and_its_picture_until_it_is_recut(tmp_path):
    mod = mod_with(tmp_path, 'sides = [{ value = 7, mark = "star_mark", art = "cat.svg" }, 2, 3, 4, 5, 6]')
    table = Table(dice=["odd:own"], mods=[mod])
    [die] = dice(table.world)
    assert view_die(table.world, die).pictures == (str(tmp_path / "cat.svg"), *[None] * 5)
    assert table.play(7) == 5 + 7 + 80
    run_system(table.world, lambda world: forge(world, die, {1: Cut(8)}))
    assert view_die(table.world, die).pictures == (None,) * 6


SIDE = st.integers(1, 8) | st.sampled_from(["blank", "wild"])
SIDES = st.sampled_from([6, 8]).flatmap(lambda count: st.lists(SIDE, min_size=count, max_size=count))
TOOLS = ["tweezers", "gem_saw", "kiln", "star_stamp", "spatula", "nudge", "crucible", "wax_seal"]


@settings(max_examples=25, deadline=None)
@given(
    st.lists(SIDES, min_size=2, max_size=4),
    st.sampled_from(["normal", "mirror", "echo", "wild"]),
    st.randoms(),
)
def test_any_sides_stay_sound_through_play_and_a_save(pool, kind, rng):
    rules = rng.sample(["inverter", "lockdown", "worn_sides", "no_evens"], 1)
    table = table_of(*pool, kind=kind, consumables=rng.sample(TOOLS, 2), modifiers=rules)
    for _ in range(8):
        table.run.apply(rng.choice(table.run.legal(["roll", "reroll", "bank", "push", "use", "choose"])))
        assert find_fault(table.world) is None
    document = json.loads(to_document(table.run.capture()))
    assert from_document(document, table.run.content).view() == table.state


def test_a_rigged_side_follows_its_die_when_the_dice_change_places():
    table = Table(dice=[{"die": "normal", "sides": [1, 2, 3, 4, 5, 6, 7, 8]}, "normal"])
    eight, six = dice(table.world)
    table.world.put(Rigged(sides=((eight, 8), (six, 2))))
    table.run.apply({"do": "move", "from": cell_of(table.world, eight), "to": cell_of(table.world, six)})
    table.run.apply({"do": "roll"})
    assert [face_of(table.world, die) for die in dice(table.world)] == [2, 8]
