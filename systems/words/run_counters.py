"""What `each` and `when` can count of the hands, the round and the run."""

from collections.abc import Callable

from components.core import Number
from components.economy import Wallet
from components.hands import HandPlays, HandUpgrades, LevelPlays
from components.modifiers import BossModifier
from components.progress import Progress, Records, Round, Running, Stakes
from systems.definitions.hands import HandDef
from systems.definitions.rules import last_level, world_number
from systems.dice.rerolls import rerolls_left
from systems.economy.consumables import held_consumables
from systems.engine.registrar import Registrar
from systems.grammar.context import Context
from systems.grammar.counts import Count, Counter
from systems.hands.playing import current_hands, most_played
from systems.progress.rounds import banks_left
from systems.world.world import World


def _of_run(read: Callable[[World], Number]) -> Callable[[Context, Count], Number]:
    return lambda context, count: read(context.world)


def _hands(context: Context, count: Count) -> int:
    hands, content = current_hands(context.world), context.world.content
    return sum(not count.of or content.get(h.hand, HandDef).is_among(count.of, len(h.faces)) for h in hands)


def _by_hand(context: Context, count: Count, record: HandPlays | LevelPlays | HandUpgrades) -> int:
    """For the hands in `of`, or else the one just played, or else all. An upgrade is to every size."""
    heard = context.signal.hand
    named = count.of or (() if heard is None else (heard.hand,))
    smallest = dict(record.counts if isinstance(record, HandUpgrades) else record.smallest)
    total = 0
    for kind, times in record.counts:
        hand = context.world.content.get(kind, HandDef)
        if not named or hand.is_among(named, 0):
            total += times
        elif hand.is_among(named, hand.pattern.least):
            total += smallest.get(kind, 0)
    return total


def _is_favourite(context: Context, count: Count) -> bool:
    hands = (context.signal.hand,) if context.signal.hand else current_hands(context.world)[:1]
    return any([hand.hand] == most_played(context.world)[:1] for hand in hands)


