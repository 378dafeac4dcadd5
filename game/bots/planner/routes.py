"""The planner's way across the map."""

from math import log

from components.modifiers import BossModifier
from components.progress import Route
from game.bots.planner.appraisal import Appraisal, Appraiser
from game.bots.planner.plans import Plan
from game.run import Json, Run
from systems.definitions.pieces import ModifierDef
from systems.definitions.worlds import ClimateDef, WorldDef
from systems.engine.activation import resolve
from systems.progress.map_bosses import boss_of_dot
from systems.progress.modifiers import apply_modifier
from systems.store.places import items

_SAFE_MARGIN = 1.2
_WORTH_OF_THE_BOSS = 0.5
_WORTH_OF_THE_WORLD_AFTER = 0.5


def best_way(run: Run, appraiser: Appraiser) -> Json:
    """It practises in each world that it can reach and against its boss, and looks at the climates beyond."""
    ways = run.legal(["travel"])
    appraisals = filter(None, (appraiser.appraise(Plan((way,))) for way in ways)) if ways[1:] else ()
    best = max(appraisals, key=lambda each: _worth(run, appraiser, each), default=None)
    return best.plan.commands[0] if best else ways[0]


def _worth(run: Run, appraiser: Appraiser, appraisal: Appraisal) -> float:
    """A world's riches are no use to a plot that cannot pass its first level."""
    route = run.world.one(Route)
    column = route.position[0] + 1
    onward = route.columns[column][appraisal.plan.commands[0]["to"]].next
    later = max((_fit(run, route.columns[column + 1][row].world) for row in onward), default=0)
    danger = 2 * min(0, appraisal.measurement.now - _SAFE_MARGIN)
    boss = _WORTH_OF_THE_BOSS * _ease_of_the_boss(run, appraiser, appraisal)
    return appraisal.worth + danger + boss + _WORTH_OF_THE_WORLD_AFTER * later


def _ease_of_the_boss(run: Run, appraiser: Appraiser, plain: Appraisal) -> float:
    """Return the logarithm of how much better the plot does against the world's boss than without it."""
    world = run.world
    with run.fork("route"):
        run.apply(plain.plan.commands[0])
        kind = boss_of_dot(world, *world.one(Route).position)
        if kind is None:
            return 0
        with world.transaction():
            apply_modifier(world, kind, "level", BossModifier("boss"))
            resolve(world)
        guarded = appraiser.appraise(Plan(()))
    toll = log(run.content.get(kind, ModifierDef).toll)
    return (guarded.measurement.now - plain.measurement.now if guarded else 0) - toll


def _fit(run: Run, place: str | None) -> float:
    """Return the share of the items that the world favours, less the share that it stunts."""
    kind = run.content.get(place, WorldDef).climate if place else None
    mine = [getattr(run.world.definition(item), "traits", ()) for item in items(run.world)]
    if kind is None or not mine:
        return 0
    climate = run.content.get(kind, ClimateDef)
    return sum((climate.favours in traits) - (climate.stunts in traits) for traits in mine) / len(mine)
