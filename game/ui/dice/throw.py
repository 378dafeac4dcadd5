"""A throw, simulated to rest as the dice take off, so that it can end on sides that are already chosen."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import numpy as np
import pymunk
import pymunk.batch

from game.ui.dice.solids import CUBE, Solid
from game.ui.dice.turning import Array, turn, vector_of

STEP = 1 / 120
LEAP_STEPS = 34
TAKE_OFF_STEPS = 9
"""The leap's first steps need no physics. They last for the frames in which that is run."""
SLIDE_LIMIT_STEPS = 150
HOP_STEPS = (26, 17, 10)
HOP_HEIGHTS = (0.55, 0.24, 0.08)
LEAP_HEIGHT = 1.1
FRICTION = 17.0
"""Slowing, in die edges a second squared. The simulation measures everything in die edges."""
WALL = 5.0

Point = tuple[float, float]
Bounds = tuple[float, float, float, float]
"""Left, top, width and height, with y downward."""


@dataclass(frozen=True)
class Toss:
    """One die about to be thrown: where it is, how it lies, and the side that it must end on."""

    start: Point
    rotation: Array
    side: int
    solid: Solid = CUBE


@dataclass(frozen=True)
class Clack:
    time: float
    strength: float
    """From 0 to 1."""
    against: str
    """`die`, `wall` or `felt`."""


@dataclass(frozen=True)
class Throw:
    """Each array is indexed by step, then by die. Heights are in die edges."""

    positions: Array
    heights: Array
    rotations: Array
    clacks: tuple[Clack, ...]

    @property
    def duration(self) -> float:
        return (len(self.positions) - 1) * STEP

    def step_at(self, time: float) -> int:
        return min(len(self.positions) - 1, round(time / STEP))


def simulate(
    tosses: Sequence[Toss], bounds: Bounds, size: float, rng: random.Random, obstacles: Sequence[Point] = ()
) -> Iterator[Throw]:
    """Throw dice with edges of `size` into `bounds`, among dice that stay at `obstacles`.

    After each frame's share of the work it yields what is known: the take-off, and at last the whole throw.
    """
    corner = np.array(bounds[:2])
    width, height = bounds[2] / size, bounds[3] / size
    fixed = [((x - bounds[0]) / size, (y - bounds[1]) / size) for x, y in obstacles]
    spots = _landing_spots([toss.start for toss in tosses], width, height, fixed, rng)
    starts = (np.array([toss.start for toss in tosses]) - corner) / size
    leap = np.linspace(starts, spots, LEAP_STEPS, endpoint=False)
    heights, bounces = _hops(LEAP_STEPS + SLIDE_LIMIT_STEPS, len(tosses), rng)
    axes = np.array([[rng.uniform(-1, 1) for _ in range(3)] for _ in tosses])
    spun = _spin(_at_angles(leap[:TAKE_OFF_STEPS], np.zeros(len(tosses))), tosses, axes)
    take_off = Throw(leap[:TAKE_OFF_STEPS] * size + corner, heights[:TAKE_OFF_STEPS], spun, ())
    yield take_off

    space = _table(width, height, fixed)
    bodies = [
        _add_die(space, toss.solid, spot, (width, height), rng)
        for toss, spot in zip(tosses, spots, strict=True)
    ]
    yield take_off

    slide, clacks = _slide_to_rest(space, bodies)
    yield take_off

    path = np.concatenate([_at_angles(leap, slide[0, :, 2]), slide])
    clacks = sorted(clacks + bounces, key=lambda clack: clack.time)
    rotations = _tumble(path, tosses, axes, spun)
    yield Throw(path[..., :2] * size + corner, heights[: len(path)], rotations, tuple(clacks))


def _at_angles(places: Array, angles: Array) -> Array:
    return np.dstack([places, np.broadcast_to(angles, places.shape[:2])])


def _table(width: float, height: float, fixed: Sequence[Point]) -> pymunk.Space:
    space = pymunk.Space()
    space.collision_slop = 0.01
    boxes = [
        (-WALL, -WALL, 0, height + WALL),
        (width, -WALL, width + WALL, height + WALL),
        (-WALL, -WALL, width + WALL, 0),
        (-WALL, height, width + WALL, height + WALL),
        *((x - 0.5, y - 0.5, x + 0.5, y + 0.5) for x, y in fixed),
    ]
    for box in boxes:
        wall = pymunk.Poly.create_box_bb(space.static_body, pymunk.BB(*box))
        wall.elasticity, wall.friction = 0.9, 0.3
        space.add(wall)
    return space


def _landing_spots(
    starts: Sequence[Point], width: float, height: float, fixed: Sequence[Point], rng: random.Random
) -> list[Point]:
    """Places well apart, dealt from left to right so that dice do not cross in the air."""
    spots: list[Point] = []
    for _ in starts:
        tries = [(rng.uniform(0.7, width - 0.7), rng.uniform(0.7, height - 0.7)) for _ in range(10)]
        taken = [*spots, *fixed]
        spots.append(max(tries, key=lambda spot: min((math.dist(spot, at) for at in taken), default=0)))
    spots.sort()
    order = sorted(range(len(starts)), key=lambda die: starts[die])
    return [spots[order.index(die)] for die in range(len(starts))]


