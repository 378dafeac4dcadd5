from itertools import pairwise
from random import Random

import pytest

from systems.progress.map_drawing import extend, weave

WORLDS = [f"world_{number}" for number in range(16)]


def check_paths(columns):
    assert [dot.world for dot in columns[0]] == [None]
    assert all(dot.next == () for dot in columns[-1])
    for column, following in pairwise(columns):
        assert all(1 <= len(set(dot.next)) == len(dot.next) <= 3 for dot in column)
        rows = [row for dot in column for row in dot.next]
        assert rows == sorted(rows), "paths cross"
        assert set(rows) == set(range(len(following)))
        assert len({dot.world for dot in following}) == len(following) <= 5


def routes(columns, number=0, row=0):
    dot = columns[number][row]
    onward = [route for row in dot.next for route in routes(columns, number + 1, row)]
    return [(dot.world, *route) for route in onward or [()]]


@pytest.mark.parametrize("length", [3, 5, 7])
def test_every_map_keeps_the_rules_and_every_width_occurs(length):
    maps = [weave(Random(seed).randrange, WORLDS, length) for seed in range(1500)]
    for columns in maps:
        check_paths(columns)
    widths = [{len(columns[number]) for columns in maps} for number in range(length + 1)]
    assert widths == [{1}, {2, 3}, *[{1, 2, 3, 4, 5}] * (length - 2), {1, 2, 3}]
    assert {len(dot.next) for columns in maps for dot in columns[1]} == {1, 2, 3}
    assert any([dot.next for dot in columns[1]] == [(0, 1, 2), (2, 3, 4)] for columns in maps)


def test_no_route_repeats_a_world_when_there_are_enough():
    for seed in range(300):
        assert all(len(set(route)) == 5 for route in routes(weave(Random(seed).randrange, WORLDS, 4)))


@pytest.mark.parametrize("count", [1, 2, 3])
def test_few_worlds_make_a_narrow_map(count):
    for seed in range(100):
        check_paths(weave(Random(seed).randrange, WORLDS[:count], 5))


def test_no_worlds_is_an_error():
    with pytest.raises(ValueError, match="at least one world"):
        weave(Random(0).randrange, [], 3)


def test_extending_keeps_what_was_there_and_never_repeats_a_world_at_once():
    for seed in range(100):
        below = Random(seed).randrange
        columns = first = weave(below, WORLDS, 3)
        for more in (1, 3, 5):
            columns = extend(below, WORLDS, columns, more)
            check_paths(columns)
            assert len(columns[-1]) <= 3
        assert len(columns) == 13
        assert columns[:3] == first[:3]
        assert [dot.world for dot in columns[3]] == [dot.world for dot in first[3]]
        for column, following in pairwise(columns):
            assert all(following[row].world != dot.world for dot in column for row in dot.next)
