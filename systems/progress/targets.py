"""A level's target."""

from fractions import Fraction

from components.core import Number
from components.events import LevelStarted
from components.progress import Progress, Round, Stakes
from systems.definitions.rules import difficulty_of, last_level, mode_of
from systems.engine.registrar import Registrar
from systems.store.numbers import CAP, power, whole
from systems.world.figures import Figure
from systems.world.world import World

TARGET = Figure("target", 1, "the target", low=1, multiplied="levels need {more} score")
TARGET_GROWTH = Figure("target_growth", Fraction(1), "the targets' growth a level", low=1, high=100, unit="%")


def target_of(world: World, level: int) -> int:
    """The level's target under the modifiers in force now."""
    curve, cycle = mode_of(world).targets, mode_of(world).cycle
    exact: Number = curve.first
    difficulty = difficulty_of(world)
    growths = (difficulty and difficulty.growth) or curve.growth
    for number, growth in enumerate(growths):
        last = level if number == len(growths) - 1 else min(level, (number + 1) * cycle)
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
    world.put(Round())
    world.emit(LevelStarted(level, target))


def register(game: Registrar) -> None:
    game.component("stakes", Stakes)
    game.figure(TARGET, TARGET_GROWTH)
    game.event(LevelStarted)
