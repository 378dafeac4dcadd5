"""The commands that move a run on: push, bank, wait, continue, dare, travel and pick."""

from collections.abc import Iterable
from typing import Self

from components.core import SwitchedOff
from components.economy import Option
from components.progress import Progress, Round
from components.ventures import Dare
from systems.dice.rerolls import check_rolled
from systems.economy.acquiring import acquire, check_acquire, destinations, twin_at
from systems.economy.dares import accept_dare
from systems.economy.prizes import cells_to_clear
from systems.economy.shop import Sell
from systems.engine.activation import announce, resolve
from systems.engine.command import CellField, Command, Position, entry_at
from systems.engine.registrar import Registrar
from systems.engine.schedule import Phase, run_phase
from systems.flow import stages
from systems.hands.playing import current_hands, worth
from systems.progress.encounters import make_choice, present_encounter, why_closed
from systems.progress.route import travel_to, ways_onward
from systems.progress.scoring import push_minimum
from systems.store.errors import Refused
from systems.store.language import tr
from systems.store.names import unknown
from systems.world.figures import Figure
from systems.world.hooks import SWITCHABLE
from systems.world.world import World

TIMED = Figure("timed", 0, raised="the clock runs while you think", lowered="the clock stands still")


class Push(Command):
    """Put the hands in the pot, and throw all the dice again."""

    verb = "push"

    def check(self, world: World) -> None:
        check_rolled(world)
        score, bar, least = worth(current_hands(world)), world.one(Round).bar, push_minimum(world)
        if score <= bar:
            raise Refused(
                tr(
                    "These hands are worth {score}, which does not beat the bar of {bar}.",
                    score=score,
                    bar=bar,
                )
            )
        if score < least:
            raise Refused(
                tr("These hands are worth {score}; a push needs at least {least}.", score=score, least=least)
            )

    def apply(self, world: World) -> None:
        run_phase(world, Phase.PUSH)
        run_phase(world, Phase.THROW)


class Bank(Command):
    """Score the round, and spend a bank."""

    verb = "bank"

    def check(self, world: World) -> None:
        check_rolled(world)

    def apply(self, world: World) -> None:
        run_phase(world, Phase.BANK)
        run_phase(world, Phase.ROUND_END)
        stages.conclude_round(world)


class Wait(Command):
    """Let a running clock tick."""

    verb = "wait"

    def check(self, world: World) -> None:
        if not world.figure(TIMED):
            raise Refused(tr("No clock is running."))

    def apply(self, world: World) -> None:
        announce(world, "wait")


class Continue(Command):
    """Leave the tally or the shop, or play on after a win."""

    verb = "continue"
    stages = ("tally", "shop", "won")

    def apply(self, world: World) -> None:
        onward = {"tally": stages.leave_tally, "shop": stages.leave_shop, "won": stages.offer_rewards}
        onward[world.one(Progress).stage](world)


class TakeDare(Command):
    """Leave the shop, and play the next level under its dare."""

    verb = "dare"
    stages = ("shop",)

    def check(self, world: World) -> None:
        if world.one(Dare).kind is None:
            raise Refused(tr("No dare is on offer."))

    def apply(self, world: World) -> None:
        accept_dare(world)
        stages.leave_shop(world)


class Travel(Command):
    """Go to a dot in the map's next column."""

    verb = "travel"
    stages = ("map",)
    to: Position

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        return (cls(to=row) for row in ways_onward(world))

    def check(self, world: World) -> None:
        if self.to not in ways_onward(world):
            dots = ", ".join(map(str, ways_onward(world)))
            raise Refused(tr("No path leads to that dot; choose from {dots}.", dots=dots))

    def apply(self, world: World) -> None:
        travel_to(world, self.to)
        resolve(world)
        stages.start_world(world)


class Pick(Command):
    """Take one of the options, or with null none of the prizes or of an encounter's choices.

    A prize cannot wait for the shop, so on a full plot an item may take another's place, which is sold.
    """

    verb = "pick"
    stages = ("pick",)
    option: Position | None
    at: CellField | None = None

    @classmethod
    def candidates(cls, world: World) -> Iterable[Self]:
        for position, (_, option) in enumerate(world.query(Option)):
            cells = dict.fromkeys((*destinations(world, option.kind), *cells_to_clear(world, option.kind)))
            yield from (cls(option=position, at=at) for at in cells)
        yield cls(option=None)

    def _sale(self, world: World, kind: str) -> Sell | None:
        clears = self.at in cells_to_clear(world, kind) and not twin_at(world, kind, self.at)
        return Sell(at=self.at) if self.at and clears else None

    def check(self, world: World) -> None:
        options = [option for _, option in world.query(Option)]
        if self.option is not None and (encounter := present_encounter(world)):
            if reason := why_closed(world, encounter, entry_at(encounter.choices, self.option, "option")):
                raise Refused(reason)
            if self.at is not None:
                raise Refused(tr("A choice of an encounter takes no cell."))
        elif self.option is not None:
            kind = entry_at(options, self.option, "option").kind
            if sale := self._sale(world, kind):
                world.vet(sale).check(world)
            else:
                check_acquire(world, kind, self.at)
        elif any(option.forced for option in options):
            raise Refused(tr("You must take one of these."))

    def apply(self, world: World) -> None:
        options, encounter = world.query(Option), present_encounter(world)
        for entity, _ in options:
            world.delete(entity)
        if self.option is not None and encounter:
            make_choice(world, encounter, self.option)
        elif self.option is not None:
            kind = options[self.option][1].kind
            if sale := self._sale(world, kind):
                sale.apply(world)
            acquire(world, kind, self.at)
            resolve(world)
        if any(option.forced for _, option in options):
            stages.start_next_level(world)
        else:
            stages.open_shop(world)


class SwitchOff(Command):
    """Go on without a mod's system that has failed."""

    verb = "switch_off"
    stages = None
    listed = False
    system: str

    def check(self, world: World) -> None:
        known = world.content.vocabulary[SWITCHABLE]
        if self.system not in known:
            raise Refused(unknown("system", self.system, known))

    def apply(self, world: World) -> None:
        world.put(SwitchedOff((*world.one(SwitchedOff).systems, self.system)))


def register(game: Registrar) -> None:
    game.figure(TIMED)
    game.trigger(
        "push",
        "each <push>push</push>",
        "Hands have gone into the pot; the dice still show them.",
        label="Push",
    )
    game.trigger("wait", "every 5 seconds", "The player has let the clock run.")
    game.command(Push, Bank, Wait, TakeDare, Continue, Travel, Pick, SwitchOff)
    game.preventable("push", "forbids pushing")
