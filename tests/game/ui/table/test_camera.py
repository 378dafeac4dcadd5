from itertools import product

import pytest

from game.ui.kit import Rect
from game.ui.table.camera import Camera

VIEW = Rect(300, 60, 660, 364)
SMALL = list(product(range(8, 13), range(6, 9)))
FULL = list(product(range(21), range(15)))


def framed(cells):
    camera = Camera()
    camera.frame(VIEW, cells)
    return camera


@pytest.mark.parametrize(("cells", "size"), [(SMALL, 103), (FULL, 23)])
def test_every_slot_fits_and_is_found_under_its_own_centre(cells, size):
    camera = framed(cells)
    assert camera.size == size
    assert all(camera.rect(cell).overlap(VIEW) == camera.rect(cell) for cell in cells)
    assert [camera.cell_at(camera.point(cell)) for cell in cells] == cells


def test_zooming_keeps_the_cell_under_the_pointer():
    camera = framed(FULL)
    pointer = camera.point((11, 3))
    for _ in range(4):
        camera.zoom(1, pointer)
    assert (camera.size, camera.cell_at(pointer)) == (66, (11, 3))


def test_panning_stops_at_the_edge_and_zooming_out_fits_again():
    camera = framed(FULL)
    camera.zoom(4)
    camera.pan(9999, 9999)
    assert camera.rect((0, 0))[:2] == (307, 67), "the shore is 0.11 of a cell of 66"
    camera.reveal((20, 14))
    assert (camera.rect((20, 14)).right, camera.rect((20, 14)).bottom) == (960, 424)
    camera.zoom(-9)
    assert camera.rect((0, 0)) == framed(FULL).rect((0, 0))


def test_a_narrow_island_leans_and_a_wide_one_stays_in_view():
    camera = Camera()
    camera.frame(VIEW, list(product(range(3), range(9))), lean=74)
    assert camera.point((1, 4))[0] == VIEW.center[0] + 74
    camera.frame(VIEW, list(product(range(12), range(2))), lean=74)
    assert camera.rect((11, 0)).right <= VIEW.right
