"""Reading the mode and the difficulty that a run was started with."""

from components.modifiers import Rank
from components.progress import Progress, Rules
from systems.definitions.modes import DifficultyDef, ModeDef
from systems.world.world import World


def mode_of(world: World) -> ModeDef:
    return world.content.definitions[world.one(Rules).mode]  # type: ignore[return-value]


def difficulty_of(world: World) -> DifficultyDef | None:
    """None in a mode that has no map, and so no end."""
    difficulty = world.one(Rules).difficulty
    return None if difficulty is None else world.content.get(difficulty, DifficultyDef)


def last_level(world: World) -> int | None:
    """The level that wins the run, or None if the mode has no end."""
    difficulty = difficulty_of(world)
    return None if difficulty is None else difficulty.worlds * mode_of(world).cycle


def world_number(world: World, level: int | None = None) -> int:
    """Which cycle of levels this is, from 1."""
    return (max(level or world.one(Progress).level, 1) - 1) // mode_of(world).cycle + 1


def rank_of_level(world: World) -> Rank | None:
    rule = mode_of(world).guard_rule(world.one(Progress).level)
    return None if rule is None else rule.rank