def _add_die(space: pymunk.Space, solid: Solid, spot: Point, table: Point, rng: random.Random) -> pymunk.Body:
    body = pymunk.Body(1, pymunk.moment_for_box(1, (1, 1)))
    body.position, body.angle = spot, rng.uniform(0, math.tau)
    heading = math.atan2(table[1] / 2 - spot[1], table[0] / 2 - spot[0]) + rng.uniform(-1.1, 1.1)
    body.velocity = pymunk.Vec2d(rng.uniform(10, 15), 0).rotated(heading)
    body.angular_velocity = rng.uniform(-12, 12)
    shape = pymunk.Poly(body, solid.footprint, radius=0.15)
    shape.elasticity, shape.friction = 0.75, 0.3
    drag = pymunk.PivotJoint(space.static_body, body, (0, 0), (0, 0))
    drag.max_bias, drag.max_force = 0, FRICTION
    twist = pymunk.GearJoint(space.static_body, body, 0, 1)
    twist.max_bias, twist.max_force = 0, FRICTION * 0.22
    space.add(body, shape, drag, twist)
    return body


def _slide_to_rest(space: pymunk.Space, bodies: Sequence[pymunk.Body]) -> tuple[Array, list[Clack]]:
    """Returns each body's x, y and angle at every step, and what hit what."""
    buffer, fields = pymunk.batch.Buffer(), pymunk.batch.BodyFields
    wanted = fields.BODY_ID | fields.POSITION | fields.ANGLE

    def poses() -> Array:
        buffer.clear()
        pymunk.batch.get_space_bodies(space, wanted, buffer)
        return np.frombuffer(buffer.float_buf()).reshape(-1, 3).copy()

    steps = [poses()]
    ids = np.frombuffer(buffer.int_buf(), np.uintp).tolist()
    clacks: list[Clack] = []

    def hear(arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: Any) -> bool:
        first, second = (shape.body for shape in arbiter.shapes)
        closing = abs((first.velocity - second.velocity).dot(arbiter.normal))
        if closing > 1:
            against = "wall" if space.static_body in (first, second) else "die"
            clacks.append(Clack((LEAP_STEPS + len(steps)) * STEP, min(1.0, closing / 16), against))
        return True

    space.add_default_collision_handler().begin = hear
    while len(steps) < SLIDE_LIMIT_STEPS:
        space.step(STEP)
        steps.append(poses())
        if len(steps) > 1.25 * sum(HOP_STEPS) and np.linalg.norm(steps[-1] - steps[-2]) < 2e-3:
            break
    return np.array(steps)[:, [ids.index(body.id) for body in bodies]], clacks


def _hops(steps: int, dice: int, rng: random.Random) -> tuple[Array, list[Clack]]:
    heights = np.zeros((steps, dice))
    clacks = []
    for die in range(dice):
        spring, step = rng.uniform(0.7, 1.2), 0
        lengths = (LEAP_STEPS, *(round(length * spring) for length in HOP_STEPS))
        for length, peak in zip(lengths, (LEAP_HEIGHT, *HOP_HEIGHTS), strict=True):
            along = np.arange(length) / length
            heights[step : step + length, die] = 4 * peak * spring * along * (1 - along)
            step += length
            clacks.append(Clack(step * STEP, min(1.0, 0.7 * peak * spring), "felt"))
    return heights, clacks


def _turns(path: Array, axes: Array) -> Array:
    """Returns how each die turns in each step, as it rolls along and spins about its axis in the air."""
    moves = np.diff(path, axis=0)
    speed = np.linalg.norm(moves[..., :2], axis=-1) / STEP
    # A slow die has stopped rolling and only slides, so it never creeps along on one edge.
    roll = np.clip((speed - 1.2) / 2.5, 0, 1) * np.minimum(1.5, 14 / np.maximum(speed, 1e-9))
    spins = np.stack([moves[..., 1] * roll, moves[..., 0] * roll, -moves[..., 2]], axis=-1)
    airborne = np.clip(1 - np.arange(len(moves)) / (LEAP_STEPS + sum(HOP_STEPS[:2])), 0, 1)
    return turn(spins + airborne[:, None, None] * axes * 13 * STEP)


def _spin(path: Array, tosses: Sequence[Toss], axes: Array) -> Array:
    """Rotations composed forwards from the first pose."""
    first = np.array([toss.rotation for toss in tosses])
    return np.array([*accumulate(_turns(path, axes), lambda lying, step: step @ lying, initial=first)])


def _tumble(path: Array, tosses: Sequence[Toss], axes: Array, take_off: Array) -> Array:
    """Rotations composed backwards from the last pose, then bent in the air to meet those of the take-off."""
    undo, joint = _turns(path, axes).swapaxes(-1, -2), len(take_off) - 1
    rotations = np.empty((*path.shape[:2], 3, 3))
    rotations[-1] = [toss.solid.side_up(toss.side, -path[-1, die, 2]) for die, toss in enumerate(tosses)]
    for step in reversed(range(joint, len(undo))):
        rotations[step] = undo[step] @ rotations[step + 1]
    gaps = np.array([vector_of(gap) for gap in rotations[joint].swapaxes(-1, -2) @ take_off[joint]])
    rotations[joint:LEAP_STEPS] @= turn(np.linspace(1, 0, LEAP_STEPS - joint)[:, None, None] * gaps)
    rotations[:joint] = take_off[:joint]
    return rotations
