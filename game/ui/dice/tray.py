"""The dice on the felt and how they move. It draws nothing: it gives poses to the renderer."""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from game.ui.dice.line_up import LineUp
from game.ui.dice.look import DieLook, SideLook
from game.ui.dice.renderer import Pose
from game.ui.dice.solids import SOLIDS, Solid
from game.ui.dice.throw import LEAP_STEPS, Bounds, Clack, Point, Throw, Toss, simulate
from game.ui.dice.turning import Array, turn_by, vector_of

GLIDE = 15.0
"""How quickly a die closes on its place, per second."""
HOP_SECONDS = 0.3


@dataclass(frozen=True)
class Shown:
    """What the tray is to show of one die."""

    id: int
    look: DieLook
    side: int
    locked: bool = False
    void: bool = False

    @property
    def solid(self) -> Solid:
        return SOLIDS[len(self.look.sides)]

    @property
    def top(self) -> SideLook:
        return self.look.sides[self.side - 1]


@dataclass(frozen=True)
class Perch:
    """A die's place outside the tray, which it leaps from and returns to."""

    at: Point
    size: float


@dataclass
class _Die:
    shown: Shown
    pose: Pose
    place: Point = (0, 0)
    lie: Array | None = None
    """The rotation that it is turning to, until it gets there."""
    hop: float = 0.0


