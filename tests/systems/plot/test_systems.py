import pytest

from components.dice import Die
from components.events import Activated, Destroyed
from components.plot import Doomed, Item, Placed
from components.progress import Running
from game.testing import bare_world, run_system
from systems.dice.pool import place_die
from systems.plot.augments import attach, doom_of
from systems.plot.destroying import count_down_doom, destroy
from systems.plot.items import add_levels, create_item, grow, place_item, transform_item
from systems.plot.moving import announce_arranging, move_item, move_items
from systems.plot.pulse import pulse_plot
from systems.plot.slots import edge_cells, make_slot, place_slot
from systems.plot.soundness import find_fault
from systems.store.places import dice, items, slot_at, slots
from tests.data.base.scenes import Scene, made


def row(*kinds):
    """A bare world with a row of slots from (1, 1), and the entities that stand on them."""
    world, placed = bare_world(), []
    for x, kind in enumerate(kinds, 1):
        place_slot(world, (x, 1))
        place = place_die if kind == "normal" else place_item
        placed.append(kind and place(world, f"base:{kind}", (x, 1)))
    return world, *placed


def cell(world, entity):
    return world.of(entity, Placed).at


def test_pulse_plot_alone():
    world, *_ = row("sprout", None, "sprout")
    run_system(world, pulse_plot)
    assert world.one(Running).points == 2 * 5


def test_count_down_doom_alone():
    world, soon, later = row("sprout", "sprout")
    attach(world, soon, "base:doomed", Doomed(1))
    attach(world, later, "base:doomed")
    run_system(world, count_down_doom)
    assert (items(world), doom_of(world, later)) == ((later,), 3 - 1)


@pytest.mark.release("1.0")
def test_announce_arranging_alone():
    world, pendulum, _ = row("pendulum", None)
    world.add(pendulum, Placed((2, 1)))
    assert [
        event.trigger for event in run_system(world, announce_arranging) if isinstance(event, Activated)
    ] == ["moved"]
    assert run_system(world, announce_arranging) == []


def test_a_destroyed_slot_takes_its_item_with_it_even_a_white_one():
    world, sprout, _ = row("sprout", "normal")
    world.delete(slot_at(world, (1, 1)))
    white = place_slot(world, (1, 1), "base:white")
    events = run_system(world, lambda world: destroy(world, white))
    assert [event.entity for event in events if isinstance(event, Destroyed)] == [sprout]
    assert (len(slots(world)), find_fault(world)) == (1, None)


def test_a_die_whose_slot_is_destroyed_takes_the_nearest_free_one():
    world, _, _, die, _ = row(None, "sprout", "normal", None)
    run_system(world, lambda world: destroy(world, slot_at(world, (3, 1))))
    assert (cell(world, die), len(slots(world))) == ((4, 1), 3)


def test_a_die_with_nowhere_to_go_gets_a_new_plain_slot():
    world, die, _ = row("normal", "sprout")
    run_system(world, lambda world: destroy(world, slot_at(world, (1, 1))))
    assert (cell(world, die), len(slots(world)), find_fault(world)) == ((2, 0), 2, None)


def test_the_only_die_outlives_the_only_slot():
    world, die = row("normal")
    run_system(world, lambda world: destroy(world, slot_at(world, (1, 1))))
    assert (dice(world), find_fault(world)) == ((die,), None)


def test_doom_takes_a_die_but_never_the_last():
    world, first, last = row("normal", "normal")
    for die in (first, last):
        attach(world, die, "base:doomed", Doomed(1))
    run_system(world, count_down_doom)
    assert (dice(world), doom_of(world, last)) == ((last,), None)


def test_an_effect_swaps_items_but_never_displaces_a_die():
    world, sprout, seed, die = row("sprout", "seed", "normal")
    assert move_item(world, sprout, (2, 1))
    assert not move_item(world, sprout, (3, 1))
    assert not move_item(world, sprout, (2, 2))
    assert [cell(world, entity)[0] for entity in (seed, sprout, die)] == [1, 2, 3]


def test_items_move_together_or_not_at_all():
    world, first, second, _ = row("sprout", "seed", None)
    attach(world, second, "base:anchored")
    assert not move_items(world, {first: (2, 1), second: (3, 1)})
    assert cell(world, first) == (1, 1)


def test_nothing_is_created_on_a_taken_slot_or_twice_if_unique():
    world, *_ = row("high_roller", None)
    assert create_item(world, "base:sprout", (1, 1)) is None
    assert create_item(world, "base:high_roller", (2, 1)) is None
    assert world.has(create_item(world, "base:sprout", (2, 1)), Item)


def test_a_rerolled_item_keeps_its_level_and_added_augments_but_not_what_it_was_born_with():
    scene = Scene("rat*3+shiny").grown(0, 0, 5)
    run_system(scene.world, lambda world: transform_item(world, scene.entity(0, 0), "base:sprout"))
    assert (scene.augments(0, 0), scene.growth(0, 0), scene.pulse()) == (
        ["shiny"],
        0,
        made(points=3 * 5 + 25),
    )


def test_levels_stop_at_one_and_growth_at_nothing():
    world, sprout = row("sprout")
    assert (add_levels(world, sprout, -3), grow(world, sprout, -1)) == (False, False)


def test_slots_are_made_only_in_empty_cells_of_the_grid():
    world, _ = row(None)
    assert edge_cells(world) == [(1, 0), (0, 1), (2, 1), (1, 2)]
    assert [make_slot(world, at) for at in [(1, 1), (-1, 0), (21, 0), (0, 15)]] == [None] * 4


def test_find_fault_names_what_is_wrong():
    world, die, sprout = row("normal", "sprout")
    assert find_fault(world) is None
    world.add(die, Die(9))
    assert "bad face" in find_fault(world)
    world.add(sprout, Placed((9, 9)))
    assert "no slot" in find_fault(world)
