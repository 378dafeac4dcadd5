"""What a won level pays."""

from fractions import Fraction

from components.economy import Tally, Wallet
from components.events import Gained
from components.progress import Stakes
from systems.definitions.rules import mode_of, rank_of_level
from systems.dice.rerolls import rerolls_left
from systems.engine.activation import announce, resolve
from systems.engine.gains import pay
from systems.engine.registrar import Registrar
from systems.progress.rounds import banks_left
from systems.store.numbers import incremented, whole
from systems.world.figures import Figure
from systems.world.world import World

REWARD = Figure("reward", 0, "the <tally>tally</tally>'s reward", unit="$")
OVERKILL = Figure("overkill", Fraction(0), "the share of a score of twice the target that is paid", unit="%")
OVERKILL_CAP = Figure("overkill_cap", 0, "the cap on overkill pay", unit="$")
BANK_PAY = Figure("bank_pay", 0, "the pay for each unused bank", unit="$")
REROLL_PAY = Figure(
    "reroll_pay",
    0,
    "the pay for each unused reroll",
    unit="$",
    added="{n} at the <tally>tally</tally> for each unused reroll",
)
INTEREST_CAP = Figure("interest_cap", 5, "the cap on <interest>interest</interest>", unit="$")
INTEREST_STEP = Figure(
    "interest_step", 5, "the money that earns $1 of <interest>interest</interest>", low=1, unit="$"
)


def overkill_pay(world: World, score: int) -> int:
    """A win pays $1 for each doubling of the target, up to a cap, and perhaps a share of the score."""
    times = score // max(1, world.one(Stakes).target)
    if times < 2:
        return 0
    return min(times.bit_length() - 1, world.figure(OVERKILL_CAP)) + whole(score * world.figure(OVERKILL))


def pay_tally(world: World) -> None:
    """Pay the reward, the overkill, the unused banks and rerolls, and interest on what was held before."""
    stakes, rewards = world.one(Stakes), mode_of(world).rewards
    reward = max(getattr(rewards, rank_of_level(world) or "plain"), whole(stakes.target * rewards.share))
    lines = {
        "reward": world.figure(REWARD, base=reward),
        "overkill": overkill_pay(world, stakes.score),
        "banks": banks_left(world) * world.figure(BANK_PAY),
        "rerolls": rerolls_left(world) * world.figure(REROLL_PAY),
        "interest": min(
            max(0, world.one(Wallet).money) // world.figure(INTEREST_STEP), world.figure(INTEREST_CAP)
        ),
    }
    paid = {source: pay(world, amount, source) for source, amount in lines.items()}
    world.put(Tally(tuple((source, amount) for source, amount in paid.items() if amount)))


def pay_items(world: World) -> None:
    """Set off the `tally` trigger, and give each kind of thing that paid a line of its own."""
    first = len(world.outcome.events)
    announce(world, "tally")
    resolve(world)
    lines = world.one(Tally).lines
    for event in world.outcome.events[first:]:
        if isinstance(event, Gained) and event.figure == "money":
            lines = incremented(lines, event.source, whole(event.amount))
    world.put(Tally(lines))


def close_tally(world: World) -> None:
    """The tally is shown no longer."""
    world.clear(Tally)


def register(game: Registrar) -> None:
    game.component("tally", Tally)
    game.figure(REWARD, OVERKILL, OVERKILL_CAP, BANK_PAY, REROLL_PAY, INTEREST_CAP, INTEREST_STEP)
    game.trigger(
        "tally",
        "<tally>tally</tally>",
        "A level is won. Money made now is a line of the tally.",
        once_a="level",
        label="Level won",
    )
