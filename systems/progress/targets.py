"""A level's target."""

from dataclasses import replace
from fractions import Fraction

from components.core import Entity, Number
from components.events import LevelStarted, TargetChanged
from components.modifiers import Modifier, RaisedTarget
from components.progress import Progress, Round, Stakes
from systems.definitions.rules import last_level, mode_of, targets_of
from systems.engine.registrar import Registrar
from systems.store.numbers import CAP, power, round_up, whole
from systems.world.figures import Figure
from systems.world.working import is_working
from systems.world.world import World

TARGET = Figure("target", 1, "the target", low=1, multiplied="levels need {more} score")
TARGET_GROWTH = Figure("target_growth", Fraction(1), "the targets' growth a level", low=1, high=100, unit="%")


def target_of(world: World, level: int) -> int:
    """The level's target under the modifiers in force now."""
    curve, cycle = targets_of(world), mode_of(world).cycle
    exact: Number = curve.first
    for number, growth in enumerate(curve.growth):
        last = level if number == len(curve.growth) - 1 else min(level, (number + 1) * cycle)
        exact *= world.figure(TARGET_GROWTH, base=growth) ** max(0, last - max(1, number * cycle))
    target = whole(exact)
    beyond = max(0, level - (last_level(world) or level))
    target = world.figure(TARGET, base=target * power(curve.endless, beyond * (beyond + 1) // 2))
    if curve.digits is None or target == CAP:
        return target
    unit: int = 10 ** max(0, len(str(target)) - curve.digits)
    return target // unit * unit


def set_stakes(world: World) -> None:
    """Fix the level's opening target, and start its score at 0."""
    level = world.one(Progress).level
    target = target_of(world, level)
    world.put(Stakes(target, target))
    world.clear(RaisedTarget)
    world.put(Round())
    world.emit(LevelStarted(level, target))


def raise_target(world: World, share: Number, source: Entity | None = None) -> None:
    """Raise the target by a share of its opening value, rounded up.

    A negative share cuts it. A cut is a share of what earlier cuts have left, so that they multiply.
    """
    stakes = world.one(Stakes)
    base = stakes.opening_target if share > 0 else min(stakes.opening_target, stakes.target)
    moved = _move_target(world, round_up(base * share))
    if source is not None and world.has(source, Modifier):
        world.add(source, RaisedTarget(whole(world.of(source, RaisedTarget).amount + moved)))


def _move_target(world: World, by: int) -> int:
    stakes = world.one(Stakes)
    target = max(1, whole(stakes.target + by))
    if target != stakes.target:
        world.put(replace(stakes, target=target))
        world.emit(TargetChanged(target - stakes.target, target))
    return target - stakes.target


def lift_raises(world: World) -> None:
    """Take off the target what each modifier that is off has added to it, and put back that of the others."""
    for modifier, raised in world.query(RaisedTarget):
        if raised.lifted == is_working(world, modifier) and world.one(Progress).stage == "level":
            moved = _move_target(world, raised.amount if raised.lifted else -raised.amount)
            world.add(modifier, RaisedTarget(moved if raised.lifted else -moved, not raised.lifted))


def register(game: Registrar) -> None:
    game.component("stakes", Stakes)
    game.component("raised_target", RaisedTarget)
    game.figure(TARGET, TARGET_GROWTH)
    game.event(LevelStarted, TargetChanged)
