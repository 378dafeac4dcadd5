"""From one stage of a run to the next: map, level, tally, prize, shop, and the two endings."""

from dataclasses import replace

from components.economy import Option
from components.events import StageEntered
from components.modifiers import BossModifier
from components.progress import LevelResult, Progress, Route, Stage, Stakes
from systems.definitions.rules import last_level, mode_of
from systems.economy.prizes import offer_prizes
from systems.engine.activation import announce, resolve
from systems.engine.registrar import Registrar
from systems.engine.schedule import Phase, run_phase
from systems.engine.spawning import end_scope
from systems.progress.encounters import encounter_due, lay_out_choices
from systems.progress.guards import lasting_choices
from systems.progress.rounds import banks_left
from systems.world.world import World

_LASTING_CHOICES = 2


def enter(world: World, stage: Stage) -> None:
    world.put(replace(world.one(Progress), stage=stage))
    world.emit(StageEntered(stage))


def start_run(world: World) -> None:
    run_phase(world, Phase.RUN_START)
    _between_worlds(world)


def _between_worlds(world: World) -> None:
    if world.one(Route).columns:
        enter(world, "map")
    else:
        start_world(world)


def start_world(world: World) -> None:
    """Once the run is won, each further world first asks for a lasting miniboss."""
    run_phase(world, Phase.WORLD_START)
    choices = lasting_choices(world, _LASTING_CHOICES) if world.one(Progress).won else []
    for kind in choices:
        world.spawn(Option(kind, forced=True))
    if choices:
        enter(world, "pick")
    else:
        start_next_level(world)


def start_next_level(world: World) -> None:
    progress = world.one(Progress)
    world.put(replace(progress, level=progress.level + 1))
    enter(world, "level")
    run_phase(world, Phase.LEVEL_START)
    run_phase(world, Phase.ROUND_START)


def conclude_round(world: World) -> None:
    """After a bank: the tally, defeat, or the next round."""
    if world.one(Stakes).score < world.one(Stakes).target and not banks_left(world):
        announce(world, "losing")
        resolve(world)
    stakes, left = world.one(Stakes), banks_left(world)
    if stakes.score < stakes.target and left:
        run_phase(world, Phase.ROUND_START)
        return
    world.put(replace(stakes, banks_unused=left))
    guard = next((world.kind(entity) for entity, _ in world.query(BossModifier)), None)
    level, place = world.one(Progress).level, world.one(Route).world
    world.spawn(LevelResult(level, stakes.target, stakes.score, stakes.rounds, place, guard))
    if stakes.score < stakes.target:
        enter(world, "lost")
    else:
        enter(world, "tally")
        run_phase(world, Phase.TALLY)


def end_level_modifiers(world: World) -> None:
    """Delete the level's guard, and all else that lasted for the level."""
    end_scope(world, "level")


def leave_tally(world: World) -> None:
    run_phase(world, Phase.LEVEL_END)
    progress = world.one(Progress)
    if progress.level == last_level(world):
        world.put(replace(progress, won=True))
        enter(world, "won")
    else:
        offer_rewards(world)


def offer_rewards(world: World) -> None:
    """An encounter takes the place of the level's prizes."""
    if encounter := encounter_due(world):
        open_encounter(world, encounter)
    elif offer_prizes(world):
        enter(world, "pick")
    else:
        open_shop(world)


def open_encounter(world: World, kind: str) -> None:
    lay_out_choices(world, kind)
    enter(world, "pick")


def open_shop(world: World) -> None:
    enter(world, "shop")
    run_phase(world, Phase.SHOP_START)


def leave_shop(world: World) -> None:
    announce(world, "shop_end")
    resolve(world)
    if world.one(Progress).level % mode_of(world).cycle:
        start_next_level(world)
    else:
        run_phase(world, Phase.WORLD_END)
        _between_worlds(world)


def register(game: Registrar) -> None:
    game.component("progress", Progress)
    game.component("level_result", LevelResult)
    game.event(StageEntered)
    game.trigger("level_start", "level start", "A level begins, before its first round.", once_a="level")
    game.trigger("level_end", "on leaving a level", "The player leaves the tally.", once_a="level")
    game.trigger("shop_end", "on leaving the shop", "The player leaves the shop.", once_a="level")
    game.trigger(
        "losing",
        "when you are about to lose",
        "The last bank has fallen short. A further bank, or a target cut to the score, saves the run.",
        once_a="level",
    )
    game.trigger("world_start", "on entering a world", "The player has travelled.", once_a="level")