_COUNTERS = (
    Counter(
        "hands",
        _hands,
        "{hand} in the throw",
        "{hands} in the throw",
        "The hands on the table; `of` narrows them.",
    ),
    Counter(
        "hand_size",
        lambda c, count: len(c.signal.hand.dice) if c.signal.hand else 0,
        "die in it",
        "dice in it",
        "The dice in the hand that set off a `hand` trigger.",
    ),
    Counter(
        "hand_score",
        lambda c, count: (
            c.signal.hand.score if c.signal.hand else sum(h.score for h in current_hands(c.world))
        ),
        "point of hand score",
        "points of hand score",
        "The score of the hand just played, or else of all those on the table.",
    ),
    Counter(
        "plays",
        lambda c, count: _by_hand(c, count, c.world.one(HandPlays)),
        "{such} played this run",
        "{suches} played this run",
        "How often the hands in `of`, or else the one just played, or else any, have been played.",
    ),
    Counter(
        "level_plays",
        lambda c, count: _by_hand(c, count, c.world.one(LevelPlays)),
        "{such} played this level",
        "{suches} played this level",
        "As `plays`, in this level alone. Both include the hand that is being played.",
    ),
    Counter(
        "favourite",
        _is_favourite,
        "favourite hand",
        "favourite hands",
        "1 if the hand just played, or else the table's best, is the run's most played of 2+ dice.",
        yes="with your most played hand",
        no="with any but your most played hand",
    ),
    Counter(
        "hand_upgrades",
        lambda c, count: _by_hand(c, count, c.world.one(HandUpgrades)),
        "upgrade to {that}",
        "upgrades to {that}",
        "As `plays`, for upgrades.",
    ),
    Counter(
        "money",
        _of_run(lambda world: max(0, world.one(Wallet).money)),
        "$# saved",
        "$# saved",
        "The player's money.",
    ),
    Counter(
        "debt",
        _of_run(lambda world: max(0, -world.one(Wallet).money)),
        "$# owed",
        "$# owed",
        "How far the player's money is below 0, which the figure `debt` allows.",
        yes="while you are in debt",
        no="unless you are in debt",
    ),
    Counter(
        "score",
        _of_run(lambda world: world.one(Stakes).score),
        "point scored this level",
        "points scored this level",
        "The level's score so far.",
    ),
    Counter(
        "target_score",
        _of_run(lambda world: world.one(Stakes).target),
        "point of the target",
        "points of the target",
        "The level's target.",
    ),
    Counter(
        "percent_scored",
        _of_run(lambda world: 100 * world.one(Stakes).score // max(1, world.one(Stakes).target)),
        "#% of the target scored",
        "#% of the target scored",
        "The level's score, as a percentage of its target.",
    ),
    Counter(
        "pushes",
        _of_run(lambda world: world.one(Round).pushes),
        "<push>push</push> this round",
        "<push>pushes</push> this round",
        "Pushes so far this round.",
        yes="after a <push>push</push>",
        no="if you have not <push>pushed</push>",
    ),
    Counter(
        "pot",
        _of_run(lambda world: world.one(Round).pot),
        "point in the <pot>pot</pot>",
        "points in the <pot>pot</pot>",
        "The pot.",
    ),
    Counter(
        "bar",
        _of_run(lambda world: world.one(Round).bar),
        "point of the <bar>bar</bar>",
        "points of the <bar>bar</bar>",
        "The bar.",
    ),
    Counter(
        "points",
        _of_run(lambda world: world.one(Running).points),
        "point made so far this round",
        "points made so far this round",
        "The round's running points.",
    ),
    Counter(
        "mult",
        _of_run(lambda world: world.one(Running).mult),
        "<mult>mult</mult> made so far this round",
        "<mult>mult</mult> made so far this round",
        "The round's running mult.",
    ),
    Counter("rerolls_left", _of_run(rerolls_left), "reroll left", "rerolls left", "Rerolls left this round."),
    Counter(
        "rerolls_used",
        _of_run(lambda world: world.one(Round).rerolls_spent),
        "reroll used this round",
        "rerolls used this round",
        "Rerolls spent this round.",
    ),
    Counter(
        "banks_left",
        _of_run(banks_left),
        "bank left",
        "banks left",
        "Banks left. During a pulse, the one being spent still counts.",
    ),
    Counter(
        "last_bank",
        _of_run(lambda world: banks_left(world) == 1),
        "last bank",
        "last banks",
        "1 in the level's last round.",
        yes="on your last bank",
        no="with banks to spare",
    ),
    Counter(
        "round",
        _of_run(lambda world: world.one(Stakes).rounds),
        "round of this level",
        "rounds of this level",
        "Which round of the level this is, from 1.",
    ),
    Counter(
        "flopped",
        _of_run(lambda world: world.one(Round).flopped),
        "<flop>flop</flop> this round",
        "<flop>flops</flop> this round",
        "1 if this round flopped.",
        yes="after a <flop>flop</flop>",
        no="unless it was a <flop>flop</flop>",
    ),
    Counter(
        "first_flop",
        _of_run(lambda world: world.one(Round).flopped and world.one(Stakes).flops == 1),
        "first <flop>flop</flop>",
        "first <flop>flops</flop>",
        "1 if this round has just ended in the level's first flop.",
        yes="if it is the level's first",
        no="unless it is the level's first",
    ),
    Counter(
        "flops",
        _of_run(lambda world: world.one(Records).flops),
        "<flop>flop</flop> this run",
        "<flop>flops</flop> this run",
        "Flops so far this run.",
    ),
    Counter(
        "destroyed",
        _of_run(lambda world: world.one(Records).destroyed),
        "item destroyed this run",
        "items destroyed this run",
        "Items destroyed so far this run.",
    ),
    Counter(
        "world", _of_run(world_number), "world reached", "worlds reached", "Which world this is, from 1."
    ),
    Counter(
        "final_level",
        _of_run(lambda world: world.one(Progress).level == last_level(world)),
        "final level",
        "final levels",
        "1 in the level that wins the run.",
        yes="in the final level",
        no="before or after the final level",
    ),
    Counter(
        "consumables",
        _of_run(lambda world: len(held_consumables(world))),
        "consumable carried",
        "consumables carried",
        "The consumables in hand.",
    ),
    Counter(
        "playing",
        _of_run(lambda world: world.one(Progress).stage == "level"),
        "level under way",
        "levels under way",
        "1 during a level.",
        yes="during a level",
        no="between levels",
    ),
    Counter(
        "guards",
        _of_run(lambda world: len(world.query(BossModifier))),
        "boss rule",
        "boss rules",
        "The bosses and minibosses in force.",
        yes="against a boss or miniboss",
        no="with no boss or miniboss",
    ),
)


def register(game: Registrar) -> None:
    game.counter(*_COUNTERS)
