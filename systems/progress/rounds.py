"""A round's supplies, its beginning and its end."""

from dataclasses import replace

from components.events import RoundStarted
from components.progress import Progress, Round, Stakes
from systems.engine.activation import announce
from systems.engine.registrar import Registrar
from systems.engine.spawning import end_scope
from systems.world.figures import Figure
from systems.world.world import World

BANKS = Figure("banks", 4, "your banks", low=1, added="{n} bank{s} a level")


def banks_left(world: World) -> int:
    """In this level. A round that has begun can always be banked, whatever has been lost since."""
    stakes, stage = world.one(Stakes), world.one(Progress).stage
    if stakes.banks_unused is not None:
        return stakes.banks_unused
    under_way = stage == "level" and world.one(Round).rerolls_unused is None
    return max(int(under_way), world.figure(BANKS) - stakes.banks_spent)


def open_round(world: World) -> None:
    """Start the round's figures afresh. Rerolls granted since the last one carry over."""
    stakes = world.one(Stakes)
    world.put(Round(rerolls_granted=world.one(Round).rerolls_granted))
    world.put(replace(stakes, rounds=stakes.rounds + 1))
    world.emit(RoundStarted(stakes.rounds + 1))


def fix_plot(world: World) -> None:
    """Mark the round as rolled, which ends the arranging."""
    world.put(replace(world.one(Round), rolled=True))


def announce_flop(world: World) -> None:
    """Set off the `flop` trigger, if the round was one."""
    if world.one(Round).flopped:
        announce(world, "flop")


def end_round_modifiers(world: World) -> None:
    """Delete what lasted for the round. What its end then makes lasts for the next."""
    end_scope(world, "round")


def register(game: Registrar) -> None:
    game.component("round", Round)
    game.figure(BANKS)
    game.event(RoundStarted)
    game.trigger("round_start", "round start", "A round begins.", once_a="round")
    game.trigger("round_end", "round end", "A round has been scored, or has flopped.", once_a="round")
    game.trigger("round_close", "round end", "Follows `round_end`; slots use it.", once_a="round")
    game.trigger(
        "flop",
        "on a <flop>flop</flop>",
        "A round has flopped. What is made now goes into the next one.",
        once_a="round",
        label="Flop",
    )
