"""The boss that the map shows for each dot. It depends on no stream, so looking changes nothing."""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle

from components.core import Seed
from components.progress import Route
from systems.definitions.pieces import ModifierDef
from systems.definitions.rules import mode_of
from systems.progress.eligibility import fits, least_met_first, of_tiers
from systems.store.chance import Draws
from systems.world.world import World

Position = tuple[int, int]
_Deal = Iterator[tuple[Position, str | None]]


def map_bosses(world: World) -> dict[Position, str | None]:
    """Return the bosses by column and row. The first dot is left out, as it has none."""
    return dict(_deal(world))


def boss_of_dot(world: World, column: int, row: int) -> str | None:
    return next((boss for dot, boss in _deal(world) if dot == (column, row)), None) if column else None


def _deal(world: World) -> _Deal:
    mode, columns = mode_of(world), world.one(Route).columns
    rule = mode.guard_rule(mode.cycle)
    bosses = of_tiers(world, rule.tiers) if rule else []
    if not bosses:
        return iter(())
    order = Draws(world.one(Seed).text, "map bosses").sample(bosses, len(bosses))
    dots = [(column, row) for column in range(1, len(columns)) for row in range(len(columns[column]))]
    return (_deal_varied if mode.varied_guards else _deal_in_turn)(world, order, dots)


def _deal_in_turn(world: World, order: list[ModifierDef], dots: list[Position]) -> _Deal:
    """Each dot starts one boss further on in the order, and takes the first that fits."""
    for first, (column, row) in enumerate(dots, 1):
        ring = [boss for boss in order if boss.from_world <= column]
        candidates = (ring[(first + step) % len(ring)] for step in range(len(ring)))
        yield (column, row), next((boss.id for boss in candidates if fits(world, boss, column)), None)


def _deal_varied(world: World, order: list[ModifierDef], dots: list[Position]) -> _Deal:
    """Each dot has a boss of its own. If that does not fit, the one that the map shows least stands in."""
    own = dict(zip(dots, cycle(order)))
    shown = Counter(boss.id for boss in own.values())
    for dot in dots:
        shown[own[dot].id] -= 1
        candidates = sorted([own[dot], *order[::-1]], key=lambda boss: shown[boss.id])
        candidates = sorted(least_met_first(world, candidates, dot[0]), key=lambda boss: not boss.last_world)
        kind = next((boss.id for boss in candidates if fits(world, boss, dot[0])), None)
        yield dot, kind
        shown.update([kind] if kind else [])
