"""Pushing, banking and flopping."""

from dataclasses import dataclass, replace
from fractions import Fraction

from components.dice import Locked
from components.events import Banked, Event, Flopped, Noted, Pushed
from components.hands import Hand, Played
from components.progress import Records, Round, Running, Stakes
from systems.definitions.rules import mode_of, world_number
from systems.dice.rerolls import rerolls_left
from systems.dice.wild import tame_wilds
from systems.engine.registrar import Registrar
from systems.engine.schedule import Phase, run_phase
from systems.hands.playing import current_hands, play_hands, worth
from systems.progress.guard_stages import most_a_bank_scores
from systems.progress.targets import raise_target
from systems.store.language import tr
from systems.store.numbers import millionths, multiplied_out, short_text, whole
from systems.world.figures import Figure
from systems.world.world import World

PUSH_MINIMUM = Figure("push_minimum", 0, "the least that can be <push>pushed</push>")
PUSH_BONUS = Figure("push_bonus", Fraction(115, 100), "the <total>×total</total> of each <push>push</push>")
FLOP_PENALTY = Figure(
    "flop_penalty",
    Fraction(5, 100),
    "what a <flop>flop</flop> adds to the target",
    unit="%",
    fixed="a <flop>flop</flop> raises the target by {x}",
    added="a <flop>flop</flop> raises the target by {more}",
)
MUST_PUSH = Figure(
    "must_push",
    0,
    raised="banking a round that has had no <push>push</push> is a <flop>flop</flop>",
    lowered="a round needs no <push>push</push> to be banked",
)
STAYS_LOCKED = Figure(
    "stays_locked",
    0,
    per_entity=True,
    raised="lets {who} stay locked through a <push>push</push>",
    lowered="unlocks {who} at a <push>push</push>",
)
FLOP_SHARE = Figure(
    "flop_share",
    Fraction(0),
    "the share of the <pot>pot</pot> that a <flop>flop</flop> scores",
    high=1,
    unit="%",
    added="a <flop>flop</flop> still scores {x} of the <pot>pot</pot>",
)


def push_minimum(world: World) -> int:
    return world.figure(PUSH_MINIMUM, base=mode_of(world).push_minimum.at(world_number(world) - 1))


def would_flop(world: World, hands: tuple[Hand, ...]) -> bool:
    now = world.one(Round)
    return worth(hands) <= now.bar or (not now.pushes and bool(world.figure(MUST_PUSH)))


def fill_pot(world: World) -> None:
    """Play the hands into the pot, make them the bar, and raise xmult."""
    hands, now, running = current_hands(world), world.one(Round), world.one(Running)
    play_hands(world, hands)
    now = replace(now, pushes=now.pushes + 1, pot=whole(now.pot + worth(hands)), bar=worth(hands))
    running = replace(running, xmult=millionths(running.xmult * world.figure(PUSH_BONUS)))
    records = world.one(Records)
    for component in (now, running, replace(records, pushes=max(records.pushes, now.pushes))):
        world.put(component)
    world.emit(Pushed(now.bar, now.pot, running.xmult))


def release_dice(world: World) -> None:
    """Unlock the dice, and tame each Wild that is turned."""
    tame_wilds(world)
    for die, _ in world.query(Locked):
        if not world.figure(STAYS_LOCKED, die):
            world.remove(die, Locked)


def find_hands(world: World) -> None:
    """Play the hands on the table, or declare a flop."""
    hands, now = current_hands(world), world.one(Round)
    if would_flop(world, hands):
        world.put(replace(now, flopped=True))
        world.put(Played())
        world.emit(Flopped(now.pot, now.bar, worth(hands)))
    else:
        play_hands(world, hands)


def settle_score(world: World) -> None:
    """Add the round to the score, spend the bank, and start points, mult and xmult afresh."""
    now, running, records = world.one(Round), world.one(Running), world.one(Records)
    hands = worth(world.one(Played).hands)
    if now.flopped:
        raise_target(world, world.figure(FLOP_PENALTY))
        made = whole(now.pot * world.figure(FLOP_SHARE))
    else:
        made = multiplied_out(now.pot + hands + running.points, running.mult, running.xmult)
    stakes, most = world.one(Stakes), most_a_bank_scores(world)
    total = made if most is None else min(made, most)
    score = whole(stakes.score + total)
    world.put(
        replace(stakes, score=score, banks_spent=stakes.banks_spent + 1, flops=stakes.flops + now.flopped)
    )
    if made > records.bank or now.flopped:
        world.put(replace(records, bank=max(records.bank, made), flops=records.flops + now.flopped))
    world.put(replace(now, rerolls_unused=rerolls_left(world), rerolls_granted=0))
    world.put(Running())
    if total or not now.flopped:
        world.emit(Banked(now.pot, hands, running.points, running.mult, running.xmult, total, score))
    if made > total:
        world.emit(Noted(tr("The stage ends, with {spare} to spare", spare=short_text(made - total)), None))


def empty_pot(world: World) -> None:
    """The pot and the bar end with the round."""
    world.put(replace(world.one(Round), pot=0, bar=0))


@dataclass(frozen=True, slots=True)
class Preview:
    """What a bank would do now if no chance effect came up."""

    hands: tuple[Hand, ...]
    total: int
    certain: bool
    flop: bool
    events: tuple[Event, ...]


def preview_bank(world: World) -> Preview:
    """Run the real bank, with chance held back, and drop all that it did."""
    hands, before = current_hands(world), world.one(Stakes).score
    with world.transaction(keep=False, previewing=True) as outcome:
        run_phase(world, Phase.BANK)
        total, flop = world.one(Stakes).score - before, world.one(Round).flopped
        # A preview emits fewer events than a bank, so a runaway chain is cut at another point.
        certain = flop or (outcome.certain and not outcome.cut_short)
        return Preview(hands, total, certain, flop, tuple(outcome.events))


def register(game: Registrar) -> None:
    game.component("records", Records)
    game.figure(PUSH_MINIMUM, PUSH_BONUS, FLOP_PENALTY, MUST_PUSH, FLOP_SHARE, STAYS_LOCKED)
    game.event(Pushed, Banked, Flopped)
