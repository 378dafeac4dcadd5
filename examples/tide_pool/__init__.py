"""The tide, which rises with each round, and the dive that turns it into pearls."""

from dataclasses import dataclass

from game.api import Command, Mod, Phase, Refused, World, run_effect, setting_of, tr


@dataclass(frozen=True)
class Tide:
    height: int = 0


def raise_tide(world: World) -> None:
    world.put(Tide(min(world.one(Tide).height + 1, setting_of(world, "tide_pool:high_water"))))


class Dive(Command):
    """Gain a pearl for each step of the tide."""

    verb = "tide_pool:dive"
    stages = ("level", "shop")

    def check(self, world: World) -> None:
        if not world.one(Tide).height:
            raise Refused(tr("The tide is out."))

    def apply(self, world: World) -> None:
        run_effect(world, {"do": "earn", "currency": "tide_pool:pearls", "amount": world.one(Tide).height})
        world.put(Tide(0))


def register(mod: Mod) -> None:
    mod.component(Tide)
    mod.system(Phase.ROUND_END, raise_tide)
    mod.command(Dive)
    mod.state_field("tide_pool:tide", lambda world, run: world.one(Tide).height)
