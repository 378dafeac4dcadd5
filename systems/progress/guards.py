"""Drawing the minibosses and bosses that guard levels, and putting them in force."""

from components.core import Number
from components.modifiers import Boost, BossModifier, Modifier
from components.progress import Progress, Route, Upcoming
from systems.definitions.modes import GuardRule
from systems.definitions.pieces import ModifierDef
from systems.definitions.rules import mode_of, world_number
from systems.engine.registrar import Registrar
from systems.engine.spawning import add_boost, end_scope
from systems.progress.eligibility import fits, has_kin, least_met_first, of_tiers
from systems.progress.map_bosses import boss_of_dot
from systems.progress.modifiers import apply_modifier, is_lasting_guard, take_effect
from systems.progress.targets import TARGET, target_of
from systems.world.world import World


def draw_guards(world: World) -> None:
    """Announce the guards of the cycle of levels that lies ahead."""
    for entity, upcoming in world.query(Upcoming):
        if upcoming.rank is not None:
            world.delete(entity)
    mode, number = mode_of(world), world_number(world, world.one(Progress).level + 1)
    route = world.one(Route)
    boss = boss_of_dot(world, *route.position)
    drawn: list[str | None] = []
    for rule in mode.guards:
        is_on_the_map = rule.fitted and route.columns and rule.step == mode.cycle
        drawn.append(boss if is_on_the_map else _draw_guard(world, rule, number, drawn, boss))
        if drawn[-1] is not None:
            world.spawn(Upcoming((number - 1) * mode.cycle + rule.step, drawn[-1], rule.rank))


def _draw_guard(
    world: World, rule: GuardRule, number: int, drawn: list[str | None], boss: str | None
) -> str | None:
    guards = of_tiers(world, rule.tiers)
    shuffled = world.draws("bosses").sample(guards, len(guards))
    if mode_of(world).varied_guards:
        shuffled = [
            g for g in least_met_first(world, shuffled, number) if not has_kin(world, g, [*drawn, boss])
        ]
    suited = (g.id for g in shuffled if not rule.fitted or (g.id not in drawn and fits(world, g, number)))
    return next(suited, None)


def toll_at(world: World, kind: str, level: int) -> Number:
    """Return what a guard multiplies this level's target by."""
    rule = mode_of(world).guard_rule(level)
    return world.content.get(kind, ModifierDef).toll if rule and rule.fitted else 1


def apply_guard(world: World, kind: str, rule: GuardRule) -> None:
    apply_modifier(world, kind, "level", BossModifier(rule.rank))
    if rule.fitted:
        add_boost(world, Boost(TARGET.name, times=world.content.get(kind, ModifierDef).toll), "level")


def guard_level(world: World) -> None:
    """Put the guard that was announced for this level in force, beside those that last all run."""
    for modifier, _ in world.query(Modifier):
        if is_lasting_guard(world, modifier):
            take_effect(world, modifier)
    _apply_announced_guard(world, world.one(Progress).level)


def _apply_announced_guard(world: World, level: int) -> None:
    rule = mode_of(world).guard_rule(level)
    for _, upcoming in world.query(Upcoming):
        if upcoming.level == level and upcoming.rank is not None and rule is not None:
            apply_guard(world, upcoming.id, rule)


def announced_target(world: World, level: int) -> int:
    """What a level ahead will open with, under its guard. A world that is yet to be chosen is left out."""
    route = world.one(Route)
    with world.transaction(keep=False, previewing=True):
        if world.one(Progress).stage in ("level", "tally"):
            end_scope(world, "level")
        if route.columns and route.position[0] < world_number(world, level):
            end_scope(world, "world")
        _apply_announced_guard(world, level)
        return target_of(world, level)


def lasting_choices(world: World, count: int) -> list[str]:
    """Minibosses that could last for the rest of the run, alongside this world's guards."""
    announced = [upcoming.id for _, upcoming in world.query(Upcoming) if upcoming.rank is not None]
    number, minis = world_number(world, world.one(Progress).level + 1), of_tiers(world, ["mini"])
    shuffled = world.draws("bosses").sample(minis, len(minis))
    suited = [
        mini.id
        for mini in shuffled
        if all(fits(world, mini, number, [g]) for g in announced) and fits(world, mini, number)
    ]
    return suited[:count]


def register(game: Registrar) -> None:
    game.component("upcoming", Upcoming)
