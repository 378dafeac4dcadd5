"""What a command would do, found by trying it and rolling back."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from components.core import Cell, Entity
from components.economy import Offer
from components.events import Gained, HandUpgraded
from components.progress import Stakes
from game.view.things import DieView, view_die
from systems.economy.acquiring import acquire, twin_at
from systems.economy.prizes import cells_to_clear
from systems.economy.shop import Buy, Sell
from systems.engine.command import Command
from systems.flow.dispatch import check_command, perform
from systems.hands.playing import current_hands, worth
from systems.store.errors import Refused, SystemFailed
from systems.store.numbers import whole
from systems.store.places import dice
from systems.world.world import World


class Trial(NamedTuple):
    """`changed` are the dice whose sides or marks would differ. Chance is held back."""

    dice: tuple[DieView, ...]
    changed: frozenset[Entity]
    certain: bool


class Upshot(NamedTuple):
    """`cost` is the money that a command would take, whatever it pays, and `target` the target after it."""

    cost: int
    target: int


def _sides(die: DieView) -> object:
    return die.values, die.wild_sides, die.marks


def try_on_dice(world: World, command: Command) -> Trial:
    """Raises `Refused` if the command is illegal."""
    before = {die: _sides(view_die(world, die)) for die in dice(world)}
    with world.transaction(keep=False, previewing=True) as outcome:
        perform(world, command)
        after = tuple(view_die(world, die) for die in dice(world))
    changed = frozenset(die.id for die in after if die.id in before and _sides(die) != before[die.id])
    return Trial(after, changed, outcome.certain)


def hands_after(world: World, command: Command) -> int:
    """Returns what the hands on the table would be worth. Raises `Refused` if the command is illegal."""
    with world.transaction(keep=False, previewing=True):
        perform(world, command)
        return worth(current_hands(world))


def upshot_of(world: World, command: Command) -> Upshot:
    """Raises `Refused` if the command is illegal."""
    with world.transaction(keep=False, previewing=True) as outcome:
        perform(world, command)
        sums = (each.amount for each in outcome.events if isinstance(each, Gained) and each.figure == "money")
        return Upshot(-sum(whole(amount) for amount in sums if amount < 0), world.one(Stakes).target)


def hands_upgraded_by(world: World, kind: str) -> list[HandUpgraded]:
    """Returns what taking an instant consumable would upgrade, but for any hand that chance would choose."""
    with world.transaction(keep=False, previewing=True) as outcome:
        acquire(world, kind, None)
        return [event for event in outcome.events if isinstance(event, HandUpgraded)]


def purchases_after_a_sale(world: World) -> list[Buy]:
    """On a full plot, lists the purchases that would be accepted once the item in their cell was sold."""
    wanted: dict[Cell, list[int]] = {}
    for position, (_, offer) in enumerate(world.query(Offer)):
        for cell in cells_to_clear(world, offer.kind):
            if not twin_at(world, offer.kind, cell):
                wanted.setdefault(cell, []).append(position)
    return [buy for cell in wanted for buy in buyable_after_sale(world, cell, wanted[cell], previewing=True)]


def buyable_after_sale(world: World, cell: Cell, positions: Iterable[int], previewing: bool) -> list[Buy]:
    """A sale may set off something that changes the shelves, and another offer must not be bought then."""
    before, accepted = [offer.kind for _, offer in world.query(Offer)], []
    with suppress(Refused, SystemFailed), world.transaction(keep=False, previewing=previewing):
        perform(world, Sell(at=cell))
        is_same_stock = before == [offer.kind for _, offer in world.query(Offer)]
        for buy in (Buy(offer=position, at=cell) for position in positions if is_same_stock):
            with suppress(Refused):
                check_command(world, buy)
                accepted.append(buy)
    return accepted
