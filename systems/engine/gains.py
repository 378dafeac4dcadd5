"""Feeding the round's points, mult and xmult, and the wallet."""

from dataclasses import replace

from components.core import Entity, Number
from components.economy import Wallet
from components.events import Gained
from components.plot import Earned
from components.progress import Records, Running
from components.proposals import Gain, Gainable
from systems.engine.proposing import is_opposed, permit
from systems.store.numbers import added, exact_only, millionths, multiplied, whole
from systems.store.places import cell_of, holder_of
from systems.world.figures import Figure
from systems.world.world import World

DEBT = Figure("debt", 0, "the debt allowed", unit="$", added="lets you go {x} into debt")
INCOME = Figure(
    "income",
    0,
    "each sum of money that you gain",
    unit="$",
    fixed="each sum of money that you gain is {x}",
    multiplied="you gain {%} money",
)


def gain(world: World, figure: Gainable, amount: Number, source: Entity) -> None:
    """An entity adds to a figure, or multiplies `xmult`. Interceptors have their say first.

    Points that answer a spark are multiplied by the mult of its hand.
    """
    if amount == (1 if figure == "xmult" else 0):
        return
    amount, heard = exact_only(amount), world.outcome.answering
    if figure == "points" and heard.trigger == "spark" and heard.hand is not None:
        amount = multiplied(amount, heard.hand.mult)
    if is_opposed(world, Gain):
        proposal = permit(world, Gain(source, source, figure, amount))
        if proposal is None:
            return
        figure, amount = proposal.figure, proposal.amount
    amount, total = _feed(world, figure, amount)
    if amount != (1 if figure == "xmult" else 0):
        _credit(world, holder_of(world, source), figure, amount)
        world.emit(Gained(figure, amount, total, world.kind(source), cell_of(world, source)))


def pay(world: World, amount: int, source: str) -> int:
    """Money from the rules themselves, or with a negative amount, money spent. Returns what it came to."""
    if not isinstance(source, str):
        raise TypeError("the source of pay is an id; for an entity, use gain")
    if not amount:
        return 0
    paid, total = _feed(world, "money", amount)
    world.emit(Gained("money", paid, total, source))
    return whole(paid)


def _feed(world: World, figure: Gainable, amount: Number) -> tuple[Number, Number]:
    """Returns the amount as it counted, and the figure afterwards."""
    if figure == "money":
        before = world.one(Wallet).money
        if amount > 0 and world.is_modified(INCOME):
            amount = world.figure(INCOME, base=whole(amount))
        money = max(min(before, -world.figure(DEBT)), whole(before + amount))
        world.put(Wallet(money))
        if money > world.one(Records).money:
            world.put(replace(world.one(Records), money=money))
        return money - before, money
    now = world.one(Running)
    if figure == "points":
        amount = whole(amount)
        world.put(Running(points := whole(now.points + amount), now.mult, now.xmult))
        return amount, points
    if figure == "mult":
        world.put(Running(now.points, total := added(now.mult, amount), now.xmult))
    elif figure == "xmult":
        world.put(Running(now.points, now.mult, total := max(0, multiplied(now.xmult, amount))))
    else:
        raise ValueError(f'"{figure}" is none of points, mult, xmult and money')
    return millionths(amount), total


def _credit(world: World, entity: Entity, figure: Gainable, amount: Number) -> None:
    old = world.of(entity, Earned)
    world.add(
        entity,
        Earned(
            whole(old.points + amount) if figure == "points" else old.points,
            added(old.mult, amount) if figure == "mult" else old.mult,
            multiplied(old.xmult, amount) if figure == "xmult" else old.xmult,
            whole(old.money + amount) if figure == "money" else old.money,
        ),
    )
