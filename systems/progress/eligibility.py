"""Which guards may be drawn, given the run so far."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from components.core import Scoped
from components.dice import FACES, Sides
from components.modifiers import Modifier
from components.progress import LevelResult, Rules
from systems.definitions.needs import is_needed
from systems.definitions.pieces import ModifierDef, Tier
from systems.definitions.rules import last_level, mode_of, world_number
from systems.dice.faces import void_faces
from systems.dice.pool import place_die
from systems.hands.table import hand_table
from systems.progress.modifiers import apply_modifier
from systems.store.places import dice
from systems.world.working import VOID
from systems.world.world import World

_POOL_THAT_MUST_SCORE = 6
_MOST_SIDES_BANNED: dict[Tier | None, Fraction] = {"mini": Fraction(1, 4), "boss": Fraction(3, 5)}


def of_tiers(world: World, tiers: Sequence[Tier]) -> list[ModifierDef]:
    return [guard for guard in world.content.all(ModifierDef, mode_of(world).pool) if guard.tier in tiers]


def lasting_modifiers(world: World) -> list[str]:
    return [world.kind(e) for e, scoped in world.query(Scoped, having=(Modifier,)) if scoped.scope == "run"]


def leaves_a_hand(world: World, modifiers: Iterable[str]) -> bool:
    """Whether six plain dice could still score under these modifiers."""
    rules, kinds = world.one(Rules), tuple(sorted(modifiers))
    known: dict[object, bool] = world.content.derived.setdefault("leaves a hand", {})
    key = (rules.mode, rules.settings, kinds)
    if key not in known:
        if len(known) > 4096:
            known.clear()
        bare = World(world.content)
        bare.put(rules)
        die = place_die(bare, mode_of(world).plain_die, (0, 0))
        for kind in kinds:
            apply_modifier(bare, kind, "run")
        faces = set(FACES) - void_faces(bare, die)
        known[key] = hand_table(bare).can_score(faces, _POOL_THAT_MUST_SCORE)
    return known[key]


def fits(world: World, guard: ModifierDef, number: int, beside: Sequence[str] = ()) -> bool:
    """Whether it may be drawn in this world: it is new, it does something, and it leaves a way to score."""
    others = [*lasting_modifiers(world), *beside]
    if guard.from_world > number or guard.id in others or not is_needed(world, guard):
        return False
    if has_kin(world, guard, others) or _is_an_ambush(world, guard):
        return False
    if guard.last_world and number * mode_of(world).cycle != last_level(world):
        return False
    return leaves_a_hand(world, [*others, guard.id])


def has_kin(world: World, guard: ModifierDef, others: Iterable[str | None]) -> bool:
    families = (world.content.get(other, ModifierDef).family for other in others if other)
    return mode_of(world).varied_guards and bool(guard.family) and guard.family in families


def _is_an_ambush(world: World, guard: ModifierDef) -> bool:
    """A ban on most of a forged pool's sides has no answer. A boss may ban more, since the map shows it."""
    if guard.tier not in _MOST_SIDES_BANNED or not mode_of(world).varied_guards:
        return False
    banned = {face for change in guard.changes_of.get(VOID.name, ()) for face in change.of}
    sides = [value for die in dice(world) for value in world.of(die, Sides).values]
    return sum(value in banned for value in sides) > _MOST_SIDES_BANNED[guard.tier] * len(sides)


def least_met_first(world: World, guards: list[ModifierDef], number: int) -> list[ModifierDef]:
    """Sort the guards by how often they were met before this world."""
    met = [r.guard for _, r in world.query(LevelResult) if world_number(world, r.level) < number]
    return sorted(guards, key=lambda guard: met.count(guard.id))
