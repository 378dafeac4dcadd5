"""Dares: the shop offers a harder next level, and winning it pays the prize that was shown."""

from dataclasses import replace

from components.core import Scoped
from components.economy import Tally
from components.progress import Progress
from components.ventures import Dare, DareTaken, DareWon
from systems.definitions.needs import is_needed
from systems.definitions.rules import mode_of
from systems.definitions.ventures import DareDef
from systems.economy.gifts import give
from systems.economy.shelves import draw_shelf
from systems.engine.gains import pay
from systems.engine.registrar import Registrar
from systems.engine.spawning import spawn_defined
from systems.progress.guards import announced_target
from systems.world.world import World


def offer_dare(world: World) -> None:
    """Draw the shop's dare, if the mode has one before the next level."""
    mode = mode_of(world)
    if mode.step_of(world.one(Progress).level + 1) not in mode.dare_steps:
        return
    if dares := [dare for dare in world.content.all(DareDef, mode.pool) if is_needed(world, dare)]:
        post_dare(world, world.draws("dares").pick(dares))


def post_dare(world: World, dare: DareDef) -> None:
    prizes = draw_shelf(world, dare.prize, world.draws("dares"), 1, ()) if dare.prize else []
    world.put(Dare(dare.id, next(iter(prizes), None)))


def accept_dare(world: World) -> None:
    dare = world.one(Dare)
    world.put(replace(dare, taken=True))
    world.emit(DareTaken(dare.kind or ""))


def begin_dare(world: World) -> None:
    """Put a dare that was taken in force for the level, or forget one that was not."""
    dare = world.one(Dare)
    if dare.kind and dare.taken:
        spawn_defined(world, dare.kind, Scoped("level"))
    elif dare.kind:
        close_dare(world)


def dared_target(world: World) -> int:
    """What the next level would open with, under the dare on offer."""
    with world.transaction(keep=False, previewing=True):
        accept_dare(world)
        begin_dare(world)
        return announced_target(world, world.one(Progress).level + 1)


def pay_dare(world: World) -> None:
    """Pay the dare's money, as a line of the tally, and hand over its prize."""
    dare = world.one(Dare)
    if dare.kind is None:
        return
    world.emit(DareWon(dare.kind, dare.prize))
    if money := pay(world, world.content.get(dare.kind, DareDef).money, dare.kind):
        world.put(Tally((*world.one(Tally).lines, (dare.kind, money))))
    if dare.prize:
        give(world, dare.prize)


def close_dare(world: World) -> None:
    """The dare is shown no longer."""
    world.clear(Dare)


def register(game: Registrar) -> None:
    game.component("dare", Dare)
    game.event(DareTaken, DareWon)
