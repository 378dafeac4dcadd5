import pytest
from hypothesis import given, strategies

from components.plot import FACINGS
from game.testing import content_with
from systems.world.model import shape_named
from tests.data.base.scenes import Scene, made

MIDDLE = (10, 7)


def shape(text):
    return shape_named(content_with().vocabulary, text)


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("king 1", 8),
        ("king 2", 5 * 5 - 1),
        ("rook 1", 4),
        ("rook 3", 4 * 3),
        ("bishop 2", 4 * 2),
        ("queen 2", 8 * 2),
        ("knight", 8),
        ("ray 3", 3),
        ("ray 20", 7),
        ("tail 2", 2),
        ("line 2", 4),
        ("wings 2", 4),
        ("cone 2", 3 + 5),
        ("ring 2", 5 * 5 - 3 * 3),
        ("self", 1),
        ("all", 21 * 15 - 1),
        ("rook 1 + knight", 4 + 8),
        ("rook 1 + king 1", 8),
        ("0,-1 + 2,0", 2),
        ("0,0 + 1,0", 1),
    ],
)
def test_a_shape_covers_so_many_cells(text, cells):
    area = shape(text).area(MIDDLE)
    assert len(area.cells) == cells
    assert (MIDDLE in area.members) == (text == "self")


def test_offsets_turn_clockwise_with_the_item():
    assert [shape("1,-2").area(MIDDLE, facing).cells for facing in FACINGS] == [
        ((11, 5),),
        ((12, 8),),
        ((9, 9),),
        ((8, 6),),
    ]


def test_a_shape_stops_at_the_grids_edge():
    assert shape("king 1").area((0, 0)).cells == ((1, 0), (0, 1), (1, 1))


@pytest.mark.release("1.0")
def test_a_shape_passes_over_gaps():
    assert Scene("sunflower+right - - 4").pulse() == made(points=4 * 11)


def test_widening_grows_each_size_and_gives_a_knight_a_king():
    assert shape("rook 1 + ray 2").widened(1).text == "rook 2 + ray 3"
    assert shape("knight").widened(1).text == "knight + king 1"
    assert shape("king 2").widened(-5).text == "king 1"
    assert shape("self").widened(1).text == "self"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("kign 1", 'did you mean "king"'),
        ("king", "needs a size"),
        ("king 0", "needs a size"),
        ("knight 2", "takes no size"),
        ("1,x", "two whole numbers"),
    ],
)
def test_a_bad_shape_says_why(text, reason):
    with pytest.raises(ValueError, match=reason):
        shape(text)


@given(
    strategies.sampled_from(["king", "rook", "bishop", "queen", "ring"]),
    strategies.integers(1, 6),
    strategies.sampled_from(FACINGS),
)
def test_round_shapes_look_the_same_every_way(name, size, facing):
    assert shape(f"{name} {size}").offsets(facing) == shape(f"{name} {size}").offsets()
