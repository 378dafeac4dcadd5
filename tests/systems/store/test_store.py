import gc
from collections import Counter

import esper
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.core import Level
from components.economy import Wallet
from components.plot import Placed
from game.run import Run, RunOptions
from game.testing import bare_world, content_with
from systems.store.numbers import added, millionths, multiplied

CELLS = [(x, 0) for x in range(3)]
COMPONENTS = st.one_of(st.builds(Level, st.integers(1, 3)), st.builds(Placed, st.sampled_from(CELLS)))
EDITS = st.lists(
    st.tuples(st.sampled_from(["spawn", "add", "remove", "delete"]), st.integers(0, 5), COMPONENTS)
)


def edit(world, edits):
    for verb, entity, component in edits:
        if verb == "spawn":
            world.spawn(component)
        elif entity and world.exists(entity):
            arguments = {"add": [component], "remove": [type(component)], "delete": []}[verb]
            getattr(world, verb)(entity, *arguments)


def seen(world):
    snapshot = world.snapshot()
    rows = [(entity, set(components)) for entity, components in snapshot.entities]
    indexed = [world.lookup((Placed, cell)) for cell in CELLS]
    return rows, snapshot.next_entity, indexed, world.query(Level), world.query(Placed)


@given(EDITS, EDITS, EDITS)
def test_a_rollback_restores_components_indexes_and_serials_at_any_depth(first, second, third):
    world = bare_world()
    edit(world, first)
    before = seen(world)
    with pytest.raises(ZeroDivisionError), world.transaction():
        edit(world, second)
        between = seen(world)
        with world.transaction(keep=False):
            edit(world, third)
        assert seen(world) == between
        raise ZeroDivisionError
    assert seen(world) == before


def check_esper_agrees(world):
    world.esper.activate()
    for kind in (Level, Placed):
        theirs = [component for _, component in esper.get_component(kind)]
        assert Counter(theirs) == Counter(component for _, component in world.query(kind))
    ours = [(level, world.get(entity, Placed)) for entity, level in world.query(Level, having=(Placed,))]
    assert Counter(tuple(pair) for _, pair in esper.get_components(Level, Placed)) == Counter(ours)


@given(EDITS, EDITS)
def test_espers_own_queries_agree_with_ours_after_any_edit_or_rollback(first, second):
    world, other = bare_world(), bare_world()
    for step in first:
        other.put(Wallet(1))
        edit(world, [step])
        check_esper_agrees(world)
    with world.transaction(keep=False):
        edit(world, second)
        check_esper_agrees(world)
        other.put(Wallet(2))
    check_esper_agrees(world)


def test_a_repeated_esper_query_sees_a_replaced_component():
    world = bare_world()
    world.put(Wallet(1))
    assert [wallet for _, wallet in esper.get_component(Wallet)] == [Wallet(1)]
    world.put(Wallet(99))
    assert [wallet for _, wallet in esper.get_component(Wallet)] == [Wallet(99)]


def test_runs_live_side_by_side_and_take_their_esper_worlds_with_them():
    def start(seed):
        return Run.start(content_with(), RunOptions("classic", seed))

    def worlds_beside_a_new_run():
        gc.collect()
        start("c")
        return len(esper.list_worlds())

    worlds = worlds_beside_a_new_run()
    alone, first, second = start("a"), start("a"), start("b")
    commands = [{"do": "roll"}, {"do": "lock", "die": 1}, {"do": "reroll"}, {"do": "bank"}]
    for command in commands:
        alone.apply(command)
    for command in commands:
        first.apply(command)
        second.apply(command)
    assert alone.view() == first.view() != second.view()
    del alone, first, second
    assert worlds_beside_a_new_run() == worlds


def test_the_collector_never_touches_esper_since_it_may_run_on_any_thread():
    run = Run.start(content_with(), RunOptions("classic", "a"))
    before = esper.current_world, esper.list_worlds()
    del run
    gc.collect()
    assert (esper.current_world, esper.list_worlds()) == before


NUMBERS = st.one_of(st.integers(), st.fractions(), st.sampled_from([10**999, -(10**999)]))


@given(NUMBERS, NUMBERS)
def test_the_quick_sum_and_product_are_the_exact_ones_in_millionths(first, second):
    assert (added(first, second), multiplied(first, second)) == (
        millionths(first + second),
        millionths(first * second),
    )