class Tray:
    def __init__(self, bounds: Bounds, rng: random.Random | None = None) -> None:
        self.line_up = LineUp(bounds, 0)
        self.order: list[int] = []
        """The ids from left to right."""
        self._rng = rng or random.Random()
        self._dice: dict[int, _Die] = {}
        self._leaving: list[tuple[Pose, Perch]] = []
        self._simulation: Iterator[Throw] | None = None
        """It begins when the dice first move, as the frame that lifts them has enough to do."""
        self._throw: Throw | None = None
        self._thrown: list[tuple[_Die, float]] = []
        self._time = 0.0

    @property
    def tumbling(self) -> bool:
        return self._simulation is not None

    @property
    def airborne(self) -> set[int]:
        return {die.shown.id for die, _ in self._thrown} if self.tumbling else set()

    def resize(self, bounds: Bounds) -> None:
        self.line_up = LineUp(bounds, len(self._dice))
        self.finish()

    def show(self, dice: Sequence[Shown], perches: Mapping[int, Perch] | None = None) -> None:
        """Have just these dice in the tray. Others go home to their perches; new ones come from theirs."""
        perches = perches or {}
        staying = {shown.id for shown in dice}
        self._leaving += [
            (die.pose, perches[key])
            for key, die in self._dice.items()
            if key not in staying and key in perches
        ]
        self.line_up = LineUp(self.line_up.bounds, len(dice))
        self._dice = {shown.id: self._dice.get(shown.id) or self._enter(shown, perches) for shown in dice}
        for shown in dice:
            die = self._dice[shown.id]
            die.shown, die.pose.look = shown, shown.look
            die.pose.alpha = 1.0  # A die that has shattered is hidden until it is shown again.
        if not self.tumbling:
            self._sort()

    def throw(self, dice: Sequence[Shown], thrown: Sequence[int], perches: Mapping[int, Perch]) -> None:
        """Show these dice, tumbling those named onto their sides."""
        self._simulation = None
        waiting = {key: die.place for key, die in self._dice.items() if key not in thrown}
        self.show(dice, perches)
        for key in waiting.keys() & self._dice.keys():
            self._dice[key].place = waiting[key]
        self._thrown = [(self._dice[key], self._dice[key].pose.size) for key in thrown]
        if not thrown:
            return
        tosses = [
            Toss((die.pose.x, die.pose.y), die.pose.rotation, die.shown.side, die.shown.solid)
            for die, _ in self._thrown
        ]
        still = [die.place for key, die in self._dice.items() if key not in thrown]
        self._simulation = simulate(tosses, self.line_up.bounds, self.line_up.size, self._rng, still)
        self._time = 0.0

    def hop(self, key: int, flash: float = 0.5) -> None:
        if key in self._dice:
            self._dice[key].hop, self._dice[key].pose.flash = HOP_SECONDS, flash

    def update(self, seconds: float) -> list[Clack]:
        """Move on in time, and give the knocks that fell in it."""
        closing = 1 - math.exp(-GLIDE * seconds)
        airborne = self.airborne
        for key, die in self._dice.items():
            if key not in airborne:
                self._glide(die, closing, seconds)
        for pose, perch in self._leaving:
            _approach(pose, perch.at, perch.size, closing)
            pose.alpha = min(1.0, math.dist((pose.x, pose.y), perch.at) / 30)
        self._leaving = [(pose, perch) for pose, perch in self._leaving if pose.alpha > 0.1]
        return self._replay(self._simulation, seconds) if self._simulation else []

    def finish(self) -> None:
        """Put every die where it is going."""
        self._simulation = None
        self._sort()
        self.update(60)

    def poses(self) -> list[Pose]:
        return [die.pose for die in self._dice.values()] + [pose for pose, _ in self._leaving]

    def pose_of(self, key: int) -> Pose | None:
        return self._dice[key].pose if key in self._dice else None

    def _enter(self, shown: Shown, perches: Mapping[int, Perch]) -> _Die:
        perch = perches.get(shown.id) or Perch(self.line_up.place(0, locked=False), 1)
        lying = shown.solid.side_up(self._rng.randint(1, len(shown.look.sides)))
        return _Die(shown, Pose(shown.look, *perch.at, perch.size, lying))

    def _sort(self) -> None:
        self.order = sorted(self._dice, key=lambda key: self._dice[key].shown.top.value)
        for rank, key in enumerate(self.order):
            die = self._dice[key]
            die.place = self.line_up.place(rank, die.shown.locked)
            upright = bool(die.shown.top.picture or die.shown.top.wild)
            die.lie = die.shown.solid.squared_up(die.shown.side, die.pose.rotation, upright)

    def _glide(self, die: _Die, closing: float, seconds: float) -> None:
        pose = die.pose
        _approach(pose, die.place, self.line_up.size, closing)
        die.hop = max(0.0, die.hop - seconds)
        pose.height = 0.6 * math.sin(math.pi * die.hop / HOP_SECONDS)
        pose.flash *= 1 - closing
        pose.grey += (die.shown.void - pose.grey) * closing
        if die.lie is not None:
            gap = vector_of(pose.rotation.T @ die.lie)
            if math.hypot(*gap) * (1 - closing) < 0.01:
                pose.rotation, die.lie = die.lie, None
            else:
                pose.rotation = pose.rotation @ turn_by(*(gap * closing).tolist())

    def _simulated(self, simulation: Iterator[Throw]) -> Throw:
        """Does one share of the simulation, or as many as it takes to keep ahead of the dice."""
        for throw in simulation:
            self._throw = throw
            if self._time < throw.duration:
                break
        assert self._throw
        return self._throw

    def _replay(self, simulation: Iterator[Throw], seconds: float) -> list[Clack]:
        before, self._time = self._time, self._time + seconds
        throw = self._simulated(simulation)
        step = throw.step_at(self._time)
        grown = min(1.0, step / LEAP_STEPS)
        for index, (die, first_size) in enumerate(self._thrown):
            pose = die.pose
            pose.x, pose.y = throw.positions[step, index].tolist()
            pose.height, pose.rotation = float(throw.heights[step, index]), throw.rotations[step, index]
            pose.size, pose.grey = first_size + (self.line_up.size - first_size) * grown, 0.0
        if self._time >= throw.duration:
            self._simulation = None
            self._sort()
        return [clack for clack in throw.clacks if before < clack.time <= self._time]


def _approach(pose: Pose, place: Point, size: float, closing: float) -> None:
    share = 1 if math.dist((pose.x, pose.y), place) < 0.2 else closing
    pose.x += (place[0] - pose.x) * share
    pose.y += (place[1] - pose.y) * share
    pose.size = size if abs(size - pose.size) < 0.2 else pose.size + (size - pose.size) * closing
