"""The target that is announced is the one that the level opens with."""

import pytest

from components.modifiers import Boost
from systems.engine.spawning import add_boost
from systems.progress.guards import announced_target
from tests.playing import begun, conquer, next_level


@pytest.mark.parametrize("seed", "abcd")
def test_from_the_worlds_first_level_from_the_level_before_and_from_the_shop(seed):
    table = next_level(begun(seed=seed))
    before = table.state
    from_afar = {level: announced_target(table.world, level) for level in (2, 3, 4, 5)}
    assert table.state == before
    for level, expected in from_afar.items():
        assert announced_target(table.world, level) == expected
        conquer(table).shop()
        assert announced_target(table.world, level) == expected
        assert next_level(table).state["target"] == expected


def test_what_ends_with_the_world_does_not_count_beyond_it():
    table = next_level(begun())
    within, beyond = announced_target(table.world, 3), announced_target(table.world, 6)
    add_boost(table.world, Boost("target", times=10), "world")
    assert announced_target(table.world, 3) >= 10 * within
    assert announced_target(table.world, 6) == beyond
