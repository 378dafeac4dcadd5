"""Drawing the minibosses and bosses that guard levels, and putting them in force."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import cycle

from components.core import Number, Scoped, Seed
from components.dice import FACES, Sides
from components.modifiers import Boost, BossModifier, Modifier
from components.progress import LevelResult, Progress, Route, Rules, Upcoming
from systems.definitions.modes import GuardRule
from systems.definitions.needs import is_needed
from systems.definitions.pieces import ModifierDef, Tier
from systems.definitions.rules import last_level, mode_of, world_number
from systems.dice.faces import void_faces
from systems.dice.pool import place_die
from systems.engine.registrar import Registrar
from systems.engine.spawning import add_boost, end_scope
from systems.hands.table import hand_table
from systems.progress.modifiers import apply_modifier, is_lasting_guard, take_effect
from systems.progress.targets import TARGET, target_of
from systems.store.chance import Draws
from systems.store.places import dice
from systems.world.working import VOID
from systems.world.world import World

_POOL_THAT_MUST_SCORE = 6
_MOST_SIDES_AMBUSHED = Fraction(1, 4)


def of_tiers(world: World, tiers: Sequence[Tier]) -> list[ModifierDef]:
    return [guard for guard in world.content.all(ModifierDef, mode_of(world).pool) if guard.tier in tiers]


def lasting_modifiers(world: World) -> list[str]:
    return [world.kind(e) for e, scoped in world.query(Scoped, having=(Modifier,)) if scoped.scope == "run"]


def leaves_a_hand(world: World, modifiers: Iterable[str]) -> bool:
    """Whether six plain dice could still score under these modifiers."""
    rules, kinds = world.one(Rules), tuple(sorted(modifiers))
    known: dict[object, bool] = world.content.derived.setdefault("leaves a hand", {})
    if (rules.mode, kinds) not in known:
        if len(known) > 4096:
            known.clear()
        bare = World(world.content)
        bare.put(rules)
        die = place_die(bare, mode_of(world).plain_die, (0, 0))
        for kind in kinds:
            apply_modifier(bare, kind, "run")
        faces = set(FACES) - void_faces(bare, die)
        known[rules.mode, kinds] = hand_table(bare).can_score(faces, _POOL_THAT_MUST_SCORE)
    return known[rules.mode, kinds]


def fits(world: World, guard: ModifierDef, number: int, beside: Sequence[str] = ()) -> bool:
    """Whether it may be drawn in this world: it is new, it does something, and it leaves a way to score."""
    others = [*lasting_modifiers(world), *beside]
    if guard.from_world > number or guard.id in others or not is_needed(world, guard):
        return False
    if _has_kin(world, guard, others) or _is_an_ambush(world, guard):
        return False
    if guard.last_world and number * mode_of(world).cycle != last_level(world):
        return False
    return leaves_a_hand(world, [*others, guard.id])


def boss_of_dot(world: World, column: int, row: int) -> str | None:
    """The boss that the map shows for a dot. It depends on no stream, so looking changes nothing."""
    rule = mode_of(world).guard_rule(mode_of(world).cycle)
    bosses = of_tiers(world, rule.tiers) if rule else []
    if not bosses or column == 0:
        return None
    order = Draws(world.one(Seed).text, "map bosses").sample(bosses, len(bosses))
    if mode_of(world).varied_guards:
        return _dealt(world, order, (column, row))
    first = sum(len(dots) for dots in world.one(Route).columns[:column]) + row
    candidates = _from([boss for boss in order if boss.from_world <= column], first)
    return next((boss.id for boss in candidates if fits(world, boss, column)), None)


def _from(ring: list[ModifierDef], first: int) -> list[ModifierDef]:
    return [ring[(first + step) % len(ring)] for step in range(len(ring))]


def _dealt(world: World, order: list[ModifierDef], wanted: tuple[int, int]) -> str | None:
    """Each dot has a boss of its own. If that does not fit, the one that the map shows least stands in."""
    columns = world.one(Route).columns
    dots = [(column, row) for column in range(1, len(columns)) for row in range(len(columns[column]))]
    own = dict(zip(dots, cycle(order)))
    shown = Counter(boss.id for boss in own.values())
    for dot in dots:
        shown[own[dot].id] -= 1
        candidates = sorted([own[dot], *order[::-1]], key=lambda boss: shown[boss.id])
        candidates = sorted(_least_met(world, candidates, dot[0]), key=lambda boss: not boss.last_world)
        kind = next((boss.id for boss in candidates if fits(world, boss, dot[0])), None)
        if dot == wanted:
            return kind
        shown.update([kind] if kind else [])
    return None


def _least_met(world: World, guards: list[ModifierDef], number: int) -> list[ModifierDef]:
    """Sort the guards by how often they were met before this world."""
    met = [r.guard for _, r in world.query(LevelResult) if world_number(world, r.level) < number]
    return sorted(guards, key=lambda guard: met.count(guard.id))


def draw_guards(world: World) -> None:
    """Announce the guards of the cycle of levels that lies ahead."""
    for entity, upcoming in world.query(Upcoming):
        if upcoming.rank is not None:
            world.delete(entity)
    mode, number = mode_of(world), world_number(world, world.one(Progress).level + 1)
    drawn: list[str | None] = []
    for rule in mode.guards:
        drawn.append(_draw_guard(world, rule, number, drawn))
        if drawn[-1] is not None:
            world.spawn(Upcoming((number - 1) * mode.cycle + rule.step, drawn[-1], rule.rank))


def _draw_guard(world: World, rule: GuardRule, number: int, drawn: list[str | None]) -> str | None:
    guards, route = of_tiers(world, rule.tiers), world.one(Route)
    if rule.fitted and route.columns and rule.step == mode_of(world).cycle:
        return boss_of_dot(world, *route.position)
    shuffled = world.draws("bosses").sample(guards, len(guards))
    if mode_of(world).varied_guards:
        boss = boss_of_dot(world, *route.position) if route.columns else None
        shuffled = [g for g in _least_met(world, shuffled, number) if not _has_kin(world, g, [*drawn, boss])]
    suited = (g.id for g in shuffled if not rule.fitted or (g.id not in drawn and fits(world, g, number)))
    return next(suited, None)


def _has_kin(world: World, guard: ModifierDef, others: Iterable[str | None]) -> bool:
    families = (world.content.get(other, ModifierDef).family for other in others if other)
    return mode_of(world).varied_guards and bool(guard.family) and guard.family in families


def _is_an_ambush(world: World, guard: ModifierDef) -> bool:
    """The map shows no miniboss, so no route could lead a forged pool round the one that voids it."""
    if guard.tier != "mini" or not mode_of(world).varied_guards:
        return False
    banned = {face for change in guard.changes_of.get(VOID.name, ()) for face in change.of}
    sides = [value for die in dice(world) for value in world.of(die, Sides).values]
    return sum(value in banned for value in sides) > _MOST_SIDES_AMBUSHED * len(sides)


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
