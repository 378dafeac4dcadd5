"""What every bot is, and the moves that several of them make."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from random import Random

from components.dice import Locked
from components.economy import Offer, Wallet
from components.plot import Foreign, Slot
from components.progress import Progress
from game.run import Json, Run
from systems.definitions.extras import ButtonDef, balance_of
from systems.dice.faces import held_face
from systems.economy.prices import currency_of, offer_price
from systems.engine.command import COMMANDS
from systems.store.names import from_a_mod
from systems.store.places import dice, occupant_at, slots
from systems.world.working import face_of
from systems.world.world import World

Commands = Iterator[Json]


class Bot(ABC):
    """One bot plays one run. Its `rng` are a generator of its own, never the run's."""

    def __init__(self, run: Run, rng: Random) -> None:
        self.run, self.world, self.rng = run, run.world, rng

    @abstractmethod
    def turn(self) -> Commands:
        """At least one command. Each is applied before the next is asked for."""


class StagedBot(Bot):
    """A bot with one method for each phase that asks for a decision."""

    def turn(self) -> Commands:
        ways = {"map": self.travel, "level": self.play_round, "pick": self.pick, "shop": self.shop}
        way = ways.get(self.world.one(Progress).stage)
        return way() if way else iter([{"do": "continue"}])

    @abstractmethod
    def travel(self) -> Commands: ...

    @abstractmethod
    def play_round(self) -> Commands: ...

    @abstractmethod
    def pick(self) -> Commands: ...

    @abstractmethod
    def shop(self) -> Commands: ...


def lock_only(run: Run, keep: Collection[int]) -> Commands:
    """Leave just the dice at these positions locked."""
    world = run.world
    for position, die in enumerate(dice(world)):
        if (
            (position in keep) != world.has(die, Locked)
            and face_of(world, die) is not None
            and not held_face(world, die)
        ):
            yield {"do": "lock" if position in keep else "unlock", "die": position}


def can_afford(world: World, offer: Offer) -> bool:
    """Whether it can be paid for without going into debt."""
    currency = currency_of(world, offer)
    return offer_price(world, offer) <= (balance_of(world, currency) if currency else world.one(Wallet).money)


def legal_from_mods(run: Run) -> list[Json]:
    """Return the mods' commands and buttons. A button for one of the game's commands might end the shop."""
    commands = run.legal(filter(from_a_mod, run.content.vocabulary[COMMANDS]))
    for press in run.legal(["press"]):
        sent = run.content.get(press["button"], ButtonDef).command
        commands += [press] * (sent is None or from_a_mod(sent["do"]))
    return commands


def scrambling(run: Run, rng: Random) -> Commands:
    """Shuffle all that can be moved over the plot's slots, and turn each item at random."""
    world = run.world
    cells = [world.of(slot, Slot).at for slot in slots(world)]
    cells = [at for at in cells if not world.has(occupant_at(world, at), Foreign)]
    for position, at in enumerate(cells):
        other = rng.choice(cells[position:])
        source, to = (at, other) if occupant_at(world, at) else (other, at)
        commands = [
            {"do": "move", "from": source, "to": to},
            *[{"do": "rotate", "at": at}] * rng.randrange(4),
        ]
        yield from filter(run.allows, commands)
