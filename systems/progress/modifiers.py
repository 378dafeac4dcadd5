"""Putting modifiers in force."""

from components.core import Entity, Scope, Scoped
from components.events import ModifierApplied
from components.modifiers import BossModifier, Modifier, WorldModifier
from systems.definitions.pieces import ModifierDef
from systems.engine.activation import abilities_on, enqueue
from systems.engine.registrar import Registrar
from systems.engine.spawning import spawn_defined
from systems.world.outcome import Signal
from systems.world.world import World


def apply_modifier(world: World, kind: str, scope: Scope, *components: object, level: int = 1) -> Entity:
    modifier = spawn_defined(world, kind, Modifier(), Scoped(scope), *components, level=level)
    if source := source_of(world, modifier):
        world.emit(ModifierApplied(kind, source))
    if not is_lasting_guard(world, modifier):
        take_effect(world, modifier)
    return modifier


def take_effect(world: World, modifier: Entity) -> None:
    enqueue(world, modifier, abilities_on(world, modifier, "applied"), Signal("applied"))


def is_lasting_guard(world: World, modifier: Entity) -> bool:
    """What a guard does lasts a level, so one that stays all run takes effect afresh in each."""
    tier = world.content.get(world.kind(modifier), ModifierDef).tier
    return tier is not None and world.of(modifier, Scoped).scope == "run"


def source_of(world: World, modifier: Entity) -> str | None:
    """`boss`, `miniboss`, `world` or `run`. None for the passing ones that items make."""
    if boss := world.get(modifier, BossModifier):
        return boss.rank
    if world.has(modifier, WorldModifier):
        return "world"
    scope = world.of(modifier, Scoped).scope
    return scope if scope in ("world", "run") else None


def modifiers_in_force(world: World) -> list[str]:
    return [world.kind(modifier) for modifier, _ in world.query(Modifier)]


def register(game: Registrar) -> None:
    game.component("modifier", Modifier)
    game.component("boss_modifier", BossModifier)
    game.component("world_modifier", WorldModifier)
    game.event(ModifierApplied)
    game.trigger("applied", "", "A modifier has come into force. Only it hears this.")
