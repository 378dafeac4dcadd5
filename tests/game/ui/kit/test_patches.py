"""What is repainted from one frame to the next."""

import pytest

from game.ui.kit.patches import Patcher

SIZE = 400, 300


def square(left, top):
    return left, top, left + 20, top + 20, 0, 0, 1, 1, 1, 1, 1, 1, 0


def repainted(before, after):
    """Returns each area, with the left edges of its quads in the order that they are painted."""
    patcher = Patcher()
    patcher.patches(before, [], SIZE)
    return {patch.area: patch.quads[:, 0].tolist() for patch in patcher.patches(after, [], SIZE)}


@pytest.mark.parametrize("kept", [True, False], ids=["the same objects", "equal objects"])
def test_quads_that_swap_are_repainted_while_something_else_changes(kept):
    before = [square(10, 10), square(20, 20), square(150, 150)]
    swapped = [before[1], before[0]] if kept else [square(20, 20), square(10, 10)]
    after = [*swapped, before[2], square(350, 250)]
    assert repainted(before, after) == {(9, 9, 41, 41): [20, 10], (349, 249, 371, 271): [350]}


def test_a_swap_alone_is_repainted():
    under, over = square(10, 10), square(20, 20)
    assert repainted([under, over], [over, under]) == {(9, 9, 41, 41): [20, 10]}


@pytest.mark.parametrize("left", [10, 12], ids=["stays", "moves"])
def test_a_quad_that_is_drawn_twice_is_no_swap(left):
    before = [square(10, 10), square(150, 150), square(10, 10)]
    after = [square(left, 10), square(150, 150), square(left, 10), square(350, 250)]
    moved = {(9, 9, 33, 31): [12, 12]} if left == 12 else {}
    assert repainted(before, after) == moved | {(349, 249, 371, 271): [350]}
