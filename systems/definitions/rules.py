"""Reading the mode and the difficulty that a run was started with."""

from components.modifiers import Rank
from components.progress import Progress, Rules
from systems.definitions.modes import ModeDef, Targets
from systems.definitions.openings import ChallengeDef, DifficultyDef
from systems.world.world import World


def mode_of(world: World) -> ModeDef:
    return world.content.definitions[world.one(Rules).mode]  # type: ignore[return-value]


def challenge_of(world: World) -> ChallengeDef | None:
    outfit = world.content[world.one(Rules).dice_set]
    return outfit if isinstance(outfit, ChallengeDef) else None


def difficulty_of(world: World) -> DifficultyDef | ChallengeDef | None:
    """A challenge is its own difficulty. None in a mode that has no map, and so no end."""
    difficulty = world.one(Rules).difficulty
    return challenge_of(world) if difficulty is None else world.content.get(difficulty, DifficultyDef)


def targets_of(world: World) -> Targets:
    difficulty, usual = difficulty_of(world), mode_of(world).targets
    if isinstance(difficulty, ChallengeDef):
        return difficulty.targets
    return (
        usual.model_copy(update={"growth": difficulty.growth}) if difficulty and difficulty.growth else usual
    )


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
