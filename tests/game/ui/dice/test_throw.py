import math
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui.dice.line_up import LineUp
from game.ui.dice.look import DieLook
from game.ui.dice.solids import CUBE, OCTAHEDRON
from game.ui.dice.throw import Toss, simulate
from game.ui.dice.tray import Perch, Shown, Tray
from game.ui.dice.turning import turn, vector_of

FELT = (300, 460, 650, 220)


def throw_of(faces, seed=1):
    tosses = [Toss((320 + 20 * index, 200), CUBE.side_up(1), face) for index, face in enumerate(faces)]
    *_, throw = simulate(tosses, FELT, LineUp(FELT, len(faces)).size, random.Random(seed))
    return throw


def tray_of(*faces):
    tray = Tray(FELT, random.Random(1))
    dice = [Shown(key, DieLook(), face) for key, face in enumerate(faces)]
    tray.throw(dice, range(len(dice)), {die.id: Perch((400, 100), 40) for die in dice})
    return tray, dice


@given(st.lists(st.integers(1, 6), min_size=1, max_size=30), st.integers(0, 10**6))
def test_dice_land_flat_on_their_faces_inside_the_tray_with_no_snap(faces, seed):
    throw = throw_of(faces, seed)
    assert [CUBE.top_side(rotation) for rotation in throw.rotations[-1]] == faces
    assert np.allclose(np.abs(throw.rotations[-1][:, 2]).max(axis=1), 1)
    assert np.allclose(throw.rotations[0], CUBE.side_up(1), atol=1e-6)
    turned = np.einsum("sdij,sdij->sd", throw.rotations[1:], throw.rotations[:-1])
    assert np.arccos(np.clip((turned - 1) / 2, -1, 1)).max() < 0.7
    x, y = throw.positions[-1].T
    assert ((x > 300) & (x < 950) & (y > 460) & (y < 680)).all()
    assert not throw.heights[-1].any()
    assert throw.duration < 1.6


@given(st.lists(st.integers(1, 8), min_size=1, max_size=12), st.integers(0, 10**6))
def test_octahedra_land_flat_on_their_sides_with_no_snap(sides, seed):
    tosses = [
        Toss((320 + 20 * n, 200), OCTAHEDRON.side_up(2), side, OCTAHEDRON) for n, side in enumerate(sides)
    ]
    take_off, *_, throw = simulate(tosses, FELT, 60, random.Random(seed))
    rotations, shown = throw.rotations, len(take_off.rotations)
    assert np.allclose(take_off.rotations, rotations[:shown])
    assert np.allclose(take_off.positions, throw.positions[:shown])
    for side, rotation in zip(sides, rotations[-1], strict=True):
        assert np.allclose(rotation @ OCTAHEDRON.to_top[side - 1, 2], (0, 0, 1))
    turned = np.einsum("sdij,sdij->sd", rotations[1:], rotations[:-1])
    assert np.arccos(np.clip((turned - 1) / 2, -1, 1)).max() < 0.7


@pytest.mark.parametrize("solid", [CUBE, OCTAHEDRON])
def test_the_first_side_lies_opposite_the_last_and_every_triangle_faces_outward(solid):
    assert np.allclose(solid.to_top[:, 2], -solid.to_top[::-1, 2])
    vertices, indices = solid.mesh
    a, b, c = vertices[indices.reshape(-1, 3).T, :3]
    assert ((np.cross(b - a, c - a) * a).sum(axis=1) > 0).all()


def test_dice_knock_into_the_felt_the_walls_and_each_other():
    assert {clack.against for clack in throw_of([1, 2, 3, 4, 5, 6] * 2).clacks} == {"felt", "wall", "die"}


@pytest.mark.parametrize("angle", [0, 0.3, 2, 3.12, math.pi])
def test_a_rotation_can_be_read_back(angle):
    rotation = turn(np.array([2, -1, 2]) / 3 * angle)
    assert np.allclose(turn(vector_of(rotation)), rotation, atol=1e-6)


def test_dice_line_up_sorted_whether_watched_or_skipped():
    watched, _ = tray_of(5, 2, 6, 2)
    skipped, _ = tray_of(5, 2, 6, 2)
    for _ in range(180):
        watched.update(1 / 60)
    skipped.finish()
    for tray in (watched, skipped):
        poses = sorted(tray.poses(), key=lambda pose: pose.x)
        assert [CUBE.top_side(pose.rotation) for pose in poses] == [2, 2, 5, 6]
        assert [round(pose.x) for pose in poses] == pytest.approx([488, 579, 670, 761], abs=1)


def test_a_long_frame_in_the_take_off_does_not_end_the_throw():
    tray, _ = tray_of(5, 2)
    tray.update(0.2)
    assert tray.tumbling
    assert all(pose.height > 0.5 for pose in tray.poses())


def test_locking_lifts_one_die_to_the_rail_and_moves_no_other():
    tray, dice = tray_of(1, 2, 3)
    tray.finish()
    before = [(pose.x, pose.y) for pose in tray.poses()]
    tray.show([dice[0], Shown(1, DieLook(), 2, locked=True), dice[2]])
    tray.finish()
    after = [(pose.x, pose.y) for pose in tray.poses()]
    assert (after[0], after[2], after[1][0]) == (before[0], before[2], before[1][0])
    assert after[1][1] == pytest.approx(460 + 220 * 0.23)


@pytest.mark.parametrize("count", [1, 6, 13, 14, 30])
def test_every_pool_fits_without_touching(count):
    line_up = LineUp(FELT, count)
    places = [line_up.place(rank, locked) for rank in range(count) for locked in (False, True)]
    half = line_up.size / 2
    assert line_up.size > 30
    assert all(300 + half <= x <= 950 - half and 460 + half <= y <= 680 - half for x, y in places)
    assert min(math.dist(a, b) for a in places for b in places if a is not b) > line_up.size * 1.2


def test_a_material_keeps_the_kind_on_the_edges_and_the_pips_readable():
    obsidian = DieLook.of("#ff0000", "#101010").made_of("#181818", "stone")
    assert (obsidian.body, obsidian.trim, obsidian.pips) == ((24, 24, 24), (255, 0, 0), (255, 246, 227))
