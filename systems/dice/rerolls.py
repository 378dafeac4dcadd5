"""A round's rerolls."""

from components.progress import Round
from systems.engine.registrar import Registrar
from systems.store.errors import Refused
from systems.store.language import tr
from systems.world.figures import Figure
from systems.world.world import World

REROLLS = Figure("rerolls", 3, "your rerolls", added="{n} reroll{s}")


def rerolls_left(world: World) -> int:
    """In this round."""
    now = world.one(Round)
    if now.rerolls_unused is not None:
        return now.rerolls_unused
    return max(0, world.figure(REROLLS) + now.rerolls_granted - now.rerolls_spent)


def check_rolled(world: World) -> None:
    if not world.one(Round).rolled:
        raise Refused(tr("Roll the dice first."))


def register(game: Registrar) -> None:
    game.figure(REROLLS)
